package pairing

// MaxRoundRobin is the largest field of a round robin.
const MaxRoundRobin = 32

// RoundRobinRounds is how many rounds it takes for everyone to meet once.
func RoundRobinRounds(players int) int { return players - 1 + players%2 }

// RoundRobin pairs a round, counted from 1, by the circle method, with any bye last.
func RoundRobin(players []int, round int) []Pair {
	ring := RoundRobinRounds(len(players))
	at := func(step int) int { return players[(round-1+step+ring)%ring] }
	var pairs []Pair
	for step := 1; step <= ring/2; step++ {
		pairs = append(pairs, Pair{at(step), at(-step), Reason{Rule: Circle}})
	}
	if ring == len(players) {
		return append(pairs, Pair{at(0), Nobody, Reason{Rule: Rest}})
	}
	return append(pairs, Pair{at(0), players[ring], Reason{Rule: Circle}})
}
