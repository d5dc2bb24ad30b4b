package solver

import (
	"context"
	"math"
)

// tie is the difference in bits below which two guesses differ only by rounding.
const tie = 1e-9

// search tries every legal guess, possible answers first so that they win a tie.
func search(ctx context.Context, p position) (string, error) {
	t := newTable(sample(p.candidates))
	perfect := math.Log2(float64(t.size))
	best, most := "", -1.0
	for _, words := range [][]string{p.candidates, p.legal} {
		for i, word := range words {
			if i%256 == 0 && ctx.Err() != nil {
				return "", ctx.Err()
			}
			if bits := t.information(word); bits > most+tie {
				best, most = word, bits
			}
			if most > perfect-tie {
				return best, nil
			}
		}
	}
	return best, nil
}

// sample takes evenly spaced words, so that a review is the same every time.
func sample(words []string) []string {
	if len(words) <= sampleSize {
		return words
	}
	taken := make([]string, sampleSize)
	for i := range taken {
		taken[i] = words[i*len(words)/sampleSize]
	}
	return taken
}
