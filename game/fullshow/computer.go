package fullshow

import (
	"math/rand/v2"
	"time"

	"spinoff/game/contest"
	"spinoff/game/money"
	"spinoff/game/onebid"
	"spinoff/game/pricing"
	"spinoff/game/showcase"
)

// ComputerGuessDuration is the time on the clock that each guess of a computer player takes.
const ComputerGuessDuration = 1700 * time.Millisecond

// IsAnswerNeeded reports whether the next event is a player's bid, guess, choice or chip.
func (s State) IsAnswerNeeded() bool {
	need := s.GetNeed()
	return need == contest.NeedAmount || need == contest.NeedChoice || need == contest.NeedDrop
}

// IsComputerTurn reports whether the next event is the answer of a computer player.
func (s State) IsComputerTurn() bool {
	return s.IsAnswerNeeded() && s.GetSeatedPlayer(s.Game.GetSeat()).IsComputer
}

// GetHiddenPrice returns the price that the current game asks about, or 0 if there is none.
func (s State) GetHiddenPrice() money.Amount {
	switch game := s.Game.(type) {
	case onebid.Round:
		return game.Item.Price
	case showcase.Game:
		return game.Packages[game.GetPackageIndex()].SumPrices()
	case pricing.Clock:
		return game.Items[min(game.WonCount, pricing.ClockItemCount-1)].Price
	case pricing.HigherLower:
		return game.Items[game.ItemIndex].Price
	case pricing.Cliff:
		return game.Items[game.ItemIndex].Price
	case pricing.PegBoard:
		return game.Items[game.ItemIndex].Price
	}
	return 0
}

// DrawComputerEvent returns the next answer of a computer player. IsAnswerNeeded must be true.
func (s State) DrawComputerEvent(random *rand.Rand) contest.Event {
	return s.chooseEvent(contest.DrawEstimate(s.GetHiddenPrice(), random), random)
}

// chooseEvent passes the computer player estimate, and otherwise only what the audience knows.
func (s State) chooseEvent(estimate contest.Estimate, random *rand.Rand) contest.Event {
	event := contest.Event{Kind: s.GetNeed()}
	switch game := s.Game.(type) {
	case onebid.Round:
		event.Amount = game.ChooseBid(estimate)
	case showcase.Game:
		if event.Kind == contest.NeedChoice {
			event.Choice = random.IntN(2)
		} else {
			event.Amount = showcase.ChooseBid(estimate)
		}
	case pricing.Clock:
		event.Amount = pricing.ChooseGuess(game.Round, game.GetUnit(game.WonCount), estimate)
		event.Time = game.LastEventTime.Add(ComputerGuessDuration)
	case pricing.HigherLower:
		event.Choice = pricing.ChooseDirection(game.WrongPrices[game.ItemIndex], estimate)
	case pricing.Cliff:
		event.Amount = estimate.RoundToBid()
	case pricing.PegBoard:
		if event.Kind == contest.NeedDrop {
			event.Choice = pricing.ColumnCount/2 - 1 + random.IntN(3)
			event.Path = pricing.DrawPath(random)
		} else {
			event.Choice = pricing.ChooseDigit(game.ShownDigits[game.ItemIndex], estimate)
		}
	}
	return event
}
