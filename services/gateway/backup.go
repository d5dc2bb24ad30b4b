package gateway

import (
	"io"

	"github.com/wordclash/wordclash/pkg/backup"
)

// backup streams as fast as the client reads, and so holds little in memory.
func (g *gateway) backup(r *request) error {
	cut, err := backup.Begin(r.ctx, g.Env)
	if err != nil {
		return err
	}
	g.Logger.Info("the operator is downloading a backup", "address", r.address.String(), "messages", cut.Log)
	body, writer := io.Pipe() // fasthttp closes body when the client goes
	go func() {
		err := cut.Write(r.ctx, writer)
		if writer.CloseWithError(err); err != nil {
			g.Logger.Warn("a backup broke off", "error", err)
		}
	}()
	attach(r.Ctx, r.route, "wordclash-"+cut.Made.Format("20060102-150405")+".backup")
	r.Context().SetBodyStream(body, -1)
	return nil
}
