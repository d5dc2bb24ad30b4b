package events

import "github.com/wordclash/wordclash/pkg/rules/wordle"

// Ghost is the recording of a finished board, under an id of its own. Each race against it is a Solo.
const Ghost Kind = "ghost"

func init() {
	define[GhostRecorded](Ghost)
	define[SharingSet](Solo)
}

// GhostRecorded copies a board, with the pace at which it was played.
type GhostRecorded struct {
	Player string       `json:"player"`
	Puzzle Puzzle       `json:"puzzle"`
	Rows   []wordle.Row `json:"rows"`
	// ElapsedMS has, for each row, the milliseconds from the start of the game.
	ElapsedMS []int64 `json:"elapsed_ms"`
}

// SharingSet opens a finished solo game to anyone who has its id, or closes it again.
type SharingSet struct {
	Shared bool `json:"shared"`
}

func (GhostRecorded) eventType() string { return "ghost_recorded" }
func (SharingSet) eventType() string    { return "sharing_set" }
