package draw

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"spinoff/game/list"
	"spinoff/game/message"
)

// Draw is a locked draw. It has one round for the locked prizes, and one for each added prize.
// DrawWinners fills the places of a round, which are then revealed in order. Places count from 1.
type Draw struct {
	pool       *Pool
	commitment Commitment
	digests    Digests
	saltKey    Hash
	conditions []list.Condition

	publicValue     string
	correctionCount int
	laterDraws      *RelatedDraws
	additions       []Addition
	// drawnAdditionCount is one less than len(additions) while the last is pending.
	drawnAdditionCount int
	// prizeIndexes holds the prize of each place, as an index into the locked prizes followed by the additions.
	prizeIndexes []uint16
	// winnerIndexes holds the index that was drawn for each place. It is nil until the locked round has run.
	winnerIndexes []int64
	revealedCount int
	absences      []Absence
	// replacements holds the latest change of each place that has had an absence.
	replacements map[int]replacement
	// remainder is nil until the locked round has run.
	remainder *remainder
}

func newDraw(pool *Pool, commitment Commitment, digests Digests) *Draw {
	rules := commitment.Rules
	d := &Draw{pool: pool, commitment: commitment, digests: digests, conditions: rules.ListConditions()}
	d.prizeIndexes = make([]uint16, 0, rules.CountPlaces())
	for prizeIndex, prize := range rules.Prizes {
		for range prize.Quantity {
			d.prizeIndexes = append(d.prizeIndexes, uint16(prizeIndex))
		}
	}
	return d
}

// CloneDraw returns a copy that may be changed while another goroutine reads d's winners.
// Both share what is left of the pool, so an absence or an addition in the copy makes d stale.
func (d *Draw) CloneDraw() *Draw {
	clone := *d
	clone.additions = slices.Clone(d.additions)
	clone.absences = slices.Clip(d.absences)
	clone.replacements = maps.Clone(d.replacements)
	return &clone
}

// IsStale reports whether a clone has changed what is left of the pool. A stale draw's winners can still be read,
// but it must not be changed, and cannot build a receipt.
func (d *Draw) IsStale() bool {
	return d.HasRun() && d.remainder.changeCount != len(d.absences)+d.drawnAdditionCount
}

// GetPool returns the pool to which the draw's indexes refer.
func (d *Draw) GetPool() *Pool { return d.pool }

// GetCommitment returns what was locked.
func (d *Draw) GetCommitment() Commitment { return d.commitment }

// CountPlaces returns the number of winners, without those of an addition that has not been drawn.
func (d *Draw) CountPlaces() int { return len(d.prizeIndexes) }

// HasRun reports whether the locked round has been drawn.
func (d *Draw) HasRun() bool { return d.winnerIndexes != nil }

// HasPendingRound reports whether the latest round waits for DrawWinners.
func (d *Draw) HasPendingRound() bool { return !d.HasRun() || d.hasPendingAddition() }

// cancelCheckInterval is the number of iterations between two checks for cancellation.
const cancelCheckInterval = 1 << 14

var (
	errUnexpectedPublicValue = message.New("draw_errors.public_value_unexpected").ToError()
	errAlreadyDrawn          = message.New("draw_errors.already_drawn").ToError()
)

// DrawWinners draws the pending round. text is any spelling of its public value, or "" if it is not witnessed.
// If it returns an error, d is unchanged.
func (d *Draw) DrawWinners(ctx context.Context, text string) error {
	round := d.GetLatestRound()
	switch {
	case !d.HasPendingRound():
		return errAlreadyDrawn
	case !round.IsWitnessed() && text != "":
		return errUnexpectedPublicValue
	case !round.IsWitnessed():
		return d.drawPendingRound(ctx, "")
	}
	publicValue, err := round.Source.ParseValue(text)
	if err != nil {
		return err
	}
	return d.drawPendingRound(ctx, publicValue)
}

func (d *Draw) drawPendingRound(ctx context.Context, publicValue string) error {
	if d.HasRun() {
		d.drawAddition(publicValue)
		return nil
	}
	numbers := newStream(d.commitment.computeSeed(publicValue))
	sampler := newSampler(d.pool, d.commitment)
	winnerIndexes := make([]int64, 0, d.CountPlaces())
	for _, prize := range d.commitment.Rules.Prizes {
		condition := findConditionNumber(d.conditions, prize.Condition)
		for range prize.Quantity {
			if len(winnerIndexes)%cancelCheckInterval == 0 && ctx.Err() != nil {
				return ctx.Err()
			}
			winnerIndexes = append(winnerIndexes, sampler.drawWinner(numbers, condition))
		}
	}
	sampler.endLockedRound(winnerIndexes)
	d.publicValue = publicValue
	d.winnerIndexes = winnerIndexes
	d.remainder = newRemainder(sampler, d.commitment.Version, numbers)
	return nil
}

// Outcome is the result of DrawWinners, in constant size.
type Outcome struct {
	PublicValue string `json:"public"`
	// OrderHash covers the winners as drawn, so that a later release cannot silently draw others.
	OrderHash Hash `json:"order"`
}

// GetOutcome returns the argument of ReplayOutcome for the round that was just drawn.
func (d *Draw) GetOutcome() Outcome {
	hasher := newHasher(d.commitment.Version, "order")
	for _, index := range d.winnerIndexes {
		hasher.addNumber(index)
	}
	return Outcome{PublicValue: d.GetLatestRound().PublicValue, OrderHash: hasher.computeSum()}
}

// ReplayOutcome draws the pending round of a restored draw, and returns an error unless the result is saved.
func (d *Draw) ReplayOutcome(ctx context.Context, saved Outcome) error {
	if !d.HasPendingRound() {
		return errAlreadyDrawn
	}
	replayed := d.CloneDraw()
	if err := replayed.drawPendingRound(ctx, saved.PublicValue); err != nil {
		return err
	}
	if actual := replayed.GetOutcome(); actual != saved {
		return fmt.Errorf("replay draw: winner order hash is %s, expected %s", actual.OrderHash, saved.OrderHash)
	}
	*d = *replayed
	return nil
}

// RecordCorrection counts a typed character of the pending round's public value that was deleted.
func (d *Draw) RecordCorrection() {
	if d.hasPendingAddition() {
		d.additions[len(d.additions)-1].CorrectionCount++
	} else {
		d.correctionCount++
	}
}

// SetLaterDraws records the related draws that were locked between this one's lock and its resumption.
func (d *Draw) SetLaterDraws(laterDraws *RelatedDraws) { d.laterDraws = laterDraws.normalizeDraws() }

// RevealPlaces reveals at most maxCount more places, and returns their number. It is 0 while a round is pending.
func (d *Draw) RevealPlaces(maxCount int) int {
	if d.HasPendingRound() {
		return 0
	}
	placeCount := min(max(maxCount, 0), d.CountPlaces()-d.revealedCount)
	d.revealedCount += placeCount
	return placeCount
}

// CountRevealed returns the number of revealed places.
func (d *Draw) CountRevealed() int { return d.revealedCount }

// GetStatus returns the status that the draw has if it goes no further.
func (d *Draw) GetStatus() Status {
	switch {
	case !d.HasRun():
		return StatusAbandoned
	case d.revealedCount < d.CountPlaces() || d.hasPendingAddition():
		return StatusStopped
	}
	return StatusFinished
}

// GetSummary returns the draw as the receipt of another records it.
func (d *Draw) GetSummary() Summary {
	return Summary{LockTime: d.commitment.Rules.LockTime, Fingerprint: d.commitment.Fingerprint, Status: d.GetStatus()}
}
