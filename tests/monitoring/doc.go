// Package monitoring tests what an operator's own tools get from real processes: Prometheus, its alerts, the
// dashboards' queries, and OTLP.
package monitoring
