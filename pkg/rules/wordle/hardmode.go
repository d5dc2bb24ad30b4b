package wordle

import "strings"

// CheckHard fails with ErrHardMode, naming the letter, if guess moves an exact
// letter or has fewer copies of a letter than one earlier row revealed.
func CheckHard(earlier []Row, guess string) error {
	for _, row := range earlier {
		for i := range min(len(row.Word), len(row.Marks)) {
			if row.Marks[i] == Exact && (i >= len(guess) || guess[i] != row.Word[i]) {
				return refuse(ErrHardMode, "Hard mode: letter %d must be %c.", i+1, row.Word[i])
			}
		}
	}
	for _, row := range earlier {
		for i := range len(row.Word) {
			letter := row.Word[i : i+1]
			needed := row.revealed(letter[0])
			if needed == 0 || strings.Count(guess, letter) >= needed {
				continue
			}
			if needed == 1 {
				return refuse(ErrHardMode, "Hard mode: the guess must contain %s.", letter)
			}
			return refuse(ErrHardMode, "Hard mode: the guess must contain %s %d times.", letter, needed)
		}
	}
	return nil
}

func (r Row) revealed(letter byte) int {
	copies := 0
	for i := range min(len(r.Word), len(r.Marks)) {
		if r.Word[i] == letter && r.Marks[i] != Absent {
			copies++
		}
	}
	return copies
}
