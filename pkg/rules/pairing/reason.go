package pairing

import (
	"fmt"
	"strconv"
)

// Rule names the ground for a pairing or a bye.
type Rule string

// The grounds. Each says which of a Reason's numbers it uses.
const (
	SameScore    Rule = "same_score"    // Swiss: A and B are points
	NearestScore Rule = "nearest_score" // Swiss: A and B are points
	LowestRanked Rule = "lowest_ranked" // Swiss bye: A is points
	OnlyBye      Rule = "only_bye"      // Swiss bye: A is points
	RepeatBye    Rule = "repeat_bye"    // Swiss bye: A is points
	NearInRank   Rule = "near_in_rank"  // Arena: A and B are points
	NobodyElse   Rule = "nobody_else"   // Arena: A and B are points
	Seeded       Rule = "seeded"        // knockout: A and B are seeds
	Advanced     Rule = "advanced"      // knockout: A and B are seeds
	TopSeed      Rule = "top_seed"      // knockout bye: A is the seed
	Circle       Rule = "circle"        // round robin
	Rest         Rule = "rest"          // round-robin bye
	Walkover     Rule = "walkover"      // A wins unplayed, as the opponent has left
)

// Reason is why a pair was made. It holds no names, so that a log can keep it.
type Reason struct {
	Rule Rule    `json:"rule"`
	A    float64 `json:"a,omitempty"`
	B    float64 `json:"b,omitempty"`
}

// Words says the reason as a sentence about the players named a and b.
func (r Reason) Words(a, b string) string {
	switch r.Rule {
	case SameScore:
		if r.A == 0 {
			return fmt.Sprintf("%s and %s have no points yet and have not met.", a, b)
		}
		return fmt.Sprintf("%s and %s both have %s and have not met.", a, b, points(r.A))
	case NearestScore:
		return fmt.Sprintf("%s has %s and %s has %s: not everyone could meet a new opponent on their own score, and this keeps the round's gaps smallest.", a, points(r.A), b, points(r.B))
	case LowestRanked:
		return fmt.Sprintf("The field is odd, and %s, on %s, is the lowest-ranked player who has not had a bye.", a, points(r.A))
	case OnlyBye:
		return fmt.Sprintf("The field is odd, and %s, on %s, is the lowest-ranked player without a bye whose rest lets everyone else avoid a rematch.", a, points(r.A))
	case RepeatBye:
		return fmt.Sprintf("The field is odd, and %s has another bye because no first bye lets everyone else avoid a rematch.", a)
	case NearInRank:
		return fmt.Sprintf("%s, on %s, and %s, on %s, were near in rank among the free players, and had not just met.", a, points(r.A), b, points(r.B))
	case NobodyElse:
		return fmt.Sprintf("%s and %s meet again because nobody else was free for %.0f seconds.", a, b, Patience.Seconds())
	case Seeded:
		return fmt.Sprintf("%s is seed %.0f and %s is seed %.0f: the bracket opens with high seeds against low.", a, r.A, b, r.B)
	case Advanced:
		return fmt.Sprintf("%s (seed %.0f) and %s (seed %.0f) came through neighbouring parts of the bracket.", a, r.A, b, r.B)
	case TopSeed:
		return fmt.Sprintf("The bracket is not full, and its byes go to the top seeds: %s is seed %.0f.", a, r.A)
	case Circle:
		return fmt.Sprintf("Everyone meets once, and the schedule gives this round to %s and %s.", a, b)
	case Rest:
		return fmt.Sprintf("The field is odd, so everyone rests once, for no points: this is the round of %s.", a)
	case Walkover:
		return fmt.Sprintf("%s wins without playing, because the opponent has left the tournament.", a)
	}
	return string(r.Rule)
}

func points(n float64) string {
	if n == 1 {
		return "1 point"
	}
	return strconv.FormatFloat(n, 'f', -1, 64) + " points"
}
