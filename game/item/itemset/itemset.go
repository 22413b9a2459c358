// Package itemset provides the built-in set of items, and imports and stores the user's own sets.
package itemset

import (
	"context"

	"spinoff/game/item"
	"spinoff/game/item/artwork"
	"spinoff/game/message"
	"spinoff/game/money"
	"spinoff/game/picture"
	"spinoff/game/store"
)

// ID identifies a set. It is stored, and never reused.
type ID = store.ListID

// BuiltIn is the set that ships with the program.
const BuiltIn ID = 0

// ErrDeleted reports that no saved set has the requested ID.
var ErrDeleted = message.New("items.set_deleted").ToError()

// record is the stored form of an own set.
type record struct {
	Currency money.Currency `json:"currency"`
	Items    []item.Item    `json:"items"`
	// MaxID is the highest ID that an item of the set has ever had.
	MaxID item.ID `json:"max_id"`
}

// LoadSet returns the set id, or ErrDeleted. localizer names the built-in items. It decodes no picture.
func LoadSet(ctx context.Context, database *store.Store, localizer message.Localizer, id ID) (set item.Set, err error) {
	if id == BuiltIn {
		set = item.Set{Currency: money.Dollar, HasMadeUpPrices: true}
		for _, current := range listBuiltInItems() {
			name := localizer.FormatMessage(current.name)
			set.Items = append(set.Items, item.Item{ID: current.id, Name: name, Price: current.price})
		}
	} else {
		stored, err := loadRecord(database, id)
		if err != nil {
			return item.Set{}, err
		}
		set = item.Set{Currency: stored.Currency, Items: stored.Items}
	}
	if ctx.Err() != nil {
		return item.Set{}, ctx.Err()
	}
	set.Pictures, err = LoadPictures(database, id)
	return set, err
}

func loadRecord(database *store.Store, id ID) (record, error) {
	stored, err := store.LoadItemSet[record](database, id)
	if err == nil && len(stored.Items) == 0 {
		err = ErrDeleted
	}
	return stored, err
}

// LoadPictures returns the pictures of the set id, which are none if it was deleted. It decodes no picture.
func LoadPictures(database *store.Store, id ID) (map[item.ID]*picture.Picture, error) {
	pictures := map[item.ID]*picture.Picture{}
	if id == BuiltIn {
		for _, current := range listBuiltInItems() {
			pictures[current.id] = artwork.NewPicture(current.pictureName)
		}
		return pictures, nil
	}
	stored, err := database.LoadEntryPictures(id)
	for entryID, current := range stored {
		pictures[item.ID(entryID)] = current
	}
	return pictures, err
}
