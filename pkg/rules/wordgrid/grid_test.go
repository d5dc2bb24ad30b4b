package wordgrid

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

var dictionary = []string{"A", "AT", "ATE", "BE", "BEE", "CAT", "CATS", "TEA"}

// drawn builds a grid from rows such as "CAt. ....". The lower-case letter is the one just placed.
func drawn(t *testing.T, picture string, used ...string) Grid {
	t.Helper()
	rows := strings.Fields(picture)
	g, err := New(len(rows[0]), A)
	require.NoError(t, err)
	for _, first := range []rune{'A', 'a'} {
		for row, letters := range rows {
			for col, letter := range letters {
				if letter >= first && letter < first+26 {
					g = g.Put(row, col, strings.ToUpper(string(letter)))
				}
			}
		}
	}
	for _, word := range used {
		g = g.Score(Word{Word: word, By: B})
	}
	return g
}

func TestANewGridIsEmptyAndThreeOrFourWide(t *testing.T) {
	g, err := New(3, B)
	require.NoError(t, err)
	assert.Equal(t, [][]string{{"", "", ""}, {"", "", ""}, {"", "", ""}}, g.Cells())
	assert.Equal(t, Grid{Size: 3, Turn: B, Phase: Place}, g)
	for size, first := range map[int]Seat{2: A, 5: A, 4: "C"} {
		_, err := New(size, first)
		assert.ErrorIs(t, err, ErrInvalid)
	}
}

func TestACellTakesOnePlainLetterOnce(t *testing.T) {
	placed := drawn(t, "c.. ... ...")
	g := placed.EndTurn()
	letter, err := g.CheckLetter(2, 2, "z")
	require.NoError(t, err)
	assert.Equal(t, "Z", letter)

	for _, letter := range []string{"", "ab", "7", "[", " ", "é", "\u017f", "\u0131", "\xff"} {
		_, err = g.CheckLetter(1, 1, letter)
		assert.ErrorIs(t, err, ErrInvalid, letter)
	}
	for _, cell := range [][2]int{{-1, 0}, {0, -1}, {3, 0}, {0, 3}, {math.MaxInt, 0}} {
		_, err = g.CheckLetter(cell[0], cell[1], "a")
		assert.ErrorIs(t, err, ErrInvalid, cell)
	}
	_, err = g.CheckLetter(0, 0, "a")
	assert.ErrorIs(t, err, ErrCellTaken)
	_, err = placed.CheckLetter(1, 1, "a")
	assert.ErrorIs(t, err, ErrWrongPhase)
	_, err = g.Find(0, 0, Horizontal, dictionary)
	assert.ErrorIs(t, err, ErrWrongPhase)
}

func TestOnlyCellsSideBySideTouch(t *testing.T) {
	g := drawn(t, "... .X. ...")
	for cell := range 9 {
		assert.Equal(t, cell%2 == 1, g.Touches(cell/3, cell%3), cell)
	}
	assert.False(t, drawn(t, "...X .... .... ....").Touches(1, 0), "rows do not wrap")
}

