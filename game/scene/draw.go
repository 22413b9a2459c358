package scene

import (
	"spinoff/game/message"
	"spinoff/game/picture"
)

// DrawPhase is the progress of a draw.
type DrawPhase uint8

// The phases of a draw.
const (
	DrawPrompt  DrawPhase = iota // Prompt waits for text; Lines explain why the last answer was refused
	DrawReady                    // the title slide; Lines describe the pool and the prizes
	DrawLocked                   // Fingerprint is shown to be photographed; Lines describe the next step
	DrawWinners                  // Winners are rolling or revealed
	DrawTeams
	DrawPrize // a slide introduces the prize Heading; Lines qualify it
	DrawBoard // a raffle is over, and Winners are a page of all of them
)

// Draw is a random sample, a raffle or a split into teams.
type Draw struct {
	Phase  DrawPhase
	Title  message.Message
	Prompt message.Message
	// Lines has at most four elements.
	Lines []Line
	// Fingerprint is 64 hexadecimal digits once a witnessed draw is locked.
	Fingerprint string
	// PublicValue is set in DrawLocked while it is typed, and is complete in the later phases of a witnessed draw.
	PublicValue PublicValue
	// Heading is the prize that all of Winners share, or a word for them. It is empty if their prizes differ.
	Heading message.Message
	// PrizePicture may be nil.
	PrizePicture *picture.Picture
	IsGrandPrize bool
	// Winners are the 1 to 100 on one page.
	Winners []Winner
	// IsOrder is true if the order of Winners is the result, as in a shuffle.
	IsOrder bool
	// IsRolling is true while Winners show passing candidates. RollProgress, from 0 to 1, is how far
	// each has moved from its Name to its NextName.
	IsRolling    bool
	RollProgress float64
	// PreviousWinners are the last few revealed before Winners, newest first.
	PreviousWinners           []Winner
	RevealedCount, TotalCount int
	// Teams are those on one page.
	Teams []Team
	// PageCount is at most 1 if everything is shown at once.
	PageIndex, PageCount int
}

// PublicValue is the rolls of a die or the numbers of a lottery. It is zero in an unwitnessed draw.
type PublicValue struct {
	// Source describes where the numbers come from: "10 rolls of one die, in the order rolled".
	Source message.Message
	IsDice bool
	// Numbers are those typed so far, of NumberCount, which is at most 20. A lottery's number is at most 999.
	Numbers     []int
	NumberCount int
}

// Winner is one result of a draw.
type Winner struct {
	// Number counts from 1.
	Number int
	// Prize may be empty. IsGrandPrize is set only in DrawBoard.
	Prize        string
	IsGrandPrize bool
	// Name is a person or, if IsTicket, a ticket such as 0042 or A117.
	Name, NextName message.Message
	IsTicket       bool
	// Picture may be nil.
	Picture *picture.Picture
	// ReplacedName is the absent winner whom this one replaces, if any.
	ReplacedName string
	// Note is empty, or qualifies the prize: "Added prize, not witnessed".
	Note message.Message
}

// Team is a team or, if that needs several pages, a part of it.
type Team struct {
	// Index counts from 0 over all pages.
	Index   int
	Name    message.Message
	Members []string
}

func (Draw) isContent() {}
