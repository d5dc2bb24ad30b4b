// Package telemetry sets up OpenTelemetry, and carries trace context through commands and events.
package telemetry

import (
	"context"

	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/trace"
)

// Tracer starts the product's spans.
var Tracer trace.Tracer = otel.Tracer("wordclash")

// traceparent carries that one W3C header.
type traceparent string

func (t *traceparent) Keys() []string { return []string{"traceparent"} }

func (t *traceparent) Get(key string) string {
	if key != "traceparent" {
		return ""
	}
	return string(*t)
}

func (t *traceparent) Set(key, value string) {
	if key == "traceparent" {
		*t = traceparent(value)
	}
}

// Traceparent encodes the span of ctx, or returns "" if there is none.
func Traceparent(ctx context.Context) string {
	var carrier traceparent
	propagation.TraceContext{}.Inject(ctx, &carrier)
	return string(carrier)
}

// Continue starts a span under an encoded one, or under ctx if that is empty or malformed.
func Continue(ctx context.Context, parent, name string, options ...trace.SpanStartOption) (context.Context, trace.Span) {
	return Tracer.Start(propagation.TraceContext{}.Extract(ctx, (*traceparent)(&parent)), name, options...)
}
