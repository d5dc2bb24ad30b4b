package bench

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// BenchmarkHistory grows one log by playing, and measures at 200,000 events and again at 2 million.
func BenchmarkHistory(b *testing.B) {
	r, server := start(b)
	data := filepath.Join(r.Dir, server.Name)
	tables := seat(b, server, 250)
	duels := 0
	for _, size := range []struct {
		name   string
		events int
	}{{"200k", 200_000}, {"2M", 2_000_000}} {
		grow := func(events int) func(int) bool {
			return func(played int) bool { return played <= events/eventsPerDuel/len(tables) }
		}
		duels += len(play(b, tables, 0, grow(size.events-duels*eventsPerDuel)).delays) / (2 * rows)
		server.Kill()
		began := time.Now()
		require.NoError(b, server.Start())
		figures := map[string]float64{"ready-after-kill-s": time.Since(began).Seconds()}
		each(b, 2*len(tables), 8, func(i int) error { return tables[i/2].players[i%2].connect(server.URL) })
		figures["log-bytes/duel"] = bytesOnDisk(b, filepath.Join(data, "nats")) / float64(duels)
		figures["all-bytes/duel"] = bytesOnDisk(b, data) / float64(duels)

		read := func(path func(*table) string) float64 {
			return cost(b, func() int {
				calls, _ := repeat(b, len(tables), func(i int) error { return tables[i].players[0].call("GET", path(tables[i]), "", nil) })
				return calls
			}, server)
		}
		figures["cpu-µs/profile"] = read(func(t *table) string { return "/players/" + t.players[1].Name + "/stats" })
		figures["cpu-µs/replay-oldest"] = read(func(t *table) string { return "/replays/" + t.matches[0] })
		figures["cpu-µs/replay-newest"] = read(func(t *table) string { return "/replays/" + t.matches[len(t.matches)-1] })
		figures["cpu-µs/replay-random"] = read(func(t *table) string { return "/replays/" + t.anyMatch() })
		figures["cpu-µs/guess"] = cost(b, func() int {
			guesses := len(play(b, tables, 0, grow(100_000)).delays)
			duels += guesses / (2 * rows)
			return guesses
		}, server)
		figures["MB"] = memoryKB(b, server, "VmRSS") / 1024
		b.Run(size.name, func(b *testing.B) { report(b, figures) })
	}

	require.NoError(b, server.Stop())
	postgres, err := r.PostgreSQL()
	require.NoError(b, err)
	for name, url := range map[string]string{"sqlite": "", "postgres": postgres.URL} {
		b.Run("rebuild-"+name, func(b *testing.B) {
			began := time.Now()
			_, err := r.Run("rebuild", "--data="+data, "--database-url="+url)
			require.NoError(b, err)
			report(b, map[string]float64{"events/s": float64(duels*eventsPerDuel) / time.Since(began).Seconds()})
		})
	}
}
