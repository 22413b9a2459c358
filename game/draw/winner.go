package draw

import (
	"strconv"

	"spinoff/game/message"
)

// Pick is a ticket or an entry that was drawn.
type Pick struct {
	// Name is empty if Index is NoWinnerIndex, and for a reserve whose entry is sealed.
	Name  string `json:"name"`
	Index int64  `json:"index"`
}

func (d *Draw) newPick(index int64) Pick { return Pick{Name: d.pool.GetName(index), Index: index} }

// Winner is the holder of a place.
type Winner struct {
	Place int    `json:"place"`
	Prize string `json:"prize,omitempty"`
	Pick
	// ReplacedName is the previous holder of the place, if any.
	ReplacedName string `json:"instead_of,omitempty"`
}

// DescribeHolder returns the name and the prize: "0042 (Mug)".
func (w Winner) DescribeHolder() message.Message {
	name := message.Verbatim(w.Name).Or(message.New("draw.winner_nobody"))
	if w.Prize == "" {
		return name
	}
	return message.New("draw.winner_with_prize").With("Name", name).With("Prize", w.Prize)
}

// FormatLine returns w as a line of a list: "2. 0042 (Mug), instead of 0977".
func (w Winner) FormatLine() message.Message {
	place := strconv.Itoa(w.Place)
	winner := w.DescribeHolder()
	if w.ReplacedName != "" {
		return message.New("draw.winner_line_replacement").
			With("Place", place).With("Winner", winner).With("AbsentName", w.ReplacedName)
	}
	return message.New("draw.winner_line").With("Place", place).With("Winner", winner)
}

// GetWinnerIndex returns the index of the current holder of place, or NoWinnerIndex. The draw must have run.
func (d *Draw) GetWinnerIndex(place int) int64 {
	if replaced, ok := d.replacements[place]; ok {
		return replaced.newIndex
	}
	return d.winnerIndexes[place-1]
}

// GetPrize returns the prize of place.
func (d *Draw) GetPrize(place int) Prize { return d.getPrizeAt(int(d.prizeIndexes[place-1])) }

func (d *Draw) getPrizeAt(prizeIndex int) Prize {
	prizes := d.commitment.Rules.Prizes
	if prizeIndex < len(prizes) {
		return prizes[prizeIndex]
	}
	return d.additions[prizeIndex-len(prizes)].Prize
}

// GetWinner returns the current holder of place, even if it is not revealed. The draw must have run.
func (d *Draw) GetWinner(place int) Winner {
	winner := Winner{Place: place, Prize: d.GetPrize(place).Name, Pick: d.newPick(d.GetWinnerIndex(place))}
	if replaced, ok := d.replacements[place]; ok {
		winner.ReplacedName = d.pool.GetName(replaced.oldIndex)
	}
	return winner
}

// HasReplacedOtherWinner reports whether place last changed its holder with ReasonWonElsewhere.
func (d *Draw) HasReplacedOtherWinner(place int) bool {
	return d.replacements[place].reason == ReasonWonElsewhere
}

// ListWinners returns the holders of the revealed places.
func (d *Draw) ListWinners() []Winner {
	winners := make([]Winner, d.revealedCount)
	for i := range winners {
		winners[i] = d.GetWinner(i + 1)
	}
	return winners
}