func TestACheckFindsTheLongestUnusedWordThroughTheNewLetter(t *testing.T) {
	for name, c := range map[string]struct {
		grid      Grid
		row, col  int
		direction Direction
		err       error
		want      string
	}{
		"the longest":            {drawn(t, "CaTS"), 0, 0, Horizontal, nil, "CATS"},
		"whatever follows":       {drawn(t, "B... e... E... Q..."), 0, 0, Vertical, nil, "BEE"},
		"whatever precedes":      {drawn(t, "QAt"), 0, 1, Horizontal, nil, "AT"},
		"shorter if it is used":  {drawn(t, "CaTS", "CATS"), 0, 0, Horizontal, nil, "CAT"},
		"only used words fit":    {drawn(t, "CaTS", "CAT", "CATS"), 0, 0, Horizontal, ErrWordUsed, "CATS has already"},
		"stops short of the new": {drawn(t, "CATq", "CAT"), 0, 0, Horizontal, ErrNotAWord, "CATQ is not"},
		"in another row":         {drawn(t, "CAT a.."), 0, 0, Horizontal, ErrNotAWord, "include the A"},
		"across a gap":           {drawn(t, "A.t"), 0, 0, Horizontal, ErrNotAWord, "include the T"},
		"backwards":              {drawn(t, "TAc"), 0, 0, Horizontal, ErrNotAWord, "TAC is not"},
		"one letter":             {drawn(t, "Ca."), 0, 1, Horizontal, ErrNotAWord, "two letters"},
		"from an empty cell":     {drawn(t, ".At"), 0, 0, Horizontal, ErrNotAWord, "empty cell"},
		"off the grid":           {drawn(t, "CAt"), 3, 0, Horizontal, ErrInvalid, "outside"},
		"diagonally":             {drawn(t, "CAt"), 0, 0, "diagonal", ErrInvalid, "direction"},
	} {
		t.Run(name, func(t *testing.T) {
			word, err := c.grid.Find(c.row, c.col, c.direction, dictionary)
			require.ErrorIs(t, err, c.err)
			if c.err != nil {
				assert.ErrorContains(t, err, c.want)
			} else {
				assert.Equal(t, Word{c.want, A, c.row, c.col, c.direction}, word)
			}
		})
	}
}

func TestTheLastLetterMayStillScore(t *testing.T) {
	g := drawn(t, "QQQ QQQ CAt")
	require.True(t, g.Full())
	word, err := g.Find(2, 0, Horizontal, dictionary)
	require.NoError(t, err)

	g = g.Score(word).EndTurn()
	assert.True(t, g.Over)
	assert.Equal(t, [2]int{3, 0}, g.Scores)
	_, err = g.CheckLetter(0, 0, "a")
	assert.ErrorIs(t, err, ErrGameOver)
	_, err = g.Find(2, 1, Horizontal, dictionary)
	assert.ErrorIs(t, err, ErrGameOver)
}

func TestMovesFromOneGridDoNotDisturbEachOther(t *testing.T) {
	g := drawn(t, "CAt", "BE", "BEE", "TEA")
	one := g.Score(Word{Word: "CAT", By: A})
	g.Score(Word{Word: "AT", By: A}).Put(1, 1, "X")
	assert.Equal(t, "CAT", one.Words[3].Word)
	assert.Equal(t, drawn(t, "CAt", "BE", "BEE", "TEA"), g)
}

func TestAnyGameFillsTheGridAndScoresEachWordOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, err := New(rapid.IntRange(3, 4).Draw(t, "size"), A)
		require.NoError(t, err)
		cells := make([]int, g.Size*g.Size)
		for i := range cells {
			cells[i] = i
		}
		var scores [2]int
		for turn, cell := range rapid.Permutation(cells).Draw(t, "cells") {
			require.Equal(t, SeatAt(turn%2), g.Turn)
			require.Empty(t, g.Available(dictionary))
			row, col := cell/g.Size, cell%g.Size
			letter, err := g.CheckLetter(row, col, rapid.StringMatching("[abet]").Draw(t, "letter"))
			require.NoError(t, err)
			g = g.Put(row, col, letter)

			var found []Word
			for _, start := range cells {
				for _, d := range []Direction{Horizontal, Vertical} {
					if word, err := g.Find(start/g.Size, start%g.Size, d, dictionary); err == nil {
						found = append(found, word)
					}
				}
			}
			available := g.Available(dictionary)
			require.ElementsMatch(t, found, available)
			require.True(t, slices.IsSortedFunc(available, func(a, b Word) int { return len(b.Word) - len(a.Word) }))
			if len(found) > 0 {
				require.True(t, g.Touches(row, col))
				require.False(t, slices.ContainsFunc(g.Words, func(w Word) bool { return w.Word == found[0].Word }))
				scores[turn%2] += len(found[0].Word)
				g = g.Score(found[0])
			}
			g = g.EndTurn()
		}
		require.True(t, g.Over)
		require.Equal(t, scores, g.Scores)
	})
}
