# Run Prometheus with --enable-feature=exemplar-storage, so that Grafana can lead from a latency to its trace.
global:
  scrape_interval: 5s
  evaluation_interval: 5s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: wordclash
    authorization:
      # Holds the admin token, and is read again at each scrape.
      credentials_file: /run/secrets/admin_token
    file_sd_configs:
      - files: [targets.yml]
