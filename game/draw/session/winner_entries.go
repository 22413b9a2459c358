package session

import (
	"slices"

	"spinoff/game/draw"
	"spinoff/game/list"
	wheelsession "spinoff/game/prizewheel/session"
	"spinoff/game/store"
)

// loadCurrentList returns the draw's list as it is stored now, which has the ID 0 if it has been deleted.
func (d *drawState) loadCurrentList(database *store.Store) (store.List, error) {
	cached := d.list
	cached.ID = d.ListID
	return database.ReloadList(cached)
}

// hasIDsOf reports whether the IDs in the draw's snapshot refer to the entries of current.
func (d *drawState) hasIDsOf(current store.List) bool {
	return d.Setup.HasEntryIDs || current.SharesIDsWith(d.Game)
}

// canWinAgain reports whether a ticket wins and not a person, so that a winner stays in the list's later raffles.
func (d *drawState) canWinAgain() bool { return d.OncePer == draw.OncePerTicket }

// markEntriesAbsent returns current with the person at poolIndex absent, and no longer drawn.
func (d *drawState) markEntriesAbsent(current store.List, poolIndex int64) list.List {
	indexes := d.findEntryIndexes(current, []int64{poolIndex})
	updated := current.AddStatus(list.StatusAbsent, indexes...)
	if d.canWinAgain() {
		return updated
	}
	return updated.ClearStatus(list.StatusDrawn, indexes...)
}

// markEntriesDrawn returns current with the winners of places drawn.
func (d *drawState) markEntriesDrawn(current store.List, places placeRange) list.List {
	var poolIndexes []int64
	for place := places.first; place <= places.last; place++ {
		poolIndexes = append(poolIndexes, d.draw.GetWinnerIndex(place))
	}
	return current.AddStatus(list.StatusDrawn, d.findEntryIndexes(current, poolIndexes)...)
}

// skipOtherWinners passes each of places on while its holder has won since the lock, on the wheel or in another
// raffle. It returns drawEvent.SkippedPlaces.
func (d *drawState) skipOtherWinners(database *store.Store, current store.List, places placeRange) ([]int, error) {
	if !d.hasIDsOf(current) {
		return nil, nil
	}
	wheelWinnerIDs, err := wheelsession.ListWinnersSince(database, d.ListID, d.ID)
	if err != nil {
		return nil, err
	}
	hasWon := map[list.EntryID]bool{}
	for _, id := range wheelWinnerIDs {
		hasWon[current.ResolveMerges(id)] = true
	}
	for index, entry := range current.Entries {
		if current.IsDrawn(index) {
			hasWon[entry.ID] = true
		}
	}
	hasHolderWon := func(place int) bool {
		return slices.ContainsFunc(d.listPersonIDs(current, d.draw.GetWinnerIndex(place)), func(id list.EntryID) bool {
			return hasWon[current.ResolveMerges(id)]
		})
	}
	var skippedPlaces []int
	for place := places.first; place <= places.last; place++ {
		for hasHolderWon(place) {
			if err := d.draw.MarkAbsent(place, draw.ReasonWonElsewhere); err != nil {
				return nil, err
			}
			skippedPlaces = append(skippedPlaces, place)
		}
	}
	return skippedPlaces, nil
}

// listPersonIDs returns the IDs of the person at poolIndex, without namesakes that have another identity key.
func (d *drawState) listPersonIDs(current store.List, poolIndex int64) []list.EntryID {
	pool := d.draw.GetPool()
	identityKey := current.GetIdentityKey(pool.GetEntryID(poolIndex))
	return slices.DeleteFunc(pool.ListPersonEntryIDs(poolIndex), func(id list.EntryID) bool {
		return current.GetIdentityKey(id) != identityKey
	})
}

// findEntryIndexes returns the indexes in current, which may have been edited since the lock, of the persons at
// poolIndexes. It ignores tickets and draw.NoWinnerIndex.
func (d *drawState) findEntryIndexes(current store.List, poolIndexes []int64) []int {
	if !d.hasIDsOf(current) {
		return d.findEntryIndexesByName(current, poolIndexes)
	}
	var ids []list.EntryID
	for _, poolIndex := range poolIndexes {
		ids = append(ids, d.listPersonIDs(current, poolIndex)...)
	}
	return current.FindEntryIndexes(ids...)
}

// findEntryIndexesByName is findEntryIndexes for a list that was edited under version 1, after the lock.
func (d *drawState) findEntryIndexesByName(current store.List, poolIndexes []int64) (indexes []int) {
	foldedNames := map[string]bool{}
	for _, poolIndex := range poolIndexes {
		foldedNames[list.FoldName(d.draw.GetPool().GetName(poolIndex))] = true
	}
	for index, entry := range current.Entries {
		if foldedNames[list.FoldName(entry.Name)] {
			indexes = append(indexes, index)
		}
	}
	return indexes
}
