package api

import (
	"time"

	"github.com/wordclash/wordclash/pkg/rules/wordle"
)

// Routes for solo games and for the boards of a duel.
var (
	StartGame = route[NewGame, Game]("game.start", "POST /games", SignedIn,
		"Start a solo game; asking again for today's daily gives the same game", creates)
	GetGame = route[Ref, Game]("game.get", "GET /games/{id}", SignedIn,
		"A game, for its player")
	Guess = route[GuessRequest, Game]("game.guess", "POST /games/{id}/guesses", SignedIn,
		"Submit a guess; a refused one costs no row")
	GetDaily = route[None, Daily]("game.daily", "GET /daily", Anyone,
		"Today's puzzle number, and when the next one comes")
)

// Mode is the kind of play that a board belongs to.
type Mode string

// A new game is classic or daily.
const (
	ModeClassic Mode = "classic"
	ModeDaily   Mode = "daily"
	ModeDuel    Mode = "duel"
	ModeGhost   Mode = "ghost"
)

// GameStatus says whether a board is solved. In a duel it is not the verdict.
type GameStatus string

// A board takes guesses while it is playing.
const (
	GamePlaying GameStatus = "playing"
	GameWon     GameStatus = "won"
	GameLost    GameStatus = "lost"
)

// WordOptions are the choices for a game of guessing.
type WordOptions struct {
	// Length is 4 to 7: five by default, or on a custom list that of the secret drawn.
	Length *int `json:"length,omitempty"`
	// MaxGuesses is 5 or, by default, 6.
	MaxGuesses *int `json:"max_guesses,omitempty"`
	Hard       bool `json:"hard,omitempty"`
	// WordList is the id of one of the caller's own lists.
	WordList string `json:"word_list,omitempty"`
}

// NewGame asks for a solo game. The daily has five letters, six guesses and the standard list.
type NewGame struct {
	Mode Mode `json:"mode,omitempty"`
	WordOptions
}

// GuessRequest is one guess, in either case.
type GuessRequest struct {
	ID   string `json:"id" in:"path"`
	Word string `json:"word"`
}

// Game is one player's board.
type Game struct {
	ID         string       `json:"id"`
	Mode       Mode         `json:"mode"`
	Status     GameStatus   `json:"status"`
	Length     int          `json:"length"`
	MaxGuesses int          `json:"max_guesses"`
	Hard       bool         `json:"hard"`
	Rows       []wordle.Row `json:"rows"`
	// Commitment is the hex SHA-256 of "salt:SECRET".
	Commitment string `json:"commitment"`
	// Secret and Salt appear once the player may know them.
	Secret string `json:"secret,omitempty"`
	Salt   string `json:"salt,omitempty"`
	// Puzzle is the number of a daily.
	Puzzle int `json:"puzzle,omitempty"`
	// WordList is the id of a custom list.
	WordList string `json:"word_list,omitempty"`
	// Match is the duel that this board belongs to.
	Match string `json:"match,omitempty"`
	// Ghost is the one that this board races.
	Ghost string `json:"ghost,omitempty"`
	// Shared says that anyone who has the id may see the replay and the review.
	Shared bool `json:"shared,omitempty"`
}

// Daily is today's puzzle, in the server's time zone.
type Daily struct {
	Puzzle int `json:"puzzle"`
	// Date is as 2027-03-15.
	Date   string    `json:"date"`
	EndsAt time.Time `json:"ends_at"`
}
