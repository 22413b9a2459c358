package lists_test

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/game/list/importer"
	"spinoff/ui"
	"spinoff/ui/uitest"
)

const staffTable = "Name,Department,Level,Email\n" +
	"Amélie,Sales,2,amelie@example.org\nSøren,Legal,1,soren@example.org\nCy,Sales,3,cy@example.org\n"

// openFile writes content to a new file called fileName, and opens it through the file dialog.
func openFile(f *uitest.Fixture, fileName, content string) {
	f.Helper()
	path := filepath.Join(f.TempDir(), fileName)
	f.AssertNoError(os.WriteFile(path, []byte(content), 0o600))
	f.AllowUserText(content)
	f.PressCommandKey(fyne.KeyO)
	f.TypeText(path + "\n")
}

func newWheelFixture(t *testing.T) *uitest.Fixture {
	t.Helper()
	return uitest.NewFixture(t, ui.Options{ScreenID: "wheel"})
}

func keepColumn(f *uitest.Fixture, column string) {
	f.Helper()
	f.ClickControl("None")
	f.ClickControl(column)
}

func TestCleanListOpensWithoutPreview(t *testing.T) {
	f := newWheelFixture(t)
	f.PasteText("Ann\nBo\nCy\nDi")
	f.AssertEqual("HasDialog", f.HasDialog(), false)
	f.AssertTexts("4 on the wheel", "Ann, Bo and 2 more")
}

func TestPreviewKeepsOnlyTickedColumns(t *testing.T) {
	f := newWheelFixture(t)
	openFile(f, "staff.csv", staffTable)
	f.AssertTexts("3 entries. Only names and weights are kept.")
	keepColumn(f, "Department")
	f.AssertTexts("with 1 kept column", "Søren  ·  Legal")
	f.ClickControl("Use this list")
	f.PressKeys(fyne.KeyE)
	f.AssertTexts("Søren Legal 1")
	f.AssertEqual("shows an address", f.HasText("example.org"), false)
}

func TestPreviewFiltersRows(t *testing.T) {
	f := newWheelFixture(t)
	openFile(f, "staff.csv", staffTable)
	f.ClickControl("Every row")
	f.ClickControl("Filter by Level…")
	f.ClickControl("None")
	f.ClickControl("OK")
	f.AssertTexts("Tick at least one")
	f.ClickControl("All")
	f.ClickControl("3")
	f.ClickControl("OK")
	f.AssertTexts("Level is not 3", "2 entries, 1 row left out")
	f.ClickControl("Use this list")
	f.AssertTexts("2 on the wheel")
}

func TestPreviewSelectsLikelyStatusFilter(t *testing.T) {
	f := newWheelFixture(t)
	openFile(f, "guests.csv", "Name,Status\nAnn,approved\nBo,declined\nCy,approved\n")
	f.AssertTexts("Please check", "2 entries")
	f.ClickControl("Status is approved")
	f.ClickControl("Every row")
	f.AssertTexts("3 entries")
	f.AssertEqual("shows the question", f.HasText("Please check"), false)
}

func TestPreviewChangesEncoding(t *testing.T) {
	f := newWheelFixture(t)
	f.AllowUserText(importer.CommonEncodings...)
	f.AllowUserText("Анна Иван")
	openFile(f, "class.txt", "\xc0\xed\xed\xe0\n\xc8\xe2\xe0\xed\n")
	f.ClickControl("Western European (windows-1252)")
	f.ClickControl("Cyrillic (windows-1251)")
	f.AssertTexts("Анна 1 Иван 1")
}

func TestPreviewTogglesHeaderOfSingleColumn(t *testing.T) {
	f := newWheelFixture(t)
	f.PasteText("Name\nAnn\nBo\n#N/A\n")
	f.AssertTexts("Is this right?", "2 entries")
	f.ClickControl("First row is a header")
	f.AssertTexts("3 entries", "Name 1 Ann 1")
}

func TestChangedFileUpdatesItsList(t *testing.T) {
	f := newWheelFixture(t)
	openFile(f, "staff.csv", staffTable)
	keepColumn(f, "Department")
	f.ClickControl("Use this list")
	f.PressKeys(fyne.KeyE)
	f.TypeText("amelie\n\n")
	f.AssertTexts("2 on the wheel")

	openFile(f, "staff.csv", "Name,Department,Level,Email\n"+
		"Amélie Roy,Sales,2,amelie@example.org\nCy,Sales,3,cy@example.org\nDi,Legal,1,di@example.org\n")
	f.AssertTexts("with 1 kept column")
	f.ClickControl("Use this list")
	f.AssertTexts("1 joins, 1 leaves, 1 renamed", "Amélie becomes Amélie Roy", "Leaves Søren", "Joins Di")
	f.ClickControl("Update")
	f.PressKeys(fyne.KeyE)
	f.AssertTexts("Amélie Roy Sales 1 absent", "Di Legal 1 50.0%")
}

func TestChangedFileCanBeCancelledOrSavedAsNewList(t *testing.T) {
	f := newWheelFixture(t)
	openFile(f, "class.txt", "Ann\nBo\n")
	openFile(f, "class.txt", "Ann\nBo\nCy\n")
	f.PressKeys(fyne.KeyEscape)
	f.AssertTexts("2 on the wheel")
	openFile(f, "class.txt", "Ann\nBo\nCy\n")
	f.ClickControl("Save as a new list")
	f.AssertTexts("class (2)", "3 on the wheel")
}

func TestPreviewFilterTreatsLetterCasesAsOneValue(t *testing.T) {
	f := newWheelFixture(t)
	openFile(f, "staff.csv", "Name,Site\nAnn,Oslo\nBo,oslo\nCy,Rome\n")
	f.ClickControl("Every row")
	f.ClickControl("Filter by Site…")
	f.AssertTexts("Oslo Rome")
	f.ClickControl("Oslo")
	f.ClickControl("OK")
	f.AssertTexts("1 entry, 2 rows left out")
}

func TestPreviewForgetsStackingThatDoesNotApply(t *testing.T) {
	f := newWheelFixture(t)
	openFile(f, "class.csv", "First name,Last name,Level\nAnn,Lee,1\nBo,Ray,2\nCy,Kim,2\n")
	f.ClickControl("Each column is a list of names")
	f.AssertTexts("Only one column looks like a list of names", "3 entries")
	f.ClickControl("First row is a header")
	f.AssertTexts("4 entries")
}

func TestPreviewKeepsColumnChoicesWhenEncodingChanges(t *testing.T) {
	f := newWheelFixture(t)
	f.AllowUserText(importer.CommonEncodings...)
	f.AllowUserText("Анна")
	openFile(f, "class.csv", "Name,Site\n\xc0\xed\xed\xe0,Oslo\n")
	keepColumn(f, "Site")
	f.ClickControl("Western European (windows-1252)")
	f.ClickControl("Cyrillic (windows-1251)")
	f.AssertTexts("Анна  ·  Oslo")
}
