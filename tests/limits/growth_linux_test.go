package limits

import (
	"testing"
	"time"

	"github.com/wordclash/wordclash/api"
)

// BenchmarkTenTimes sends each kind of upload at a usual size and at ten times that, in turns, and reports the ratio of
// their times. In proportion is 10 or less.
func BenchmarkTenTimes(b *testing.B) {
	upload := func(file func(int) []byte) func(*server, int) func() {
		return func(s *server, size int) func() {
			in := api.RosterUpload{ID: s.tournament(), File: file(size)}
			return func() { must(s, api.UploadRoster, in) }
		}
	}
	for _, input := range []struct {
		name    string
		usual   int
		prepare func(s *server, size int) func()
	}{
		{"roster-csv", 500, upload(class)},
		{"roster-xlsx", 500, upload(classBook)},
		{"name-search", 500, func(s *server, size int) func() {
			cup := s.tournament()
			must(s, api.UploadRoster, api.RosterUpload{ID: cup, File: class(size)})
			return func() { must(s, api.GetStandings, api.StandingsRequest{ID: cup, Search: "pupil"}) }
		}},
		{"word-list", 2000, func(s *server, size int) func() {
			in := api.NewWordList{Name: "List", Answers: wordList(size)}
			return func() { must(s, api.CreateWordList, in) }
		}},
	} {
		b.Run(input.name, func(b *testing.B) {
			s := start(b, "--rate-limit=off")
			var took [2]time.Duration
			for b.Loop() {
				for i, size := range []int{input.usual, 10 * input.usual} {
					send := input.prepare(s, size)
					began := time.Now()
					send()
					took[i] += time.Since(began)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(took[0].Seconds()*1000/float64(b.N), "usual-ms")
			b.ReportMetric(float64(took[1])/float64(took[0]), "times-the-cost")
		})
	}
}
