package draw_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/ui/uitest"
)

func readHomeFile(f *uitest.Fixture, name string) string {
	f.Helper()
	content, err := os.ReadFile(filepath.Join(f.HomeDirectory, name))
	f.AssertNoError(err)
	return string(content)
}

func TestRaffleIsResumedExtendedAndProved(t *testing.T) {
	f := openStaffRaffle(t)
	f.AllowUserText("Cake Raffle public proof winners json csv")
	f.TypeText("Bike, Department=Sales\nMug")
	f.PressCommandKey(fyne.KeyReturn)
	f.PressKeys(fyne.KeySpace)
	f.TypeText("4166235126\n")
	f.PressKeys(fyne.KeySpace, fyne.KeySpace)
	f.ClickControl("Sample")
	f.ClickControl("Leave unfinished")
	f.PressCommandKey(fyne.Key7)
	f.ClickControl("Resume this raffle")
	f.AssertTexts("Bike", "Next prize")

	f.PressKeys(fyne.KeyA, fyne.KeyReturn)
	f.AssertTexts("Give the prize a name")
	f.TypeText("Cake\n")
	f.TypeText("1234561234\n")
	f.PressKeys(fyne.KeySpace, fyne.KeySpace, fyne.KeySpace, fyne.KeySpace, fyne.KeyR)
	f.AssertTexts("Cake, at place 2.", "1 2 3 4 5 6 1 2 3 4", "Bike (Department is Sales)")
	f.TypeText("di")
	f.ClickControl("Save the receipt…")
	f.TypeText("public\n")
	f.AssertEqual("open entry count", strings.Count(readHomeFile(f, "public.json"), `"salt"`), 3)
	f.ClickControl("Save their proof…")
	f.TypeText("proof\n")
	f.PressKeys(fyne.KeyEscape)

	f.PressCommandKey(fyne.KeyO)
	f.TypeText("public.json\n")
	f.AssertEqual("a public receipt offers a full copy", f.HasText("Save the full copy"), false)
	f.ClickControl("Check a proof…")
	f.TypeText("proof.json\n")
	f.AssertTexts("The proof checks out, for an entry with the weight 1. Di w")
	f.PressKeys(fyne.KeyEscape)

	f.PressCommandKey(fyne.Key7)
	f.AssertEqual("a finished raffle can be resumed", f.HasText("Resume this raffle"), false)
	f.ClickControl("Save the winners…")
	f.TypeText("winners\n")
	table := strings.ToLower(readHomeFile(f, "winners.csv"))
	f.AssertEqual("the export has the kept column", strings.Contains(table, ",,sales\r\n2,cake,"), true)
}
