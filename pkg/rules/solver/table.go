package solver

import (
	"math"
	"math/bits"

	"github.com/wordclash/wordclash/pkg/rules/wordle"
)

// A pattern is a row's marks as a number in base 3: absent 0, present 1,
// exact 2, first letter lowest. Patterns are packed four to a uint64.
const lanes, laneBits = 4, 16

var powersOfThree = [wordle.MaxLength + 1]uint64{1, 3, 9, 27, 81, 243, 729, 2187}

// table marks a guess against many secrets at once.
//
// The marks that one letter earns depend only on the places it has in the guess
// and in the secret. So a guess's patterns are the sum of one column per
// distinct letter, and a few hundred columns serve every guess.
type table struct {
	size    int
	places  [26][]uint8 // by letter and secret: a bit for each place that has the letter
	columns [26][1 << wordle.MaxLength][]uint64
	weights []float64 // n·log2(n)

	patterns []uint64 // of the latest guess
	counts   []int32  // by pattern; all zero between calls
}

func newTable(secrets []string) *table {
	t := &table{
		size:     len(secrets),
		weights:  make([]float64, len(secrets)+1),
		patterns: make([]uint64, (len(secrets)+lanes-1)/lanes),
		counts:   make([]int32, powersOfThree[len(secrets[0])]),
	}
	for letter := range t.places {
		t.places[letter] = make([]uint8, len(secrets))
	}
	for i, secret := range secrets {
		for place := range len(secret) {
			t.places[secret[place]-'A'][i] |= 1 << place
		}
		t.weights[i+1] = float64(i+1) * math.Log2(float64(i+1))
	}
	return t
}

// information is the entropy, in bits, of the marks that guess would get.
func (t *table) information(guess string) float64 {
	t.mark(guess)
	counts, sum := t.counts, 0.0
	whole := t.size / lanes
	for _, four := range t.patterns[:whole] {
		counts[uint16(four)]++
		counts[uint16(four>>laneBits)]++
		counts[uint16(four>>(2*laneBits))]++
		counts[four>>(3*laneBits)]++
	}
	for i := whole * lanes; i < t.size; i++ {
		counts[t.pattern(i)]++
	}
	// Collect the counts by the shorter way: through the patterns or through the secrets.
	if t.size >= len(counts) {
		for _, n := range counts {
			sum += t.weights[n]
		}
		clear(counts)
	} else {
		for i := range t.size {
			pattern := t.pattern(i)
			sum += t.weights[counts[pattern]]
			counts[pattern] = 0
		}
	}
	return (t.weights[t.size] - sum) / float64(t.size)
}

// mark works out the pattern of guess against each secret.
func (t *table) mark(guess string) {
	var places [26]uint8
	for place := range len(guess) {
		places[guess[place]-'A'] |= 1 << place
	}
	patterns := t.patterns
	clear(patterns)
	for place := range len(guess) {
		letter := guess[place] - 'A'
		if bits.TrailingZeros8(places[letter]) != place {
			continue
		}
		for i, part := range t.column(letter, places[letter])[:len(patterns)] {
			patterns[i] += part
		}
	}
}

func (t *table) pattern(secret int) uint16 {
	return uint16(t.patterns[uint(secret)/lanes] >> (uint(secret) % lanes * laneBits))
}

func (t *table) column(letter, guessed uint8) []uint64 {
	column := &t.columns[letter][guessed]
	if *column == nil {
		*column = make([]uint64, len(t.patterns))
		for i, actual := range t.places[letter] {
			(*column)[i/lanes] |= letterPattern(guessed, actual) << (i % lanes * laneBits)
		}
	}
	return *column
}

// letterPattern is one letter's part of a pattern, from its places in the guess and in the secret.
func letterPattern(guessed, actual uint8) (part uint64) {
	unmatched := bits.OnesCount8(actual &^ guessed)
	for rest := guessed; rest != 0; rest &= rest - 1 {
		place := bits.TrailingZeros8(rest)
		if actual>>place&1 == 1 {
			part += 2 * powersOfThree[place]
		} else if unmatched > 0 {
			part += powersOfThree[place]
			unmatched--
		}
	}
	return part
}
