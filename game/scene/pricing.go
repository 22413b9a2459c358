package scene

import (
	"time"

	"spinoff/game/message"
)

// ClockGame is the clock game. It has no Motion, but Remaining changes in every frame while IsRunning is true.
type ClockGame struct {
	ShowFrame
	PlayerName string
	Items      [2]ShowItem
	// Remaining is at most Total.
	Remaining, Total time.Duration
	IsRunning        bool
	// Guesses are the last four or fewer for the active item, newest first.
	Guesses []ClockGuess
	// TypedGuess holds the digits that are being typed.
	TypedGuess message.Message
}

// ClockGuess is a guess with its reply.
type ClockGuess struct {
	Amount message.Message
	Reply  PriceDirection
}

// PriceDirection says where the true price is from another amount.
type PriceDirection uint8

// The directions.
const (
	DirectionNone PriceDirection = iota
	DirectionHigher
	DirectionLower
	DirectionExact
)

// HigherLower is the game of higher or lower. With Motion, the active item's Price is uncovered or,
// if IsOpening is true, the windows open one after another, ending on that with HasPrize.
type HigherLower struct {
	ShowFrame
	PlayerName string
	// Prize is behind one of the windows. It is ItemWon or ItemLost once they are open.
	Prize             ShowItem
	Windows           [4]PrizeWindow
	IsOpening, IsOpen bool
}

// PrizeWindow is an item, and the window that the player holds if that is ItemWon.
type PrizeWindow struct {
	Item       ShowItem
	WrongPrice message.Message
	// Call is DirectionNone until the player has answered.
	Call PriceDirection
	// HasPrize is false in all of them until they begin to open.
	HasPrize bool
}

// CliffStepCount is the last step of the cliff on which the climber stands.
const CliffStepCount = 25

// CliffClimber is the cliff climber. With Motion, the climber walks, and the active item's Price is still empty.
type CliffClimber struct {
	ShowFrame
	PlayerName string
	// Prize is ItemWon or ItemLost at the end.
	Prize ShowItem
	Items [3]ShowItem
	// Guesses are empty until they are made. One that is being typed holds the digits so far.
	Guesses [3]message.Message
	// Position changes with Motion. It is the climber's step, from 0 to CliffStepCount. From there to
	// CliffStepCount+1 the climber falls, and at that value has landed.
	Position float64
}

// PegRowCount is the number of moves of a chip, and PegColumnCount the number of columns and of slots.
const (
	PegRowCount    = 12
	PegColumnCount = 9
)

// PegBoard is the peg board. While Chip is nil the player earns chips, and Motion uncovers the active item's Price.
type PegBoard struct {
	ShowFrame
	PlayerName string
	Items      [4]PegItem
	// ChipCount is the number of chips in hand, up to 5, without Chip.
	ChipCount  int
	SlotValues [PegColumnCount]message.Message
	Chip       *PegChip
	// LandedSlots are the columns in which chips have landed, oldest first, and Total is their cash.
	LandedSlots []int
	Total       message.Message
	// SlotProbabilities, if not nil, are the coach's chances of each slot from the chip's column.
	SlotProbabilities []float64
}

// PegItem is an item whose price is shown with one of its first two digits wrong.
type PegItem struct {
	Item ShowItem
	// The shown price is Prefix, the two Digits and Suffix.
	Prefix, Suffix string
	Digits         [2]rune
	// ChosenDigit is the digit that the player calls right, counted from 1, or 0.
	ChosenDigit int
}

// PegChip is the chip on the board.
type PegChip struct {
	// Positions are in half columns, 0 to 16: before the first move and after each. While the player chooses
	// the column, only the first is set.
	Positions [PegRowCount + 1]int
	// Depth changes with Motion. It is the number of moves made, from 0 above the board to PegRowCount in the slot.
	Depth float64
}
