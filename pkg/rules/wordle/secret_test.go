package wordle_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/wordclash/wordclash/pkg/rules/wordle"
)

func TestACommitmentCanBeCheckedWithSha256sum(t *testing.T) {
	// printf 'pepper:CRANE' | sha256sum
	assert.Equal(t, "16c558e9f0b2edb2890d436346355ad8891a995d70457e13d10ce34049c618ee", wordle.Commitment("pepper", "CRANE"))
}

func deck(seed [32]byte, size, lap int) []int {
	dealt := make([]int, size)
	for i := range dealt {
		dealt[i] = wordle.Deal(seed, size, lap*size+i)
	}
	return dealt
}

// A change here would change the daily word of every running server.
func TestTheShuffleNeverChanges(t *testing.T) {
	assert.Equal(t, []int{9, 6, 3, 0, 1, 5, 7, 8, 4, 2}, deck([32]byte{1, 2, 3}, 10, 0))
	assert.Equal(t, []int{3, 7, 1, 6, 4, 2, 0, 8, 9, 5}, deck([32]byte{1, 2, 3}, 10, 1))
	assert.Equal(t, []int{3, 8, 1, 4, 0, 7, 5, 6, 9, 2}, deck([32]byte{31: 1}, 10, 0))
}

func TestNoWordIsDealtTwiceUntilAllAreUsed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := [32]byte(rapid.SliceOfN(rapid.Byte(), 32, 32).Draw(t, "seed"))
		dealt := deck(seed, rapid.IntRange(1, 40).Draw(t, "size"), rapid.IntRange(-2, 2).Draw(t, "lap"))
		for i, index := range slices.Sorted(slices.Values(dealt)) {
			require.Equal(t, i, index)
		}
	})
}

func TestEveryOrderIsDealtAboutEquallyOften(t *testing.T) {
	orders := map[[3]int]int{}
	for lap := range 6000 {
		orders[[3]int(deck([32]byte{}, 3, lap))]++
	}
	require.Len(t, orders, 6)
	for _, n := range orders {
		assert.InDelta(t, 1000, n, 90)
	}
}
