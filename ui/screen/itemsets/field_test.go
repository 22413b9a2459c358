package itemsets_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/game/item"
	"spinoff/game/item/itemset"
	"spinoff/game/message"
	"spinoff/game/picture/picturetest"
	"spinoff/game/store"
	"spinoff/ui"
	"spinoff/ui/dialogs"
	"spinoff/ui/registry"
	"spinoff/ui/screen"
	"spinoff/ui/screen/itemsets"
	"spinoff/ui/uitest"
)

const builtInLabel = "Everyday things (built in)"

// fieldFixture shows a Field in a dialog of the first screen.
type fieldFixture struct {
	*uitest.Fixture
	host    *screen.Host
	field   *itemsets.Field
	lastSet item.Set
}

func newFieldFixture(t *testing.T, selected itemset.ID) *fieldFixture {
	t.Helper()
	f := &fieldFixture{}
	openScreen := registry.Screens[0].OpenScreen
	t.Cleanup(func() { registry.Screens[0].OpenScreen = openScreen })
	registry.Screens[0].OpenScreen = func(host *screen.Host, initialList store.List) (func() screen.Screen, error) {
		f.host = host
		return openScreen(host, initialList)
	}
	f.Fixture = uitest.NewFixture(t, ui.Options{})
	f.AllowUserText("Office.csv Sofa Mug Mug.png CHF free")
	f.field = itemsets.NewField(f.host, selected, func(set item.Set) { f.lastSet = set })
	f.host.Dialogs.ShowDialog(&dialogs.Dialog{
		Title: message.New("items.opening"), Width: 420, Content: f.field.Container,
		OnDrop: func(_ fyne.Position, paths []string) bool {
			f.field.OpenFiles(paths)
			return true
		},
	})
	f.WaitUntil("the set is loaded", func() bool { return f.lastSet.Items != nil })
	f.PressKeys(fyne.KeyF12) // The fake driver paints only after an input.
	return f
}

func (f *fieldFixture) writeSpreadsheet(text string) (path string) {
	path = filepath.Join(f.HomeDirectory, "Office.csv")
	f.AssertNoError(os.WriteFile(path, []byte(text), 0o600))
	return path
}

func (f *fieldFixture) chooseMenuItem(label string) {
	f.Helper()
	f.ClickControl(f.ListTexts()[1]) // The menu button follows the title.
	f.ClickControl(label)
}

// assertPricesHidden checks for the digits 777, which every valid price of these tests has.
func (f *fieldFixture) assertPricesHidden() {
	f.Helper()
	f.AssertEqual("a price is visible", slices.ContainsFunc(f.ListTexts(), func(text string) bool {
		return strings.Contains(text, "777")
	}), false)
}

func TestDeletedSetFallsBackToBuiltIn(t *testing.T) {
	f := newFieldFixture(t, 99)
	f.AssertEqual("the selected ID", f.field.GetSelectedID(), itemset.BuiltIn)
	f.AssertTexts(builtInLabel, "66 items", "made-up prices in $")
	f.DropFiles(picturetest.WriteFile(t, 10, f.HomeDirectory, "Mug.png"))
	f.AssertTexts("The built-in items have their pictures")
}

func TestSetIsOpenedEditedAndDeleted(t *testing.T) {
	f := newFieldFixture(t, itemset.BuiltIn)
	f.DropFiles(f.writeSpreadsheet("Name;Price;Picture\nSofa;1.777,00 €;777.png\nMug;777 €"))
	f.AssertTexts("2 items are ready", "Row 2: Sofa has no picture")
	f.assertPricesHidden()
	f.ClickControl("Close")
	f.AssertTexts("Office", "2 items", "0 pictures", "prices in €")
	f.assertPricesHidden()
	id := f.field.GetSelectedID()

	picturetest.WriteFile(t, 10, f.HomeDirectory, "Mug.png")
	f.chooseMenuItem("Pictures from a folder…")
	f.PressKeys(fyne.KeyReturn)
	f.ClickControl("Close")
	f.AssertEqual("the picture of Mug", picturetest.GetLevel(f.lastSet.Pictures[2]), 10)

	f.writeSpreadsheet("Mug;7771")
	f.chooseMenuItem("Replace from a spreadsheet…")
	f.ClickControl("Office.csv")
	f.ClickControl("Open")
	f.AssertEqual("the ID after a replacement", f.field.GetSelectedID(), id)
	f.AssertEqual("the item", f.lastSet.Items[0], item.Item{ID: 2, Name: "Mug", Price: 7771})

	f.chooseMenuItem("Currency…")
	f.TypeText("CHF")
	f.ClickControl("Save")
	f.AssertTexts("1 picture", "prices in CHF")

	f.chooseMenuItem("Delete this set…")
	f.ClickControl("Delete")
	f.AssertEqual("the ID after a deletion", f.field.GetSelectedID(), itemset.BuiltIn)
	f.AssertEqual("HasMadeUpPrices", f.lastSet.HasMadeUpPrices, true)
}

func TestInvalidRowSavesNothing(t *testing.T) {
	f := newFieldFixture(t, itemset.BuiltIn)
	f.DropFiles(f.writeSpreadsheet("Sofa,$777\nMug,free"))
	f.AssertTexts("The items could not be used", "Row 2", "free")
	f.assertPricesHidden()
	infos, err := f.Env.Store.LoadItemSetInfos()
	f.AssertNoError(err)
	f.AssertEqual("the count of sets", len(infos), 0)
}

func TestRowsArePastedWithoutBeingShown(t *testing.T) {
	f := newFieldFixture(t, itemset.BuiltIn)
	fyne.CurrentApp().Clipboard().SetContent("Sofa\t$1,777.00\nMug\t$777")
	f.chooseMenuItem("Paste rows from the clipboard")
	f.AssertTexts("2 items", "prices in $")
	f.assertPricesHidden()
	f.AssertEqual("the first item", f.lastSet.Items[0], item.Item{ID: 1, Name: "Sofa", Price: 1777})
	f.chooseMenuItem(builtInLabel)
	f.AssertEqual("the selected ID", f.field.GetSelectedID(), itemset.BuiltIn)
}
