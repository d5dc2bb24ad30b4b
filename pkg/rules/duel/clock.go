package duel

import (
	"slices"
	"time"
)

// Stoppage is an outage or a pause, during which clocks stand still. To is zero while it lasts.
type Stoppage struct {
	From, To time.Time
}

// Deadline returns when a clock of the given length runs out. Stoppages may
// overlap and come in any order; stopped time is given back once.
//
// While an open stoppage holds the clock short of its end, running is false and
// deadline is what it would be had that stoppage not begun.
func Deadline(start time.Time, length time.Duration, stoppages []Stoppage) (deadline time.Time, running bool) {
	deadline = start.Add(length)
	counted := start
	byStart := func(a, b Stoppage) int { return a.From.Compare(b.From) }
	for _, s := range slices.SortedFunc(slices.Values(stoppages), byStart) {
		if !s.From.Before(deadline) {
			break
		}
		if s.To.IsZero() {
			return deadline, false
		}
		if s.From.After(counted) {
			counted = s.From
		}
		if s.To.After(counted) {
			deadline = deadline.Add(s.To.Sub(counted))
			counted = s.To
		}
	}
	return deadline, true
}
