package wordle_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/wordclash/wordclash/pkg/rules/wordle"
)

func TestAWordIsTrimmedAndPutInUpperCase(t *testing.T) {
	for _, c := range []struct {
		text   string
		length int
		word   string
	}{{"crane", 5, "CRANE"}, {" \tCrAnE\r\n", 5, "CRANE"}, {"\u00a0jazz", 0, "JAZZ"}, {"picture", 0, "PICTURE"}} {
		word, err := wordle.Parse(c.text, c.length)
		require.NoError(t, err)
		assert.Equal(t, c.word, word)
	}
}

func TestAMalformedWordSaysWhy(t *testing.T) {
	for _, c := range []struct {
		text   string
		length int
		cause  string
	}{
		{"", 5, "needs 5 letters, and this has 0"},
		{"cranes", 5, "needs 5 letters, and this has 6"},
		{"cat", 0, "4 to 7 letters"},
		{"pictures", 0, "4 to 7 letters"},
		{"cr4ne", 5, "A to Z"},
		{"cr ne", 5, "A to Z"},
		{"cra[e", 5, "A to Z"},
		{"café", 5, "A to Z"},       // five bytes
		{"\u017flate", 5, "A to Z"}, // a long s, whose upper case is S
		{"pr\u0131ze", 5, "A to Z"}, // a dotless i, whose upper case is I
		{"\u212anife", 5, "A to Z"}, // the kelvin sign, whose lower case is k
		{"cran\xff", 5, "A to Z"},
	} {
		_, err := wordle.Parse(c.text, c.length)
		require.ErrorIs(t, err, wordle.ErrMalformed, c.text)
		assert.NotErrorIs(t, err, wordle.ErrNotAWord)
		assert.ErrorContains(t, err, c.cause)
	}
}

func TestAListOfMixedLengthsChecksAndNarrows(t *testing.T) {
	list := wordle.List{Answers: []string{"BIRD", "CRANE"}, Guesses: []string{"BIRD", "BIRDS", "CRANE", "CRANES"}}
	assert.Equal(t, wordle.List{Answers: []string{"CRANE"}, Guesses: []string{"BIRDS", "CRANE"}}, list.OfLength(5))
	assert.Empty(t, list.OfLength(7).Answers)
	for _, word := range []string{"BIRD", "BIRDS", "CRANE", "CRANES"} {
		assert.NoError(t, list.Check(word))
	}
	err := list.Check("CRAN")
	require.ErrorIs(t, err, wordle.ErrNotAWord)
	assert.EqualError(t, err, "CRAN is not in the word list.")
}
