// Package broker connects to NATS: to a server embedded in this process, or to an outside cluster.
package broker

import (
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

// MaxPayload is the largest message, which a roster or a page of standings may need. An outside server should allow it too.
const MaxPayload = 8 << 20

// Embedded is a nats-server in this process.
type Embedded struct{ server *server.Server }

// Embed starts a server that keeps its streams in dir and syncs each write before it acknowledges it.
// It opens no port, unless listen is set: then it takes a free one on loopback.
func Embed(dir string, listen bool, logger *slog.Logger) (*Embedded, error) {
	s, err := server.NewServer(&server.Options{
		ServerName: "wordclash", DontListen: !listen, Host: "127.0.0.1", Port: server.RANDOM_PORT, NoSigs: true,
		JetStream: true, StoreDir: dir, SyncAlways: true, DisableJetStreamBanner: true, MaxPayload: MaxPayload,
		// By default the limit is a share of the disk that was free at start-up, which would outlast a clean-up.
		JetStreamMaxStore: 1 << 50, JetStreamMaxMemory: 1 << 30,
	})
	if err != nil {
		return nil, fmt.Errorf("configuring the embedded broker: %w", err)
	}
	log := &brokerLog{logger: logger.With("service", "broker")}
	s.SetLogger(log, false, false)
	s.Start()
	if fatal := log.fatal.Load(); fatal != nil || !s.ReadyForConnections(time.Minute) {
		s.Shutdown()
		if fatal != nil {
			return nil, fmt.Errorf("the embedded broker cannot start: %s", *fatal)
		}
		return nil, errors.New("the embedded broker did not start within a minute")
	}
	return &Embedded{s}, nil
}

// URL is where a server that listens can be reached.
func (e *Embedded) URL() string { return e.server.ClientURL() }

// Connect opens a connection that needs no network.
func (e *Embedded) Connect(logger *slog.Logger) (*nats.Conn, error) {
	return Connect("", logger, nats.InProcessServer(e.server))
}

// Close stops the server.
func (e *Embedded) Close() {
	e.server.Shutdown()
	e.server.WaitForShutdown()
}

// Connect opens a connection that reconnects for ever. The url may name several servers, with commas between.
func Connect(url string, logger *slog.Logger, options ...nats.Option) (*nats.Conn, error) {
	return nats.Connect(url, append([]nats.Option{
		nats.Name("wordclash"), nats.MaxReconnects(-1), nats.ReconnectWait(250 * time.Millisecond),
		// By default a frozen server goes unnoticed for four minutes.
		nats.PingInterval(2 * time.Second), nats.MaxPingsOutstanding(4),
		// A command that was buffered while disconnected would arrive long after its caller gave up.
		nats.ReconnectBufSize(-1),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) {
			if err != nil {
				logger.Warn("lost the connection to NATS", "error", err)
			}
		}),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
			logger.Warn("NATS reports an error", "error", err)
		}),
	}, options...)...)
}
