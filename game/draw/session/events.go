package session

import (
	"context"
	"slices"

	"spinoff/game/draw"
)

// drawEvent is one step after the lock.
type drawEvent struct {
	// TypedValue is the public value of the pending round as typed so far. IsCorrection is set if a digit was deleted.
	TypedValue   *string `json:"typed,omitzero"`
	IsCorrection bool    `json:"corrected,omitzero"`
	// AddedPrize starts a round, which is witnessed unless RunOutcome is set too.
	AddedPrize *draw.Prize `json:"added,omitzero"`
	// RunOutcome records that the pending round was drawn.
	RunOutcome *draw.Outcome `json:"ran,omitzero"`
	// RevealedCount records that the places from 1 to RevealedCount have been presented.
	RevealedCount int `json:"seen,omitzero"`
	// AbsentPlace records that the winner of this place is absent.
	AbsentPlace int `json:"absent,omitzero"`
	// SkippedPlaces follows a reveal or an absence. It has a place once for each holder who had won elsewhere.
	SkippedPlaces []int `json:"skipped,omitempty"`
	// LaterDraws records that the raffle was resumed after them.
	LaterDraws *draw.RelatedDraws `json:"resumed,omitzero"`
}

func (e drawEvent) isReveal() bool  { return e.RevealedCount > 0 }
func (e drawEvent) isAbsence() bool { return e.AbsentPlace > 0 }

// isPresented reports whether e has a result scene of its own.
func (e drawEvent) isPresented() bool { return e.TypedValue == nil && e.LaterDraws == nil }

// placeRange is the places from first to last inclusive, counted from 1.
type placeRange struct{ first, last int }

var noPlaces = placeRange{first: 1, last: 0}

func (r placeRange) countPlaces() int { return r.last - r.first + 1 }
func (r placeRange) isEmpty() bool    { return r.last < r.first }

// applyEvent changes d.draw, and does not append event to the log.
func (d *drawState) applyEvent(ctx context.Context, event drawEvent) error {
	var err error
	if event.AddedPrize != nil {
		err = d.draw.AddPrize(*event.AddedPrize, event.RunOutcome == nil)
	}
	switch {
	case err != nil:
	case event.IsCorrection:
		d.draw.RecordCorrection()
	case event.LaterDraws != nil:
		d.draw.SetLaterDraws(event.LaterDraws)
	case event.RunOutcome != nil:
		err = d.draw.ReplayOutcome(ctx, *event.RunOutcome)
		d.revealUnlessRaffle()
	case event.isAbsence():
		err = d.draw.MarkAbsent(event.AbsentPlace, draw.ReasonAbsent)
	case event.isReveal():
		d.revealThrough(event.RevealedCount)
	}
	for _, place := range event.SkippedPlaces {
		if err == nil {
			err = d.draw.MarkAbsent(place, draw.ReasonWonElsewhere)
		}
	}
	return err
}

// getLastReveal returns the places of the last reveal event, or noPlaces.
func (d *drawState) getLastReveal() placeRange {
	places := noPlaces
	for _, event := range slices.Backward(d.Events) {
		if !event.isReveal() {
			continue
		}
		if !places.isEmpty() {
			places.first = event.RevealedCount + 1
			break
		}
		places.last = event.RevealedCount
	}
	return places
}

// getLastEvent returns the last presented event, or the zero event if there is none.
func (d *drawState) getLastEvent() drawEvent {
	for _, event := range slices.Backward(d.Events) {
		if event.isPresented() {
			return event
		}
	}
	return drawEvent{}
}

// getCurrentPlaces returns the places that the last event presented, or noPlaces.
func (d *drawState) getCurrentPlaces() placeRange {
	switch event := d.getLastEvent(); {
	case event.isAbsence():
		return placeRange{event.AbsentPlace, event.AbsentPlace}
	case event.isReveal():
		return d.getLastReveal()
	}
	return noPlaces
}

// getTypedValue returns what has been typed of the pending round's public value.
func (d *drawState) getTypedValue() string {
	for _, event := range slices.Backward(d.Events) {
		if event.TypedValue != nil {
			return *event.TypedValue
		}
		if event.isPresented() {
			break
		}
	}
	return ""
}
