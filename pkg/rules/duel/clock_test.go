package duel

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func at(second int) time.Time { return time.Date(2027, time.May, 1, 12, 0, second, 0, time.UTC) }

func TestStoppedTimeIsGivenBackOnce(t *testing.T) {
	for name, c := range map[string]struct {
		stoppages []Stoppage
		deadline  int
		running   bool
	}{
		"no stoppage":                 {nil, 60, true},
		"an outage":                   {[]Stoppage{{at(10), at(30)}}, 80, true},
		"over before the start":       {[]Stoppage{{at(-30), at(-10)}}, 60, true},
		"across the start":            {[]Stoppage{{at(-30), at(5)}}, 65, true},
		"an outage inside a pause":    {[]Stoppage{{at(20), at(25)}, {at(10), at(30)}}, 80, true},
		"during the time given back":  {[]Stoppage{{at(70), at(75)}, {at(10), at(30)}}, 85, true},
		"still paused":                {[]Stoppage{{From: at(59)}}, 60, false},
		"begun during a pause":        {[]Stoppage{{From: at(-5)}}, 60, false},
		"paused as the clock ran out": {[]Stoppage{{From: at(60)}}, 60, true},
	} {
		deadline, running := Deadline(at(0), time.Minute, c.stoppages)
		assert.Equal(t, at(c.deadline), deadline, name)
		assert.Equal(t, c.running, running, name)
	}
}

func TestADeadlineAgreesWithAClockThatTicks(t *testing.T) {
	const horizon = 200
	stoppage := rapid.Custom(func(t *rapid.T) Stoppage {
		from, length := rapid.IntRange(-20, 60).Draw(t, "from"), rapid.IntRange(0, 30).Draw(t, "length")
		if length == 30 {
			return Stoppage{From: at(from)}
		}
		return Stoppage{at(from), at(from + length)}
	})
	rapid.Check(t, func(t *rapid.T) {
		stoppages, left := rapid.SliceOfN(stoppage, 0, 5).Draw(t, "stoppages"), rapid.IntRange(1, 50).Draw(t, "length")
		given := slices.Clone(stoppages)
		deadline, running := Deadline(at(0), time.Duration(left)*time.Second, stoppages)
		require.Equal(t, given, stoppages)

		now := 0
		for ; left > 0 && now < horizon; now++ {
			if !slices.ContainsFunc(stoppages, func(s Stoppage) bool {
				return !at(now).Before(s.From) && (s.To.IsZero() || at(now).Before(s.To))
			}) {
				left--
			}
		}
		require.Equal(t, left == 0, running)
		if running {
			require.Equal(t, at(now), deadline)
		}
	})
}
