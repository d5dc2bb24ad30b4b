package play

import (
	"time"

	"github.com/wordclash/wordclash/api"
	"github.com/wordclash/wordclash/api/events"
	"github.com/wordclash/wordclash/pkg/rules/wordle"
)

// Solo is a game for one.
type Solo struct {
	ID string
	Board
	Mode  api.Mode
	Daily *api.Daily
	Over  bool
	// Ghost is the one that the game races.
	Ghost  string
	Shared bool
	// Began and Ended are the times of its first event, and of the one that closed it.
	Began, Ended time.Time
}

// Finished reports whether play has ended.
func (s *Solo) Finished() bool { return s.Over }

// Apply folds in an event.
func (s *Solo) Apply(e events.Event) {
	switch data := e.Data.(type) {
	case events.GameStarted:
		*s = Solo{ID: e.ID, Board: Board{Player: data.Player, Puzzle: data.Puzzle}, Mode: data.Mode, Daily: data.Daily,
			Ghost: data.Ghost, Began: e.Time}
	case events.GuessScored:
		s.Board = s.with(data)
	case events.GameEnded:
		s.Over, s.Ended = true, e.Time
	case events.SharingSet:
		s.Shared = data.Shared
	}
}

// Concerns names the game's player.
func (s *Solo) Concerns(events.Data) []string { return []string{s.Player} }

// Guess decides what submitting a word does to the game.
func (s *Solo) Guess(player, word string, list wordle.List) ([]events.Data, error) {
	if s.ID == "" || player != s.Player {
		return nil, errNoGame
	}
	scored, err := s.score(word, list)
	if err != nil {
		return nil, err
	}
	after := s.with(scored)
	if !after.Done() {
		return []events.Data{scored}, nil
	}
	p := s.Puzzle
	return []events.Data{scored, events.GameEnded{Player: player, Mode: s.Mode, Won: after.Solved(), Guesses: len(after.Rows),
		Length: len(p.Secret), MaxGuesses: p.MaxGuesses, Hard: p.Hard, Custom: p.Custom, Daily: s.Daily}}, nil
}

// View is the game for its player, and a refusal for anyone else.
func (s *Solo) View(viewer string) (api.Game, error) {
	if s.ID == "" || viewer != s.Player {
		return api.Game{}, errNoGame
	}
	game := s.view(s.ID, s.Mode, s.Over)
	game.Ghost, game.Shared = s.Ghost, s.Shared
	if s.Daily != nil {
		game.Puzzle = s.Daily.Puzzle
	}
	return game, nil
}
