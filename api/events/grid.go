package events

import (
	"github.com/wordclash/wordclash/pkg/rules/duel"
	"github.com/wordclash/wordclash/pkg/rules/wordgrid"
)

// Grid is a shared-screen grid, or the legs of a grid match under the id of that match.
const Grid Kind = "grid"

func init() {
	define[GridOpened](Grid)
	define[LegStarted](Grid)
	define[LetterPlaced](Grid)
	define[WordScored](Grid)
	define[TurnEnded](Grid)
	define[GridClosed](Grid)
}

// GridOpened begins the first leg.
type GridOpened struct {
	// Players are A and B. On a shared screen they are the same.
	Players [2]string `json:"players"`
	// List is the id of the version of the word list that the grid pins.
	List  string        `json:"list"`
	Size  int           `json:"size"`
	Legs  int           `json:"legs"`
	First wordgrid.Seat `json:"first"`
	// Clock is for each turn. A shared screen has none.
	Clock *Clock `json:"clock,omitempty"`
}

// LegStarted lays out an empty grid: a match's second leg, or a restart on a shared screen.
type LegStarted struct {
	Size  int           `json:"size"`
	First wordgrid.Seat `json:"first"`
	Clock *Clock        `json:"clock,omitempty"`
}

// LetterPlaced locks a cell.
type LetterPlaced struct {
	By     wordgrid.Seat `json:"by"`
	Row    int           `json:"row"`
	Col    int           `json:"col"`
	Letter string        `json:"letter"`
}

// WordScored adds a word's length to its player's score.
type WordScored struct {
	Word wordgrid.Word `json:"word"`
}

// TurnEnded hands the move over and starts the next turn's clock.
type TurnEnded struct {
	By       wordgrid.Seat `json:"by"`
	TimedOut bool          `json:"timed_out,omitempty"`
	Clock    *Clock        `json:"clock,omitempty"`
}

// GridClosed holds all that the referee needs to judge a grid match.
type GridClosed struct {
	Sides [2]duel.Side `json:"sides"`
}

func (GridOpened) eventType() string   { return "grid_opened" }
func (LegStarted) eventType() string   { return "leg_started" }
func (LetterPlaced) eventType() string { return "letter_placed" }
func (WordScored) eventType() string   { return "word_scored" }
func (TurnEnded) eventType() string    { return "turn_ended" }
func (GridClosed) eventType() string   { return "grid_closed" }
