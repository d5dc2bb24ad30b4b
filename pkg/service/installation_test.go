package service_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/wordclash/wordclash/pkg/eventlog"
	"github.com/wordclash/wordclash/pkg/kv"
	"github.com/wordclash/wordclash/pkg/service"
	"github.com/wordclash/wordclash/pkg/service/servicetest"
)

func TestOlderDataIsTakenOverAndNewerOrIncompleteDataRefused(t *testing.T) {
	env := servicetest.Env(t, servicetest.Broker(t))
	reopenAs := func(format int) (*service.Env, error) {
		_, err := kv.Update(t.Context(), env.Settings, service.InstallationKey, func(record *map[string]any, _ bool) error {
			(*record)["format"] = format
			return nil
		})
		require.NoError(t, err)
		return service.Open(t.Context(), env.Conn, service.Options{Logger: env.Logger})
	}

	upgraded, err := reopenAs(service.Format - 1)
	require.NoError(t, err)
	assert.Equal(t, env.Key, upgraded.Key)
	record, _, err := kv.Get[struct{ Format int }](t.Context(), env.Settings, service.InstallationKey)
	require.NoError(t, err)
	assert.Equal(t, service.Format, record.Format)

	_, err = reopenAs(99)
	require.ErrorIs(t, err, service.ErrUnusable)
	assert.ErrorContains(t, err, "it has format 99")

	require.NoError(t, env.Log.Stream.JetStream().DeleteStream(t.Context(), eventlog.StreamName))
	_, err = reopenAs(service.Format)
	assert.ErrorContains(t, err, "the event log is missing")
}
