package session

import (
	"slices"

	"spinoff/game/list"
	"spinoff/game/store"
)

// ListWinnersSince returns the IDs of the entries that won on the wheel of the list listID in games with an ID above
// after, in ascending order and without duplicates. A winner or a survivor counts whether it was kept or removed.
// Being put out is no win, nor is a voided spin or one that database version 1 stored, which has no entry ID.
func ListWinnersSince(database *store.Store, listID store.ListID, after store.GameID) ([]list.EntryID, error) {
	var ids []list.EntryID
	err := database.ForEachGameAfter(Kind, listID.GetGroupKey(), after, func(stored store.Game) error {
		result, err := stored.DecodeReport[Result]()
		if _, id := result.getWinner(); id != 0 {
			ids = append(ids, id)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	slices.Sort(ids)
	return slices.Compact(ids), nil
}
