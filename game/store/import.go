package store

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"spinoff/game/list"
)

// maxComparedListCount limits the saved lists that MatchImport loads and compares.
const maxComparedListCount = 5

// importSource identifies the file or text from which a list was last imported. Editing the list does not change it.
type importSource struct {
	// name is empty for pasted text.
	name string
	// entriesHash also covers the stocks, if there are any. It is empty if the list was not imported.
	entriesHash Hash
	// detailsHash covers the statuses, attributes, identity keys and pictures. It is empty if the source had none.
	detailsHash Hash
	// packedAbsentIDs is the list.PackIDs of the entries that the source switched off, or "" if there were none.
	packedAbsentIDs string
}

func newImportSource(name string, imported list.List, packed packedList) importSource {
	source := importSource{name: name, entriesHash: packed.entries.hash}
	if imported.HasStock() {
		source.entriesHash = hashData([]byte(packed.entries.hash + packed.ids.hash))
	}
	hasState := len(imported.UsedCounts) > 0 || imported.CountStatus(list.StatusAbsent|list.StatusDrawn) > 0
	if packed.attributes.hash != "" || hasState || imported.Pictures != nil {
		pictureHashes := packPictureHashes(imported.Pictures)
		source.detailsHash = hashData(slices.Concat([]byte(packed.attributes.hash), packed.state, pictureHashes))
	}
	return source
}

// withAbsentIDs returns source with the IDs, in the parallel list saved, of the entries that imported has absent.
func (source importSource) withAbsentIDs(imported, saved list.List) *importSource {
	var ids []list.EntryID
	for index, status := range imported.Statuses {
		if status&list.StatusAbsent != 0 {
			ids = append(ids, saved.Entries[index].ID)
		}
	}
	if ids != nil {
		source.packedAbsentIDs = string(list.PackIDs(ids))
	}
	return &source
}

// planUpdate is list.PlanUpdate, except that an absence that came from l's source is left for imported to decide.
func (l List) planUpdate(imported list.List) (list.Update, error) {
	if l.source.packedAbsentIDs == "" {
		return list.PlanUpdate(l.List, imported), nil
	}
	ids, err := list.UnpackIDs(l.source.packedAbsentIDs)
	if err != nil {
		return list.Update{}, err
	}
	return list.PlanUpdate(l.List, imported, ids...), nil
}

// ImportKind is the relation of an import to the saved lists.
type ImportKind uint8

// The kinds of import.
const (
	ImportNew       ImportKind = iota
	ImportIdentical            // unchanged since ImportMatch.Saved was imported, or equal to it
	ImportChanged              // a changed version of ImportMatch.Saved
)

// ImportMatch is the result of MatchImport. It is valid until a list is saved.
type ImportMatch struct {
	Kind ImportKind
	// Saved is the matching list, unless Kind is ImportNew.
	Saved List
	// Update is what SaveImport applies to Saved, if Kind is ImportChanged.
	Update list.Update
	// AudienceTitle may be set by the caller, for a list that is saved as new.
	AudienceTitle string

	imported list.List
	packed   packedList
	source   importSource
}

// MatchImport compares imported with the saved lists, and stores nothing. sourceName is the title of its file,
// or "" for pasted text, which matches only a list that was pasted with the same entries.
func (s *Store) MatchImport(sourceName string, imported list.List) (ImportMatch, error) {
	packed, err := packList(imported)
	if err != nil {
		return ImportMatch{}, fmt.Errorf("import list %q: %w", sourceName, err)
	}
	source := newImportSource(sourceName, imported, packed)
	match := ImportMatch{imported: imported, packed: packed, source: source}
	candidates, err := s.loadImportCandidates(source)
	if err != nil {
		return ImportMatch{}, err
	}
	// A list that has not been edited shares the imported entries, instead of loading a copy.
	cached := List{
		EntriesHash: packed.entries.hash, IDsHash: packed.ids.hash, Entries: imported.Entries, Stocks: imported.Stocks,
	}
	if index := slices.IndexFunc(candidates, source.isUnchangedSince); index >= 0 {
		cached.ID = candidates[index].ID
		match.Kind = ImportIdentical
		match.Saved, err = s.ReloadList(cached)
		return match, err
	}
	for _, candidate := range candidates[:min(len(candidates), maxComparedListCount)] {
		cached.ID = candidate.ID
		saved, err := s.ReloadList(cached)
		if err != nil {
			return ImportMatch{}, err
		}
		update, err := saved.planUpdate(imported)
		if err != nil {
			return ImportMatch{}, err
		}
		isBetter := update.MatchedCount > match.Update.MatchedCount || !update.HasChanges()
		isMostlyShared := 2*update.MatchedCount >= max(len(saved.Entries), len(imported.Entries))
		if !isBetter || !isMostlyShared && !source.hasNameOf(candidate) {
			continue
		}
		match.Kind = ImportChanged
		match.Saved = saved
		match.Update = update
		if !update.HasChanges() {
			match.Kind = ImportIdentical
			break
		}
	}
	return match, nil
}

