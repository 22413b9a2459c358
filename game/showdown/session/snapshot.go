package session

import (
	"spinoff/game/showdown"
	"spinoff/game/wheel"
)

// matchEvent is a landing or a choice.
type matchEvent struct {
	Landing wheel.Cents `json:"landing,omitzero"`
	Choice  choice      `json:"choice,omitzero"`
}

func (e matchEvent) isLanding() bool { return e.Landing != 0 }

type choice string

const (
	choiceSpin choice = "spin"
	choiceStay choice = "stay"
	// choiceUndo reverses the previous event. Both stay in the log.
	choiceUndo choice = "take back"
)

// roundSnapshot is a state of the rules, with the details that only the scenes need.
type roundSnapshot struct {
	showdown.State
	spins         [showdown.MaxPlayers][2]wheel.Cents
	spinoffScores [showdown.MaxPlayers]wheel.Cents
	wheelSlot     wheel.Slot
	// presetSeatCount is the number of leading seats whose scores were set up instead of spun.
	presetSeatCount int
	// lastEvent led to this snapshot. It is zero in the first.
	lastEvent matchEvent
}

// newInitialSnapshot returns the snapshot of a match of lineup before its first event.
func newInitialSnapshot(lineup Lineup) (snapshot roundSnapshot, err error) {
	position := lineup.Position
	if position == nil {
		snapshot.State, err = showdown.Start(lineup.getRound())
		snapshot.wheelSlot = wheel.OneDollar.Slot()
		return snapshot, err
	}
	if snapshot.State, err = showdown.StartAtPosition(lineup.getRound(), *position); err != nil {
		return snapshot, err
	}
	snapshot.presetSeatCount = len(position.EarlierScores)
	snapshot.spins[position.GetSeat()][0] = position.FirstSpin
	snapshot.wheelSlot = position.FirstSpin.Slot()
	return snapshot, nil
}

// applyEvent returns the snapshot after event. isValid is false if the rules do not allow event.
func (r roundSnapshot) applyEvent(event matchEvent) (next roundSnapshot, isValid bool) {
	r.lastEvent = event
	need := r.Need()
	seat := r.Seat()
	switch {
	case need == showdown.Choice && (event.Choice == choiceSpin || event.Choice == choiceStay):
		r.State = r.Choose(event.Choice == choiceSpin)
		return r, true
	case !need.Landing() || event.Landing.Slot() < 0:
		return r, false
	case need == showdown.FirstSpin, r.isOpeningSpinoff():
		r.spins[seat][0] = event.Landing
	case need == showdown.SecondSpin:
		r.spins[seat][1] = event.Landing
	case need != showdown.BonusSpin:
		r.spinoffScores[seat] = event.Landing
	}
	r.State = r.Land(event.Landing)
	r.wheelSlot = event.Landing.Slot()
	return r, true
}

func (r roundSnapshot) isInitial() bool { return r.lastEvent == matchEvent{} }

// isOpeningSpinoff reports whether the next spin is a player's first in a round that is only a spin-off.
func (r roundSnapshot) isOpeningSpinoff() bool {
	return r.Round().SpinoffOnly && r.Spinoffs() == 1 && r.Need() == showdown.SpinoffSpin
}

func (r roundSnapshot) isFinished() bool { return r.Need() == showdown.Nothing }

// getStartPosition returns where the next spin starts, given lastPosition, where the wheel was last shown.
// A bonus spin starts on the 5.
func (r roundSnapshot) getStartPosition(lastPosition wheel.Position) wheel.Position {
	switch {
	case r.Need().Bonus():
		return showdown.BonusStart.Slot().Middle()
	case lastPosition.Slot() != r.wheelSlot:
		return r.wheelSlot.Middle()
	}
	return lastPosition
}
