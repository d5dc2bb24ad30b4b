// Package pairing decides who meets whom, and who ranks where, in Swiss, Arena,
// knockout and round-robin tournaments. It has no clock and no dice: a player
// is a small number, and every lot comes from a seed that the caller records.
package pairing

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
)

// Nobody stands where a player could, such as opposite a bye.
const Nobody = -1

// Pair seats two players at a table. B is Nobody when A has a bye.
type Pair struct {
	A, B int
	Why  Reason
}

// Outcome is how a game between A and B ended.
type Outcome uint8

// The outcomes. A game that is Pending counts for nothing yet.
const (
	Pending Outcome = iota
	AWon
	BWon
	Drawn
	BothAbsent
)

// Game is one meeting of two players.
type Game struct {
	A, B    int
	Outcome Outcome
}

// Share is the player's part of the game: 1 for a win, 0.5 for a draw, else 0.
func (g Game) Share(player int) float64 {
	switch {
	case g.Outcome == Drawn:
		return 0.5
	case g.Outcome == AWon && player == g.A, g.Outcome == BWon && player == g.B:
		return 1
	}
	return 0
}

// Lot is the player's draw from seed: the first eight bytes of the SHA-256 of
// "seed:player". The lower lot ranks higher.
func Lot(seed string, player int) uint64 {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s:%d", seed, player))
	return binary.BigEndian.Uint64(sum[:])
}
