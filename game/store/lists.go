package store

import (
	"cmp"
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"spinoff/game/list"
)

// ListID identifies a saved list. It is never 0 and never reused.
type ListID int64

// GetGroupKey returns the GroupKey of the games played with the list.
func (id ListID) GetGroupKey() GroupKey { return GroupKey(fmt.Sprintf("list %d", id)) }

// GetListID is the inverse of ListID.GetGroupKey. It returns 0 for any other key.
func (key GroupKey) GetListID() (id ListID) {
	_, _ = fmt.Sscanf(string(key), "list %d", &id) // id stays 0 after an error.
	return id
}

// ListInfo describes a saved list without its entries.
type ListInfo struct {
	ID   ListID
	Name string
	// AudienceTitle replaces Name in scenes, unless it is empty.
	AudienceTitle string
	// HasShortNames is true if the audience sees each name as a first name and an initial.
	HasShortNames bool
	EntryCount    int
	// EntriesHash covers the names, weights and colors. IDsHash covers the IDs and stocks, and is empty
	// if the IDs are sequential and there is no stock.
	EntriesHash, IDsHash Hash
	attributesHash       Hash
	// migratedHash is the EntriesHash that the list had when version 2 gave it sequential IDs, if it is that old.
	migratedHash Hash
	nextEntryID  list.EntryID
	source       importSource
}

// GetAudienceTitle returns the title that the audience sees.
func (info ListInfo) GetAudienceTitle() string { return cmp.Or(info.AudienceTitle, info.Name) }

// SharesIDsWith reports whether the sequential IDs of version1Game's snapshot are those of the list's entries.
// That is so unless the list was edited between that game and the migration.
func (info ListInfo) SharesIDsWith(version1Game Game) bool {
	return info.migratedHash == version1Game.EntriesHash
}

// List is a saved list.
type List struct {
	ListInfo
	list.List
	// shortNames is parallel to the stored Entries if HasShortNames is true.
	shortNames []string
}

// SetShortNames returns l with HasShortNames set, and with the short names of its current entries.
func (l List) SetShortNames(isEnabled bool) List {
	l.HasShortNames = isEnabled
	l.shortNames = nil
	if isEnabled {
		l.shortNames = list.ShortenNames(l.Entries)
	}
	return l
}

// GetDisplayName returns the name that the audience sees for the entry at index.
func (l List) GetDisplayName(index int) string {
	if l.shortNames != nil {
		return l.shortNames[index]
	}
	return l.Entries[index].Name
}

// GetDisplayList returns l.List with display names. It must not be saved.
func (l List) GetDisplayList() list.List {
	if l.shortNames == nil {
		return l.List
	}
	return l.ReplaceNames(l.shortNames)
}

// ListPupilNames is ListDisplayNames with namesakes numbered, for a list in which each entry is one person.
func (l List) ListPupilNames() []string { return list.NumberNamesakes(l.GetDisplayList().Entries) }

// ListDisplayNames returns the GetDisplayName of every entry.
func (l List) ListDisplayNames() []string {
	names := make([]string, len(l.Entries))
	for index := range names {
		names[index] = l.GetDisplayName(index)
	}
	return names
}

const listInfoColumns = `id, name, audience_title, short_names, size, entries, coalesce(details_hash, ''),
	coalesce(attributes_hash, ''), migrated_hash, next_entry_id,
	source_name, source_hash, source_details_hash, source_absent_ids`

// getScanDestinations returns the fields for listInfoColumns.
func (info *ListInfo) getScanDestinations() []any {
	return []any{
		&info.ID, &info.Name, &info.AudienceTitle, &info.HasShortNames, &info.EntryCount, &info.EntriesHash, &info.IDsHash,
		&info.attributesHash, &info.migratedHash, &info.nextEntryID,
		&info.source.name, &info.source.entriesHash, &info.source.detailsHash, &info.source.packedAbsentIDs,
	}
}

// LoadListInfos returns the saved lists in order of name, without the item sets.
func (s *Store) LoadListInfos() ([]ListInfo, error) { return s.loadListInfos(false) }

func (s *Store) loadListInfos(areItemSets bool) (infos []ListInfo, err error) {
	err = s.queryRows(func(row *sql.Rows) error {
		infos = append(infos, ListInfo{})
		return row.Scan(infos[len(infos)-1].getScanDestinations()...)
	}, "SELECT "+listInfoColumns+" FROM lists WHERE (id IN (SELECT list FROM list_records WHERE key = ?)) = ?"+
		" ORDER BY name COLLATE NOCASE", itemSetKey, areItemSets)
	return infos, err
}

