package tourney

import (
	"cmp"
	"slices"
	"time"

	"github.com/wordclash/wordclash/api"
	"github.com/wordclash/wordclash/pkg/rules/pairing"
)

// smallField is ranked afresh after every change.
const smallField = 256

// Ranking is the standings after one event. It never changes, and holds no names.
type Ranking struct {
	Version int
	Lines   []api.Standing
	// ranks are by entrant number; 0 for one who was removed.
	ranks []int32
}

// line is empty for an entrant who is newer than the ranking.
func (r *Ranking) line(e *entrant) api.Standing {
	if e.number >= len(r.ranks) || r.ranks[e.number] == 0 {
		return api.Standing{}
	}
	return r.Lines[r.ranks[e.number]-1]
}

type rankingCache struct {
	*Ranking
	at time.Time
}

// Ranking is the standings now.
func (t *Tournament) Ranking() *Ranking { return t.RecentRanking(time.Time{}) }

// RecentRanking is Ranking that, in a large field, may lack the entries and results of the last moments which
// watchers have not been told of yet. So however often it is asked for, ranking takes a small share of the time.
func (t *Tournament) RecentRanking(now time.Time) *Ranking {
	c := &t.ranking
	recent := len(t.entrants) > smallField && !now.IsZero() && now.Sub(c.at) < time.Duration(len(t.entrants))*100*time.Microsecond
	if c.Ranking == nil || c.Version != t.version && !recent {
		*c = rankingCache{t.rank(), now}
	}
	return c.Ranking
}

// stageStandings rank every entrant by the rounds before any bracket.
func (t *Tournament) stageStandings() []pairing.Standing {
	if t.settings.Format == api.Arena || t.settings.Format == api.Knockout {
		table := make([]pairing.Standing, len(t.entrants))
		for i, e := range t.entrants {
			table[i] = e.arenaStanding()
		}
		slices.SortFunc(table, pairing.ArenaOrder)
		return table
	}
	lots, unplayed := make([]uint64, len(t.entrants)), make([]float64, len(t.entrants))
	for i, e := range t.entrants {
		if lots[i] = e.lot; e.late {
			unplayed[i] = 0.5
		}
	}
	games := make([]pairing.Game, 0, len(t.matches))
	for i, r := range t.rounds {
		if t.inBracket(i + 1) {
			break
		}
		for _, tb := range slices.Concat(r.tables, r.byes) {
			if tb.b == nil {
				unplayed[tb.a.number]++
			} else {
				games = append(games, tb.game())
			}
		}
	}
	if t.settings.Format == api.RoundRobin {
		return pairing.RoundRobinStandings(lots, games)
	}
	return pairing.SwissStandings(lots, unplayed, games)
}

func (t *Tournament) rank() *Ranking {
	stage := slices.DeleteFunc(t.stageStandings(), func(s pairing.Standing) bool { return t.entrants[s.Player].status == removed })
	r := &Ranking{Version: t.version, Lines: make([]api.Standing, len(stage)), ranks: make([]int32, len(t.entrants))}
	for i, s := range stage {
		e := t.entrants[s.Player]
		r.Lines[i] = api.Standing{Player: e.Player, Status: e.status, Points: s.Points, Buchholz: s.Buchholz,
			SonnebornBerger: s.SonnebornBerger, Wins: s.Wins, OnFire: e.arena.OnFire() && t.arenaOpen()}
		if e.seed > 0 {
			t.placeInBracket(e, &r.Lines[i])
		} else if i > 0 && len(t.rounds) > 0 && t.entrants[stage[i-1].Player].seed == 0 {
			r.Lines[i].TieBreak = t.tieBreak(stage[i-1], s)
		}
	}
	if t.bracketFrom > 0 {
		slices.SortStableFunc(r.Lines, func(a, b api.Standing) int {
			return cmp.Or(cmp.Compare(progress(b), progress(a)), cmp.Compare(a.Seed, b.Seed))
		})
	}
	for i := range r.Lines {
		r.Lines[i].Rank, r.ranks[t.byID[r.Lines[i].Player].number] = i+1, int32(i+1)
	}
	return r
}

func progress(line api.Standing) int {
	if line.Champion {
		return line.Reached + 1
	}
	return line.Reached
}

func (t *Tournament) placeInBracket(e *entrant, line *api.Standing) {
	line.Seed, line.Reached = e.seed, t.bracketFrom
	for _, tb := range e.tables {
		if !t.inBracket(tb.round) {
			continue
		}
		winner := t.winner(tb)
		if line.Eliminated = winner != nil && winner != e; winner != e {
			break
		}
		line.Reached, line.Champion = min(tb.round+1, t.finalRound()), tb.round == t.finalRound()
		if t.settings.Format == api.Knockout && tb.b != nil {
			line.Points++
			line.Wins++
		}
	}
	line.Eliminated = line.Eliminated || !line.Champion && line.Reached < len(t.rounds)
}

func (t *Tournament) tieBreak(above, s pairing.Standing) string {
	switch format := t.settings.Format; {
	case above.Points != s.Points || format == api.Knockout:
		return ""
	case format == api.Arena && above.Wins != s.Wins:
		return "Level on points with the player above, who has more wins."
	case format == api.Swiss && above.Buchholz != s.Buchholz:
		return "Level on points with the player above, whose opponents have more points (Buchholz)."
	case above.SonnebornBerger != s.SonnebornBerger:
		return "Level with the player above, who did better against strong opponents (Sonneborn-Berger)."
	case above.HeadToHead != s.HeadToHead:
		return "Level with the player above, who did better in the matches among those who are level."
	}
	return "Level with the player above on every tie-break, so the lot decided."
}

func (t *Tournament) tieBreaks() string {
	const sonnebornBerger = "Sonneborn-Berger (the points of those you beat, plus half of those you drew with), then head to head, then the lot."
	words := map[api.Format]string{
		api.Swiss:      "Points, then Buchholz (your opponents' points added up), then " + sonnebornBerger,
		api.RoundRobin: "Points, then " + sonnebornBerger,
		api.Arena:      "Points, then wins, then the lot. A win is 2 and a draw 1, doubled after two straight wins until a match is not won.",
		api.Knockout:   "The champion, then the round reached, then the seed.",
	}[t.settings.Format]
	if t.settings.TopCut > 0 {
		words += " Those who make the cut come first: the champion, then by the round reached, then by seed."
	}
	return words
}
