package main

import (
	"fmt"
	"time"
)

// progress prints how far a long job has come, once a second.
func progress() func(done, total uint64) {
	shown := time.Now()
	return func(done, total uint64) {
		if time.Since(shown) >= time.Second {
			shown, total = time.Now(), max(total, done, 1)
			fmt.Printf("%3d%%  %d of %d messages\n", 100*done/total, done, total)
		}
	}
}
