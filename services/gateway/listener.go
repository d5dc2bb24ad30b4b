package gateway

import (
	"errors"
	"log/slog"
	"net"
	"time"

	"github.com/gofiber/fiber/v2"
)

const (
	acceptPause = 250 * time.Millisecond
	// writePatience is how long a reader may take over one write: a reply, or a part of a download.
	writePatience = 2 * time.Minute
)

// steadyListener fails only when it is closed. fasthttp stops serving at any other error but a timeout, and running
// out of file descriptors is one.
type steadyListener struct {
	net.Listener
	logger *slog.Logger
}

func (l steadyListener) Accept() (net.Conn, error) {
	for first := true; ; first = false {
		conn, err := l.Listener.Accept()
		if err == nil {
			return &connection{Conn: conn}, nil
		} else if errors.Is(err, net.ErrClosed) {
			return nil, err
		}
		if first {
			l.logger.Warn("new connections must wait", "error", err)
		}
		time.Sleep(acceptPause)
	}
}

// connection makes up for two things that fasthttp lacks.
type connection struct {
	net.Conn
	// ended says that the client has no more to send. fasthttp takes that, between two chunks, for the end of a body.
	ended bool
}

func connectionOf(c *fiber.Ctx) *connection { return c.Context().Conn().(*connection) }

func (c *connection) Read(into []byte) (int, error) {
	n, err := c.Conn.Read(into)
	c.ended = err != nil
	return n, err
}

// Write drops a reader who has stopped. fasthttp's own timeout is for a whole reply, and would end a long download.
func (c *connection) Write(data []byte) (int, error) {
	_ = c.SetWriteDeadline(time.Now().Add(writePatience)) // if this fails, so does the write
	return c.Conn.Write(data)
}
