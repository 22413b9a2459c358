package ui_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/game/wheel"
	"spinoff/ui"
	"spinoff/ui/action"
	"spinoff/ui/registry"
	"spinoff/ui/uitest"
)

// closeDialogs checks the Tab cycle of each open dialog, and closes it with Esc.
func closeDialogs(f *uitest.Fixture) (dialogCount int) {
	f.Helper()
	for ; f.HasDialog(); dialogCount++ {
		if dialogCount == 3 {
			f.Fatalf("Esc does not close the dialog with %q", f.ListTexts())
		}
		f.AssertTabReachesEveryControl()
		f.PressKeys(fyne.KeyEscape)
	}
	return dialogCount
}

func TestEveryScreenAndItsDialogsWorkByKeyboard(t *testing.T) {
	dialogCount := 0
	for _, definition := range registry.Screens {
		t.Run(string(definition.ID), func(t *testing.T) {
			f := uitest.NewFixture(t, ui.Options{ScreenID: definition.ID})
			dialogCount += closeDialogs(f)
			f.AssertEqual("whether the screen has controls", f.AssertTabReachesEveryControl() > 0, true)
			f.ListWindows()[0].Canvas().Unfocus()
			// By convention, a label ends in an ellipsis if it opens a dialog.
			for _, label := range f.ListControlLabels() {
				if strings.Contains(label, "…") && f.IsButtonEnabled(label) {
					f.TabToControl(label)
					f.PressKeys(fyne.KeyReturn)
					dialogCount += closeDialogs(f)
				}
			}
		})
	}
	if dialogCount < len(registry.Screens) {
		t.Errorf("dialogCount = %d, expected at least %d", dialogCount, len(registry.Screens))
	}
}

// chooseMenuItem chooses the item of the action id with F10, the arrow keys and Enter.
func chooseMenuItem(f *uitest.Fixture, id action.ID) {
	f.Helper()
	target := f.App.ListActions().GetByID(id)
	items := slices.DeleteFunc(f.App.ListActions(), func(a action.Action) bool { return a.MenuID != target.MenuID })
	slices.SortStableFunc(items, func(a, b action.Action) int { return a.MenuGroup - b.MenuGroup })
	f.PressKeys(fyne.KeyF10)
	f.PressKeys(slices.Repeat([]fyne.KeyName{fyne.KeyRight}, int(target.MenuID-action.MenuGame))...)
	itemIndex := slices.IndexFunc(items, func(a action.Action) bool { return a.ID == id })
	f.PressKeys(slices.Repeat([]fyne.KeyName{fyne.KeyDown}, itemIndex)...)
	f.PressKeys(fyne.KeyReturn)
}

func TestEveryDialogOfTheMenusWorksByKeyboard(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "wheel"})
	for _, a := range f.App.ListActions() {
		if a.MenuID != action.MenuNone && a.CanRun() && strings.HasSuffix(a.Label.String(), "…") {
			chooseMenuItem(f, a.ID)
			f.AssertEqual("the number of dialogs of "+string(a.ID), closeDialogs(f), 1)
		}
	}
}

func TestMenuBarOpensWithF10(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "spin"})
	f.PressKeys(fyne.KeyF10)
	f.AssertTexts("Quit")
	f.PressKeys(fyne.KeyLeft)
	f.AssertTexts("About")
	f.PressKeys(fyne.KeyRight, fyne.KeyRight)
	f.AssertTexts("Next display")
	f.PressKeys(fyne.KeyEscape)
	f.AssertEqual("HasDialog() after Esc", f.HasDialog(), false)

	f.PressKeys(fyne.KeyF11)
	chooseMenuItem(f, "pace original")
	f.AssertEqual("the speed chosen in full screen", f.Env.AnimationSpeed, wheel.SpeedOriginal)
	f.AssertEqual("the spin count after keys in menus", f.CountGames(), 0)
	f.PressKeys(fyne.KeySpace)
	f.AssertEqual("the spin count after Space", f.CountGames(), 1)
}

func TestPanelListScrollsByKeys(t *testing.T) {
	const spinCount = 30
	f := uitest.NewFixture(t, ui.Options{ScreenID: "spin"})
	f.PressKeys(slices.Repeat([]fyne.KeyName{fyne.KeySpace}, spinCount)...)
	f.TabToControl("Rows 1 to")
	f.PressKeys(fyne.KeyPageDown, fyne.KeyEnd)
	f.AssertEqual("whether the last row shows", f.HasAccessibleText("to 30 of 30"), true)
	f.AssertEqual("the spin count after Page Down in the list", f.CountGames(), spinCount)
	f.PressKeys(fyne.KeySpace)
	f.AssertEqual("the spin count after Space in the list", f.CountGames(), spinCount+1)
}

func TestArrowKeysMoveFocusThroughRowsOfControls(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "wheel"})
	var names []string
	for number := range 40 {
		names = append(names, fmt.Sprint("Pupil ", number+1))
	}
	f.PasteText(strings.Join(names, "\n"))
	f.PressKeys(fyne.KeyE)
	f.TabToControl("Drawn Pupil 1 ")
	f.PressKeys(fyne.KeyEnd, fyne.KeyUp, fyne.KeySpace)
	label := message.AccentLetters(f.GetFocusedLabel())
	for _, expected := range []string{"Drawn Pupil 39 ", ", checked"} {
		f.AssertEqual(label+" contains "+expected, strings.Contains(label, message.AccentLetters(expected)), true)
	}
	f.PressKeys(fyne.KeyTab, fyne.KeyReturn)
	f.AssertTexts("Colour")
	f.PressKeys(fyne.KeyEscape)
	f.AssertEqual("whether the row has the focus again", strings.Contains(f.GetFocusedLabel(), "Pupil 39 "), true)
	f.PressCommandKey(fyne.KeyReturn)
	f.AssertTexts("39 on the wheel, 1 out")
}

func TestSpinResultIsAccessibleOnlyOnceShown(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "wheel", AnimationSpeed: wheel.SpeedBrisk})
	f.PasteText("Ann\nBo")
	f.PressKeys(fyne.KeySpace)
	f.AdvanceTime(time.Second)
	f.AssertEqual("whether the display says that it spins", f.HasAccessibleText("\nSpinning\n"), true)
	f.AdvanceTime(time.Minute)
	games, err := f.Env.Store.ListNewestGames(store.Filter{}, 0, 1)
	f.AssertNoError(err)
	winner, loser := "Ann", "Bo"
	if !strings.Contains(games[0].Summary, winner) {
		winner, loser = loser, winner
	}
	f.AssertEqual("whether the winner is named", f.HasAccessibleText("YOUR SPIN: "+winner), true)
	f.AssertEqual("whether the loser is named", f.HasAccessibleText("YOUR SPIN: "+loser), false)
}

func TestShowdownLandingAndDialogsAreAccessible(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{PlayerNames: []string{"Ann", "Bo"}})
	f.PressKeys(fyne.KeySpace)
	f.AssertEqual("whether the landing is text", f.HasAccessibleText("· Ann: "), true)
	chooseMenuItem(f, "delete all")
	f.AssertEqual("whether the dialog is text", f.HasAccessibleText("Delete all your data?"), true)
}
