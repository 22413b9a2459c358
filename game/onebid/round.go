package onebid

import (
	"slices"

	"spinoff/game/contest"
	"spinoff/game/item"
	"spinoff/game/message"
	"spinoff/game/money"
)

// Phase is the stage of a Round.
type Phase uint8

// The phases. PhaseAllOver leads back to PhaseBidding.
const (
	PhaseCalling Phase = iota
	PhaseBidding
	PhaseBidsIn
	PhaseAllOver
	PhaseRevealed
	PhaseFinished
)

// Bidding is the part of a Round that the bidders know.
type Bidding struct {
	// Bids are in the order in which they were made.
	Bids []money.Amount
	// Ceiling is the lowest bid that is known to be over, or 0.
	Ceiling money.Amount
}

// ValidateBid returns an error if bid cannot be the next. One at or above the ceiling is allowed only
// once every lower amount is taken.
func (b Bidding) ValidateBid(bid money.Amount) error {
	switch {
	case bid < 1:
		return contest.ErrInvalidEvent
	case slices.Contains(b.Bids, bid):
		return message.New("show.bid_taken").ToError()
	case b.Ceiling > 0 && bid >= b.Ceiling && money.Amount(len(b.Bids)) < b.Ceiling-1:
		return message.New("show.bid_above_ceiling").ToError()
	}
	return nil
}

// Round is one item's bidding. It implements contest.Game.
type Round struct {
	Bidding
	Item      item.Item
	FirstSeat int
	Phase     Phase
}

// GetNeed implements contest.Game.
func (r Round) GetNeed() contest.Need {
	switch r.Phase {
	case PhaseBidding:
		return contest.NeedAmount
	case PhaseFinished:
		return contest.NeedNothing
	default:
		return contest.NeedContinue
	}
}

// GetSeatOfBid returns the seat that makes the bid at bidIndex.
func (r Round) GetSeatOfBid(bidIndex int) int { return (r.FirstSeat + bidIndex) % SeatCount }

// GetSeat implements contest.Game.
func (r Round) GetSeat() int { return r.GetSeatOfBid(len(r.Bids)) }

// GetWinner returns the winner's seat, and whether the bid is exact. Phase must be at least PhaseRevealed.
func (r Round) GetWinner() (seat int, isExact bool) {
	result := JudgeBids(r.Item.Price, r.Bids)
	return r.GetSeatOfBid(result.WinnerNumber - 1), result.IsExact
}

// ApplyEvent implements contest.Game.
func (r Round) ApplyEvent(event contest.Event) (contest.Game, error) {
	switch r.Phase {
	case PhaseBidding:
		if err := r.ValidateBid(event.Amount); err != nil {
			return nil, err
		}
		r.Bids = append(slices.Clip(r.Bids), event.Amount)
		if len(r.Bids) == SeatCount {
			r.Phase = PhaseBidsIn
		}
	case PhaseBidsIn:
		r.Phase = PhaseRevealed
		if JudgeBids(r.Item.Price, r.Bids).WinnerNumber == 0 {
			r.Phase = PhaseAllOver
			r.Ceiling = slices.Min(r.Bids)
		}
	case PhaseCalling, PhaseAllOver:
		r.Phase = PhaseBidding
		r.Bids = nil
	default:
		r.Phase = PhaseFinished
	}
	return r, nil
}

// ListAwards implements contest.Game.
func (r Round) ListAwards() []contest.Award {
	if r.Phase < PhaseRevealed {
		return nil
	}
	seat, isExact := r.GetWinner()
	awards := []contest.Award{{Seat: seat, Item: r.Item}}
	if isExact {
		awards = append(awards, contest.NewCashAward(seat, ExactBonus))
	}
	return awards
}
