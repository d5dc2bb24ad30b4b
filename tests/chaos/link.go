package chaos

import (
	"io"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// link stands between one process and another's port, where it can drop and delay their connections.
type link struct {
	from, to string
	listener net.Listener
	// delay is added in each direction.
	delay atomic.Int64

	mu   sync.Mutex
	down bool
	open map[net.Conn]bool
}

func newLink(from, to, listen, target string) (*link, error) {
	listener, err := net.Listen("tcp", listen)
	if err != nil {
		return nil, err
	}
	l := &link{from: from, to: to, listener: listener, open: map[net.Conn]bool{}}
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			go l.carry(near, target)
		}
	}()
	return l, nil
}

func (l *link) carry(near net.Conn, target string) {
	defer func() { _ = near.Close() }()
	l.mu.Lock()
	down := l.down
	l.open[near] = true
	l.mu.Unlock()
	if !down {
		if far, err := net.Dial("tcp", target); err == nil {
			go l.pass(far, near)
			l.pass(near, far)
		}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.open, near)
}

// pass copies in one direction. Each piece is late by the delay, and not by that of the pieces before it too.
func (l *link) pass(to io.WriteCloser, from io.Reader) {
	type piece struct {
		bytes []byte
		due   time.Time
	}
	pieces := make(chan piece, 256)
	go func() {
		defer close(pieces)
		for buffer := make([]byte, 16<<10); ; {
			n, err := from.Read(buffer)
			if err != nil {
				return
			}
			pieces <- piece{slices.Clone(buffer[:n]), time.Now().Add(time.Duration(l.delay.Load()))}
		}
	}()
	for p := range pieces {
		time.Sleep(time.Until(p.due))
		_, _ = to.Write(p.bytes) // the other direction ends with it, and closes from
	}
	_ = to.Close()
}

// cut ends the connections and refuses new ones or, with false, takes them again.
func (l *link) cut(down bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.down = down
	for conn := range l.open {
		if down {
			_ = conn.Close()
		}
	}
}

func (l *link) close() {
	_ = l.listener.Close()
	l.cut(true)
}
