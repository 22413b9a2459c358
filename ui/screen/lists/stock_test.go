package lists_test

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestEditorTurnsWeightsIntoStockAndEditsIt(t *testing.T) {
	f := newWheelFixture(t)
	f.PasteText("Sticker,10\nMug,5\nBike,5")
	f.ClickControl("Use this list")
	f.PressKeys(fyne.KeyE)
	f.ClickControl("Columns")
	f.ClickControl("Use the weights as stock")
	f.AssertTexts("Stock Weight Chance", "Sticker 10 50")

	f.ClickControl("Sticker")
	f.PressKeys(fyne.KeyTab, fyne.KeyTab, fyne.KeyTab)
	f.TypeText("x\n")
	f.AssertTexts("The number won so far is a whole number")
	f.PressKeys(fyne.KeyBackspace)
	f.TypeText("5\n")
	f.AssertTexts("Sticker 5 of 10 33.3%")
	f.ClickControl("Columns")
	f.ClickControl("Remove the stock")
	f.AssertEqual("shows the stock", f.HasText("5 of 10"), false)
	f.ClickControl("Undo")
	f.ClickControl("Save")
	f.AssertTexts("15 of 20 left in stock")
}

func TestChangedFileIsReadAsStockAgain(t *testing.T) {
	f := newWheelFixture(t)
	openFile(f, "prizes.csv", "Sticker,10\nMug,5\n")
	f.ClickControl("The numbers are stock: 10 can be won ten times")
	f.ClickControl("Use this list")
	f.PressKeys(fyne.KeySpace)
	openFile(f, "prizes.csv", "Sticker,20\nMug,5\n")
	f.AssertTexts("2 entries, with 25 in stock.")
	f.ClickControl("Use this list")
	f.ClickControl("Update")
	f.AssertTexts("24 of 25 left in stock")
}

func TestPreviewChoosesStockAmongSeveralColumns(t *testing.T) {
	f := newWheelFixture(t)
	openFile(f, "prizes.csv", "Prize,Weight,Boxes\nSticker,7,10\nMug,3,5\n")
	f.ClickControl("No stock")
	f.ClickControl("Boxes")
	f.AssertTexts("Sticker 7 10", "2 entries, with 15 in stock.")
}
