package server

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"slices"

	"github.com/wordclash/wordclash/pkg/backup"
	"github.com/wordclash/wordclash/pkg/service"
)

// Restore puts a backup into the data folder or the outside broker, which must be empty.
func (s Storage) Restore(ctx context.Context, logger *slog.Logger, from *backup.File, report func(done, total uint64)) error {
	if s.NATSURL == "" {
		entries, err := os.ReadDir(s.Data)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		for _, entry := range entries {
			// A new volume has the first, and a restore that was cut short leaves the rest. The broker is looked into next.
			if !slices.Contains([]string{"lost+found", "lock", "nats", "admin-token", "admin-token.lock"}, entry.Name()) {
				return fmt.Errorf("%w, and %s holds %s; name a new folder with --data", service.ErrNotEmpty, s.Data, entry.Name())
			}
		}
		unlock, err := s.Lock()
		if err != nil {
			return err
		}
		defer unlock()
	}
	options := service.Options{Logger: logger, Replicas: s.Replicas}
	l, err := s.connect(options, false)
	if err != nil {
		return err
	}
	defer l.close()
	if l.embedded != nil {
		options.Room = l.embedded.Room
	}
	return from.Restore(ctx, l.Conn, options, report)
}
