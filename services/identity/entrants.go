package identity

import (
	"context"
	"crypto/rand"
	"errors"
	"math/big"
	"strings"

	"github.com/wordclash/wordclash/api"
	"github.com/wordclash/wordclash/api/commands"
	"github.com/wordclash/wordclash/pkg/ids"
	"github.com/wordclash/wordclash/pkg/kv"
	"github.com/wordclash/wordclash/pkg/rpc"
	"github.com/wordclash/wordclash/pkg/stream"
)

// A join code has eight of these, or 39 bits. Characters that look alike on a printed card are left out.
const (
	codeAlphabet = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
	codeLength   = 8
)

var (
	errWrongCode  = api.Unauthenticated.Errorf("That join code is not known. Check it, or ask the organiser for a new one.")
	errNotEntrant = api.Invalid.Errorf("That player has an account of their own, which the organiser cannot change.")
)

// codeKey is blind to case, spaces and dashes.
func (s *identity) codeKey(code string) string {
	return "code." + s.Key.Derive("code", strings.ToUpper(strings.Join(strings.Fields(strings.ReplaceAll(code, "-", " ")), "")))
}

// drawCode reserves an unused code. It signs the player in only once their record holds it too.
func (s *identity) drawCode(ctx context.Context, id string) (string, error) {
	for {
		code := make([]byte, codeLength)
		for i := range code {
			index, _ := rand.Int(rand.Reader, big.NewInt(int64(len(codeAlphabet)))) // never fails
			code[i] = codeAlphabet[index.Int64()]
		}
		if _, err := s.Identity.Put(ctx, s.codeKey(string(code)), id, 0); !errors.Is(err, stream.ErrConflict) {
			return string(code), err
		}
	}
}

func (s *identity) makeEntrants(ctx context.Context, _ rpc.Caller, in commands.NewEntrants) ([]commands.Entrant, error) {
	return each(ctx, in.Entrants, func(ctx context.Context, e commands.Entrant) (commands.Entrant, error) {
		if !ids.Valid(e.ID) || in.Tournament == "" {
			return e, api.Invalid.Errorf("An entrant needs an id and a tournament.")
		}
		r := record{Label: "label." + e.ID, Tournament: in.Tournament}
		named, err := kv.Ensure(ctx, s.Identity, r.Label, label{Player: e.ID, Name: e.Name})
		if err == nil {
			r.JoinCode, err = s.drawCode(ctx, e.ID)
		}
		if err == nil {
			r, err = kv.Ensure(ctx, s.Identity, playerKey(e.ID), r)
		}
		return commands.Entrant{ID: e.ID, Name: named.Name, JoinCode: r.JoinCode}, err
	})
}

func (s *identity) entrants(ctx context.Context, _ rpc.Caller, in commands.IDs) ([]commands.Entrant, error) {
	return each(ctx, in.IDs, func(ctx context.Context, id string) (commands.Entrant, error) {
		r, exists, err := s.record(ctx, id)
		if err != nil || !exists {
			return commands.Entrant{ID: id, Name: erased(id).Name}, err
		}
		return s.entrant(ctx, id, r)
	})
}

func (s *identity) entrant(ctx context.Context, id string, r record) (commands.Entrant, error) {
	person, err := s.describe(ctx, id, r)
	return commands.Entrant{ID: id, Name: person.Name, JoinCode: r.JoinCode}, err
}

func isEntrant(r *record) error {
	if r.Tournament == "" {
		return errNotEntrant
	}
	return nil
}

func (s *identity) signInByCode(ctx context.Context, code string) (api.Session, error) {
	key := s.codeKey(code)
	id, _, err := kv.Get[string](ctx, s.Identity, key)
	if err != nil {
		return api.Session{}, err
	}
	session, err := s.startSession(ctx, id, func(r *record) error {
		if s.codeKey(r.JoinCode) != key {
			return errWrongCode
		}
		return nil
	})
	if errors.Is(err, errNoPlayer) {
		return session, errWrongCode
	}
	if err != nil {
		return api.Session{}, err
	}
	run, err := rpc.Call(ctx, s.Conn, commands.CheckIn, commands.Arrival{Tournament: session.Tournament, Player: id})
	session.Tournament = run.ID
	return session, err
}

func (s *identity) openSession(ctx context.Context, _ rpc.Caller, in api.Ref) (api.Session, error) {
	return s.startSession(ctx, in.ID, isEntrant)
}

func (s *identity) reissueCode(ctx context.Context, _ rpc.Caller, in api.Ref) (commands.Entrant, error) {
	code, err := s.drawCode(ctx, in.ID)
	if err != nil {
		return commands.Entrant{}, err
	}
	r, err := s.change(ctx, in.ID, func(r *record) error {
		r.JoinCode, r.Tokens = code, nil
		return isEntrant(r)
	})
	if err != nil {
		return commands.Entrant{}, err
	}
	return s.entrant(ctx, in.ID, r)
}

func (s *identity) rename(ctx context.Context, _ rpc.Caller, in commands.Entrant) (api.None, error) {
	r, _, err := s.record(ctx, in.ID)
	if err == nil {
		err = isEntrant(&r)
	}
	if err == nil {
		err = s.Identity.Replace(ctx, r.Label, label{Player: in.ID, Name: in.Name})
	}
	if err != nil {
		return api.None{}, err
	}
	return api.None{}, s.People.Changed(in.ID)
}

// eraseEntrants goes one at a time: each erasure rewrites a block on disk, and others' writes must get between.
func (s *identity) eraseEntrants(ctx context.Context, _ rpc.Caller, in commands.IDs) (api.None, error) {
	for _, id := range in.IDs {
		r, _, err := s.record(ctx, id)
		if err == nil && r.Tournament != "" {
			err = s.erase(ctx, id, r)
		}
		if err != nil {
			return api.None{}, err
		}
	}
	return api.None{}, nil
}
