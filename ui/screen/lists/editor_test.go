package lists_test

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestDrawnEntryIsMarkedAbsentAndStaysDrawn(t *testing.T) {
	f := newWheelFixture(t)
	f.PasteText("Name\tOn\nAnn\tyes\nBo\tno")
	f.ClickControl("Use this list")
	f.PressKeys(fyne.KeySpace, fyne.KeySpace, fyne.KeyDelete, fyne.KeyE)
	f.AssertTexts("2 entries, 1 absent, 1 already drawn", "Ann 1 drawn")
	f.TypeText("Ann\n")
	f.AssertTexts("2 entries, 2 absent, 1 already drawn", "Ann 1 absent")
	f.TypeText("Ann\n")
	f.AssertTexts("2 entries, 1 absent, 1 already drawn", "Ann 1 drawn")
}

func TestEditorAddsEditsFiltersAndRemovesColumn(t *testing.T) {
	f := newWheelFixture(t)
	openFile(f, "staff.csv", staffTable)
	keepColumn(f, "Department")
	f.ClickControl("Use this list")
	f.PressKeys(fyne.KeyE)

	f.ClickControl("Columns")
	f.ClickControl("Add a column…")
	f.TypeText("department\n")
	f.AssertTexts("There is already a column called")
	f.TypeText(" code\n")
	f.AssertTexts("Department department code Weight")

	f.ClickControl("Cy")
	f.PressKeys(fyne.KeyTab, fyne.KeyTab, fyne.KeyTab)
	f.TypeText("S7\n")
	f.AssertTexts("Cy Sales S7 1")

	f.ClickControl("Columns")
	f.ClickControl("Filter by Department…")
	f.ClickControl("Sales")
	f.ClickControl("OK")
	f.AssertTexts("Amélie Sales 1 33.3% Cy")
	f.AssertEqual("shows Søren", f.HasText("Søren"), false)

	f.ClickControl("Columns")
	f.ClickControl("Remove Department")
	f.AssertTexts("Søren 1 33.3% Cy S7 1")
	f.ClickControl("Undo")
	f.AssertTexts("Søren Legal 1")
}
