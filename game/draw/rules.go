package draw

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"spinoff/game/list"
	"spinoff/game/message"
)

// Rules is everything other than the pool that a lock fixes.
type Rules struct {
	Title    string    `json:"title"`
	LockTime time.Time `json:"locked"`
	// IsWitnessed makes the draw wait for a public value from Source, whose default is DefaultSource.
	// Version 1 has no Source.
	IsWitnessed bool    `json:"witnessed"`
	Source      Source  `json:"source,omitzero"`
	Prizes      []Prize `json:"prizes"`
	// OncePer defaults to Pool.GetDefaultOncePer. It is always OncePerTicket for a pool of only tickets.
	OncePer OncePer `json:"once_per"`
	// PreviousDraws is nil if no history is kept, which differs from an empty history.
	PreviousDraws *RelatedDraws `json:"earlier,omitempty"`
}

// CountPlaces returns the number of winners.
func (r Rules) CountPlaces() (placeCount int) {
	for _, prize := range r.Prizes {
		placeCount += prize.Quantity
	}
	return placeCount
}

// normalizeRules returns r as it is locked, with its defaults, and sharing no memory with r.
func (r Rules) normalizeRules(pool *Pool) Rules {
	r.Title = list.NormalizeWhitespace(r.Title)
	r.LockTime = r.LockTime.Truncate(time.Second)
	r.Prizes = slices.Clone(r.Prizes)
	for i := range r.Prizes {
		r.Prizes[i].Name = list.NormalizeWhitespace(r.Prizes[i].Name)
	}
	r.Source = cmp.Or(r.Source, DefaultSource)
	if !r.IsWitnessed {
		r.Source = Source{}
	}
	if !pool.HasEntries() {
		r.OncePer = OncePerTicket
	} else if r.OncePer == "" {
		r.OncePer = pool.GetDefaultOncePer()
	}
	r.PreviousDraws = r.PreviousDraws.normalizeDraws()
	return r
}

// ValidateForPool returns the error with which LockDraw would refuse r and pool, if any.
func (r Rules) ValidateForPool(pool *Pool) error {
	_, err := r.normalizeRules(pool).applyToPool(pool)
	return err
}

// applyToPool validates r, and returns a copy of pool with the persons and conditions that r defines.
func (r Rules) applyToPool(pool *Pool) (*Pool, error) {
	if err := r.validateFields(CurrentVersion); err != nil {
		return nil, err
	}
	applied := *pool
	applied.groupPersons(r.OncePer)
	applied.identifyNamesakes()
	if err := applied.evaluateConditions(r.ListConditions()); err != nil {
		return nil, err
	}
	if err := r.validatePickCount(&applied); err != nil {
		return nil, err
	}
	return &applied, r.validateEligibleCounts(&applied)
}

func (r Rules) validateFields(version Version) error {
	if err := errors.Join(titleValidator.validateText(r.Title), ValidatePrizes(r.Prizes)); err != nil {
		return err
	}
	isOncePerValid := r.OncePer == OncePerName || r.OncePer == OncePerRow || r.OncePer == OncePerTicket ||
		r.OncePer == OncePerPerson && version != version1
	switch {
	case !isOncePerValid:
		return message.New("draw_errors.once_per_invalid").With("Value", quoteText(string(r.OncePer))).ToError()
	case len(r.ListConditions()) > MaxConditionCount:
		return message.New("draw_errors.too_many_conditions").With("Maximum", MaxConditionCount).ToError()
	case !r.IsWitnessed && r.Source != Source{}:
		return errUnexpectedPublicValue
	case r.IsWitnessed && version != version1:
		if err := r.Source.validateAt(r.LockTime); err != nil {
			return err
		}
	}
	return r.PreviousDraws.validateDraws()
}

func (r Rules) computeDigest(version Version) Hash {
	hasher := newHasher(version, "rules").addText(r.Title).addText(r.LockTime.Format(time.RFC3339Nano)).
		addBool(r.IsWitnessed).addText(string(r.OncePer))
	if version != version1 {
		hasher.addText(string(r.Source.Kind)).addNumber(r.Source.NumberCount).addNumber(r.Source.MaxNumber).
			addText(r.Source.Name).addText(r.Source.Date)
	}
	hasher.addNumber(len(r.Prizes))
	for _, prize := range r.Prizes {
		prize.addToHasher(hasher, version)
	}
	return r.PreviousDraws.addToHasher(hasher).computeSum()
}
