package draw

import (
	"slices"
	"time"

	"spinoff/game/message"
)

// Status is how a draw ended.
type Status string

// The statuses.
const (
	StatusFinished  Status = "finished"  // every place was revealed
	StatusStopped   Status = "stopped"   // the winners were drawn, but not all were revealed
	StatusAbandoned Status = "abandoned" // locked, and never drawn
)

// DescribeStatus returns s as a word in lower case.
func (s Status) DescribeStatus() message.Message {
	switch s {
	case StatusAbandoned:
		return message.New("draw.status_abandoned")
	case StatusStopped:
		return message.New("draw.status_stopped")
	default:
		return message.New("draw.status_finished")
	}
}

// Summary is what a receipt records of another draw.
type Summary struct {
	LockTime    time.Time `json:"locked"`
	Fingerprint Hash      `json:"fingerprint"`
	Status      Status    `json:"ended"`
}

// MaxListedDrawCount limits RelatedDraws.Latest.
const MaxListedDrawCount = 20

// RelatedDraws are other draws whose pools share a ticket or a name with this one's.
type RelatedDraws struct {
	Count int `json:"count"`
	// Latest is oldest first.
	Latest []Summary `json:"latest"`
}

// normalizeDraws returns a copy with the last MaxListedDrawCount draws, at whole seconds. It returns nil for nil.
func (r *RelatedDraws) normalizeDraws() *RelatedDraws {
	if r == nil {
		return nil
	}
	normalized := &RelatedDraws{Count: max(r.Count, len(r.Latest)), Latest: []Summary{}}
	for _, summary := range r.Latest[max(0, len(r.Latest)-MaxListedDrawCount):] {
		summary.LockTime = summary.LockTime.Truncate(time.Second)
		normalized.Latest = append(normalized.Latest, summary)
	}
	return normalized
}

// validateDraws accepts nil.
func (r *RelatedDraws) validateDraws() error {
	hasUnknownStatus := func(s Summary) bool {
		return s.Status != StatusFinished && s.Status != StatusStopped && s.Status != StatusAbandoned
	}
	if r != nil && (len(r.Latest) > min(r.Count, MaxListedDrawCount) || slices.ContainsFunc(r.Latest, hasUnknownStatus)) {
		return message.New("draw_errors.earlier_draws_invalid").ToError()
	}
	return nil
}

// addToHasher adds nothing for nil.
func (r *RelatedDraws) addToHasher(hasher *fieldHasher) *fieldHasher {
	if r == nil {
		return hasher
	}
	hasher.addNumber(r.Count)
	for _, summary := range r.Latest {
		hasher.addText(summary.LockTime.Format(time.RFC3339Nano)).addHash(summary.Fingerprint).
			addText(string(summary.Status))
	}
	return hasher
}
