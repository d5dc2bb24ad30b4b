package wordle_test

import (
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/wordclash/wordclash/pkg/rules/wordle"
)

func TestThePuzzleNumberRisesByOneAsTheLocalDayBegins(t *testing.T) {
	for _, c := range []struct {
		name, zone, begins, date string
		number                   int
		dayBefore                time.Duration
	}{
		{"the first puzzle", "UTC", "2026-01-01T00:00:00Z", "2026-01-01", 1, 24},
		{"far east", "Pacific/Kiritimati", "2025-12-31T10:00:00Z", "2026-01-01", 1, 24},
		{"after a short day", "America/New_York", "2027-03-15T04:00:00Z", "2027-03-15", 439, 23},
		{"after a long day", "America/New_York", "2027-11-08T05:00:00Z", "2027-11-08", 677, 25},
		{"midnight is skipped", "America/Havana", "2026-03-08T05:00:00Z", "2026-03-08", 67, 24},
		{"midnight is repeated", "America/Havana", "2026-11-01T04:00:00Z", "2026-11-01", 305, 24},
		{"after a leap day", "Asia/Kathmandu", "2028-02-29T18:15:00Z", "2028-03-01", 791, 24},
	} {
		t.Run(c.name, func(t *testing.T) {
			zone, err := time.LoadLocation(c.zone)
			require.NoError(t, err)
			begins, err := time.Parse(time.RFC3339, c.begins)
			require.NoError(t, err)

			number, date, _ := wordle.Day(begins, zone)
			assert.Equal(t, c.number, number)
			assert.Equal(t, c.date, date)
			for _, before := range []time.Duration{time.Nanosecond, time.Second, c.dayBefore * time.Hour} {
				number, _, ends := wordle.Day(begins.Add(-before), zone)
				assert.Equal(t, c.number-1, number)
				assert.Equal(t, begins, ends.UTC())
			}
		})
	}
}
