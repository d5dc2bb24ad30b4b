// Package server runs any set of the services in one process, on an embedded broker or an outside one.
package server

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/wordclash/wordclash/pkg/service"
	"github.com/wordclash/wordclash/pkg/telemetry"
)

// Run serves until ctx ends or a service fails. The gateway stops first, so that requests under way can still be answered.
func Run(ctx context.Context, config Config) error {
	s, err := check(config)
	if err != nil {
		return err
	}
	if s.NATSURL == "" {
		unlock, err := s.Lock()
		if err != nil {
			return err
		}
		defer unlock()
	}
	if err := errors.Join(s.startTelemetry(ctx), s.findAdminToken()); err != nil {
		return err
	}
	defer telemetry.Flush()
	if err := s.listen(); err != nil {
		return err
	}
	defer func() { _ = s.listener.Close() }()
	var probes probes
	stopProbes := sync.OnceFunc(probes.serve(ctx, s.listener))
	defer stopProbes()
	env, closeEnv, err := s.Open(ctx, service.Options{Logger: s.Logger, Now: s.Now})
	if err != nil {
		if errors.Is(err, ctx.Err()) {
			return nil
		}
		return err
	}
	defer closeEnv()
	if s.observe(ctx, env, &probes) != nil {
		return nil //nolint:nilerr // it fails only because ctx has ended
	}
	if s.runs("gateway") {
		stopProbes()
	}
	return s.serve(ctx, env)
}

func (s *settings) serve(ctx context.Context, env *service.Env) error {
	frontCtx, stopFront := context.WithCancel(ctx)
	defer stopFront()
	backCtx, stopBack := context.WithCancel(context.WithoutCancel(ctx))
	defer stopBack()
	var front, back errgroup.Group
	back.Go(func() error { defer stopFront(); return s.process.Run(backCtx) })
	for name, run := range services {
		group, ctx := &back, backCtx
		if name == "gateway" {
			group, ctx = &front, frontCtx
		}
		if s.runs(name) {
			group.Go(func() error {
				defer stopFront()
				if err := run(ctx, env, s); err != nil {
					return fmt.Errorf("the %s service: %w", name, err)
				}
				return nil
			})
		}
	}
	s.Logger.Info("started", "services", s.Services, "version", s.Version, "address", s.listener.Addr())
	<-frontCtx.Done()
	err := front.Wait()
	stopBack()
	return errors.Join(err, back.Wait())
}

func (s *settings) ready() {
	if s.Ready != nil {
		s.Ready(s.listener.Addr())
	}
}
