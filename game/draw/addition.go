package draw

import (
	"slices"

	"spinoff/game/list"
	"spinoff/game/message"
)

// maxAdditionCount limits the prizes that are added to one draw.
const maxAdditionCount = 100

// Addition is a prize that was added after the locked round. Its places follow AfterPlace, the last one revealed
// by then, and the hidden places move up.
type Addition struct {
	Prize
	AfterPlace int `json:"after_place"`
	// AbsenceCount is the number of absences before the addition.
	AbsenceCount int `json:"after_absences"`
	// IsWitnessed additions wait for a public value from DefaultSource.
	IsWitnessed bool `json:"witnessed"`
	// Fingerprint commits to the fields above, and is shown before the rolls.
	Fingerprint     Hash   `json:"fingerprint"`
	PublicValue     string `json:"public"`
	CorrectionCount int    `json:"corrections,omitzero"`
}

// Round is the locked prizes or an addition.
type Round struct {
	Fingerprint Hash
	// Source is zero if the round is not witnessed.
	Source Source
	// PublicValue is empty until a witnessed round is drawn. In version 1 it may be any text.
	PublicValue string
	// AddedPrize is nil for the locked round.
	AddedPrize *Prize
}

// IsWitnessed reports whether the round takes a public value.
func (r Round) IsWitnessed() bool { return r.Source != Source{} }

// GetLatestRound returns the last addition or, if there is none, the locked round.
func (d *Draw) GetLatestRound() Round { return d.getRound(len(d.additions)) }

// GetRound returns the round that filled place.
func (d *Draw) GetRound(place int) Round {
	return d.getRound(d.getRoundNumber(int(d.prizeIndexes[place-1])))
}

// getRoundNumber returns 0 for a locked prize, and counts additions from 1.
func (d *Draw) getRoundNumber(prizeIndex int) int {
	return max(prizeIndex-len(d.commitment.Rules.Prizes)+1, 0)
}

func (d *Draw) getRound(roundNumber int) Round {
	rules := d.commitment.Rules
	round := Round{Fingerprint: d.commitment.Fingerprint, Source: rules.Source, PublicValue: d.publicValue}
	isWitnessed := rules.IsWitnessed
	if roundNumber > 0 {
		addition := d.additions[roundNumber-1]
		round = Round{Fingerprint: addition.Fingerprint, PublicValue: addition.PublicValue, AddedPrize: &addition.Prize}
		isWitnessed = addition.IsWitnessed
	}
	if isWitnessed && !round.IsWitnessed() {
		round.Source = DefaultSource
	}
	return round
}

// computeRoundSeed does not depend on an added prize's name, whose spelling the organiser could otherwise vary.
func (d *Draw) computeRoundSeed(roundNumber int) Hash {
	seed := d.commitment.computeSeed(d.publicValue)
	if roundNumber == 0 {
		return seed
	}
	return newHasher(d.commitment.Version, "added seed").
		addHash(seed).addNumber(roundNumber).addText(d.additions[roundNumber-1].PublicValue).computeSum()
}

func (d *Draw) hasPendingAddition() bool {
	return d.drawnAdditionCount < len(d.additions)
}

// CanAddPrize reports whether the draw is in a state and of a version in which AddPrize can succeed.
func (d *Draw) CanAddPrize() bool { return !d.HasPendingRound() && d.commitment.Version != version1 }

// AddPrize starts a round for prize, which DrawWinners then draws. prize may have only a condition that was locked.
// If it returns an error, d is unchanged.
func (d *Draw) AddPrize(prize Prize, isWitnessed bool) error {
	prize.Name = list.NormalizeWhitespace(prize.Name)
	if err := d.validateAddition(prize); err != nil {
		return err
	}
	winnerCount := d.remainder.sampler.countPossibleWinners(findConditionNumber(d.conditions, prize.Condition))
	if winnerCount < int64(prize.Quantity) {
		return message.New("draw_errors.too_few_left").With("Prize", prize.DescribePrize()).
			With("Count", winnerCount).ToError()
	}
	d.appendAddition(prize, isWitnessed)
	return nil
}

func (d *Draw) validateAddition(prize Prize) error {
	switch {
	case !d.CanAddPrize():
		return message.New("draw_errors.cannot_add_prize").ToError()
	case len(d.additions) == maxAdditionCount:
		return message.New("draw_errors.too_many_additions").With("Maximum", maxAdditionCount).ToError()
	case !prize.Condition.IsZero() && !slices.Contains(d.conditions, prize.Condition):
		return message.New("draw_errors.condition_not_locked").
			With("Condition", quoteText(prize.Condition.String())).ToError()
	}
	return ValidatePrizes([]Prize{{Quantity: d.CountPlaces()}, prize})
}

func (d *Draw) appendAddition(prize Prize, isWitnessed bool) {
	addition := Addition{
		Prize:        prize,
		AfterPlace:   d.revealedCount,
		AbsenceCount: len(d.absences),
		IsWitnessed:  isWitnessed,
	}
	hasher := newHasher(d.commitment.Version, "added").addHash(d.GetLatestRound().Fingerprint)
	addition.Fingerprint = prize.addToHasher(hasher, d.commitment.Version).
		addNumber(addition.AfterPlace).addNumber(addition.AbsenceCount).addBool(isWitnessed).computeSum()
	d.additions = append(d.additions, addition)
}

func (d *Draw) drawAddition(publicValue string) {
	addition := &d.additions[len(d.additions)-1]
	addition.PublicValue = publicValue
	numbers := newStream(d.computeRoundSeed(len(d.additions)))
	condition := findConditionNumber(d.conditions, addition.Condition)
	winnerIndexes := make([]int64, addition.Quantity)
	for i := range winnerIndexes {
		winnerIndexes[i] = d.remainder.sampler.drawWinner(numbers, condition)
	}
	prizeIndex := uint16(len(d.commitment.Rules.Prizes) + len(d.additions) - 1)
	offset := addition.AfterPlace
	// Concat leaves the old slices to the clones and the sampler that share them.
	d.winnerIndexes = slices.Concat(d.winnerIndexes[:offset], winnerIndexes, d.winnerIndexes[offset:])
	d.prizeIndexes = slices.Concat(
		d.prizeIndexes[:offset], slices.Repeat([]uint16{prizeIndex}, addition.Quantity), d.prizeIndexes[offset:])
	d.drawnAdditionCount++
	d.remainder.changeCount++
}
