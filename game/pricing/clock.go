package pricing

import (
	"slices"
	"time"

	"spinoff/game/contest"
	"spinoff/game/guess"
	"spinoff/game/item"
	"spinoff/game/money"
)

// The size of the clock game.
const (
	ClockItemCount = 2
	ClockDuration  = 30 * time.Second
	// ClockBonus is the cash for winning both items.
	ClockBonus money.Amount = 1000
	// clockLimit is the greatest price in the units of GetUnit. Halving finds any in 10 guesses.
	clockLimit = 1000
)

// ClockSetup is all that is decided before the clock game is played.
type ClockSetup struct {
	Items [ClockItemCount]item.Item `json:"items"`
}

// ClockPhase is the stage of a Clock.
type ClockPhase uint8

// The phases. The first two repeat for each item.
const (
	ClockReady ClockPhase = iota
	ClockRunning
	ClockEnded
	ClockFinished
)

// Clock is GUESS against a clock. It implements contest.Game.
type Clock struct {
	ClockSetup
	Phase ClockPhase
	// WonCount is the number of items won, and so the index of the item that is played for.
	WonCount int
	// Round holds the guesses for the last item that was started, in its units.
	Round guess.Round
	// UsedDuration is the time on the clock at LastEventTime.
	UsedDuration  time.Duration
	LastEventTime time.Time
}

// GetUnit returns the precision to which the price of the item at index is guessed: 1 for a price under 1,000,
// and otherwise that of its third digit.
func (s ClockSetup) GetUnit(index int) money.Amount {
	unit := money.Amount(1)
	for s.Items[index].Price >= clockLimit*unit {
		unit *= 10
	}
	return unit
}

// GetLimit returns the amount under which the price of the item at index is.
func (s ClockSetup) GetLimit(index int) money.Amount { return clockLimit * s.GetUnit(index) }

// GetRemaining returns the time left at now. A clock that was set back has run out, so that no time can be gained.
func (g Clock) GetRemaining(now time.Time) time.Duration {
	switch {
	case g.Phase != ClockRunning:
		return ClockDuration - g.UsedDuration
	case now.Before(g.LastEventTime.Add(-time.Second)): // A second allows for the system's own corrections.
		return 0
	}
	return max(ClockDuration-g.UsedDuration-max(now.Sub(g.LastEventTime), 0), 0)
}

// GetSeat implements contest.Game.
func (Clock) GetSeat() int { return 0 }

// GetNeed implements contest.Game.
func (g Clock) GetNeed() contest.Need {
	switch g.Phase {
	case ClockRunning:
		return contest.NeedAmount
	case ClockFinished:
		return contest.NeedNothing
	default:
		return contest.NeedContinue
	}
}

// ApplyEvent implements contest.Game. The amount 0, like any guess that is too late, ends the game.
func (g Clock) ApplyEvent(event contest.Event) (contest.Game, error) {
	g.UsedDuration = ClockDuration - g.GetRemaining(event.Time)
	g.LastEventTime = event.Time
	switch {
	case g.Phase == ClockReady:
		g.Phase = ClockRunning
		g.Round = guess.Round{Limit: clockLimit}
	case g.Phase == ClockEnded:
		g.Phase = ClockFinished
	case event.Amount < 1 || g.UsedDuration == ClockDuration:
		g.UsedDuration = ClockDuration
		g.Phase = ClockEnded
	default:
		return g.applyGuess(event.Amount), nil
	}
	return g, nil
}

func (g Clock) applyGuess(amount money.Amount) Clock {
	unit := g.GetUnit(g.WonCount)
	convertToUnits := func(amount money.Amount) int64 { return int64((amount + unit/2) / unit) }
	try := guess.Try{Guess: convertToUnits(amount)}
	try.Reply = guess.CompareGuess(try.Guess, convertToUnits(g.Items[g.WonCount].Price))
	g.Round.Tries = append(slices.Clip(g.Round.Tries), try)
	if g.Round.IsWon() {
		g.WonCount++
		g.Phase = ClockReady
	}
	if g.WonCount == ClockItemCount {
		g.Phase = ClockEnded
	}
	return g
}

// ListAwards implements contest.Game.
func (g Clock) ListAwards() []contest.Award {
	awards := listRightItems(g.Items[:g.WonCount], func(int) bool { return true })
	if g.WonCount == ClockItemCount {
		awards = append(awards, contest.NewCashAward(0, ClockBonus))
	}
	return awards
}

// ChooseGuess returns the guess of a computer player with estimate: first that, and then the middle of what is left.
func ChooseGuess(round guess.Round, unit money.Amount, estimate contest.Estimate) money.Amount {
	if len(round.Tries) == 0 {
		return min(estimate.RoundToBid(), (clockLimit-1)*unit)
	}
	return money.Amount(round.ComputeCandidates().GetMidpoint()) * unit
}
