package server

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/nats-io/nats.go"

	"github.com/wordclash/wordclash/pkg/broker"
	"github.com/wordclash/wordclash/pkg/service"
)

// Lock makes the data folder, and keeps other processes out of it. The system lets go if this one dies.
func (s Storage) Lock() (unlock func(), err error) {
	if err := os.MkdirAll(s.Data, 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the data folder; choose another with --data: %w", err)
	}
	lock := flock.New(filepath.Join(s.Data, "lock"))
	if held, err := lock.TryLock(); err != nil {
		return nil, fmt.Errorf("cannot lock the data folder %s: %w", s.Data, err)
	} else if !held {
		return nil, fmt.Errorf("another Wordclash is using the data folder %s; stop it, or choose another folder with --data", s.Data)
	}
	return func() { _ = lock.Unlock() }, nil
}

// KeptAdminToken reads the token in the data folder, generating it the first time.
func (s Storage) KeptAdminToken() (string, error) {
	path := filepath.Join(s.Data, "admin-token")
	kept, err := os.ReadFile(path)
	if token := strings.TrimSpace(string(kept)); token != "" || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return token, err
	}
	token := rand.Text()
	return token, errors.Join(os.MkdirAll(s.Data, 0o700), os.WriteFile(path, []byte(token+"\n"), 0o600))
}

// Connect reaches the outside broker, or starts the embedded one, for which the caller must hold the Lock.
func (s Storage) Connect(options service.Options) (conn *nats.Conn, disconnect func(), err error) {
	if s.NATSURL != "" {
		if conn, err = broker.Connect(s.NATSURL, options.Logger, nats.RetryOnFailedConnect(true)); err != nil {
			return nil, nil, errors.New("--nats-url is not a list of addresses such as nats://127.0.0.1:4222") // the cause could show a password
		}
		return conn, conn.Close, nil
	}
	embedded, err := broker.Embed(filepath.Join(s.Data, "nats"), false, options.Logger)
	if err != nil {
		return nil, nil, err
	}
	if conn, err = embedded.Connect(options.Logger); err != nil {
		embedded.Close()
		return nil, nil, err
	}
	return conn, func() { conn.Close(); embedded.Close() }, nil
}

// Open connects, and opens the streams. It waits, until ctx ends, for an outside broker that is not up yet.
func (s Storage) Open(ctx context.Context, options service.Options) (env *service.Env, closeEnv func(), err error) {
	conn, disconnect, err := s.Connect(options)
	if err != nil {
		return nil, nil, err
	}
	for options.Replicas = s.Replicas; ; {
		life, end := context.WithCancel(context.WithoutCancel(ctx))
		if env, err = service.Open(life, conn, options); err == nil {
			return env, func() { end(); disconnect() }, nil
		}
		end()
		if s.NATSURL == "" || errors.Is(err, service.ErrUnusable) || conn.IsClosed() || ctx.Err() != nil {
			defer disconnect()
			return nil, nil, errors.Join(err, conn.LastError(), ctx.Err())
		}
		options.Logger.Warn("waiting for NATS with JetStream", "error", errors.Join(err, conn.LastError()))
		time.Sleep(500 * time.Millisecond)
	}
}
