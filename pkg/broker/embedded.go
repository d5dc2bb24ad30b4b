package broker

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

// Embedded is a nats-server in this process.
type Embedded struct {
	options *server.Options
	logger  *slog.Logger
	staging staging
	// server is replaced when it recovers from a failed write.
	server   atomic.Pointer[server.Server]
	refusing atomic.Bool
	stop     context.CancelFunc
	watching sync.WaitGroup
}

// Embed starts a server that keeps its streams in dir and syncs each write before it acknowledges it.
// It opens no port, unless listen is set: then it takes a free one on loopback.
func Embed(dir string, listen bool, logger *slog.Logger) (*Embedded, error) {
	e := &Embedded{logger: logger.With("service", "broker"), staging: stagingIn(dir), options: &server.Options{
		ServerName: "wordclash", DontListen: !listen, Host: "127.0.0.1", Port: server.RANDOM_PORT, NoSigs: true,
		JetStream: true, StoreDir: dir, SyncAlways: true, DisableJetStreamBanner: true, MaxPayload: MaxPayload,
		// By default the limit is a share of the disk that was free at start-up, which would outlast a clean-up.
		JetStreamMaxStore: 1 << 50, JetStreamMaxMemory: 1 << 30,
	}}
	if err := e.start(); err != nil {
		return nil, err
	}
	var ctx context.Context
	ctx, e.stop = context.WithCancel(context.Background())
	e.refuse(e.lacksRoom())
	e.watching.Go(func() { e.watch(ctx) })
	return e, nil
}

func (e *Embedded) start() error {
	e.staging.clear()
	s, err := server.NewServer(e.options.Clone())
	if err != nil {
		return fmt.Errorf("configuring the embedded broker: %w", err)
	}
	log := &brokerLog{logger: e.logger}
	s.SetLogger(log, false, false)
	s.Start()
	if fatal := log.fatal.Load(); fatal != nil || !s.ReadyForConnections(time.Minute) {
		s.Shutdown()
		if fatal != nil {
			return fmt.Errorf("the embedded broker cannot start: %s", *fatal)
		}
		return errors.New("the embedded broker did not start within a minute")
	}
	e.server.Store(s)
	return nil
}

// URL is where a server that listens can be reached.
func (e *Embedded) URL() string { return e.server.Load().ClientURL() }

// Connect opens a connection that needs no network.
func (e *Embedded) Connect(logger *slog.Logger) (*nats.Conn, error) {
	return Connect("", logger, nats.InProcessServer(inProcess{e}))
}

// inProcess reaches whichever server is the current one.
type inProcess struct{ *Embedded }

func (p inProcess) InProcessConn() (net.Conn, error) { return p.server.Load().InProcessConn() }

// Close stops the server.
func (e *Embedded) Close() {
	e.stop()
	e.watching.Wait()
	e.shutDown()
}

func (e *Embedded) shutDown() {
	e.server.Load().Shutdown()
	e.server.Load().WaitForShutdown()
	e.staging.clear()
}