// LoadListInfo returns the description of the saved list id, or one with the ID 0 if it has been deleted.
func (s *Store) LoadListInfo(id ListID) (info ListInfo, err error) {
	err = s.queryRows(func(row *sql.Rows) error { return row.Scan(info.getScanDestinations()...) },
		"SELECT "+listInfoColumns+" FROM lists WHERE id = ?", id)
	return info, err
}

// LoadList returns the saved list id, or a List with the ID 0 if it has been deleted.
func (s *Store) LoadList(id ListID) (List, error) { return s.ReloadList(List{ID: id}) }

// ReloadList is LoadList for cached.ID. It reuses the entries, attributes and pictures of cached that are unchanged.
func (s *Store) ReloadList(cached List) (List, error) {
	var l List
	var packedState []byte
	err := s.queryRows(func(row *sql.Rows) error {
		return row.Scan(append(l.getScanDestinations(), &packedState)...)
	}, "SELECT "+listInfoColumns+", marks FROM lists WHERE id = ?", cached.ID)
	if err != nil || l.ID == 0 {
		return List{}, err
	}
	l.List, err = s.LoadSnapshot(cached, Game{EntriesHash: l.EntriesHash, IDsHash: l.IDsHash}, packedState)
	if err != nil {
		return List{}, err
	}
	l.reserveUsedIDs()
	l = l.SetShortNames(l.HasShortNames)
	l.List, err = s.loadAttributes(cached, l)
	if err != nil {
		return List{}, err
	}
	l.Pictures, err = s.loadListPictures(l.ID, cached.Pictures)
	return l, err
}

// reserveUsedIDs sets MaxRemovedID so that a new entry gets nextEntryID.
func (l *List) reserveUsedIDs() {
	l.MaxRemovedID = 0
	// If nextEntryID follows the entry count, no ID is missing, and the entries need not be scanned.
	if int(l.nextEntryID) > len(l.Entries)+1 && l.GetMaxID()+1 < l.nextEntryID {
		l.MaxRemovedID = l.nextEntryID - 1
	}
}

// loadAttributes returns l.List with the contents of the blob l.attributesHash, which cached may already hold.
func (s *Store) loadAttributes(cached, l List) (list.List, error) {
	if l.attributesHash == "" {
		return l.List, nil
	}
	if l.attributesHash == cached.attributesHash {
		l.Attributes = cached.Attributes
		l.IdentityKeys = cached.IdentityKeys
		l.MergeTargets = cached.MergeTargets
		return l.List, nil
	}
	data, err := s.loadBlob(detailsTable, l.attributesHash)
	if err != nil {
		return list.List{}, err
	}
	return l.UnpackAttributes(data)
}

// LoadSnapshot returns the entries with which game was played, and packedState, a list.List.PackState.
// A snapshot has no attributes and no pictures. It reuses the entries of cached if they have the same hashes.
func (s *Store) LoadSnapshot(cached List, game Game, packedState []byte) (snapshot list.List, err error) {
	snapshot = list.List{Entries: cached.Entries, Stocks: cached.Stocks}
	if cached.EntriesHash != game.EntriesHash || cached.IDsHash != game.IDsHash {
		snapshot, err = s.loadEntries(game.EntriesHash, game.IDsHash)
		if err != nil {
			return list.List{}, err
		}
	}
	return snapshot.UnpackState(packedState)
}

// FindListByEntries returns the oldest saved list that has exactly entries, or a List with the ID 0.
func (s *Store) FindListByEntries(entries []list.Entry) (List, error) {
	var id ListID
	err := s.queryRows(func(row *sql.Rows) error { return row.Scan(&id) },
		"SELECT id FROM lists WHERE entries = ? ORDER BY id LIMIT 1", hashData(list.PackEntries(entries)))
	if err != nil {
		return List{}, err
	}
	return s.LoadList(id)
}

// SaveList saves l, as a new list if its ID is 0. A name that another list has gets a number.
func (s *Store) SaveList(l List) (List, error) {
	packed, err := packList(l.List)
	if err != nil {
		return List{}, fmt.Errorf("save list %d: %w", l.ID, err)
	}
	return s.savePackedList(l, packed, nil)
}

