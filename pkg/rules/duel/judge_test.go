package duel

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/wordclash/wordclash/pkg/rules/wordle"
)

const secret = "CRANE"

func board(end Ending, guesses int, last string, order int) Board {
	return Board{Guesses: guesses, Last: wordle.Score(secret, last), End: end, Order: order}
}

func solved(guesses, order int) Board     { return board(Solved, guesses, secret, order) }
func failed(last string, order int) Board { return board(OutOfGuesses, 6, last, order) }

func mirrored(v Verdict) Verdict {
	if v.Winner != Nobody {
		v.Winner = 1 - v.Winner
	}
	return v
}

func TestTheFirstRuleThatSeparatesTheBoardsDecides(t *testing.T) {
	for name, c := range map[string]struct {
		a, b Board
		want Verdict
	}{
		"fewer guesses beat speed":        {solved(3, 2), solved(4, 1), Verdict{0, RuleFewerGuesses}},
		"speed splits equal guesses":      {solved(4, 1), solved(4, 2), Verdict{0, RuleSolvedEarlier}},
		"solved in the same moment":       {solved(4, 1), solved(4, 1), Verdict{Nobody, RuleDraw}},
		"a late solve beats a near miss":  {solved(6, 2), failed("CRANK", 1), Verdict{0, RuleOnlySolver}},
		"a solve beats the clock":         {solved(6, 1), board(OutOfTime, 1, "CRANK", 2), Verdict{0, RuleOnlySolver}},
		"settled before the other began":  {solved(1, 1), Board{End: Cut, Order: 2}, Verdict{0, RuleOnlySolver}},
		"exact marks beat present ones":   {failed("SLATE", 2), failed("CANER", 1), Verdict{0, RuleMoreExact}},
		"present marks split exact ones":  {failed("CAPER", 2), failed("CLOUD", 1), Verdict{0, RuleMorePresent}},
		"speed splits equal rows":         {failed("CRANK", 1), failed("CRATE", 2), Verdict{0, RuleFinishedEarlier}},
		"finishing beats running out":     {failed("CRANK", 1), board(OutOfTime, 2, "CRATE", 2), Verdict{0, RuleFinishedEarlier}},
		"out of time with the better row": {board(OutOfTime, 1, "CRANK", 2), failed("CLOUD", 1), Verdict{0, RuleMoreExact}},
		"both run out level":              {board(OutOfTime, 1, "CRANK", 1), board(OutOfTime, 5, "CRATE", 2), Verdict{Nobody, RuleDraw}},
		"resigning loses at once":         {Board{}, board(Resigned, 5, "CRANK", 1), Verdict{0, RuleResigned}},
		"the first to resign loses":       {board(Resigned, 0, "", 2), board(Resigned, 0, "", 1), Verdict{0, RuleResigned}},
		"waiting beats a no-show":         {Board{End: Cut}, Board{End: NoShow}, Verdict{0, RuleNoShow}},
		"no guess by the end":             {solved(3, 1), Board{End: OutOfTime, Order: 2}, Verdict{0, RuleNoShow}},
		"neither came":                    {Board{End: NoShow, Order: 1}, Board{End: OutOfTime, Order: 2}, Verdict{Nobody, RuleNoShow}},
		"the other can still win":         {solved(4, 1), board(Open, 2, "CLOUD", 0), Verdict{Nobody, ""}},
		"the other can no longer win":     {solved(4, 1), board(Open, 3, "CLOUD", 0), Verdict{0, RuleOnlySolver}},
	} {
		assert.Equal(t, c.want, Judge([2]Board{c.a, c.b}), name)
		assert.Equal(t, mirrored(c.want), Judge([2]Board{c.b, c.a}), "%s, seats swapped", name)
	}
}

func TestADuelIsSettledExactlyWhenNoLaterSolveCouldWin(t *testing.T) {
	for took := 1; took <= 6; took++ {
		for made := range 6 {
			first, open := solved(took, 1), Board{Guesses: made}
			hopeless := Judge([2]Board{first, solved(made+1, 2)}).Winner == 0
			assert.Equal(t, hopeless, Settled([2]Board{first, open}))
			assert.Equal(t, hopeless, Settled([2]Board{open, first}))
		}
	}
	assert.False(t, Settled([2]Board{failed("CRANK", 1), {Guesses: 5}}))
	assert.False(t, Settled([2]Board{solved(2, 1), solved(3, 2)}), "nothing is left to cut short")
}

func TestTheLadderHasNoFavouriteSeatAndNoCircles(t *testing.T) {
	finished := rapid.Custom(func(t *rapid.T) Board {
		order, last := rapid.IntRange(1, 3).Draw(t, "order"), rapid.StringMatching("[CRX]{5}").Draw(t, "last")
		return rapid.SampledFrom([]Board{
			solved(3, order), solved(4, order), failed(last, order), board(OutOfTime, 2, last, 4), {End: NoShow, Order: 4},
		}).Draw(t, "board")
	})
	rapid.Check(t, func(t *rapid.T) {
		a, b, c := finished.Draw(t, "a"), finished.Draw(t, "b"), finished.Draw(t, "c")
		verdict := Judge([2]Board{a, b})
		require.NotEmpty(t, verdict.Rule)
		require.Equal(t, mirrored(verdict), Judge([2]Board{b, a}))
		if verdict.Winner != 1 && Judge([2]Board{b, c}).Winner != 1 {
			require.NotEqual(t, 1, Judge([2]Board{a, c}).Winner)
		}
	})
}

func TestAGridMatchGoesToPointsUnlessSomeoneForfeits(t *testing.T) {
	for _, c := range []struct {
		a, b Side
		want Verdict
	}{
		{Side{9, Open}, Side{8, Open}, Verdict{0, RuleMorePoints}},
		{Side{8, Open}, Side{8, Open}, Verdict{Nobody, RuleDraw}},
		{Side{0, Open}, Side{9, Resigned}, Verdict{0, RuleResigned}},
		{Side{0, Open}, Side{9, OutOfTime}, Verdict{0, RuleTimeout}},
		{Side{0, Open}, Side{0, NoShow}, Verdict{0, RuleNoShow}},
		{Side{0, NoShow}, Side{0, NoShow}, Verdict{Nobody, RuleNoShow}},
	} {
		assert.Equal(t, c.want, JudgeGrid([2]Side{c.a, c.b}))
		assert.Equal(t, mirrored(c.want), JudgeGrid([2]Side{c.b, c.a}))
	}
}
