package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestASmallHeapIsCollectedSeldomAndALargeOneAsGoWould(t *testing.T) {
	for megabytes, percent := range map[uint64]int{0: 400, 50: 400, 100: 300, 150: 200, 400: 100, 1 << 20: 100} {
		assert.Equal(t, percent, gcPercent(megabytes<<20), "%d MB", megabytes)
	}
}
