// Package service is what every service stands on: one process's connection to the log, the buckets and the other services.
package service

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/wordclash/wordclash/pkg/eventlog"
	"github.com/wordclash/wordclash/pkg/ids"
	"github.com/wordclash/wordclash/pkg/kv"
	"github.com/wordclash/wordclash/pkg/pause"
	"github.com/wordclash/wordclash/pkg/people"
	"github.com/wordclash/wordclash/pkg/presence"
	"github.com/wordclash/wordclash/pkg/rpc"
	"github.com/wordclash/wordclash/pkg/stream"
)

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

	serving sync.Map
}

// Options are the choices for Open.
type Options struct {
	// Replicas is for streams that do not exist yet: 1 by default.
	Replicas int
	Logger   *slog.Logger
	// Now is time.Now by default.
	Now func() time.Time
	// Room, if set, fails while the disk is too full to write to.
	Room func() error
	// Alone says that no other process can reach the broker, and StagedInMemory that it stages the log's batches there.
	Alone, StagedInMemory bool
}

// Open finds or makes the streams. The Env works until ctx ends.
func Open(ctx context.Context, conn *nats.Conn, options Options) (*Env, error) {
	env, err := openBuckets(ctx, conn, options)
	if err == nil {
		err = env.openLog(ctx, options.Replicas)
	}
	if err != nil {
		return nil, err
	}
	for _, s := range env.streams() {
		s.Room = options.Room
	}
	if env.Log.Stream.StagedInMemory = options.StagedInMemory; options.Alone {
		env.Log.SoleWriter()
	}
	if env.People, err = people.Open(conn); err != nil {
		return nil, err
	}
	env.Presence, err = presence.Track(conn)
	return env, err
}

func openBuckets(ctx context.Context, conn *nats.Conn, options Options) (env *Env, err error) {
	env = &Env{Conn: conn, Logger: options.Logger, Now: options.Now, Stuck: &Stuck{}}
	if env.Now == nil {
		env.Now = time.Now
	}
	for name, bucket := range map[string]**kv.Bucket{"settings": &env.Settings, "identity": &env.Identity, "work": &env.Work} {
		if *bucket, err = kv.Open(ctx, conn, "wordclash_"+name, options.Replicas); err != nil {
			return nil, err
		}
	}
	return env, nil
}

func (env *Env) streams() []*stream.Stream {
	return []*stream.Stream{env.Log.Stream, env.Identity.Stream, env.Work.Stream, env.Settings.Stream}
}

// Serve answers as one instance of a service until ctx ends.
func (env *Env) Serve(ctx context.Context, name string, handlers ...rpc.Handler) error {
	defer env.StandBy(name)()
	return rpc.Serve(ctx, env.Conn, env.Logger.With("service", name), name, handlers...)
}

// StandBy counts this process as serving until done is called. It suits a service that answers only while it leads.
func (env *Env) StandBy(name string) (done func()) {
	count, _ := env.serving.LoadOrStore(name, new(atomic.Int32))
	count.(*atomic.Int32).Add(1)
	return func() { count.(*atomic.Int32).Add(-1) }
}

// Serves reports whether this process is answering as a service, or standing by to.
func (env *Env) Serves(name string) bool {
	count, known := env.serving.Load(name)
	return known && count.(*atomic.Int32).Load() > 0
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
		pause.For(ctx, 500*time.Millisecond)
	}
}
