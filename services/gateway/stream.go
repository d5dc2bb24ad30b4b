package gateway

import (
	"errors"
	"net"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/wordclash/wordclash/pkg/spawn"
)

const (
	// maxBehind is how many frames may wait for a reader. One further behind is dropped, and will resume.
	maxBehind = 2048
	// A write that cannot be done in hurried gets a goroutine of its own, and patient to finish.
	hurried = 2 * time.Millisecond
	patient = 15 * time.Second
	// echoWait is how long a player's other tabs may wait to see their guess.
	echoWait = 250 * time.Millisecond
)

// stream is one open SSE connection. While it is idle it has no buffer, and no goroutine but the one that waits for it to close.
type stream struct {
	hub  *hub
	conn net.Conn
	// owner is the player or, for someone who is not signed in, the address.
	owner             string
	viewer, tokenHash string
	// personal marks /me/events.
	personal bool
	topics   []string
	// after is the last position that the reader already has.
	after uint64

	mu    sync.Mutex
	queue []*frame
	// writing says that someone will flush the queue.
	writing bool
	echo    *time.Timer
}

// pace is how soon a frame is written.
type pace int

const (
	atOnce pace = iota
	// inTurn is after the other onlookers who are waiting.
	inTurn
	// withNext is with the next frame, or after echoWait. It suits the echo of a guess, which its player has from the reply.
	withNext
)

// send queues a frame, and sees to it that the queue gets written.
func (s *stream) send(f *frame, when pace) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.queue) >= maxBehind {
		s.close()
		return
	}
	if s.queue = append(s.queue, f); s.writing {
		return
	}
	if when == withNext {
		if s.echo == nil {
			s.echo = time.AfterFunc(echoWait, s.sendEcho)
		} else if len(s.queue) == 1 {
			s.echo.Reset(echoWait)
		}
		return
	}
	if s.writing = true; s.echo != nil {
		s.echo.Stop()
	}
	if when == inTurn {
		select {
		case s.hub.crowd <- s:
			return
		default:
		}
	}
	spawn.Go(func() { s.flush(nil, patient) })
}

func (s *stream) sendEcho() {
	s.mu.Lock()
	taken := s.writing
	s.writing = true
	s.mu.Unlock()
	if !taken {
		s.flush(nil, patient)
	}
}

// flush writes text and then the queue, until that is empty. After a failure it leaves writing set, so nothing more is written.
func (s *stream) flush(text []byte, wait time.Duration) {
	for {
		s.mu.Lock()
		frames := s.queue
		s.queue, s.writing = nil, len(frames) > 0 || len(text) > 0
		done := !s.writing
		s.mu.Unlock()
		if done {
			return
		}
		var written int
		var err error
		if text, err = s.render(text, frames); err == nil && len(text) > 0 {
			_ = s.conn.SetWriteDeadline(time.Now().Add(wait)) // if this fails, so does the write
			written, err = s.conn.Write(text)
		}
		if wait == hurried && errors.Is(err, os.ErrDeadlineExceeded) {
			go s.flush(text[written:], patient)
			return
		}
		if err != nil {
			s.close()
			return
		}
		text = nil
	}
}

func (s *stream) render(text []byte, frames []*frame) ([]byte, error) {
	for _, f := range frames {
		if f.event != nil && f.event.Position <= s.after {
			continue
		}
		encoded, err := f.bytes(s.hub.env.People)
		if err != nil {
			return nil, err
		}
		if len(text) == 0 {
			text = slices.Clip(encoded) // shared, so an append must copy
		} else {
			text = append(text, encoded...)
		}
	}
	return text, nil
}

// awaitClose leaves the hub as soon as either side closes. A client has nothing to say on a stream, so any read ends it.
func (s *stream) awaitClose() {
	_, _ = s.conn.Read(make([]byte, 1))
	s.close()
	s.hub.leave(s)
}

func (s *stream) close() { _ = s.conn.Close() }
