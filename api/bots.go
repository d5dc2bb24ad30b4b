package api

// Routes for the house bots.
var (
	ListBots = route[None, Bots]("referee.bots", "GET /bots", Anyone,
		"The house bots, weakest first")
	PlayBot = route[BotMatch, Match]("referee.play_bot", "POST /bot-matches", SignedIn,
		"Start an unrated duel or grid match against a house bot; guests may too. It begins at once, and so does its rematch", creates)
)

// Strength is how well a house bot plays.
type Strength string

// The strengths, weakest first.
const (
	BotEasy   Strength = "easy"
	BotMedium Strength = "medium"
	BotHard   Strength = "hard"
)

// Bot is a house bot.
type Bot struct {
	// ID is its id as a player.
	ID       string   `json:"id"`
	Name     string   `json:"name"`
	Strength Strength `json:"strength"`
}

// Bots lists the house bots.
type Bots struct {
	Bots []Bot `json:"bots"`
}

// BotMatch asks for a match against a house bot. The caller is the first player.
type BotMatch struct {
	// Strength is medium by default.
	Strength Strength `json:"strength,omitempty"`
	MatchOptions
}
