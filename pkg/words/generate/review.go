package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// review holds the words of each review file. A file serves every length.
type review struct {
	blocked                      set
	guessesAdded                 set
	answersAdded, answersRemoved set
	gridAdded, gridRemoved       set
}

func readReview(dir string) (review, error) {
	var r review
	for name, words := range map[string]*set{
		"blocked.tsv":         &r.blocked,
		"guesses-added.tsv":   &r.guessesAdded,
		"answers-added.tsv":   &r.answersAdded,
		"answers-removed.tsv": &r.answersRemoved,
		"grid-added.tsv":      &r.gridAdded,
		"grid-removed.tsv":    &r.gridRemoved,
	} {
		var err error
		if *words, err = readEdits(filepath.Join(dir, name)); err != nil {
			return review{}, err
		}
	}
	return r, nil
}

// readEdits refuses a malformed row, since skipping one could let a blocked word through.
func readEdits(path string) (set, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("read review: %w", err)
	}
	rows := strings.Split(strings.TrimSuffix(string(text), "\n"), "\n")
	if strings.TrimSpace(rows[0]) != "word\treason" {
		return nil, fmt.Errorf("%s:1: want the header word, tab, reason; got %q", path, rows[0])
	}
	words := set{}
	for i, row := range rows[1:] {
		word, reason, _ := strings.Cut(row, "\t")
		if !playable.MatchString(word) || strings.TrimSpace(reason) == "" {
			return nil, fmt.Errorf("%s:%d: want 2 to 7 letters a-z, a tab and a reason; got %q", path, i+2, row)
		}
		words[word] = true
	}
	return words, nil
}
