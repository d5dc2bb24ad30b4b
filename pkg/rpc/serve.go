package rpc

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"strconv"
	"strings"

	"github.com/goccy/go-json"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/micro"
	"golang.org/x/sync/semaphore"

	"github.com/wordclash/wordclash/api"
	"github.com/wordclash/wordclash/pkg/spawn"
	"github.com/wordclash/wordclash/pkg/telemetry"
)

// maxInFlight bounds the requests that one instance handles at once; the next is refused without waiting.
const maxInFlight = 8192

// Handler answers one endpoint.
type Handler struct {
	route  *api.Route
	answer func(ctx context.Context, request []byte) (any, error)
}

// On makes a handler.
func On[In, Out any](endpoint api.Endpoint[In, Out], handle func(context.Context, Caller, In) (Out, error)) Handler {
	operation := telemetry.Call(endpoint.Route)
	return Handler{endpoint.Route, func(ctx context.Context, request []byte) (any, error) {
		var call envelope[In]
		if err := json.Unmarshal(request, &call); err != nil {
			return nil, api.BadRequest.Errorf("The request is unreadable: %v.", err)
		}
		ctx, run := operation.Begin(ctx, call.Trace)
		out, err := handle(ctx, call.Caller, call.In)
		run.End(err)
		return out, err
	}}
}

// Serve answers as one instance of a service until ctx ends, and then finishes the requests that it has begun.
func Serve(ctx context.Context, conn *nats.Conn, logger *slog.Logger, name string, handlers ...Handler) error {
	stopped := make(chan struct{})
	service, err := micro.AddService(conn, micro.Config{Name: name, Version: "1.0.0", DoneHandler: func(micro.Service) { close(stopped) }})
	if err != nil {
		return fmt.Errorf("starting the %s service: %w", name, err)
	}
	s := &server{conn: conn, logger: logger, slots: semaphore.NewWeighted(maxInFlight)}
	ready := Handler{api.Declare[api.None, api.None](api.Route{Name: name + ".ready"}).Route,
		func(context.Context, []byte) (any, error) { return api.None{}, nil }}
	for _, h := range append(handlers, ready) {
		_, operation, _ := strings.Cut(h.route.Name, ".")
		err = errors.Join(err, service.AddEndpoint(operation, s.dispatch(h), micro.WithEndpointSubject("rpc."+h.route.Name)))
	}
	if err == nil {
		select {
		case <-ctx.Done():
		case <-stopped:
			err = errors.Join(fmt.Errorf("the %s service lost its subscriptions", name), conn.LastError())
		}
	}
	_ = service.Stop() // it fails only if the connection has gone, and the subscriptions with it
	_ = s.slots.Acquire(context.Background(), maxInFlight)
	return err
}

type server struct {
	conn   *nats.Conn
	logger *slog.Logger
	slots  *semaphore.Weighted
}

// dispatch gives each request a goroutine, since micro calls a handler for one request at a time.
func (s *server) dispatch(h Handler) micro.HandlerFunc {
	return func(request micro.Request) {
		replyTo, data := request.Reply(), request.Data()
		if !s.slots.TryAcquire(1) {
			s.refuse(replyTo, api.Unavailable.Errorf("The server is busy. Try again in a moment."))
			return
		}
		spawn.Go(func() {
			defer s.slots.Release(1)
			err := s.answer(h, replyTo, data)
			if problem, ok := errors.AsType[*api.Problem](err); ok {
				s.refuse(replyTo, problem)
			} else if err != nil {
				s.logger.Error("a request failed", "call", h.route.Name, "error", err)
				s.refuse(replyTo, api.Unavailable.Errorf("The server could not do that just now. Try again in a moment."))
			}
		})
	}
}

func (s *server) answer(h Handler, replyTo string, request []byte) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	ctx, cancel := context.WithTimeout(context.Background(), h.route.Timeout)
	defer cancel()
	out, err := h.answer(ctx, request)
	if err != nil {
		return err
	}
	reply, err := json.Marshal(out)
	if err != nil {
		return err
	}
	if err = s.conn.Publish(replyTo, reply); errors.Is(err, nats.ErrMaxPayload) { // not a 413, since a command has taken effect by now
		s.logger.Error("a reply is larger than the broker's max_payload", "call", h.route.Name, "bytes", len(reply))
		return api.Unavailable.Errorf("The reply is more than this server's broker takes in one message (%d KB). Ask for less, or have its operator raise max_payload.", s.conn.MaxPayload()>>10)
	}
	return err
}

// refuse does not use micro's own reply, which races with its statistics once the handler has returned.
func (s *server) refuse(replyTo string, problem *api.Problem) {
	body, _ := json.Marshal(problem)
	_ = s.conn.PublishMsg(&nats.Msg{Subject: replyTo, Data: body, // if this is lost, the caller times out
		Header: nats.Header{micro.ErrorCodeHeader: {strconv.Itoa(problem.Status)}, micro.ErrorHeader: {string(problem.Code)}}})
}
