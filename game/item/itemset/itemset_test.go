package itemset

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"spinoff/assets"
	"spinoff/game/gametest"
	"spinoff/game/item"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/money"
	"spinoff/game/picture"
	"spinoff/game/picture/picturetest"
	"spinoff/game/wheel"
)

func TestBuiltInSetSuitsEveryGame(t *testing.T) {
	set := gametest.Must(LoadSet(t.Context(), nil, message.English, BuiltIn))
	var prices []money.Amount
	for index, current := range listBuiltInItems() {
		gametest.AssertEqual(t, "the ID of "+current.pictureName, current.id, item.ID(index+1))
		gametest.AssertEqual(t, "the name's key", current.name, message.New(message.ID("item_names."+current.pictureName)))
		if _, err := fs.Stat(assets.ItemPictures, "items/"+current.pictureName+".svg"); err != nil {
			t.Error(err)
		}
		prices = append(prices, set.Items[index].Price)
	}
	slices.Sort(prices)
	gametest.AssertEqual(t, "the count of distinct prices", len(slices.Compact(slices.Clone(prices))), 66)
	gametest.AssertEqual(t, "the count of pictures", len(set.Pictures), 66)
	gametest.AssertEqual(t, "HasMadeUpPrices", set.HasMadeUpPrices, true)
	for limit, expected := range map[money.Amount]int{10: 0, 100: 30, 400: 40, 2000: 54, 2500: 54, 20000: 66} {
		actual, _ := slices.BinarySearch(prices, limit)
		gametest.AssertEqual(t, fmt.Sprint("the count of prices below ", limit), actual, expected)
	}
}

// describeSet returns each item of the set id as "ID:name=price/level of its picture".
func describeSet(t *testing.T, f *gametest.Fixture, id ID) string {
	t.Helper()
	set := gametest.Must(LoadSet(t.Context(), f.Store, message.English, id))
	var parts []string
	for _, current := range set.Items {
		parts = append(parts, fmt.Sprintf("%d:%s=%s/%d", current.ID, current.Name,
			set.Currency.FormatAmount(current.Price), picturetest.GetLevel(set.Pictures[current.ID])))
	}
	return strings.Join(parts, " ")
}

func importRows(t *testing.T, directory, text string) Draft {
	t.Helper()
	path := filepath.Join(directory, "Office.csv")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return gametest.Must(ImportFile(t.Context(), path, &picture.Progress{}))
}

func TestFailedPictureIsReportedAndItsItemStays(t *testing.T) {
	f, directory := gametest.NewFixture(t, wheel.SpeedInstant), t.TempDir()
	f.AssertNoError(os.Mkdir(filepath.Join(directory, "photos"), 0o700))
	absolutePath := picturetest.WriteFile(t, 10, directory, "photos", "a.png")
	f.AssertNoError(os.WriteFile(filepath.Join(directory, "c.png"), picturetest.EncodePNG(10)[:40], 0o600))
	draft := importRows(t, directory,
		"Name;Price;Picture\nA;71;photos\\a.png\nB;72;b.png\nC;73;c.png\nD;74;file://a.png\nE;75;"+absolutePath)
	id := gametest.Must(AddSet(f.Store, draft.Title, draft))
	f.AssertEqual("the set", describeSet(t, f, id), "1:A=71/10 2:B=72/0 3:C=73/0 4:D=74/0 5:E=75/0")
	expectedPrefixes := []string{
		"Row 3: B has no picture: its file was not found", "Row 4: C has no picture: " + picture.ErrUnreadable.Error(),
		"Row 5: D has no picture: name a file in", "Row 6: E has no picture: name a file in",
	}
	if !slices.EqualFunc(draft.Notes, expectedPrefixes, func(note message.Message, prefix string) bool {
		return strings.HasPrefix(note.String(), prefix)
	}) {
		t.Errorf("the notes are %q, expected the prefixes %q", draft.Notes, expectedPrefixes)
	}
}

func TestReplacementKeepsIDsPicturesAndCurrency(t *testing.T) {
	f, directory := gametest.NewFixture(t, wheel.SpeedInstant), t.TempDir()
	picturetest.WriteFile(t, 10, directory, "a.png")
	picturetest.WriteFile(t, 20, directory, "b.png")
	id := gametest.Must(AddSet(f.Store, "Office", importRows(t, directory, "Mug;5 €;a.png\nPen;2 €;b.png")))
	f.AssertNoError(ReplaceItems(f.Store, id, importRows(t, directory, "MUG;6")))
	f.AssertNoError(ReplaceItems(f.Store, id, importRows(t, directory, "Hat;9\nMug;7")))
	f.Restart()
	f.AssertEqual("the set", describeSet(t, f, id), "3:Hat=9\u00a0€/0 1:Mug=7\u00a0€/10")
	f.AssertEqual("the count of pictures", len(gametest.Must(LoadPictures(f.Store, id))), 1)
	f.AssertNoError(SaveCurrency(f.Store, id, money.Dollar))
	f.AssertEqual("the set in dollars", describeSet(t, f, id), "3:Hat=$9/0 1:Mug=$7/10")
}

func TestSetsAreSeparateFromListsAndFromEachOther(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	database := f.Store
	addSet := func(text string) ID {
		return gametest.Must(AddSet(database, "Office", gametest.Must(ImportText(t.Context(), text))))
	}
	first := addSet("Mug;5")
	f.AssertEqual("the ID of the same rows", addSet("Mug;5"), first)
	addSet("Mug;6")
	people := f.SaveList("Office", list.NewList("Mug"))
	var names []string
	for _, info := range slices.Concat(gametest.Must(database.LoadItemSetInfos()), gametest.Must(database.LoadListInfos())) {
		names = append(names, info.Name)
	}
	f.AssertEqual("the sets, then the lists", names, []string{"Office", "Office (2)", "Office"})
	f.AssertEqual("the first set", describeSet(t, f, first), "1:Mug=5/0")
	_, err := LoadSet(t.Context(), database, message.English, people.ID)
	f.AssertEqual("a list is no set", errors.Is(err, ErrDeleted), true)
}

func TestDeleteEverythingDeletesSets(t *testing.T) {
	f, directory := gametest.NewFixture(t, wheel.SpeedInstant), t.TempDir()
	picturetest.WriteFile(t, 10, directory, "a.png")
	draft := importRows(t, directory, "Mug;5;a.png")
	id := gametest.Must(AddSet(f.Store, "Office", draft))
	f.AssertNoError(f.Store.DeleteEverything())
	_, err := LoadSet(t.Context(), f.Store, message.English, id)
	f.AssertEqual("LoadSet gives ErrDeleted", errors.Is(err, ErrDeleted), true)
	f.AssertEqual("ReplaceItems gives ErrDeleted", errors.Is(ReplaceItems(f.Store, id, draft), ErrDeleted), true)
	f.AssertEqual("the count of pictures", len(gametest.Must(LoadPictures(f.Store, id))), 0)
}
