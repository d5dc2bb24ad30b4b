package broker

import (
	"log/slog"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/wordclash/wordclash/pkg/eventlog"
)

func TestBatchesAreStagedInMemoryAndAppendsOutliveTheFolder(t *testing.T) {
	logger := slog.New(slog.DiscardHandler)
	e, err := Embed(t.TempDir(), false, logger)
	require.NoError(t, err)
	conn, err := e.Connect(logger)
	require.NoError(t, err)
	log, err := eventlog.Open(t.Context(), conn, 1, true, logger)
	require.NoError(t, err)
	linked := func() (target string) {
		require.Eventually(t, func() bool { target, _ = os.Readlink(string(e.staging)); return exists(target) }, time.Minute, watchEvery/5)
		return target
	}
	appendMany := func(kind string) {
		var group errgroup.Group
		for i := range 200 {
			group.Go(func() error {
				_, err := log.Stream.Append(t.Context(), "log."+kind+"."+strconv.Itoa(i), 0, []byte("[]"))
				return err
			})
		}
		require.NoError(t, group.Wait())
	}

	first := linked()
	require.Equal(t, memoryFolder, filepath.Dir(first))
	long := time.Now().Add(-time.Hour)
	require.NoError(t, os.Chtimes(first, long, long))
	appendMany("staged")
	used, err := os.Stat(first)
	require.NoError(t, err)
	require.Less(t, time.Since(used.ModTime()), time.Hour, "this nats-server stages its batches somewhere else")

	require.Eventually(t, func() bool { return os.RemoveAll(first) == nil }, time.Minute, time.Millisecond)
	appendMany("swept")
	second := linked()
	conn.Close()
	e.Close()
	require.NoDirExists(t, second)
	require.NoFileExists(t, string(e.staging))
}
