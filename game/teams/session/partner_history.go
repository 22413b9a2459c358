package session

import (
	"slices"

	"spinoff/game/store"
	"spinoff/game/teams"
)

const partnerHistoryKey store.RecordKey = "earlier teams"

// PartnerHistory is the groupings that count as a class's earlier partners, oldest first.
type PartnerHistory []earlierGrouping

type earlierGrouping struct {
	GameID store.GameID  `json:"game"`
	Rounds []teams.Round `json:"rounds"`
}

// LoadPartnerHistory returns the history of the list listID, without the grouping excludedID.
func LoadPartnerHistory(database *store.Store, listID store.ListID, excludedID store.GameID) (PartnerHistory, error) {
	history, err := store.LoadListRecord[PartnerHistory](database, listID, partnerHistoryKey)
	return slices.DeleteFunc(history, func(earlier earlierGrouping) bool { return earlier.GameID == excludedID }), err
}

// ClearPartnerHistory forgets the earlier partners of the list listID. Their games stay in the History.
func ClearPartnerHistory(database *store.Store, listID store.ListID) error {
	return database.RunTransaction(func(tx *store.Tx) { PartnerHistory{}.writeRecord(tx, listID) })
}

// ListRounds returns the rounds of all groupings.
func (h PartnerHistory) ListRounds() (rounds []teams.Round) {
	for _, earlier := range h {
		rounds = append(rounds, earlier.Rounds...)
	}
	return rounds
}

// WriteWith saves h followed by added, which is stored, as the history of added's list. It drops the oldest groupings
// beyond teams.MaxEarlierRoundCount rounds, and does nothing for more people than the solver accepts.
func (h PartnerHistory) WriteWith(tx *store.Tx, added Grouping) {
	if added.ListID == 0 || added.CountPeople() > teams.MaxPersonCount {
		return
	}
	h = append(slices.Clip(h), earlierGrouping{added.ID, added.Rounds})
	for len(h.ListRounds()) > teams.MaxEarlierRoundCount {
		h = h[1:]
	}
	h.writeRecord(tx, added.ListID)
}

// writeReplacing saves h with updated instead of the grouping oldID, unless that has been forgotten.
func (h PartnerHistory) writeReplacing(tx *store.Tx, oldID store.GameID, updated Grouping) {
	if index := slices.IndexFunc(h, func(earlier earlierGrouping) bool { return earlier.GameID == oldID }); index >= 0 {
		h = slices.Clone(h)
		h[index] = earlierGrouping{updated.ID, updated.Rounds}
		h.writeRecord(tx, updated.ListID)
	}
}

func (h PartnerHistory) writeRecord(tx *store.Tx, listID store.ListID) {
	tx.WriteListRecord(listID, partnerHistoryKey, h)
}
