package draw

import (
	"slices"
	"strconv"

	"spinoff/game/message"
)

const (
	// MaxAbsenceCount limits the absences of one draw.
	MaxAbsenceCount = 100_000
	// A receipt lists listedReserveCount reserves for each of its first maxListedPrizeCount prizes.
	listedReserveCount  = 5
	maxListedPrizeCount = 100
)

// AbsenceReason is why a winner lost a place.
type AbsenceReason string

// The reasons. Version 1 does not record one.
const (
	ReasonAbsent       AbsenceReason = ""
	ReasonWonElsewhere AbsenceReason = "won" // won another game from the same list after the lock
)

// Absence is a winner who lost a place.
type Absence struct {
	Place int `json:"place"`
	Pick
	Reason AbsenceReason `json:"reason,omitzero"`
}

// Reserve is next in line for a prize.
type Reserve struct {
	// PrizeNumber counts the locked prizes, and then the additions, from 1. It is 0 in version 1.
	PrizeNumber int `json:"prize_number,omitzero"`
	Pick
}

type replacement struct {
	oldIndex, newIndex int64
	reason             AbsenceReason
}

// reserveQueue is an order of reserves that the seed fixes. It is generated on demand.
type reserveQueue struct {
	numbers   *stream
	condition conditionNumber
	indexes   []int64
	// cursor is the number of indexes that have been called or skipped.
	cursor int
}

// listAvailable returns at most maxCount of the generated indexes that are still waiting.
func (q *reserveQueue) listAvailable(sampler sampler, maxCount int) (indexes []int64) {
	for q.cursor < len(q.indexes) && !sampler.isAvailable(q.indexes[q.cursor]) {
		q.cursor++
	}
	for _, index := range q.indexes[q.cursor:] {
		if len(indexes) == maxCount {
			break
		}
		if sampler.isAvailable(index) {
			indexes = append(indexes, index)
		}
	}
	return indexes
}

// peekIndexes returns the next maxCount reserves, or all that are left. The first is then at q.cursor.
func (q *reserveQueue) peekIndexes(sampler sampler, maxCount int) []int64 {
	for {
		indexes := q.listAvailable(sampler, maxCount)
		if len(indexes) == maxCount || !sampler.extendQueue(q) {
			return indexes
		}
	}
}

// remainder is what is left of the pool after the locked round.
type remainder struct {
	sampler sampler
	// queues holds a queue for each prize index, so that the order of absences does not decide who gets which prize.
	queues map[int]*reserveQueue
	// sharedQueue replaces queues in version 1. It continues the stream of the winners.
	sharedQueue *reserveQueue
	// changeCount is the number of absences and additions that sampler reflects.
	changeCount int
}

func newRemainder(sampler sampler, version Version, numbers *stream) *remainder {
	if version == version1 {
		return &remainder{sampler: sampler, sharedQueue: &reserveQueue{numbers: numbers}}
	}
	return &remainder{sampler: sampler, queues: map[int]*reserveQueue{}}
}

func (d *Draw) getReserveQueue(prizeIndex int) *reserveQueue {
	if d.remainder.sharedQueue != nil {
		return d.remainder.sharedQueue
	}
	if d.remainder.queues[prizeIndex] == nil {
		seed := newHasher(d.commitment.Version, "reserves").
			addHash(d.computeRoundSeed(d.getRoundNumber(prizeIndex))).addNumber(prizeIndex + 1).computeSum()
		condition := findConditionNumber(d.conditions, d.getPrizeAt(prizeIndex).Condition)
		d.remainder.queues[prizeIndex] = &reserveQueue{numbers: newStream(seed), condition: condition}
	}
	return d.remainder.queues[prizeIndex]
}

// MarkAbsent passes place, which must be revealed, to the next reserve of its prize, or to nobody if none is left.
// If it returns an error, d is unchanged.
func (d *Draw) MarkAbsent(place int, reason AbsenceReason) error {
	switch {
	case place < 1 || place > d.revealedCount || d.HasPendingRound():
		return message.New("draw_errors.place_not_revealed").With("Place", strconv.Itoa(place)).ToError()
	case d.GetWinnerIndex(place) == NoWinnerIndex:
		return message.New("draw_errors.place_empty").With("Place", strconv.Itoa(place)).ToError()
	case len(d.absences) == MaxAbsenceCount:
		return message.New("draw_errors.too_many_absences").With("Maximum", MaxAbsenceCount).ToError()
	case reason != ReasonAbsent && reason != ReasonWonElsewhere:
		return message.New("draw_errors.reason_invalid").With("Value", quoteText(string(reason))).ToError()
	case d.commitment.Version == version1:
		reason = ReasonAbsent
	}
	replaced := replacement{oldIndex: d.GetWinnerIndex(place), newIndex: NoWinnerIndex, reason: reason}
	sampler := d.remainder.sampler
	sampler.removePerson(replaced.oldIndex)
	queue := d.getReserveQueue(int(d.prizeIndexes[place-1]))
	if indexes := queue.peekIndexes(sampler, 1); len(indexes) > 0 {
		replaced.newIndex = indexes[0]
		queue.cursor++
		sampler.recordWin(replaced.newIndex)
	}
	if d.replacements == nil {
		d.replacements = map[int]replacement{}
	}
	d.replacements[place] = replaced
	d.remainder.changeCount++
	d.absences = append(d.absences, Absence{Place: place, Pick: d.newPick(replaced.oldIndex), Reason: reason})
	return nil
}

// ListAbsences returns the absences in the order recorded. The caller must not modify them.
func (d *Draw) ListAbsences() []Absence { return slices.Clip(d.absences) }

// listReserves returns the next reserves of each prize that has been drawn.
func (d *Draw) listReserves() []Reserve {
	reserves := []Reserve{}
	if !d.HasRun() {
		return reserves
	}
	queueCount := min(len(d.commitment.Rules.Prizes)+d.drawnAdditionCount, maxListedPrizeCount)
	firstPrizeNumber := 1
	if d.commitment.Version == version1 {
		queueCount = 1
		firstPrizeNumber = 0
	}
	for prizeIndex := range queueCount {
		for _, index := range d.getReserveQueue(prizeIndex).peekIndexes(d.remainder.sampler, listedReserveCount) {
			reserves = append(reserves, Reserve{PrizeNumber: firstPrizeNumber + prizeIndex, Pick: d.newPick(index)})
		}
	}
	return reserves
}
