package main

import (
	"fmt"
	"maps"
	"regexp"
	"strings"
)

// The largest SCOWL size that each kind of list draws on.
const (
	guessSize = 80
	gridSize  = 70
)

// answerSizes is by word length. Longer words are plentiful, so they come from commoner sizes.
var answerSizes = map[int]int{4: 50, 5: 50, 6: 35, 7: 35}

var playable = regexp.MustCompile(`^[a-z]{2,7}$`)

type set map[string]bool

// build returns every list by its file name.
func build(source []entry, r review) (map[string]set, error) {
	guesses, answers, grid := set{}, set{}, set{}
	for _, e := range source {
		word := fold(e.word)
		if !playable.MatchString(word) {
			continue
		}
		if e.size <= guessSize {
			guesses[word] = true
		}
		if e.size <= gridSize {
			grid[word] = true
		}
		american := e.category == "english" || e.category == "american"
		if american && e.size <= answerSizes[len(word)] && word == e.word && !looksInflected(word) {
			answers[word] = true
		}
	}
	guesses.edit(nil, r.guessesAdded, r.blocked)
	answers.edit(r.answersRemoved, r.answersAdded, r.blocked)
	grid.edit(r.gridRemoved, r.gridAdded, r.blocked)

	for word := range answers {
		if !guesses[word] {
			return nil, fmt.Errorf("the answer %q could not be guessed; add it to guesses-added.tsv", word)
		}
	}
	lists := map[string]set{"grid.txt": grid.ofLength(2, 4)}
	for length := range answerSizes {
		lists[fmt.Sprintf("answers-%d.txt", length)] = answers.ofLength(length, length)
		lists[fmt.Sprintf("guesses-%d.txt", length)] = guesses.ofLength(length, length)
	}
	return lists, nil
}

// looksInflected guesses at plurals and regular pasts by ending; the review mends its mistakes.
func looksInflected(word string) bool {
	ends := func(suffix string) bool { return strings.HasSuffix(word, suffix) }
	return ends("s") && !ends("ss") && !ends("us") || ends("ed") && !ends("eed")
}

// edit applies the review. Blocking comes last, so that no addition can undo it.
func (s set) edit(removed, added, blocked set) {
	maps.DeleteFunc(s, func(word string, _ bool) bool { return removed[word] })
	maps.Copy(s, added)
	maps.DeleteFunc(s, func(word string, _ bool) bool { return blocked[word] })
}

func (s set) ofLength(shortest, longest int) set {
	kept := maps.Clone(s)
	maps.DeleteFunc(kept, func(word string, _ bool) bool { return len(word) < shortest || len(word) > longest })
	return kept
}
