package telemetry

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"

	"go.opentelemetry.io/otel/exporters/otlp/otlplog/otlploggrpc"
	"go.opentelemetry.io/otel/exporters/otlp/otlplog/otlploghttp"
	"go.opentelemetry.io/otel/exporters/otlp/otlpmetric/otlpmetricgrpc"
	"go.opentelemetry.io/otel/exporters/otlp/otlpmetric/otlpmetrichttp"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracegrpc"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracehttp"
	sdklog "go.opentelemetry.io/otel/sdk/log"
	sdkmetric "go.opentelemetry.io/otel/sdk/metric"
	sdktrace "go.opentelemetry.io/otel/sdk/trace"
)

const (
	overHTTP = "http/protobuf"
	overGRPC = "grpc"
)

// protocol says how a signal (TRACES, METRICS or LOGS) is to be exported, or "" for not at all. The exporters read the
// other variables themselves. Unlike the standard, it sends nothing until an endpoint or an exporter is named.
func protocol(signal string) (string, error) {
	get := func(name string) string { return strings.ToLower(strings.TrimSpace(os.Getenv(name))) }
	otlp := func(name string) string {
		return cmp.Or(get("OTEL_EXPORTER_OTLP_"+signal+"_"+name), get("OTEL_EXPORTER_OTLP_"+name))
	}
	if get("OTEL_SDK_DISABLED") == "true" {
		return "", nil
	}
	variable := "OTEL_" + signal + "_EXPORTER"
	wanted := get(variable) == "" && otlp("ENDPOINT") != ""
	for name := range strings.SplitSeq(get(variable), ",") {
		switch name = strings.TrimSpace(name); {
		case name == "otlp":
			wanted = true
		case name != "" && name != "none" && (name != "prometheus" || signal != "METRICS"): // /metrics is always there
			return "", fmt.Errorf("%s: there is no exporter %q; choose otlp or none", variable, name)
		}
	}
	switch chosen := cmp.Or(otlp("PROTOCOL"), overHTTP); {
	case !wanted:
		return "", nil
	case chosen == overHTTP || chosen == overGRPC:
		return chosen, nil
	default:
		return "", fmt.Errorf("OTEL_EXPORTER_OTLP_PROTOCOL: %q is not supported; choose %s or %s", chosen, overHTTP, overGRPC)
	}
}

func spanExporter(ctx context.Context) (sdktrace.SpanExporter, error) {
	chosen, err := protocol("TRACES")
	switch chosen {
	case overHTTP:
		return otlptracehttp.New(ctx)
	case overGRPC:
		return otlptracegrpc.New(ctx)
	}
	return nil, err
}

func metricExporter(ctx context.Context) (sdkmetric.Exporter, error) {
	chosen, err := protocol("METRICS")
	switch chosen {
	case overHTTP:
		return otlpmetrichttp.New(ctx)
	case overGRPC:
		return otlpmetricgrpc.New(ctx)
	}
	return nil, err
}

func logExporter(ctx context.Context) (sdklog.Exporter, error) {
	chosen, err := protocol("LOGS")
	switch chosen {
	case overHTTP:
		return otlploghttp.New(ctx)
	case overGRPC:
		return otlploggrpc.New(ctx)
	}
	return nil, err
}
