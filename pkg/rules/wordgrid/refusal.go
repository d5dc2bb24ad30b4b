package wordgrid

import "fmt"

// Refused moves match one of these by errors.Is. Their text is a sentence for the player.
var (
	ErrInvalid    error = &refusal{sentence: "That is not a valid move."}
	ErrCellTaken  error = &refusal{sentence: "That cell already holds a letter."}
	ErrWrongPhase error = &refusal{sentence: "That move does not fit this part of the turn."}
	ErrGameOver   error = &refusal{sentence: "The game is over."}
	ErrNotAWord   error = &refusal{sentence: "Those letters are not in the word list."}
	ErrWordUsed   error = &refusal{sentence: "That word has already scored in this game."}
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
