package pairing

// Bracket lays out players, given top seed first, so that slots 2i and 2i+1 meet
// and the better two seeds are, the later they can. Empty slots hold Nobody and
// face the top seeds.
func Bracket(seeded []int) []int {
	slots := []int{0, 1}
	for len(slots) < len(seeded) {
		wider := make([]int, 0, 2*len(slots))
		for _, seed := range slots {
			wider = append(wider, seed, 2*len(slots)-1-seed)
		}
		slots = wider
	}
	for i, seed := range slots {
		slots[i] = Nobody
		if seed < len(seeded) {
			slots[i] = seeded[seed]
		}
	}
	return slots
}

// Series judges a best-of from its matches, with A the higher seed. It is
// Pending while another match is needed: a draw is replayed, and after a double
// no-show A goes on.
func Series(bestOf int, matches []Outcome) Outcome {
	var wins [BothAbsent + 1]int
	for _, outcome := range matches {
		wins[outcome]++
		switch {
		case outcome == BothAbsent, wins[AWon] > bestOf/2:
			return AWon
		case wins[BWon] > bestOf/2:
			return BWon
		}
	}
	return Pending
}
