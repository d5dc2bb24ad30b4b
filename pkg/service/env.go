// Package service is what every service stands on: one process's connection to the log, the buckets and the other services.
package service

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/wordclash/wordclash/pkg/eventlog"
	"github.com/wordclash/wordclash/pkg/ids"
	"github.com/wordclash/wordclash/pkg/kv"
	"github.com/wordclash/wordclash/pkg/people"
	"github.com/wordclash/wordclash/pkg/presence"
	"github.com/wordclash/wordclash/pkg/rpc"
	"github.com/wordclash/wordclash/pkg/stream"
)

// Format is the version of the stored data that this build writes, and the newest that it opens.
const Format = 1

// Env is shared by the services of a process.
type Env struct {
	Conn   *nats.Conn
	Logger *slog.Logger
	Now    func() time.Time
	Log    *eventlog.Log
	// Settings holds the server's key, the beat and the operator's choices, Identity the players and typed text, and Work
	// what can be lost without harm, such as checkpoints. A backup takes the first two.
	Settings, Identity, Work *kv.Bucket
	Key                      ids.Key
	People                   *people.Directory
	Presence                 *presence.Tracker
	Stuck                    *Stuck
}

// Options are the choices for Open.
type Options struct {
	// Replicas is for streams that do not exist yet: 1 by default.
	Replicas int
	Logger   *slog.Logger
	// Now is time.Now by default.
	Now func() time.Time
}

// installation is written once, after the log is made. From then on a missing log is an error.
type installation struct {
	Format int     `json:"format"`
	Key    ids.Key `json:"key"`
}

// ErrUnusable marks data that trying again will not open.
var ErrUnusable = errors.New("the stored data cannot be used")

// Open finds or makes the streams. The Env works until ctx ends.
func Open(ctx context.Context, conn *nats.Conn, options Options) (*Env, error) {
	env := &Env{Conn: conn, Logger: options.Logger, Now: options.Now, Stuck: &Stuck{}}
	if env.Now == nil {
		env.Now = time.Now
	}
	replicas := max(options.Replicas, 1)
	var err error
	for name, bucket := range map[string]**kv.Bucket{"settings": &env.Settings, "identity": &env.Identity, "work": &env.Work} {
		if *bucket, err = kv.Open(ctx, conn, "wordclash_"+name, replicas); err != nil {
			return nil, err
		}
	}
	if err := env.openLog(ctx, replicas); err != nil {
		return nil, err
	}
	if env.People, err = people.Open(conn); err != nil {
		return nil, err
	}
	env.Presence, err = presence.Track(conn)
	return env, err
}

func (env *Env) openLog(ctx context.Context, replicas int) error {
	installed, revision, err := kv.Get[installation](ctx, env.Settings, "installation")
	if err != nil {
		return err
	}
	if installed.Format > Format {
		return fmt.Errorf("%w: it has format %d, and this Wordclash reads up to %d; run a newer one", ErrUnusable, installed.Format, Format)
	}
	env.Log, err = eventlog.Open(ctx, env.Conn, replicas, revision == 0, env.Logger)
	if errors.Is(err, stream.ErrMissing) {
		return fmt.Errorf("%w: the event log is missing, though this server has run before; restore a backup", ErrUnusable)
	}
	if err == nil && revision == 0 {
		installed = installation{Format: Format, Key: make(ids.Key, 32)}
		_, _ = rand.Read(installed.Key) // never fails
		installed, err = kv.Ensure(ctx, env.Settings, "installation", installed)
	}
	env.Key = installed.Key
	return err
}

// Serve answers as one instance of a service until ctx ends.
func (env *Env) Serve(ctx context.Context, name string, handlers ...rpc.Handler) error {
	return rpc.Serve(ctx, env.Conn, env.Logger.With("service", name), name, handlers...)
}

// Retry calls try until it succeeds, or fails because ctx has ended. It suits what a service needs before it can start.
func (env *Env) Retry(ctx context.Context, what string, try func() error) error {
	defer env.Stuck.Clear(what, "")
	for {
		err := try()
		if err == nil || ctx.Err() != nil {
			return ctx.Err()
		}
		env.Logger.Warn("trying again", "what", what, "error", err)
		env.Stuck.Set(what, "", err)
		select {
		case <-ctx.Done():
		case <-time.After(500 * time.Millisecond):
		}
	}
}
