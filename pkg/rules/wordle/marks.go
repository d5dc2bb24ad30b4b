package wordle

import "slices"

// Mark is what a guess reveals about one of its letters.
type Mark string

// The three marks, from best to worst.
const (
	Exact   Mark = "exact"
	Present Mark = "present"
	Absent  Mark = "absent"
)

// Row is a marked guess. Word is empty for a viewer who may see only the marks.
type Row struct {
	Word  string `json:"word,omitempty"`
	Marks []Mark `json:"marks"`
}

// Score marks each letter of guess. Exact letters claim their copy in the
// secret first; the copies left over go to the other letters from left to right.
func Score(secret, guess string) []Mark {
	marks := make([]Mark, len(guess))
	var unmatched [256]int
	for i := range len(secret) {
		if i < len(guess) && guess[i] == secret[i] {
			marks[i] = Exact
		} else {
			unmatched[secret[i]]++
		}
	}
	for i := range marks {
		if marks[i] == Exact {
			continue
		}
		marks[i] = Absent
		if unmatched[guess[i]] > 0 {
			unmatched[guess[i]]--
			marks[i] = Present
		}
	}
	return marks
}

// Solved reports whether marks are those of the secret itself.
func Solved(marks []Mark) bool {
	return len(marks) > 0 && !slices.ContainsFunc(marks, func(m Mark) bool { return m != Exact })
}
