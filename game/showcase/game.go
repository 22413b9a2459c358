package showcase

import (
	"spinoff/game/contest"
	"spinoff/game/item"
	"spinoff/game/money"
)

// PackageSize is the number of items in a package.
const PackageSize = 3

// Package is the items that are bid on together.
type Package [PackageSize]item.Item

// SumPrices returns the price of p.
func (p Package) SumPrices() (price money.Amount) {
	for _, part := range p {
		price += part.Price
	}
	return price
}

// Phase is the stage of a Game.
type Phase uint8

// The phases, in order.
const (
	PhaseChoosing Phase = iota
	PhaseFirstBid
	PhaseSecondBid
	PhaseBidsIn
	PhaseFirstRevealed
	PhaseRevealed
	PhaseFinished
)

// The choices of seat 0 about the first package. Each is also the seat that then bids on it.
const (
	ChoiceBid = iota
	ChoicePass
)

// Game is a Showcase, in which seat 0 has the greater winnings. It implements contest.Game.
type Game struct {
	Packages [2]Package
	Phase    Phase
	// FirstBidderSeat bids on the first package.
	FirstBidderSeat int
	// Bids are parallel to Packages, and 0 until they are made.
	Bids [2]money.Amount
}

// GetNeed implements contest.Game.
func (g Game) GetNeed() contest.Need {
	switch g.Phase {
	case PhaseChoosing:
		return contest.NeedChoice
	case PhaseFirstBid, PhaseSecondBid:
		return contest.NeedAmount
	case PhaseFinished:
		return contest.NeedNothing
	default:
		return contest.NeedContinue
	}
}

// GetBidderSeat returns the seat that bids on the package at packageIndex.
func (g Game) GetBidderSeat(packageIndex int) int { return g.FirstBidderSeat ^ packageIndex }

// GetPackageIndex returns the package that is being bid on or, from PhaseBidsIn, that is revealed next.
func (g Game) GetPackageIndex() int {
	if g.Phase == PhaseSecondBid || g.Phase >= PhaseFirstRevealed {
		return 1
	}
	return 0
}

// GetSeat implements contest.Game.
func (g Game) GetSeat() int { return g.GetBidderSeat(g.GetPackageIndex()) }

// ApplyEvent implements contest.Game.
func (g Game) ApplyEvent(event contest.Event) (contest.Game, error) {
	switch g.GetNeed() {
	case contest.NeedChoice:
		g.FirstBidderSeat = event.Choice
	case contest.NeedAmount:
		if event.Amount < 1 {
			return nil, contest.ErrInvalidEvent
		}
		g.Bids[g.GetPackageIndex()] = event.Amount
	default:
	}
	g.Phase++
	return g, nil
}

func (g Game) getMeanPrice() money.Amount {
	return (g.Packages[0].SumPrices() + g.Packages[1].SumPrices()) / 2
}

// HasStandardMargin reports whether the packages are priced like the television show's. Otherwise the margin is 1%
// of their mean price, which is what StandardMargin is of 25,000.
func (g Game) HasStandardMargin() bool {
	return g.getMeanPrice() >= 5000 && g.getMeanPrice() <= 100_000
}

// GetResult returns the result by package. Both bids must have been made.
func (g Game) GetResult() Result {
	margin := StandardMargin
	if !g.HasStandardMargin() {
		margin = g.getMeanPrice() / 100
	}
	return JudgeBids([2]money.Amount{g.Packages[0].SumPrices(), g.Packages[1].SumPrices()}, g.Bids, margin)
}

// ListAwards implements contest.Game.
func (g Game) ListAwards() (awards []contest.Award) {
	if g.Phase < PhaseRevealed {
		return nil
	}
	result := g.GetResult()
	for _, winnerNumber := range result.WinnerNumbers {
		for packageIndex, won := range g.Packages {
			if !result.IsDouble && packageIndex != winnerNumber-1 {
				continue
			}
			for _, part := range won {
				awards = append(awards, contest.Award{Seat: g.GetBidderSeat(winnerNumber - 1), Item: part})
			}
		}
	}
	return awards
}

// ChooseBid returns the bid of a computer player with estimate, which is low enough to be over only rarely.
func ChooseBid(estimate contest.Estimate) money.Amount { return (0.8 * estimate).RoundToBid() }
