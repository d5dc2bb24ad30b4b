package archive

import (
	"slices"
	"strconv"
	"sync"

	"github.com/wordclash/wordclash/pkg/rules/wordle"
	"github.com/wordclash/wordclash/pkg/words"
)

// knownList is a standard list of this release. An archive holds no list: a custom one is its owner's secret.
type knownList wordle.List

var standardLists = sync.OnceValue(func() map[string]*knownList {
	lists := map[string]*knownList{}
	add := func(name string, answers, guesses []string) {
		lists[words.ID(name, answers, guesses)] = &knownList{Answers: answers, Guesses: guesses}
	}
	for length := wordle.MinLength; length <= wordle.MaxLength; length++ {
		add("standard-"+strconv.Itoa(length), words.Answers(length), words.Guesses(length))
	}
	add("grid", nil, words.Grid())
	return lists
})

// lookUp returns nil for a list that this release does not have.
func lookUp(id string) *knownList { return standardLists()[id] }

func (l *knownList) isAnswer(word string) bool {
	_, found := slices.BinarySearch(l.Answers, word)
	return found
}

// guesses are the words that may be played. Without a list, the one that was played is taken on trust.
func (l *knownList) guesses(played string) []string {
	if l == nil {
		return []string{played}
	}
	return l.Guesses
}
