package spin_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/game/wheel"
	"spinoff/ui"
	"spinoff/ui/uitest"
)

func TestPanelListsResultOnlyAfterSpin(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "spin", AnimationSpeed: wheel.SpeedBrisk})
	f.PressKeys(fyne.KeySpace)
	f.AssertTexts("No spins yet", "Skip")
	f.PressKeys(fyne.KeyReturn)
	f.AssertTexts("Spin Result 1 ", "Spin again")
	f.PressCommandKey(fyne.KeyN)
	f.AssertEqual("the key bar offers Spin again after Ctrl+N", f.HasText("Spin again"), false)
}
