package server

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
)

func (s Storage) tokenPath() string { return filepath.Join(s.Data, "admin-token") }

// KeptAdminToken reads the token in the data folder, generating it the first time. Processes that share the folder get the same one.
func (s Storage) KeptAdminToken() (string, error) {
	unlock, err := s.lockToken()
	if err != nil {
		return "", err
	}
	defer unlock()
	kept, err := os.ReadFile(s.tokenPath())
	if token := strings.TrimSpace(string(kept)); token != "" || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return token, err
	}
	token := rand.Text()
	return token, s.keepAdminToken(token)
}

func (s Storage) keepAdminToken(token string) error {
	return os.WriteFile(s.tokenPath(), []byte(token+"\n"), 0o600)
}

func (s Storage) lockToken() (unlock func(), err error) {
	lock := flock.New(s.tokenPath() + ".lock")
	if err := errors.Join(os.MkdirAll(s.Data, 0o700), lock.Lock()); err != nil {
		return nil, fmt.Errorf("cannot keep an admin token in %s; give one with --admin-token, or choose another folder with --data: %w", s.Data, err)
	}
	return func() { _ = lock.Unlock() }, nil
}

// findAdminToken lets a process without a gateway do without one, if it has nowhere to keep it.
func (s *settings) findAdminToken() (err error) {
	if s.givenAdminToken = s.AdminToken; s.AdminToken != "" {
		return nil
	}
	if s.givenAdminToken, err = s.KeptAdminToken(); err != nil && !s.runs("gateway") {
		s.Logger.Warn("/metrics is closed, for want of an admin token", "error", err)
		s.givenAdminToken, err = "", nil
	}
	return err
}

// rotated keeps the data folder's token the one that works, if that is where it came from.
func (s *settings) rotated(token string) {
	if s.AdminToken != "" {
		return
	}
	if err := s.keepAdminToken(token); err != nil {
		s.Logger.Warn("the data folder still has the old admin token", "error", err)
	}
}
