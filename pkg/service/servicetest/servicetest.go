// Package servicetest gives tests a real embedded broker.
package servicetest

import (
	"log/slog"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/wordclash/wordclash/pkg/broker"
	"github.com/wordclash/wordclash/pkg/service"
)

// Logger writes to the test's output.
func Logger(t testing.TB) *slog.Logger {
	out := &untilEnd{to: t.Output()}
	t.Cleanup(out.end)
	return slog.New(slog.NewTextHandler(out, nil))
}

// Broker starts a broker on loopback, with an empty folder, for the length of the test.
func Broker(t testing.TB) *broker.Embedded {
	t.Helper()
	embedded, err := broker.Embed(t.TempDir(), true, Logger(t))
	require.NoError(t, err)
	t.Cleanup(embedded.Close)
	return embedded
}

// Env is what one more process on that broker would have.
func Env(t testing.TB, embedded *broker.Embedded) *service.Env {
	t.Helper()
	logger := Logger(t)
	conn, err := embedded.Connect(logger)
	require.NoError(t, err)
	t.Cleanup(conn.Close)
	env, err := service.Open(t.Context(), conn, service.Options{Logger: logger})
	require.NoError(t, err)
	return env
}
