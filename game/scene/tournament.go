package scene

import "spinoff/game/message"

// Bracket is a tournament between two heats. With 200 players, the first round has 67 heats.
type Bracket struct {
	Title string
	// Rounds are ordered from the first to the final.
	Rounds []Round
	// Champion is empty until the final is over.
	Champion string
	// Lines, at most two, name the next players or the champion.
	Lines []Line
}

// Round is one column of a bracket, such as "Round 1" or "Final".
type Round struct {
	Name  message.Message
	Heats []Heat
}

// Heat is one Showdown of a tournament.
type Heat struct {
	Name message.Message
	// Players are two to four names in seat order, or one for a bye. An undecided seat is empty.
	Players []string
	// WinnerIndex is an index into Players, or -1.
	WinnerIndex int
	// IsNext marks the heat that is played next.
	IsNext bool
	// NextHeatIndex is the heat of the next round that the winner joins.
	NextHeatIndex int
}

func (Bracket) isContent() {}
