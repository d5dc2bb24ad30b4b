package kv_test

import (
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/wordclash/wordclash/pkg/kv"
	"github.com/wordclash/wordclash/pkg/service/servicetest"
)

func TestSimultaneousUpdatesAllCount(t *testing.T) {
	bucket := servicetest.Env(t, servicetest.Broker(t)).Work
	var updates sync.WaitGroup
	for range 20 {
		updates.Go(func() {
			_, err := kv.Update(t.Context(), bucket, "n", func(n *int, _ bool) error { *n++; return nil })
			assert.NoError(t, err)
		})
	}
	updates.Wait()
	held, err := kv.Ensure(t.Context(), bucket, "n", -1)
	require.NoError(t, err)
	assert.Equal(t, 20, held)
}

func TestReplacingAndDeletingLeaveNoOlderRevision(t *testing.T) {
	bucket := servicetest.Env(t, servicetest.Broker(t)).Work
	revisions := func() (all []string) {
		require.NoError(t, bucket.Scan(t.Context(), "*", func(value []byte) error { all = append(all, string(value)); return nil }))
		return all
	}
	require.NoError(t, bucket.Replace(t.Context(), "name", 1))
	require.NoError(t, bucket.Replace(t.Context(), "name", 2))
	assert.Equal(t, []string{"2"}, revisions())

	_, err := kv.Update(t.Context(), bucket, "name", func(n *int, _ bool) error { *n = 3; return nil })
	require.NoError(t, err)
	require.NoError(t, bucket.Delete(t.Context(), "name"))
	assert.Empty(t, revisions())
	_, err = bucket.Put(t.Context(), "name", 4, 0)
	assert.NoError(t, err, "a deleted key is new again")
}
