package words_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/wordclash/wordclash/pkg/words"
)

var lengths = []int{4, 5, 6, 7}

// everyLength returns the lists of all lengths as one sorted list.
func everyLength(list func(int) []string) []string {
	var all []string
	for _, length := range lengths {
		all = append(all, list(length)...)
	}
	slices.Sort(all)
	return all
}

// split returns those of some that are in the sorted list, and those that are not.
func split(some, list []string) (in, out []string) {
	for _, word := range some {
		if _, found := slices.BinarySearch(list, word); found {
			in = append(in, word)
		} else {
			out = append(out, word)
		}
	}
	return in, out
}

func reviewed(t *testing.T, file string) []string {
	t.Helper()
	text, err := os.ReadFile("review/" + file)
	require.NoError(t, err)
	listed := regexp.MustCompile(`(?m)^[A-Z]+`).FindAllString(strings.ToUpper(string(text)), -1)
	require.Greater(t, len(listed), 1)
	return listed[1:] // the first row is the header
}

func TestEveryListIsLargeSortedAndOfItsShape(t *testing.T) {
	check := func(name string, list []string, letters string, fewest int) {
		t.Run(name, func(t *testing.T) {
			assert.GreaterOrEqual(t, len(list), fewest)
			shape := regexp.MustCompile(`^[A-Z]{` + letters + `}$`)
			for i, word := range list {
				require.True(t, shape.MatchString(word), "%q has the wrong shape", word)
				require.True(t, i == 0 || list[i-1] < word, "%s is repeated or out of order", word)
			}
		})
	}
	for _, length := range lengths {
		check(fmt.Sprint("answers-", length), words.Answers(length), fmt.Sprint(length), 1500)
		check(fmt.Sprint("guesses-", length), words.Guesses(length), fmt.Sprint(length), 5000)
	}
	check("grid", words.Grid(), "2,4", 4000)
}

func TestOtherLengthsHaveNoList(t *testing.T) {
	for _, length := range []int{-5, 0, 3, 8} {
		assert.Nil(t, words.Answers(length), length)
		assert.Nil(t, words.Guesses(length), length)
	}
}

func TestEveryAnswerIsAGuess(t *testing.T) {
	_, unguessable := split(everyLength(words.Answers), everyLength(words.Guesses))
	assert.Empty(t, unguessable)
}

func TestTheReviewIsApplied(t *testing.T) {
	for name, c := range map[string]struct {
		list    []string
		added   string
		removed []string
	}{
		"answers": {everyLength(words.Answers), "answers-added.tsv", []string{"blocked.tsv", "answers-removed.tsv"}},
		"guesses": {everyLength(words.Guesses), "guesses-added.tsv", []string{"blocked.tsv"}},
		"grid":    {words.Grid(), "grid-added.tsv", []string{"blocked.tsv", "grid-removed.tsv"}},
	} {
		t.Run(name, func(t *testing.T) {
			_, missing := split(reviewed(t, c.added), c.list)
			assert.Empty(t, missing, c.added)
			for _, file := range c.removed {
				present, _ := split(reviewed(t, file), c.list)
				assert.Empty(t, present, file)
			}
		})
	}
}

// inflections are a word's regular plurals and verb forms, and some strings that are no word.
func inflections(word string) []string {
	stem, last := word[:len(word)-1], word[len(word)-1:]
	forms := []string{word + "S", word + "ES", word + "ED", word + "ING", word + last + "ES", word + last + "ED", word + last + "ING"}
	switch last {
	case "E":
		forms = append(forms, stem+"ED", stem+"ING")
	case "Y":
		forms = append(forms, stem+"IES", stem+"IED")
	}
	return forms
}

func TestASlurIsBlockedInEveryForm(t *testing.T) {
	blocked := slices.Sorted(slices.Values(reviewed(t, "blocked.tsv")))
	forms := map[string]bool{}
	for _, slur := range blocked {
		for _, form := range inflections(slur) {
			forms[form] = true
		}
	}
	var akin []string
	for _, word := range slices.Concat(everyLength(words.Guesses), words.Grid()) {
		if slurs, _ := split(inflections(word), blocked); forms[word] || slurs != nil {
			akin = append(akin, word)
		}
	}
	slices.Sort(akin)
	everyday := strings.Fields("CRIPES GOLLY HUNKY MUNTING SPICED SPICES SPICING SPIKED SPIKES SPIKING")
	assert.Equal(t, everyday, slices.Compact(akin), "block each other word, unless it has an everyday meaning")
}

func TestACallerCannotChangeAList(t *testing.T) {
	words.Answers(5)[0] = "?????"
	assert.NotEqual(t, "?????", words.Answers(5)[0])
}

func TestTheCreditAndTheNoticeNameTheCopyrightHolders(t *testing.T) {
	for _, holder := range []string{"Kevin Atkinson", "J Ross Beresford"} {
		assert.Contains(t, words.Credit, holder)
		assert.Contains(t, words.Notice, holder)
	}
}
