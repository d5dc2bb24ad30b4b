package wordle

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"math/bits"
	"math/rand/v2"
)

// Commitment is the hex SHA-256 of "salt:secret". Shown from the start of a
// game, it lets a player check at the end that the secret never changed.
func Commitment(salt, secret string) string {
	sum := sha256.Sum256([]byte(salt + ":" + secret))
	return hex.EncodeToString(sum[:])
}

// Deal returns the index at position in a shuffle of 0..size-1 keyed by seed.
// Any position is valid: each further run of size positions, in either
// direction, is a fresh shuffle. Size must be positive.
//
// The shuffle is written out because rand.Shuffle may change between Go
// releases, while the ChaCha8 stream is fixed by its specification.
func Deal(seed [32]byte, size, position int) int {
	lap, position := position/size, position%size
	if position < 0 {
		lap, position = lap-1, position+size
	}
	binary.LittleEndian.PutUint64(seed[:], binary.LittleEndian.Uint64(seed[:])^uint64(lap))
	stream := rand.NewChaCha8(seed)

	deck := make([]int, size)
	for i := range deck {
		deck[i] = i
	}
	for i := range position + 1 {
		offset, _ := bits.Mul64(stream.Uint64(), uint64(size-i))
		j := i + int(offset)
		deck[i], deck[j] = deck[j], deck[i]
	}
	return deck[position]
}
