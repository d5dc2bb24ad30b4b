package events

import "time"

// Clocks holds the times that do not count: outages under the id Server, and pauses under a tournament's id.
const Clocks Kind = "clocks"

// Server is the id of the Clocks aggregate that applies to every match.
const Server = "server"

func init() {
	define[OutageLogged](Clocks)
	define[ClocksPaused](Clocks)
	define[ClocksResumed](Clocks)
}

// OutageLogged is a time during which players could not reach the game service.
type OutageLogged struct {
	From time.Time `json:"from"`
	To   time.Time `json:"to"`
}

// ClocksPaused stops a tournament's clocks.
type ClocksPaused struct {
	At time.Time `json:"at"`
}

// ClocksResumed ends the pause.
type ClocksResumed struct {
	At time.Time `json:"at"`
}

func (OutageLogged) eventType() string  { return "outage_logged" }
func (ClocksPaused) eventType() string  { return "clocks_paused" }
func (ClocksResumed) eventType() string { return "clocks_resumed" }
