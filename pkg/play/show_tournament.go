package play

import (
	"github.com/wordclash/wordclash/api"
	"github.com/wordclash/wordclash/api/events"
	"github.com/wordclash/wordclash/pkg/tourney"
)

// showTournament sends notices only, and none for a single entry or result.
func showTournament(e events.Event) api.Live {
	if notice, told := tourney.Notice(e); told {
		return notice
	}
	return nil
}
