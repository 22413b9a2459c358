package lists_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/ui"
	"spinoff/ui/uitest"
)

func TestPreviewChangesColumnsBeforeImport(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "spin"})
	f.PasteText("Name\tTickets\tCity\nAnn\t3\tOslo\nBo\t1\tRome")
	f.AssertTexts("Is this right?", "2 entries", "Ann 3", "Bo 1")
	f.ClickControl("Tickets")
	f.ClickControl("Everyone counts once")
	f.AssertTexts("Ann 1")
	f.ClickControl("Use this list")
	f.AssertTexts("2 on the wheel")
}

func TestEditorSavesOnlyWhenConfirmed(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "wheel"})
	f.PasteText("Ann\nBo\nCy")
	f.PressKeys(fyne.KeyE)
	f.TypeText("Bo\n")
	f.AssertTexts("3 entries, 1 absent", "Ann 1 50.0%")
	f.PressKeys(fyne.KeyEscape)
	f.ClickControl("Discard")
	f.AssertTexts("3 on the wheel")

	f.PressKeys(fyne.KeyE)
	f.ClickControl("Cy")
	f.TypeText("Abe")
	f.PressKeys(fyne.KeyReturn)
	f.ClickControl("Sort")
	f.AssertTexts("Abe 1 33.3% Ann")
	f.ClickControl("Undo")
	f.AssertTexts("Bo 1 33.3% Abe")
	f.ClickControl("Add…")
	f.TypeText("Di")
	f.PressCommandKey(fyne.KeyReturn)
	f.ClickControl("Save")
	f.AssertTexts("4 on the wheel")
}

func TestDeletedListIsReplacedByDefaultList(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "wheel"})
	f.PasteText("Ann\nBo")
	f.PressKeys(fyne.KeyE)
	f.ClickControl("Delete list…")
	f.ClickControl("Delete")
	f.AssertTexts("Prize wheel", "12 on the wheel")
}

func TestOversizedPasteIsRefusedInDialog(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "wheel"})
	f.PressKeys(fyne.KeyE)
	f.PasteText(strings.Repeat("7", 30_000))
	f.AssertTexts("That is too much text to paste here.")
}
