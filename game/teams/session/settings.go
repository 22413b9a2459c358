package session

import (
	"slices"

	"spinoff/game/list"
	"spinoff/game/store"
	"spinoff/game/teams"
)

const settingsKey store.RecordKey = "team settings"

// Settings apply to every grouping of one class. They are stored with its list, and with no game.
type Settings struct {
	Rules []teams.Rule `json:"rules,omitempty"`
	// BalancedColumns are names of the list's attributes.
	BalancedColumns  []string `json:"balance,omitempty"`
	SeeksNewPartners bool     `json:"new_partners,omitzero"`
}

// LoadSettings returns the stored settings of the list listID.
func LoadSettings(database *store.Store, listID store.ListID) (Settings, error) {
	return store.LoadListRecord[Settings](database, listID, settingsKey)
}

// SaveSettings applies change to the stored settings of the list listID.
func SaveSettings(database *store.Store, listID store.ListID, change func(*Settings)) error {
	settings, err := LoadSettings(database, listID)
	if err != nil {
		return err
	}
	change(&settings)
	return database.RunTransaction(func(tx *store.Tx) { tx.WriteListRecord(listID, settingsKey, settings) })
}

// RestrictToList returns s without the rules of which class has fewer than two entries left,
// and without the columns that it no longer keeps.
func (s Settings) RestrictToList(class list.List) Settings {
	s.Rules = slices.DeleteFunc(slices.Clone(s.Rules), func(rule teams.Rule) bool {
		return len(class.FindEntryIndexes(rule.IDs...)) < 2
	})
	s.BalancedColumns = slices.DeleteFunc(slices.Clone(s.BalancedColumns), func(name string) bool {
		_, isKept := class.FindAttribute(name)
		return !isKept
	})
	return s
}
