# Grafana Tempo 2 in one process, keeping three days of traces in /var/tempo.
# Wordclash sends to it with OTEL_EXPORTER_OTLP_TRACES_ENDPOINT=http://tempo:4318/v1/traces.
server:
  http_listen_port: 3200

distributor:
  receivers:
    otlp:
      protocols:
        http:
          endpoint: 0.0.0.0:4318

compactor:
  compaction:
    block_retention: 72h

storage:
  trace:
    backend: local
    wal:
      path: /var/tempo/wal
    local:
      path: /var/tempo/blocks

usage_report:
  reporting_enabled: false
