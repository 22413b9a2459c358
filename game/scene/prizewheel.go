package scene

import "spinoff/game/message"

// PrizeWheel is a wheel of prizes or names. In SpinStopped, the result is the slot under the pointer.
type PrizeWheel struct {
	Title string
	// Wheel.Face is nil when no entry is left. Note then gives the reason.
	Wheel Wheel
	Phase SpinPhase
	Mode  PrizeWheelMode
	// Note is a status such as "11 left" or "Spin discarded".
	Note message.Message
	// StockNote is the stock left of the result, such as "9 left". It is empty if the result has no stock.
	StockNote message.Message
	// PreviousResults are the last few results before this spin, newest first: winners in ModeWinner,
	// those called in this round in ModeTurn, and otherwise those who are out.
	PreviousResults []string
}

func (PrizeWheel) isContent() {}

// PrizeWheelMode is what happens to the entry under the pointer.
type PrizeWheelMode uint8

// The modes.
const (
	ModeWinner      PrizeWheelMode = iota // it wins
	ModeElimination                       // it is out
	ModeSurvivor                          // it is the last one standing, and wins
	ModeTurn                              // it is called to take a turn
)