// copyNumberPattern matches the suffix that a browser, or findUnusedName, adds to a name that is taken.
var copyNumberPattern = regexp.MustCompile(` ?\(\d+\)$`)

// loadImportCandidates returns the lists that source may be a version of: those with its exact name first,
// and then the newest first.
func (s *Store) loadImportCandidates(source importSource) ([]ListInfo, error) {
	infos, err := s.LoadListInfos()
	baseName := copyNumberPattern.ReplaceAllString(source.name, "")
	hasBaseName := func(name string) bool {
		return name != "" && strings.EqualFold(copyNumberPattern.ReplaceAllString(name, ""), baseName)
	}
	infos = slices.DeleteFunc(infos, func(info ListInfo) bool {
		if source.name == "" {
			return info.source.name != "" || info.source.entriesHash != source.entriesHash
		}
		return !hasBaseName(info.source.name) && !hasBaseName(info.Name)
	})
	slices.SortFunc(infos, func(a, b ListInfo) int {
		if source.hasNameOf(a) == source.hasNameOf(b) {
			return cmp.Compare(b.ID, a.ID)
		}
		if source.hasNameOf(a) {
			return -1
		}
		return 1
	})
	return infos, err
}

// hasNameOf reports whether source has the name of the list info, or of its source.
func (source importSource) hasNameOf(info ListInfo) bool {
	return strings.EqualFold(source.name, info.source.name) || strings.EqualFold(source.name, info.Name)
}

// isUnchangedSince reports whether source holds nothing but what the list info was last imported from.
func (source importSource) isUnchangedSince(info ListInfo) bool {
	omitsOnlyColumns := source.detailsHash == "" && info.source.packedAbsentIDs == ""
	return source.entriesHash == info.source.entriesHash &&
		(source.detailsHash == info.source.detailsHash || omitsOnlyColumns)
}

// SaveImport acts on match.Kind, and returns the resulting list. It returns an identical list with its edits and
// statuses, applies match.Update to a changed one, and saves a new one as newListName.
func (s *Store) SaveImport(match ImportMatch, newListName string) (List, error) {
	switch {
	case match.Kind == ImportNew:
		return s.SaveImportAsNew(match, newListName)
	case match.source.isUnchangedSince(match.Saved.ListInfo):
		return match.Saved, nil
	}
	// An update without visible changes still stores the identity keys and the source.
	packed, err := packList(match.Update.List)
	if err != nil {
		return List{}, fmt.Errorf("update list %d: %w", match.Saved.ID, err)
	}
	updated := List{ListInfo: match.Saved.ListInfo, List: match.Update.List}
	return s.savePackedList(updated, packed, match.source.withAbsentIDs(match.imported, updated.List))
}

// SaveImportAsNew saves the imported entries as a new list called name, whatever match.Kind is.
func (s *Store) SaveImportAsNew(match ImportMatch, name string) (List, error) {
	source := match.source.withAbsentIDs(match.imported, match.imported)
	l := List{Name: name, AudienceTitle: match.AudienceTitle, List: match.imported}
	return s.savePackedList(l, match.packed, source)
}

// ImportList imports without a question: it returns an identical saved list, or saves a new list called name.
func (s *Store) ImportList(name string, imported list.List) (List, error) {
	match, err := s.MatchImport(name, imported)
	if err != nil {
		return List{}, err
	}
	if match.Kind == ImportChanged {
		return s.SaveImportAsNew(match, name)
	}
	return s.SaveImport(match, name)
}
