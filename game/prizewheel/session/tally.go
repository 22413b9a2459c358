package session

import (
	"context"
	"slices"

	"spinoff/game/classroom"
	"spinoff/game/store"
)

// LoadTally counts the calls of current from its stored spins, except those that are voided, those of
// Last one standing, and those before RestartTally.
func LoadTally(ctx context.Context, database *store.Store, current store.List) (*classroom.Tally, error) {
	if err := classroom.ValidateSize(current.EntryCount); err != nil {
		return nil, err
	}
	class, err := store.LoadListRecord[classRecord](database, current.ID, classKey)
	if err != nil {
		return nil, err
	}
	tally := classroom.NewTally(current.List)
	// snapshot holds the entries of the previous spin, which the next one usually shares.
	snapshot := current
	err = store.ForEachSetupAfter(database, Kind, current.ID.GetGroupKey(), class.LastUncountedID,
		func(stored store.Game, setup spinSetup) error {
			result, err := stored.DecodeReport[Result]()
			switch {
			case err != nil || result.IsVoided || setup.IsElimination:
			case setup.Turn != nil:
				tally.AddTurn(setup.EntryID, stored.StartTime)
			default:
				snapshot, err = loadSnapshotWithCurrentIDs(database, snapshot, current, stored, setup)
				if err == nil && setup.EntryIndex >= 0 && setup.EntryIndex < len(snapshot.Entries) {
					tally.AddRandomSpin(snapshot.Entries[setup.EntryIndex].ID, stored.StartTime, snapshot.List)
				}
			}
			if err != nil {
				return err
			}
			return ctx.Err()
		})
	return tally, err
}

// loadSnapshotWithCurrentIDs returns the list of a spin, in which each entry has its ID in current. It reuses the
// entries of cached if they are the same.
func loadSnapshotWithCurrentIDs(
	database *store.Store, cached, current store.List, stored store.Game, setup spinSetup,
) (snapshot store.List, err error) {
	snapshot.List, err = database.LoadSnapshot(cached, stored, setup.PackedState)
	if err != nil || setup.EntryID != 0 || current.SharesIDsWith(stored) {
		snapshot.EntriesHash = stored.EntriesHash
		snapshot.IDsHash = stored.IDsHash
		return snapshot, err
	}
	// The list was edited under version 1, so only a name identifies an entry.
	findID := current.NewIDFinder()
	snapshot.Entries = slices.Clone(snapshot.Entries)
	for index := range snapshot.Entries {
		snapshot.Entries[index].ID = findID(snapshot.Entries[index].Name)
	}
	return snapshot, nil
}
