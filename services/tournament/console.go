package tournament

import (
	"context"

	"github.com/wordclash/wordclash/api"
	"github.com/wordclash/wordclash/api/commands"
	"github.com/wordclash/wordclash/api/events"
	"github.com/wordclash/wordclash/pkg/rpc"
	"github.com/wordclash/wordclash/pkg/tourney"
)

var filters = map[api.EntrantFilter]func(api.Entrant) bool{
	"":                func(api.Entrant) bool { return true },
	api.OnlyListed:    func(e api.Entrant) bool { return e.Status == api.EntrantListed },
	api.OnlyCheckedIn: func(e api.Entrant) bool { return e.Status == api.EntrantCheckedIn },
	api.OnlyConnected: func(e api.Entrant) bool { return e.Connected },
	api.OnlyPlaying:   func(e api.Entrant) bool { return e.Match != "" },
	api.OnlyHoldingUp: func(e api.Entrant) bool { return e.Match != "" && !e.Connected },
	api.OnlyOut: func(e api.Entrant) bool {
		return e.Status == api.EntrantWithdrawn || e.Status == api.EntrantDisqualified
	},
}

func (s *server) entrants(ctx context.Context, caller rpc.Caller, in api.EntrantsRequest) (*api.Entrants, error) {
	all, err := peek(ctx, s, in.ID, func(t *state) ([]api.Entrant, error) {
		if err := t.Organises(caller.Player); err != nil {
			return nil, err
		}
		return t.Entrants(), nil
	})
	if err != nil {
		return nil, err
	}
	page, err := tourney.PageOf(in.Page)
	if err != nil {
		return nil, err
	}
	if filters[in.Filter] == nil {
		return nil, api.Invalid.Errorf("filter must be listed, checked_in, connected, playing, holding_up or out.")
	}
	counts, kept := map[api.EntrantFilter]int{}, all[:0]
	for _, e := range all {
		e.Connected = s.Presence.Connected(e.Player)
		for filter, fits := range filters {
			if fits(e) {
				counts[filter]++
			}
		}
		if filters[in.Filter](e) {
			kept = append(kept, e)
		}
	}
	out := &api.Entrants{Counts: api.EntrantCounts{Listed: counts[api.OnlyListed], CheckedIn: counts[api.OnlyCheckedIn],
		Connected: counts[api.OnlyConnected], Playing: counts[api.OnlyPlaying], HoldingUp: counts[api.OnlyHoldingUp], Out: counts[api.OnlyOut]}}
	out.Entrants, out.Total, err = search(ctx, s, kept, in.Search, page, func(e *api.Entrant) (string, *string) { return e.Player, &e.Name })
	if err != nil {
		return nil, err
	}
	return out, s.addCards(ctx, out.Entrants)
}

func (s *server) addCards(ctx context.Context, entrants []api.Entrant) error {
	players := make([]string, len(entrants))
	for i, e := range entrants {
		players[i] = e.Player
	}
	cards, err := s.cards(ctx, players...)
	for i, card := range cards {
		entrants[i].Card = card
	}
	return err
}

// handle does something about one entrant. Its effect outside the log comes first, so that a failure between the two
// is mended by repeating the command.
func (s *server) handle(ctx context.Context, caller rpc.Caller, in api.EntrantAct, action api.Action, effect func() error) (*api.Entrant, error) {
	fresh, err := s.fresh(ctx, in.ID, caller.Command, func(t *state) (err error) {
		if err = t.Organises(caller.Player); err == nil {
			_, err = t.Handle(action, in.Player, events.Act{})
		}
		if err == nil {
			_, err = cleanReason(in.Reason)
		}
		return err
	})
	if fresh && effect != nil {
		err = effect()
	}
	if err == nil {
		err = s.act(ctx, caller, in.Act, func(t *state, act events.Act) ([]events.Data, error) { return t.Handle(action, in.Player, act) })
	}
	if err != nil {
		return nil, err
	}
	shown, err := peek(ctx, s, in.ID, func(t *state) ([]api.Entrant, error) {
		e, _ := t.Entrant(in.Player)
		e.Player, e.Connected = in.Player, s.Presence.Connected(in.Player)
		return []api.Entrant{e}, nil
	})
	if err != nil {
		return nil, err
	}
	return &shown[0], s.addCards(ctx, shown)
}

func (s *server) handling(action api.Action) func(context.Context, rpc.Caller, api.EntrantAct) (*api.Entrant, error) {
	return func(ctx context.Context, caller rpc.Caller, in api.EntrantAct) (*api.Entrant, error) {
		return s.handle(ctx, caller, in, action, nil)
	}
}

func (s *server) rename(ctx context.Context, caller rpc.Caller, in api.Renaming) (*api.Entrant, error) {
	return s.handle(ctx, caller, in.EntrantAct, api.ActionRenamed, func() error {
		name, err := cleanName(in.Name)
		if err == nil {
			_, err = rpc.Call(ctx, s.Conn, commands.Rename, commands.Entrant{ID: in.Player, Name: name})
			s.People.Forget(in.Player)
		}
		return err
	})
}

func (s *server) reissueCode(ctx context.Context, caller rpc.Caller, in api.EntrantAct) (*api.Entrant, error) {
	return s.handle(ctx, caller, in, api.ActionCodeReissued, func() error {
		s.texts.Remove(in.Player)
		e, err := rpc.Call(ctx, s.Conn, commands.ReissueCode, api.Ref{ID: in.Player})
		if err == nil {
			s.texts.Add(in.Player, e.JoinCode)
		}
		return err
	})
}

func (s *server) remove(ctx context.Context, caller rpc.Caller, in api.EntrantAct) (api.None, error) {
	if _, err := s.handle(ctx, caller, in, api.ActionRemoved, nil); err != nil {
		return api.None{}, err
	}
	found, err := s.People.Get(ctx, in.Player)
	if err == nil && found[0].Tournament == in.ID {
		err = s.erase(ctx, commands.EraseEntrants, in.Player)
	}
	return api.None{}, err
}

func (s *server) eraseTournament(ctx context.Context, caller rpc.Caller, in api.Ref) (*api.Tournament, error) {
	if err := s.organises(ctx, caller, in.ID); err != nil {
		return nil, err
	}
	latest, err := s.latestRun(ctx, in.ID)
	if err == nil && latest != in.ID {
		err = s.allowed(ctx, latest, func(t *state) error {
			if t.Listing().Status != api.TournamentFinished {
				return api.WrongState.Errorf("These entrants also play in a later run of this tournament. End that first.")
			}
			return nil
		})
	}
	if err == nil {
		err = s.steer(ctx, caller, api.Act{ID: in.ID}, api.ActionErased)
	}
	if err == nil {
		err = s.finishErasing(ctx, in.ID)
	}
	return s.viewUnless(ctx, err, caller, in.ID)
}

// finishErasing is also the engine's reaction, in case the request is cut short.
func (s *server) finishErasing(ctx context.Context, id string) error {
	erasable, err := peek(ctx, s, id, func(t *state) (ids [2][]string, _ error) {
		ids[0], ids[1] = t.Erasable()
		return ids, nil
	})
	if err == nil {
		err = s.erase(ctx, commands.EraseEntrants, erasable[0]...)
	}
	if err == nil {
		err = s.erase(ctx, commands.EraseTexts, erasable[1]...)
	}
	return err
}
