// Package wordle holds the rules of the guessing game: what counts as a guess,
// how it is marked, hard mode, word lists, and how secrets are dealt and committed to.
package wordle

import (
	"fmt"
	"strings"
)

// MinLength and MaxLength bound the number of letters in a secret.
const MinLength, MaxLength = 4, 7

// Parse returns text as a word: trimmed and in upper case. It fails with
// ErrMalformed unless the word is length letters from A to Z; length 0 accepts
// any from MinLength to MaxLength.
func Parse(text string, length int) (string, error) {
	word := strings.TrimSpace(text)
	// Letters are checked before folding, which would turn "ſ" into S and "ı" into I.
	if strings.ContainsFunc(word, notALetter) {
		return "", refuse(ErrMalformed, "A word can only use the letters A to Z.")
	}
	if length == 0 && (len(word) < MinLength || len(word) > MaxLength) {
		return "", refuse(ErrMalformed, "A word needs %d to %d letters, and this has %d.", MinLength, MaxLength, len(word))
	}
	if length != 0 && len(word) != length {
		return "", refuse(ErrMalformed, "The word needs %d letters, and this has %d.", length, len(word))
	}
	return strings.ToUpper(word), nil
}

func notALetter(r rune) bool {
	return (r < 'A' || r > 'Z') && (r < 'a' || r > 'z')
}

// Refused words match one of these by errors.Is. Their text is a sentence for the player.
var (
	ErrMalformed error = &refusal{sentence: "That is not a well-formed word."}
	ErrNotAWord  error = &refusal{sentence: "That word is not in the word list."}
	ErrHardMode  error = &refusal{sentence: "Hard mode: every revealed letter must be used."}
)

type refusal struct {
	kind     error
	sentence string
}

func refuse(kind error, format string, args ...any) error {
	return &refusal{kind, fmt.Sprintf(format, args...)}
}

func (r *refusal) Error() string { return r.sentence }
func (r *refusal) Unwrap() error { return r.kind }
