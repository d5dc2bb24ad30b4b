apiVersion: 1

providers:
  - name: Wordclash
    folder: Wordclash
    type: file
    options:
      # Mount deploy/grafana/dashboards here.
      path: /etc/grafana/dashboards
