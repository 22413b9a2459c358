package session

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"

	"spinoff/game/draw"
	"spinoff/game/store"
)

// drawProgress identifies the first EventCount events of a draw. Its zero value is that of no draw.
type drawProgress struct {
	EventCount int    `json:"event_count"`
	EventsHash string `json:"events_hash"`
}

func computeProgress(events []drawEvent) drawProgress {
	hasher := sha256.New()
	for _, event := range events {
		hasher.Write(store.EncodeJSON(event))
	}
	return drawProgress{len(events), hex.EncodeToString(hasher.Sum(nil))}
}

// RecordReplacedDraws prepares backup to replace current, so that a restore cannot conceal a redraw. Each draw of
// current that backup lacks, or has in an earlier or a different state, becomes a deleted draw of backup.
// If there is any, backup is left without a current draw, since only ResumeRaffle notes later draws on a receipt.
func RecordReplacedDraws(ctx context.Context, current, backup *store.Store) (recordedCount int, err error) {
	candidates, err := listDrawRecords(ctx, current)
	if err != nil {
		return 0, err
	}
	deletedDraws, err := loadDeletedDraws(backup)
	if err != nil {
		return 0, err
	}
	index, err := newBackupIndex(backup, deletedDraws.GetValue())
	if err != nil {
		return 0, err
	}
	records := deletedDraws.GetValue()
	for _, candidate := range candidates {
		isKnown, err := index.containsDraw(candidate)
		if err != nil || ctx.Err() != nil {
			return 0, cmp.Or(err, ctx.Err())
		}
		if isKnown {
			continue
		}
		if candidate.GroupKey.GetListID() != 0 {
			candidate.GroupKey = "" // The ID may be that of another list in backup.
		}
		candidate.NameKeys = nil
		if findNameKeys(records, candidate.EntriesHash) == nil {
			if candidate.NameKeys, err = candidates.loadNameKeys(current, candidate.EntriesHash); err != nil {
				return 0, err
			}
		}
		records = append(records, candidate)
		recordedCount++
	}
	if recordedCount == 0 {
		return 0, nil
	}
	return recordedCount, deletedDraws.SaveValueWith(records, func(tx *store.Tx) { tx.ClearCurrentGame(Kind) })
}

// drawRecords are the deleted draws of a database, followed by a record without NameKeys of each stored one.
type drawRecords []deletedDraw

func listDrawRecords(ctx context.Context, database *store.Store) (drawRecords, error) {
	deletedDraws, err := loadDeletedDraws(database)
	if err != nil {
		return nil, err
	}
	records := deletedDraws.GetValue()
	err = database.ForEachGame(store.Filter{Kind: Kind}, func(stored store.Game) error {
		record, _, err := loadDrawRecord(database, stored.ID)
		records = append(records, record)
		return cmp.Or(err, ctx.Err())
	})
	return records, err
}

// loadNameKeys prefers those of a deleted draw, whose entries database may no longer have.
func (r drawRecords) loadNameKeys(database *store.Store, entriesHash store.Hash) ([]byte, error) {
	if keys := findNameKeys(r, entriesHash); keys != nil {
		return keys, nil
	}
	return loadNameKeys(database, entriesHash)
}

// backupIndex finds the draws of a backup by their fingerprints.
type backupIndex struct {
	backup    *store.Store
	storedIDs map[draw.Hash]store.GameID
	deleted   map[drawVersion]bool
}

type drawVersion struct {
	fingerprint draw.Hash
	progress    drawProgress
}

func newBackupIndex(backup *store.Store, deletedDraws []deletedDraw) (backupIndex, error) {
	index := backupIndex{backup, map[draw.Hash]store.GameID{}, map[drawVersion]bool{}}
	for _, record := range deletedDraws {
		index.deleted[drawVersion{record.Fingerprint, record.Progress}] = true
	}
	err := backup.ForEachGame(store.Filter{Kind: Kind}, func(stored store.Game) error {
		summary, err := stored.DecodeReport[draw.Summary]()
		index.storedIDs[summary.Fingerprint] = stored.ID
		return err
	})
	return index, err
}

// containsDraw reports whether the backup has record, or stores its draw with at least the same events.
func (index backupIndex) containsDraw(record deletedDraw) (bool, error) {
	if index.deleted[drawVersion{record.Fingerprint, record.Progress}] {
		return true, nil
	}
	log, err := store.LoadGame[drawSetup, drawEvent](index.backup, index.storedIDs[record.Fingerprint])
	if err != nil || !log.IsStored() || len(log.Events) < record.Progress.EventCount {
		return false, err
	}
	if record.Progress == (drawProgress{}) {
		return log.IsFinished, nil
	}
	return computeProgress(log.Events[:record.Progress.EventCount]) == record.Progress, nil
}
