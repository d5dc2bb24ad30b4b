package referee

import (
	"cmp"
	"context"

	"github.com/wordclash/wordclash/api"
	"github.com/wordclash/wordclash/api/events"
	"github.com/wordclash/wordclash/pkg/aggregate"
	"github.com/wordclash/wordclash/pkg/rpc"
	"github.com/wordclash/wordclash/pkg/rules/wordgrid"
)

// maxRematchOffers bounds how often one match's rematch can be offered and turned down.
const maxRematchOffers = 20

// rematch derives its id from the match, so that two players who both ask get one invitation.
func (s *referee) rematch(ctx context.Context, from rpc.Caller, in api.Ref) (api.Match, error) {
	m, seat, err := s.own(ctx, from.Player, in.ID)
	if !from.Account && m.Terms.Origin != events.AgainstBot {
		err = api.AccountRequired.Errorf("Only a house bot gives a guest a rematch. Sign up to play other people.")
	}
	if err != nil {
		return api.Match{}, err
	}
	if m.Status != api.MatchFinished || m.Terms.Origin == events.ByTournament {
		return api.Match{}, api.WrongState.Errorf("A rematch follows a finished match, outside tournaments.")
	}
	terms := events.Terms{Origin: events.ByInvitation, Settings: m.Terms.Settings, RematchOf: m.ID}
	if terms.Settings.Game == api.KindGrid && cmp.Or(m.Terms.First, wordgrid.A).Index() == seat {
		terms.First = wordgrid.B // the inviter is A, and started last time
	}
	if m.Terms.Origin == events.AgainstBot {
		return s.seatBot(ctx, from, s.Key.Derive("rematch", m.ID), m.Players[1-seat], terms)
	}
	for offer, id := 0, m.ID; offer < maxRematchOffers; offer++ {
		id = s.Key.Derive("rematch", id)
		earlier, err := aggregate.Read(ctx, s.matches, id, snapshot)
		switch {
		case err != nil:
			return api.Match{}, err
		case earlier.ID == "":
			return s.offer(ctx, from, id, m.Players[1-seat], terms)
		case earlier.Command == from.Command || earlier.Status != api.MatchDeclined && earlier.Status != api.MatchExpired:
			return s.show(ctx, earlier, from.Player)
		}
	}
	return api.Match{}, api.WrongState.Errorf("This rematch has been turned down %d times. Send a new invitation.", maxRematchOffers)
}
