package draw

import (
	"context"
	"io"
	"slices"

	"spinoff/game/message"
)

// lockFile is a locked draw with its secret and every entry open.
type lockFile struct {
	LockHeader
	Entries EntryTable `json:"entries"`
}

// WriteLockFile writes the file that OpenLockFile reads. It holds the secret and every name.
func (d *Draw) WriteLockFile(ctx context.Context, w io.Writer) error {
	header := LockHeader{Format: lockFormat, Commitment: d.commitment, Digests: d.digests}
	return newReceiptWriter(ctx, w, header).finishWithEntries(&d.pool.entries)
}

// OpenLockFile returns the draw in the lock file at path, if the file's content gives its fingerprint.
func OpenLockFile(ctx context.Context, path string) (*Draw, error) {
	return openFile(ctx, path, func(ctx context.Context, input io.Reader) (*Draw, error) {
		file, err := readDocument[lockFile](ctx, input, lockFormat)
		if err != nil {
			return nil, err
		}
		locked, mismatch := file.verifyLock(file.Entries)
		if file.Entries.hasSealedEntries() {
			mismatch = Mismatch{message.New("receipt_errors.mismatch_entries")}
		}
		if mismatch != nil {
			return nil, message.New("receipt_errors.lock_changed").With("Reasons", message.Join("; ", mismatch...)).ToError()
		}
		return locked, nil
	})
}

// verifyLock returns the locked draw of h and entries, if they give h's fingerprint and are valid.
func (h LockHeader) verifyLock(entries EntryTable) (*Draw, Mismatch) {
	pool, err := h.buildPool(entries)
	if err != nil {
		return nil, Mismatch{message.New("receipt_errors.mismatch_pool_invalid").With("Cause", message.FromError(err))}
	}
	digests := computeDigests(pool, h.Commitment)
	if mismatch := h.compareDigests(pool, digests); mismatch != nil {
		return nil, mismatch
	}
	if h.computeFingerprint(digests) != h.Fingerprint {
		return nil, Mismatch{message.New("receipt_errors.mismatch_secret")}
	}
	err = h.Rules.validateFields(h.Version)
	if err == nil {
		err = h.applyPersonsAndConditions(pool)
	}
	if err == nil {
		err = h.Rules.validatePickCount(pool)
	}
	if err != nil {
		return nil, Mismatch{message.New("receipt_errors.mismatch_rules_invalid").With("Cause", message.FromError(err))}
	}
	return newDraw(pool, h.Commitment, digests), nil
}

func (h LockHeader) buildPool(entries EntryTable) (pool *Pool, err error) {
	var tickets *Tickets
	if h.Tickets != "" {
		tickets, err = ParseTickets(h.Tickets)
	}
	switch {
	case err != nil:
	case tickets != nil && entries.Len() == 0:
		pool = NewTicketPool(tickets)
	default:
		pool, err = newEntryPool(entries, tickets)
	}
	if err != nil {
		return nil, err
	}
	pool.ticketConditions = h.TicketConditions
	return pool, nil
}

func (h LockHeader) compareDigests(pool *Pool, digests Digests) (mismatch Mismatch) {
	hasOtherNames := digests.Names != h.Digests.Names
	isMixed := pool.tickets != nil && pool.HasEntries()
	switch {
	case pool.formatTickets() != h.Tickets, isMixed && h.Version == version1, hasOtherNames && !pool.HasEntries():
		mismatch = append(mismatch, message.New("receipt_errors.mismatch_tickets"))
	case hasOtherNames && isMixed:
		mismatch = append(mismatch, message.New("receipt_errors.mismatch_entries_or_tickets"))
	case hasOtherNames:
		mismatch = append(mismatch, message.New("receipt_errors.mismatch_entries"))
	case digests.Weights != h.Digests.Weights:
		mismatch = append(mismatch, message.New("receipt_errors.mismatch_weights"))
	}
	if digests.Rules != h.Digests.Rules {
		mismatch = append(mismatch, message.New("receipt_errors.mismatch_rules"))
	}
	return mismatch
}

// applyPersonsAndConditions groups the persons of pool, after validating them and its conditions against the rules.
func (h LockHeader) applyPersonsAndConditions(pool *Pool) error {
	if h.Version == version1 {
		pool.groupVersion1Persons(h.Rules.OncePer)
		return nil
	}
	entries := &pool.entries
	conditionCount := len(h.Rules.ListConditions())
	hasUnknownCondition := func(conditions ConditionSet) bool { return conditions>>conditionCount != 0 }
	switch {
	case !pool.HasEntries() && conditionCount > 0, hasUnknownCondition(pool.ticketConditions),
		slices.ContainsFunc(entries.conditions, hasUnknownCondition):
		return message.New("receipt_errors.conditions_unknown").ToError()
	case !entries.hasValidPersons(h.Rules.OncePer):
		return message.New("receipt_errors.persons_invalid").ToError()
	}
	pool.persons = newPersonGroups(entries.persons, entries.Len())
	return nil
}
