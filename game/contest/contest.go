// Package contest is what the games of a show have in common: their events, what they need next, and their awards.
package contest

import (
	"errors"
	"time"

	"spinoff/game/item"
	"spinoff/game/money"
)

// Need is the kind of Event that a game takes next. Its values are stored as Event.Kind.
type Need string

// The needs.
const (
	NeedNothing  Need = ""
	NeedContinue Need = "continue" // the host goes on, which may reveal something
	NeedAmount   Need = "amount"   // a bid or a guess
	NeedChoice   Need = "choice"   // one of two answers
	NeedDrop     Need = "drop"     // a chip's column and path
	NeedShowdown Need = "showdown" // the result of a Showdown, which has its own events
)

// Event is one step of a game. Chance and time are inputs to the rules, so a game is a function of its events.
type Event struct {
	Kind   Need         `json:"kind"`
	Amount money.Amount `json:"amount,omitzero"`
	// Choice is 0 or 1 for NeedChoice, the chip's column for NeedDrop, and the winner's seat for NeedShowdown.
	Choice int `json:"choice,omitzero"`
	// Path has one bit for each move of a chip, the first move lowest. A set bit is a move to the right.
	Path uint16 `json:"path,omitzero"`
	// Time is set in the clock game.
	Time time.Time `json:"time,omitzero"`
	// Bonuses are each seat's cash from a Showdown.
	Bonuses [3]money.Amount `json:"bonuses,omitzero"`
}

// ErrInvalidEvent is the error for an event that no input can cause.
var ErrInvalidEvent = errors.New("the event is invalid in this state")

// Award is an item or, if Item.ID is 0, Item.Price in cash.
type Award struct {
	// Seat is the index of the winner among the game's players.
	Seat int
	Item item.Item
}

// NewCashAward returns an Award of amount.
func NewCashAward(seat int, amount money.Amount) Award {
	return Award{Seat: seat, Item: item.Item{Price: amount}}
}

// Game is the immutable state of one game.
type Game interface {
	GetNeed() Need
	// GetSeat returns the player who answers next.
	GetSeat() int
	// ApplyEvent returns the state after event, whose Kind must be GetNeed().
	// The error for an amount that the rules refuse is a message for the user.
	ApplyEvent(event Event) (Game, error)
	// ListAwards returns what has been won and revealed so far.
	ListAwards() []Award
}
