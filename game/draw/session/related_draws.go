package session

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"spinoff/game/draw"
	"spinoff/game/store"
)

const deletedDrawsKey = "deleted draws"

// deletedDraw is the record of a deleted draw. It holds no names, and prevents deletion from concealing a redraw.
type deletedDraw struct {
	GroupKey    store.GroupKey `json:"topic"`
	EntriesHash store.Hash     `json:"entries,omitzero"`
	// Tickets and NameKeys, from draw.PackNameKeys, are missing in a record of database version 1.
	Tickets  string `json:"tickets,omitzero"`
	NameKeys []byte `json:"name_keys,omitempty"`
	draw.Summary
	// Progress tells apart the states of one draw in a backup and elsewhere. Older records have none.
	Progress drawProgress `json:"progress,omitzero"`
}

func loadDeletedDraws(database *store.Store) (*store.Settings[[]deletedDraw], error) {
	return store.LoadSettings[[]deletedDraw](database, deletedDrawsKey, nil)
}

// loadDrawRecord returns the record of the draw id, without NameKeys.
func loadDrawRecord(database *store.Store, id store.GameID) (record deletedDraw, isStored bool, err error) {
	log, err := store.LoadGame[drawSetup, drawEvent](database, id)
	if err != nil || !log.IsStored() {
		return deletedDraw{}, false, err
	}
	record = deletedDraw{
		GroupKey: log.GroupKey, EntriesHash: log.EntriesHash, Tickets: log.Setup.Lock.Tickets,
		Progress: computeProgress(log.Events),
	}
	record.Summary, err = log.DecodeReport[draw.Summary]()
	return record, true, err
}

// findNameKeys returns the NameKeys that one of records has for entriesHash, or nil.
func findNameKeys(records []deletedDraw, entriesHash store.Hash) []byte {
	for _, record := range records {
		if record.EntriesHash == entriesHash && record.NameKeys != nil {
			return record.NameKeys
		}
	}
	return nil
}

func loadNameKeys(database *store.Store, entriesHash store.Hash) ([]byte, error) {
	entries, err := database.LoadEntries(entriesHash)
	return draw.PackNameKeys(entries), err
}

// DeleteDraw deletes stored from the history and, in the same transaction, records it for later receipts.
// If it returns an error, nothing has changed.
func DeleteDraw(database *store.Store, stored store.Game) error {
	record, isStored, err := loadDrawRecord(database, stored.ID)
	if err != nil || !isStored {
		return err
	}
	deletedDraws, err := loadDeletedDraws(database)
	if err != nil {
		return err
	}
	records := deletedDraws.GetValue()
	if findNameKeys(records, record.EntriesHash) == nil {
		if record.NameKeys, err = loadNameKeys(database, record.EntriesHash); err != nil {
			return err
		}
	}
	records = append(records, record)
	return database.DeleteGameWith(stored.ID, func(tx *store.Tx) { deletedDraws.WriteValue(tx, records) })
}

// relationTester finds out whether other draws are related to one plan. It caches the result for each pool.
type relationTester struct {
	overlap         draw.OverlapTester
	groupKey        store.GroupKey
	resultByTickets map[string]bool
	resultByEntries map[store.Hash]bool
}

func (r resolvedPlan) newRelationTester() relationTester {
	t := relationTester{
		overlap: r.pool.NewOverlapTester(), groupKey: r.getGroupKey(),
		resultByTickets: map[string]bool{"": false}, resultByEntries: map[store.Hash]bool{"": false},
	}
	if r.HasList() {
		t.resultByEntries[r.list.EntriesHash] = true
	}
	return t
}

func (t relationTester) sharesTicket(text string) bool {
	result, isCached := t.resultByTickets[text]
	if !isCached {
		tickets, err := draw.ParseTickets(text)
		result = err == nil && t.overlap.SharesTicket(tickets)
		t.resultByTickets[text] = result
	}
	return result
}

func (t relationTester) isStoredDrawRelated(database *store.Store, stored store.SetupValue) (bool, error) {
	if stored.GroupKey == t.groupKey || t.sharesTicket(stored.Text) {
		return true, nil
	}
	if _, isCached := t.resultByEntries[stored.EntriesHash]; !isCached {
		entries, err := database.LoadEntries(stored.EntriesHash)
		if err != nil {
			return false, err
		}
		t.resultByEntries[stored.EntriesHash] = t.overlap.SharesName(entries)
	}
	return t.resultByEntries[stored.EntriesHash], nil
}

// isDeletedDrawRelated must be called for the records in order, since only the first of a list has its NameKeys.
func (t relationTester) isDeletedDrawRelated(record deletedDraw) bool {
	if t.overlap.SharesNameKey(record.NameKeys) {
		t.resultByEntries[record.EntriesHash] = true
	}
	if ticketRange, ok := strings.CutPrefix(string(record.GroupKey), ticketGroupPrefix); ok && record.Tickets == "" {
		record.Tickets = ticketRange
	}
	return record.GroupKey == t.groupKey || t.sharesTicket(record.Tickets) || t.resultByEntries[record.EntriesHash]
}

// loadRelatedDraws returns the draws, including deleted ones, that are from r's list or share a ticket or a name with
// its pool. If after is stored, they are only those that were locked after it.
func (r resolvedPlan) loadRelatedDraws(
	ctx context.Context, database *store.Store, after store.Game,
) (*draw.RelatedDraws, error) {
	storedDraws, err := database.ListSetupValues(Kind, after.ID, "$.terms.tickets")
	if err != nil {
		return nil, err
	}
	tester := r.newRelationTester()
	related := &draw.RelatedDraws{}
	for _, stored := range slices.Backward(storedDraws) {
		isRelated, err := tester.isStoredDrawRelated(database, stored)
		if err == nil && isRelated {
			err = appendStoredDraw(related, database, stored.ID)
		}
		if err != nil || ctx.Err() != nil {
			return nil, cmp.Or(err, ctx.Err())
		}
	}
	slices.Reverse(related.Latest)
	deletedDraws, err := loadDeletedDraws(database)
	if err != nil {
		return nil, err
	}
	for _, record := range deletedDraws.GetValue() {
		// A record's time is in whole seconds.
		isLater := !after.IsStored() || !record.LockTime.Before(after.StartTime.Truncate(time.Second))
		if tester.isDeletedDrawRelated(record) && isLater {
			related.Count++
			related.Latest = append(related.Latest, record.Summary)
		}
	}
	slices.SortStableFunc(related.Latest, func(a, b draw.Summary) int { return a.LockTime.Compare(b.LockTime) })
	return related, nil
}

// appendStoredDraw counts the draw id in related, and lists it unless related.Latest is full.
func appendStoredDraw(related *draw.RelatedDraws, database *store.Store, id store.GameID) error {
	related.Count++
	if len(related.Latest) == draw.MaxListedDrawCount {
		return nil
	}
	stored, err := database.LoadGameRow(id)
	if err != nil {
		return err
	}
	summary, err := stored.DecodeReport[draw.Summary]()
	related.Latest = append(related.Latest, summary)
	return err
}
