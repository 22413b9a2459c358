package odds

import (
	"slices"

	"spinoff/game/message"
	"spinoff/game/showdown"
	"spinoff/game/wheel"
)

// Threshold is one row of a seat's strategy. There is none for a seat that is behind, which always spins.
type Threshold struct {
	Seat showdown.Seat
	// TiedCount is the number of leaders that the first spin has equalled, or 0 if it is ahead of everyone.
	TiedCount int
	// SpinLimit is the highest amount on which the seat spins again, or 0 if it always stays.
	SpinLimit wheel.Cents
	// IsTossUp is true if both choices have equal utility on the next amount above SpinLimit.
	IsTossUp bool
}

// ListThresholds returns how each seat plays: ahead, then tied with one, with two, and so on.
// A round with no turns has none.
func (s *Solution) ListThresholds() []Threshold { return s.listThresholds(s.strategies) }

// ListBestThresholds is ListThresholds for the choices that maximize each seat's probability of winning,
// given the strategies of the later seats.
func (s *Solution) ListBestThresholds() []Threshold {
	return s.listThresholds(slices.Repeat([]Strategy{Perfect}, len(s.strategies)))
}

func (s *Solution) listThresholds(strategies []Strategy) []Threshold {
	if s.GetRound().SpinoffOnly {
		return nil
	}
	var thresholds []Threshold
	for seat := range len(s.strategies) {
		for tiedCount := range seat + 1 {
			thresholds = append(thresholds, s.computeThreshold(seat, tiedCount, strategies[seat]))
		}
	}
	return thresholds
}

func (s *Solution) computeThreshold(seat, tiedCount int, strategy Strategy) Threshold {
	t := Threshold{Seat: showdown.Seat(seat), TiedCount: tiedCount}
	p := s.opening
	for amount := amountStep; amount <= wheel.OneDollar; amount += amountStep {
		// If all earlier seats have gone over, every amount is ahead, and the margin does not affect the choice.
		key := stateKey{waitingCount: len(s.strategies) - seat, leaderCount: seat}
		if tiedCount > 0 {
			key.scoreToBeat, key.leaderCount = amount, tiedCount
		}
		n, firstSlot := &p.nodes[p.nodeIndexes[key]], getSlotIndex(amount)
		switch {
		case p.hasSecondSpin(n, firstSlot, strategy):
			t.SpinLimit, t.IsTossUp = amount, false
		case amount == t.SpinLimit+amountStep && n.needs[firstSlot] == showdown.Choice:
			t.IsTossUp = p.computeAdvice(n, firstSlot, strategy).IsTossUp
		}
	}
	return t
}

// DiffersFrom reports whether t makes a choice that best does not, other than on a toss-up.
func (t Threshold) DiffersFrom(best Threshold) bool {
	return t.SpinLimit != best.SpinLimit && (!best.IsTossUp || t.SpinLimit != best.SpinLimit+amountStep)
}

// DescribeSituation returns the seat's position after its first spin: "ahead", or "tied with 2 others".
func (t Threshold) DescribeSituation() message.Message {
	if t.TiedCount == 0 {
		return message.New("odds.situation_ahead")
	}
	return message.New("odds.situation_tied").With("Count", t.TiedCount)
}

// DescribeRule returns the seat's decision: "spin again up to 45¢ (50¢ is a toss-up)", or "stay".
func (t Threshold) DescribeRule() message.Message {
	nextAmount := (t.SpinLimit + amountStep).Describe()
	switch {
	case t.SpinLimit > 0 && t.IsTossUp:
		return message.New("odds.rule_spin_toss_up").With("Amount", t.SpinLimit.Describe()).With("TossUp", nextAmount)
	case t.SpinLimit > 0:
		return message.New("odds.rule_spin").With("Amount", t.SpinLimit.Describe())
	case t.IsTossUp:
		return message.New("odds.rule_stay_toss_up").With("TossUp", nextAmount)
	}
	return message.New("odds.rule_stay")
}
