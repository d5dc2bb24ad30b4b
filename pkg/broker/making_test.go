package broker

import (
	"log/slog"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAStreamThatIsBeingMadeDoesNotRestartTheBroker(t *testing.T) {
	e, err := Embed(t.TempDir(), true, slog.New(slog.DiscardHandler))
	require.NoError(t, err)
	defer e.Close()
	first := e.server.Load()
	require.NoError(t, os.MkdirAll(filepath.Join(first.JetStreamConfig().StoreDir, "$G", "streams", "NEW"), 0o700))
	require.Contains(t, first.Healthz(nil).Error, "could not be recovered")
	require.Never(t, func() bool { return e.server.Load() != first || e.refusing.Load() }, 3*watchEvery, watchEvery/5)
}
