package show_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"spinoff/game/gametest"
	"spinoff/ui"
	"spinoff/ui/uitest"
)

// startShow pastes names, and starts the format with the label formatLabel.
func startShow(t *testing.T, formatLabel string, names ...string) *uitest.Fixture {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "show"})
	f.PasteText(strings.Join(names, "\n"))
	f.ClickControl("Full show")
	f.ClickControl(formatLabel)
	f.ClickControl("Start")
	return f
}

// pressKeys waits out the input guard before each of keys.
func pressKeys(f *uitest.Fixture, keys ...fyne.KeyName) {
	for _, key := range keys {
		f.AdvanceTime(time.Second / 2)
		f.PressKeys(key)
	}
}

func TestPriceIsInThePanelOnlyWhenAskedFor(t *testing.T) {
	f := startShow(t, "One Bid", "Ann", "Bo", "Cy", "Di")
	pressKeys(f, fyne.KeySpace)
	f.AssertEqual("a price is shown", f.HasText("Price: $"), false)
	f.ClickControl("Show prices here, for the host")
	f.AssertTexts("Price: $")
	f.RestartApp()
	f.AssertEqual("a price is shown after a restart", f.HasText("Price: $"), false)
}

func TestBidIsTakenBackWithCtrlZ(t *testing.T) {
	f := startShow(t, "One Bid", "Ann", "Bo", "Cy", "Di")
	pressKeys(f, fyne.KeySpace)
	f.TypeText("1\n2\n3\n4\n")
	f.AssertTexts("Reveal the price", "Take back")
	f.PressCommandKey(fyne.KeyZ)
	f.AssertEqual("the reveal is offered", f.HasText("Reveal the price"), false)
	f.TypeText("5\n")
	pressKeys(f, fyne.KeySpace)
	f.AssertEqual("the undo is offered after the reveal", f.HasText("Take back"), false)
}

func TestArrowKeysMoveTheChipWithoutDroppingIt(t *testing.T) {
	f := startShow(t, "Peg board", "Ann", "Bo")
	pressKeys(f, fyne.KeySpace)
	for range 4 {
		pressKeys(f, fyne.Key1, fyne.KeySpace, fyne.KeySpace)
	}
	pressKeys(f, fyne.KeyRight, fyne.KeyLeft, fyne.KeyLeft)
	f.AssertTexts("Drop the chip")
	pressKeys(f, fyne.KeyPageDown)
	f.AssertEqual("the chip is still above the board", f.HasText("Drop the chip"), false)
}

func TestTooManyNamesAreRefusedBeforeTheShowStarts(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "show"})
	f.PasteText(strings.Join(gametest.NewGuestNames(201), "\n"))
	f.AssertTexts("200", "201")
	f.ClickControl("Start")
	f.AssertEqual("the game count", f.CountGames(), 0)
}

func TestHalfShowPlaysToItsBoardAndIsInTheHistory(t *testing.T) {
	f := startShow(t, "Half show", "Ann", "Bo")
	for bid := 1; !f.HasText("Winnings Player"); bid++ {
		if f.HasText("Submit the amount") {
			f.TypeText(strconv.Itoa(bid) + "\n")
			f.AdvanceTime(10 * time.Second)
		}
		pressKeys(f, fyne.KeySpace)
		if f.HasText("Higher") || f.HasText("First digit") {
			pressKeys(f, fyne.Key1)
		}
		f.AssertEqual("the show is still making progress", bid < 1000, true)
	}
	f.PressCommandKey(fyne.Key7)
	f.AssertTexts("Half show: ", "home with $")
}
