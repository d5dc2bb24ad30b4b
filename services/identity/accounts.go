package identity

import (
	"context"
	"crypto/rand"
	"errors"
	"regexp"
	"strings"
	"time"

	"github.com/wordclash/wordclash/api"
	"github.com/wordclash/wordclash/api/commands"
	"github.com/wordclash/wordclash/pkg/ids"
	"github.com/wordclash/wordclash/pkg/kv"
	"github.com/wordclash/wordclash/pkg/rpc"
	"github.com/wordclash/wordclash/pkg/stream"
)

// abandonedAfter is when a name is free again whose sign-up was cut short. It is longer than a sign-up can take.
const abandonedAfter = 2 * time.Minute

var (
	validName = regexp.MustCompile(`^[A-Za-z0-9_-]{3,24}$`)

	errNameTaken     = api.NameTaken.Errorf("That name is taken. Choose another.")
	errNoAccount     = api.NotFound.Errorf("No account has that name. Check the spelling.")
	errWrongSignIn   = api.Unauthenticated.Errorf("That name and password do not match an account.")
	errWrongPassword = api.Forbidden.Errorf("That is not your current password.")
)

func (s *identity) nameKey(name string) string {
	return "name." + s.Key.Derive("name", strings.ToLower(name))
}

func (s *identity) createAccount(ctx context.Context, from rpc.Caller, in api.Credentials) (api.Session, error) {
	if !validName.MatchString(in.Name) {
		return api.Session{}, api.Invalid.Errorf("A name has 3 to 24 characters: the letters A to Z, digits, _ or -.")
	}
	hash, err := s.hasher.hash(ctx, in.Password)
	if err != nil {
		return api.Session{}, err
	}
	id := from.Player
	held, exists, err := s.record(ctx, id)
	if err != nil {
		return api.Session{}, err
	}
	wasGuest := exists && held.Label == ""
	if !wasGuest {
		id = ids.Random()
	}
	if id, err = s.reserve(ctx, in.Name, id, !wasGuest); err != nil {
		return api.Session{}, err
	}
	account := record{Label: s.nameKey(in.Name), Password: hash}
	if !wasGuest {
		token := account.issue(id)
		_, err := s.Identity.Put(ctx, playerKey(id), account, 0)
		if errors.Is(err, stream.ErrConflict) {
			err = errNameTaken
		}
		return api.Session{Token: token, Player: api.Player{ID: id, Name: in.Name}}, err
	}
	return s.startSession(ctx, id, func(r *record) error {
		if r.Label != "" {
			return api.WrongState.Errorf("This guest has just signed up under another name.")
		}
		r.Label, r.Password, r.Tokens = account.Label, account.Password, nil
		return nil
	})
}

// reserve makes a name a player's, unless it is an account's or another sign-up is under way with it, and returns that player.
// A newcomer takes over the id of another newcomer's unfinished sign-up, which may be their own first try:
// whoever then stores the account first has it.
func (s *identity) reserve(ctx context.Context, name, id string, newcomer bool) (string, error) {
	key := s.nameKey(name)
	reserved, err := kv.Update(ctx, s.Identity, key, func(l *label, exists bool) error {
		player := id
		if exists && l.Player != id {
			switch holder, stored, err := s.record(ctx, l.Player); {
			case err != nil:
				return err
			case newcomer && !stored && l.Name == name:
				player = l.Player
			case holder.Label == key || s.Now().Sub(l.At) < abandonedAfter:
				return errNameTaken
			}
		}
		*l = label{Player: player, Name: name, At: s.Now()}
		return nil
	})
	return reserved.Player, err
}

// account finds the account with a name, in any letter case.
func (s *identity) account(ctx context.Context, name string) (id string, r record, err error) {
	if !validName.MatchString(name) {
		return "", r, errNoAccount
	}
	key := s.nameKey(name)
	named, _, err := kv.Get[label](ctx, s.Identity, key)
	if err == nil {
		r, _, err = s.record(ctx, named.Player)
	}
	if err == nil && r.Label != key {
		err = errNoAccount
	}
	return named.Player, r, err
}

func (s *identity) findAccount(ctx context.Context, _ rpc.Caller, in api.PlayerRef) (commands.Person, error) {
	id, r, err := s.account(ctx, in.Name)
	if err != nil {
		return commands.Person{}, err
	}
	return s.describe(ctx, id, r)
}

// signIn does not hide, by its timing, whether a name exists: profiles and sign-up tell that anyway.
func (s *identity) signIn(ctx context.Context, _ rpc.Caller, in api.SignInRequest) (api.Session, error) {
	if in.JoinCode != "" {
		return s.signInByCode(ctx, in.JoinCode)
	}
	id, found, err := s.account(ctx, strings.TrimSpace(in.Name))
	if api.CodeOf(err) == api.NotFound {
		err = errWrongSignIn
	}
	if err == nil {
		err = s.hasher.check(ctx, found.Password, in.Password, errWrongSignIn)
	}
	if err != nil {
		return api.Session{}, err
	}
	return s.startSession(ctx, id, func(r *record) error {
		if r.Password != found.Password {
			return errWrongSignIn
		}
		return nil
	})
}

// confirm checks the password of someone who is signed in.
func (s *identity) confirm(ctx context.Context, id, password string) (record, error) {
	r, _, err := s.record(ctx, id)
	if err != nil {
		return r, err
	}
	return r, s.hasher.check(ctx, r.Password, password, errWrongPassword)
}

// setPassword ends every sign-in but those with the given token hashes.
func (s *identity) setPassword(ctx context.Context, id, password string, keep ...string) error {
	hash, err := s.hasher.hash(ctx, password)
	if err == nil {
		_, err = s.change(ctx, id, func(r *record) error {
			r.Password, r.Tokens = hash, keep
			return nil
		})
	}
	return err
}

func (s *identity) changePassword(ctx context.Context, from rpc.Caller, in api.PasswordChange) (api.None, error) {
	if _, err := s.confirm(ctx, from.Player, in.Password); err != nil {
		return api.None{}, err
	}
	return api.None{}, s.setPassword(ctx, from.Player, in.NewPassword, from.Token)
}

func (s *identity) resetPassword(ctx context.Context, _ rpc.Caller, in api.PlayerRef) (api.NewPassword, error) {
	id, _, err := s.account(ctx, in.Name)
	if err != nil {
		return api.NewPassword{}, err
	}
	password := strings.ToLower(rand.Text()[:16])
	return api.NewPassword{Password: password}, s.setPassword(ctx, id, password)
}

func (s *identity) deleteAccount(ctx context.Context, from rpc.Caller, in api.AccountDeletion) (api.None, error) {
	r, err := s.confirm(ctx, from.Player, in.Password)
	if err != nil {
		return api.None{}, err
	}
	shelf, err := rpc.CallAs(ctx, s.Conn, rpc.Caller{Player: from.Player}, api.ListWordLists, api.None{})
	for i := 0; err == nil && i < len(shelf.Lists); i++ {
		err = s.Identity.Delete(ctx, textKey(shelf.Lists[i].ID))
	}
	if err != nil {
		return api.None{}, err
	}
	return api.None{}, s.erase(ctx, from.Player, r)
}
