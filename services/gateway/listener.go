package gateway

import (
	"errors"
	"log/slog"
	"net"
	"time"
)

const acceptPause = 250 * time.Millisecond

// steadyListener fails only when it is closed. fasthttp stops serving at any other error but a timeout, and running
// out of file descriptors is one.
type steadyListener struct {
	net.Listener
	logger *slog.Logger
}

func (l steadyListener) Accept() (net.Conn, error) {
	for first := true; ; first = false {
		conn, err := l.Listener.Accept()
		if err == nil || errors.Is(err, net.ErrClosed) {
			return conn, err
		}
		if first {
			l.logger.Warn("new connections must wait", "error", err)
		}
		time.Sleep(acceptPause)
	}
}
