package tournament

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/wordclash/wordclash/api"
	"github.com/wordclash/wordclash/api/commands"
	"github.com/wordclash/wordclash/api/events"
	"github.com/wordclash/wordclash/pkg/aggregate"
	"github.com/wordclash/wordclash/pkg/roster"
	"github.com/wordclash/wordclash/pkg/rpc"
)

func (s *server) join(ctx context.Context, caller rpc.Caller, in api.Ref) (*api.Tournament, error) {
	err := s.store.Run(ctx, in.ID, caller.Command, func(t *state) ([]events.Data, error) {
		if err := t.Visible(caller.Player); err != nil {
			return nil, err
		}
		if !caller.Account && !t.Entered(caller.Player) {
			return nil, api.AccountRequired.Errorf("Sign up to join, or enter with a nickname or a join code.")
		}
		return t.Join(events.Entry{Player: caller.Player})
	})
	return s.viewUnless(ctx, err, caller, in.ID)
}

func (s *server) withdraw(ctx context.Context, caller rpc.Caller, in api.Ref) (*api.Tournament, error) {
	err := s.store.Run(ctx, in.ID, caller.Command, func(t *state) ([]events.Data, error) {
		if err := t.Visible(caller.Player); err != nil {
			return nil, err
		}
		return t.Handle(api.ActionWithdrawn, caller.Player, events.Act{By: caller.Player})
	})
	return s.viewUnless(ctx, err, caller, in.ID)
}

// latestRun follows a tournament to the last of those that run it again.
func (s *server) latestRun(ctx context.Context, id string) (string, error) {
	for {
		next, err := peek(ctx, s, id, func(t *state) (string, error) { return t.Successor(), nil })
		if err != nil || next == "" {
			return id, err
		}
		id = next
	}
}

func (s *server) checkIn(ctx context.Context, _ rpc.Caller, in commands.Arrival) (api.Ref, error) {
	id, err := s.latestRun(ctx, in.Tournament)
	if err != nil {
		return api.Ref{}, err
	}
	return api.Ref{ID: id}, s.store.Run(ctx, id, "", func(t *state) (decision []events.Data, _ error) {
		if t.Entered(in.Player) {
			decision, _ = t.Join(events.Entry{Player: in.Player}) // someone who may not play may still sign in and watch
		}
		return decision, nil
	})
}

// fresh reports whether a command has yet to take effect, and if so whether check allows it.
// It goes before work outside the log that a repeat or a refusal must not cause.
func (s *server) fresh(ctx context.Context, id, command string, check func(*state) error) (bool, error) {
	asked := false
	return aggregate.Do(ctx, s.store, id, command, func(t *state) ([]events.Data, error) {
		asked = true
		return nil, check(t)
	}, func(*state) (bool, error) { return asked, nil })
}

func (s *server) enterNickname(ctx context.Context, caller rpc.Caller, in api.Nickname) (*api.Admission, error) {
	name, err := cleanName(in.Name)
	if err != nil {
		return nil, err
	}
	player := s.Key.Derive("nickname", in.ID, caller.Command, name)
	fresh, err := s.fresh(ctx, in.ID, player, func(t *state) error { return cmp.Or(t.Visible(""), t.Admits(true)) })
	if fresh {
		err = s.admit(ctx, in.ID, []commands.Entrant{{ID: player, Name: name}}, func(entries []events.Entry) error {
			return s.store.Run(ctx, in.ID, player, func(t *state) ([]events.Data, error) { return t.Join(entries[0]) })
		})
	}
	if err != nil {
		return nil, err
	}
	admission := &api.Admission{}
	if admission.JoinCode, err = s.joinCode(ctx, player); err == nil {
		admission.Session, err = rpc.Call(ctx, s.Conn, commands.OpenSession, api.Ref{ID: player})
	}
	return admission, err
}

// admit makes players and then enters them. If they are refused, it erases them again.
func (s *server) admit(ctx context.Context, id string, entrants []commands.Entrant, enter func([]events.Entry) error) error {
	for chunk := range slices.Chunk(entrants, perCall) {
		if _, err := rpc.Call(ctx, s.Conn, commands.MakeEntrants, commands.NewEntrants{Tournament: id, Entrants: chunk}); err != nil {
			return err
		}
	}
	players, entries := make([]string, len(entrants)), make([]events.Entry, len(entrants))
	for i, e := range entrants {
		players[i], entries[i] = e.ID, events.Entry{Player: e.ID, Coded: true}
	}
	err := enter(entries)
	if decided(err) {
		return cmp.Or(s.erase(ctx, commands.EraseEntrants, players...), err)
	}
	return err
}

// enrol lists entrants in chunks, which count only once the last event seals them.
func (s *server) enrol(ctx context.Context, id, command string, entries []events.Entry) error {
	list := s.Key.Derive("roster", command)
	for from := 0; from < len(entries); from += perCall {
		chunk := events.EntrantsListed{Roster: list, From: from, Entries: entries[from:min(from+perCall, len(entries))]}
		always := func(*state) ([]events.Data, error) { return []events.Data{chunk}, nil }
		if err := s.store.Run(ctx, id, list+"-"+strconv.Itoa(from), always); err != nil {
			return err
		}
	}
	return s.store.Run(ctx, id, list, func(t *state) ([]events.Data, error) { return t.Seal(list, len(entries)) })
}

func (s *server) uploadRoster(ctx context.Context, caller rpc.Caller, in api.RosterUpload) (*api.Roster, error) {
	if err := s.organises(ctx, caller, in.ID); err != nil {
		return nil, err
	}
	lines, err := s.readRoster(ctx, in.File)
	if err != nil {
		return nil, err
	}
	list := s.Key.Derive("roster", caller.Command)
	fresh, err := s.fresh(ctx, in.ID, list, func(t *state) error { return t.Room(len(lines)) })
	if fresh {
		entrants := make([]commands.Entrant, len(lines))
		for i, line := range lines {
			entrants[i] = commands.Entrant{ID: s.Key.Derive("entrant", in.ID, list, strconv.Itoa(i)), Name: line.Name}
		}
		err = s.admit(ctx, in.ID, entrants, func(entries []events.Entry) error { return s.enrol(ctx, in.ID, caller.Command, entries) })
	}
	if err != nil {
		return nil, err
	}
	players, err := peek(ctx, s, in.ID, func(t *state) (ids [2][]string, _ error) {
		ids[0], ids[1] = t.Roster(list)
		return ids, nil
	})
	if err != nil {
		return nil, err
	}
	cards, err := s.cards(ctx, players[0]...)
	if err != nil {
		return nil, err
	}
	entered, err := s.People.Names(ctx, players[1]...)
	return &api.Roster{Entrants: cards, Warnings: roster.Repeats(lines, entered...)}, err
}

// readRoster takes one file at a time, since a workbook may unpack to many times its size.
func (s *server) readRoster(ctx context.Context, file []byte) ([]roster.Entry, error) {
	if err := s.reading.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer s.reading.Release(1)
	lines, err := roster.Read(file)
	if err != nil {
		return nil, api.Invalid.Errorf("Nobody was added, because of %v.", err)
	}
	return lines, nil
}