// savePackedList saves l, whose blobs are packed. If source is nil, the list keeps its stored source.
func (s *Store) savePackedList(l List, packed packedList, source *importSource) (List, error) {
	infos, err := s.LoadListInfos()
	if err != nil {
		return List{}, err
	}
	var stored ListInfo
	if index := slices.IndexFunc(infos, func(info ListInfo) bool { return info.ID == l.ID }); index >= 0 {
		stored = infos[index]
		infos = slices.Delete(infos, index, index+1)
	}
	l.ListInfo = ListInfo{
		ID:             l.ID,
		Name:           findUnusedName(l.Name, infos),
		AudienceTitle:  l.AudienceTitle,
		HasShortNames:  stored.HasShortNames,
		EntryCount:     len(l.Entries),
		EntriesHash:    packed.entries.hash,
		IDsHash:        packed.ids.hash,
		attributesHash: packed.attributes.hash,
		migratedHash:   stored.migratedHash,
		nextEntryID:    max(stored.nextEntryID, l.GetMaxID()+1),
		source:         *cmp.Or(source, &stored.source),
	}
	l.reserveUsedIDs()
	l = l.SetShortNames(l.HasShortNames)
	storedPictures, err := s.LoadEntryPictures(l.ID)
	if err != nil {
		return List{}, err
	}
	pictureChanges := findPictureChanges(storedPictures, l.Pictures)
	err = s.RunTransaction(func(tx *Tx) {
		tx.requireUnlocked(l.ID)
		tx.insertBlobs(packed)
		l.ID = tx.upsertList(l.ListInfo, packed.state)
		tx.changeEntryPictures(l.ID, pictureChanges)
		tx.deleteUnusedBlobs()
	})
	if err == nil && len(pictureChanges) > 0 {
		_ = s.truncateLog() // As in deleteRows, the change is committed in either case.
		// The stored pictures replace those that hold their data in memory or in a temporary file.
		l.Pictures, err = s.loadListPictures(l.ID, nil)
	}
	return l, err
}

// findUnusedName returns name or, if one of others has it, name with the first free number.
func findUnusedName(name string, others []ListInfo) string {
	candidate := name
	hasCandidateName := func(info ListInfo) bool { return strings.EqualFold(info.Name, candidate) }
	for number := 2; slices.ContainsFunc(others, hasCandidateName); number++ {
		candidate = fmt.Sprintf("%s (%d)", name, number)
	}
	return candidate
}

// upsertList returns the ID of the row. INSERT OR REPLACE would delete the old row, and cascade to its dependents.
func (t *Tx) upsertList(info ListInfo, packedState []byte) ListID {
	const columns = `name, audience_title, size, entries, marks, details_hash, attributes_hash, next_entry_id,
		source_name, source_hash, source_details_hash, source_absent_ids`
	const values = "?2, ?3, ?4, ?5, ?6, nullif(?7, ''), nullif(?8, ''), ?9, ?10, ?11, ?12, coalesce(?13, x'')"
	insertedID := t.executeSQL("INSERT INTO lists (id, "+columns+") VALUES (nullif(?1, 0), "+values+")"+
		" ON CONFLICT (id) DO UPDATE SET ("+columns+") = ("+values+")",
		info.ID, info.Name, info.AudienceTitle, info.EntryCount, info.EntriesHash, packedState,
		info.IDsHash, info.attributesHash, info.nextEntryID,
		info.source.name, info.source.entriesHash, info.source.detailsHash, []byte(info.source.packedAbsentIDs))
	return cmp.Or(info.ID, ListID(insertedID))
}

// WriteStatuses saves only the statuses and used stock of l. It does nothing if the stored list has other entries,
// other stocks or another order.
func (t *Tx) WriteStatuses(l List) {
	t.requireUnlocked(l.ID)
	t.writeStatusesIgnoringLock(l)
}

func (t *Tx) writeStatusesIgnoringLock(l List) {
	t.executeSQL("UPDATE lists SET marks = ? WHERE id = ? AND entries = ? AND coalesce(details_hash, '') = ?",
		l.PackState(), l.ID, l.EntriesHash, l.IDsHash)
}

// SaveShortNames stores ListInfo.HasShortNames, which SaveList leaves unchanged.
func (s *Store) SaveShortNames(id ListID, isEnabled bool) error {
	return s.RunTransaction(func(tx *Tx) {
		tx.requireUnlocked(id)
		tx.executeSQL("UPDATE lists SET short_names = ? WHERE id = ?", isEnabled, id)
	})
}

// DeleteList deletes a saved list with its attributes, pictures and records. Its games keep their snapshots of names.
func (s *Store) DeleteList(id ListID) error {
	err := s.deleteRows(func(tx *Tx) {
		tx.requireUnlocked(id)
		tx.executeSQL("DELETE FROM lists WHERE id = ?", id)
	})
	if err == nil {
		s.locks.removeLock(id)
	}
	return err
}
