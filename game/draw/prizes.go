package draw

import (
	"cmp"
	"strings"

	"spinoff/game/format"
	"spinoff/game/list"
	"spinoff/game/message"
)

// The limits of a draw.
const (
	MaxPickCount  = 1_000_000
	MaxPrizeCount = 10_000
)

var (
	errTooManyPicks  = message.New("draw_errors.too_many_picks").With("Maximum", MaxPickCount).ToError()
	errTooManyPrizes = message.New("draw_errors.too_many_prizes").With("Maximum", MaxPrizeCount).ToError()
	errNoPicks       = message.New("draw_errors.no_picks").ToError()
)

// Prize is what Quantity places win. Name may be empty.
type Prize struct {
	Name     string `json:"name"`
	Quantity int    `json:"quantity"`
	// Condition, unless it is zero, restricts the prize and its reserves to the entries that satisfy it.
	Condition list.Condition `json:"eligible,omitzero"`
}

// NewUnnamedPrizes returns the prizes of a sample or a shuffle with placeCount places.
func NewUnnamedPrizes(placeCount int) []Prize { return []Prize{{Quantity: placeCount}} }

// String returns the quantity and the name: "Bike" or "3 × Mug".
func (p Prize) String() string {
	if p.Quantity == 1 && p.Name != "" {
		return p.Name
	}
	return strings.TrimSpace(format.FormatInteger(p.Quantity) + " × " + p.Name)
}

// DescribePrize returns p with its condition: "3 × Mug (Department is Sales)".
func (p Prize) DescribePrize() message.Message {
	description := message.Verbatim(p.Name)
	if p.Name == "" {
		description = message.New("draw.winner_count").With("Count", p.Quantity)
	} else if p.Quantity != 1 {
		description = message.Join(" × ", message.Integer(p.Quantity), description)
	}
	if p.Condition.IsZero() {
		return description
	}
	return message.New("draw.prize_with_condition").With("Prize", description).
		With("Condition", p.Condition.DescribeCondition())
}

// formatCondition returns "" if p has no condition.
func (p Prize) formatCondition() string {
	if p.Condition.IsZero() {
		return ""
	}
	return p.Condition.String()
}

func (p Prize) addToHasher(hasher *fieldHasher, version Version) *fieldHasher {
	hasher.addText(p.Name).addNumber(p.Quantity)
	if version != version1 {
		hasher.addText(p.formatCondition())
	}
	return hasher
}

// ValidatePrizes returns an error if prizes exceed a limit of a draw, whatever its pool.
func ValidatePrizes(prizes []Prize) error {
	if len(prizes) > MaxPrizeCount {
		return errTooManyPrizes
	}
	placeCount := 0
	for _, prize := range prizes {
		switch {
		case prize.Quantity < 1:
			return errNoPicks
		case prize.Quantity > MaxPickCount-placeCount:
			return errTooManyPicks
		}
		placeCount += prize.Quantity
		err := cmp.Or(prizeValidator.validateText(prize.Name), conditionValidator.validateText(prize.formatCondition()))
		if err != nil {
			return err
		}
	}
	if placeCount == 0 {
		return errNoPicks
	}
	return nil
}
