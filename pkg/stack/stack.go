// Package stack saves a short-lived goroutine the cost of growing its stack step by step.
package stack

// Grow enlarges the caller's stack to 16 KB. Growing copies and adjusts every frame, so it is nearly free at the start
// of a goroutine; left to happen deep in a request, and several times over, it took 7% of a guess.
//
//go:noinline
func Grow() {
	var frame [10 << 10]byte
	keep(frame[:])
}

//go:noinline
func keep([]byte) {}
