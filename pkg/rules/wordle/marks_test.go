package wordle_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/wordclash/wordclash/pkg/rules/wordle"
)

// crowded draws from three letters, so that nearly every word repeats some.
var crowded = rapid.StringMatching("[ABC]{5}")

// sketch writes marks as = for exact, ~ for present and . for absent.
func sketch(marks []wordle.Mark) (drawn string) {
	for _, mark := range marks {
		drawn += map[wordle.Mark]string{wordle.Exact: "=", wordle.Present: "~", wordle.Absent: "."}[mark]
	}
	return drawn
}

func rowsOf(secret string, guesses ...string) (rows []wordle.Row) {
	for _, guess := range guesses {
		rows = append(rows, wordle.Row{Word: guess, Marks: wordle.Score(secret, guess)})
	}
	return rows
}

func TestEachCopyOfALetterIsMarkedOnce(t *testing.T) {
	for _, c := range []struct{ secret, guess, marks string }{
		{"ELDER", "ERROR", "=...="},
		{"TERSE", "STEER", "~~~~~"},
		{"ABIDE", "SPEED", "..~.~"},
		{"THOSE", "GEESE", "...=="},
		{"CRANE", "CAPER", "=~.~~"},
		{"CRANE", "SCARE", ".~=~="},
		{"CYNIC", "CECUM", "=.~.."},
		{"CRANE", "CRANE", "====="},
		{"CRANE", "MOULD", "....."},
		{"NOON", "ONTO", "~~.~"},
		{"BANANA", "ANANAS", "~~~~~."},
		{"SUCCESS", "ASSESSS", ".~.~.=="},
	} {
		assert.Equal(t, c.marks, sketch(wordle.Score(c.secret, c.guess)), "%s against %s", c.guess, c.secret)
	}
}

func TestMarksRevealTheSharedCopiesOfEachLetterLeftmostFirst(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		secret, guess := crowded.Draw(t, "secret"), crowded.Draw(t, "guess")
		marks := wordle.Score(secret, guess)
		revealed, denied := map[rune]int{}, map[rune]bool{}
		for i, letter := range guess {
			require.Equal(t, secret[i] == guess[i], marks[i] == wordle.Exact)
			require.False(t, denied[letter] && marks[i] == wordle.Present)
			if marks[i] == wordle.Absent {
				denied[letter] = true
			} else {
				revealed[letter]++
			}
		}
		for _, letter := range "ABC" {
			require.Equal(t, min(strings.Count(secret, string(letter)), strings.Count(guess, string(letter))), revealed[letter])
		}
	})
}

func TestOnlyAFullRowOfExactMarksIsSolved(t *testing.T) {
	assert.True(t, wordle.Solved(wordle.Score("CRANE", "CRANE")))
	assert.False(t, wordle.Solved(wordle.Score("CRANE", "CRANK")))
	assert.False(t, wordle.Solved(wordle.Score("TERSE", "STEER")))
	assert.False(t, wordle.Solved(nil))
}

func TestHardModeNamesTheLetterThatIsMissing(t *testing.T) {
	for _, c := range []struct{ name, secret, earlier, guess, refusal string }{
		{"first guess", "CRANE", "", "MOULD", ""},
		{"two copies revealed", "CYNIC", "CECUM", "CANDY", "the guess must contain C 2 times."},
		{"exact letter moved", "CRANE", "CLOUD", "SCARE", "letter 1 must be C."},
		{"present letter dropped", "CRANE", "ROBOT", "PLANE", "the guess must contain R."},
		{"an older row still binds", "CRANE", "ROBOT MILKY", "PLANE", "the guess must contain R."},
		{"copies do not add up over rows", "CRANE", "ROBOT FLOUR", "BRICK", ""},
		{"a surplus copy is not needed", "ABIDE", "SPEED", "DREAM", ""},
		{"absent letters and the same places may return", "CRANE", "ROBOT", "ROBOT", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			err := wordle.CheckHard(rowsOf(c.secret, strings.Fields(c.earlier)...), c.guess)
			if c.refusal == "" {
				require.NoError(t, err)
				return
			}
			require.ErrorIs(t, err, wordle.ErrHardMode)
			assert.EqualError(t, err, "Hard mode: "+c.refusal)
		})
	}
}

func TestHardModeNeverRefusesTheSecret(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		secret := crowded.Draw(t, "secret")
		require.NoError(t, wordle.CheckHard(rowsOf(secret, rapid.SliceOfN(crowded, 1, 5).Draw(t, "guesses")...), secret))
	})
}
