package itemset

import (
	"cmp"
	"slices"
	"strings"

	"spinoff/game/item"
	"spinoff/game/item/itemtable"
	"spinoff/game/list"
	"spinoff/game/money"
	"spinoff/game/store"
)

// AddSet saves draft under name. If the set of that name has the same items, it is updated instead.
func AddSet(database *store.Store, name string, draft Draft) (ID, error) {
	infos, err := database.LoadItemSetInfos()
	if err != nil {
		return 0, err
	}
	index := slices.IndexFunc(infos, func(i store.ListInfo) bool { return strings.EqualFold(i.Name, name) })
	if index >= 0 {
		stored, err := loadRecord(database, infos[index].ID)
		if err != nil {
			return 0, err
		}
		if slices.EqualFunc(stored.Items, draft.Rows, func(saved item.Item, row itemtable.Row) bool {
			return saved.Name == row.Name && saved.Price == row.Price
		}) {
			return infos[index].ID, ReplaceItems(database, infos[index].ID, draft)
		}
	}
	updated, pictures := applyDraft(record{}, nil, draft)
	return saveRecord(database, store.ListInfo{Name: name}, updated, pictures)
}

// ReplaceItems makes draft the content of the set id. An item whose name remains keeps its ID, and its picture unless
// draft has another. The set keeps its currency if draft has none.
func ReplaceItems(database *store.Store, id ID, draft Draft) error {
	return changeSet(database, id, func(stored record, pictures list.Pictures) (record, list.Pictures) {
		return applyDraft(stored, pictures, draft)
	})
}

// SaveCurrency changes the symbol of the set id. The prices stay as they are.
func SaveCurrency(database *store.Store, id ID, currency money.Currency) error {
	return changeSet(database, id, func(stored record, pictures list.Pictures) (record, list.Pictures) {
		stored.Currency = currency
		return stored, pictures
	})
}

func changeSet(database *store.Store, id ID, change func(record, list.Pictures) (record, list.Pictures)) error {
	stored, recordErr := loadRecord(database, id)
	info, infoErr := database.LoadListInfo(id)
	pictures, picturesErr := database.LoadEntryPictures(id)
	if err := cmp.Or(recordErr, infoErr, picturesErr); err != nil {
		return err
	}
	updated, updatedPictures := change(stored, pictures)
	_, err := saveRecord(database, info, updated, updatedPictures)
	return err
}

func saveRecord(database *store.Store, info store.ListInfo, updated record, pictures list.Pictures) (ID, error) {
	info.EntryCount = len(updated.Items)
	return store.SaveItemSet(database, info, updated, pictures)
}

func applyDraft(stored record, storedPictures list.Pictures, draft Draft) (updated record, pictures list.Pictures) {
	idsByName := map[string]item.ID{}
	for _, current := range stored.Items {
		idsByName[list.FoldName(current.Name)] = current.ID
	}
	updated = record{Currency: cmp.Or(draft.Currency, stored.Currency), MaxID: stored.MaxID}
	pictures = list.Pictures{}
	for rowIndex, row := range draft.Rows {
		id := idsByName[list.FoldName(row.Name)]
		if id == 0 {
			updated.MaxID++
			id = updated.MaxID
		}
		updated.Items = append(updated.Items, item.Item{ID: id, Name: row.Name, Price: row.Price})
		if found := cmp.Or(draft.pictures[rowIndex], storedPictures[list.EntryID(id)]); found != nil {
			pictures[list.EntryID(id)] = found
		}
	}
	return updated, pictures
}
