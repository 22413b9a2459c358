package ui_test

import (
	"fmt"
	"reflect"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"spinoff/game/scene"
	"spinoff/game/wheel"
	"spinoff/ui"
	"spinoff/ui/display"
)

func TestPreparationHoldsProjectorUntilOneKey(t *testing.T) {
	for name, prepare := range map[string]func(projectorFixture){
		"another screen":  func(f projectorFixture) { f.PressCommandKey(fyne.Key1) },
		"another display": func(f projectorFixture) { f.PressCommandKey(fyne.KeyD) },
		"odds":            func(f projectorFixture) { f.PressCommandKey(fyne.Key6) },
		"another list":    func(f projectorFixture) { f.PasteText("Ann\nBo\nCy") },
		"a dialog": func(f projectorFixture) {
			f.ClickControl("Discard spin")
			f.PressKeys(fyne.KeyReturn)
		},
		"a replay": func(f projectorFixture) {
			f.PressCommandKey(fyne.Key7)
			f.PressKeys(fyne.KeyReturn)
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := newProjectorFixture(t, ui.Options{ScreenID: "wheel"})
			f.PressKeys(fyne.KeySpace, fyne.KeySpace)
			expected := f.captureProjector()
			prepare(f)
			f.AdvanceTime(time.Minute)
			f.AssertTexts("HELD", "Space: Only shows your screen to the room")
			f.assertProjectorShows("while held", expected)
			f.PressKeys(fyne.KeyPageDown)
			f.AssertTexts("LIVE")
			f.AssertEqual("game count", f.CountGames(), 2)
			if name != "a replay" {
				f.AssertEqual("the projector is unchanged when live", reflect.DeepEqual(f.captureProjector(), expected), false)
			}
		})
	}
}

func TestProjectorShowsStageUnlessAnotherDisplayWasChosen(t *testing.T) {
	f := newProjectorFixture(t, ui.Options{ScreenID: "spin", DisplayID: display.Prime})
	displayID, _ := f.App.GetAudienceScene()
	f.AssertEqual("the display of Spin", displayID, display.Prime)
	f.PressCommandKey(fyne.Key3)
	f.PressKeys(fyne.KeyH)
	displayID, _ = f.App.GetAudienceScene()
	f.AssertEqual("the display of Wheel", displayID, display.Stage)
}

func TestResultSkippedBehindBlankStaysHiddenUntilLive(t *testing.T) {
	f := newProjectorFixture(t, ui.Options{ScreenID: "spin", AnimationSpeed: wheel.SpeedBrisk})
	f.PressKeys(fyne.KeySpace, fyne.KeyB)
	f.PressCommandKey(fyne.Key3)
	f.PressKeys(fyne.KeyB)
	f.AssertTexts("HELD")
	f.AssertEqual("the held content", f.getAudienceScene().Content, nil)
}

func TestClickerBlanksProjectorWhileDiceAreTyped(t *testing.T) {
	f := newProjectorFixture(t, ui.Options{ScreenID: "draw"})
	f.ClickControl("Raffle…")
	f.TypeText("1-50\n")
	f.PressCommandKey(fyne.KeyReturn)
	f.PressKeys(fyne.KeySpace, fyne.KeySpace)
	f.TypeText("41")
	expected := f.getAudienceContent[scene.Draw]()
	f.AssertEqual("the rolls", fmt.Sprint(expected.PublicValue.Numbers), "[4 1]")
	for _, key := range []fyne.KeyName{fyne.KeyB, fyne.KeyPeriod} {
		f.PressKeys(key)
		f.AssertTexts("BLANK")
		f.PressKeys(key)
		f.AssertTexts("LIVE")
		f.AssertEqual("the content is unchanged", reflect.DeepEqual(f.getAudienceContent[scene.Draw](), expected), true)
	}
}

func TestHistoryIsNeverSent(t *testing.T) {
	f := newProjectorFixture(t, ui.Options{ScreenID: "spin"})
	expected := f.captureProjector()
	f.PressCommandKey(fyne.Key7)
	f.PressKeys(fyne.KeySpace, fyne.KeyH, fyne.KeyB, fyne.KeySpace)
	f.AssertTexts("HELD", "This screen is never shown to the room")
	f.assertProjectorShows("on the History", expected)
}

func TestHoldDuringSpinShowsResultWithoutEffects(t *testing.T) {
	for name, hold := range map[string]func(projectorFixture){
		"key":     func(f projectorFixture) { f.PressKeys(fyne.KeyH) },
		"screen":  func(f projectorFixture) { f.PressCommandKey(fyne.Key7) },
		"display": func(f projectorFixture) { f.PressCommandKey(fyne.KeyD) },
		"list":    func(f projectorFixture) { f.PasteText("Ann\nBo\nCy") },
	} {
		t.Run(name, func(t *testing.T) {
			f := newProjectorFixture(t, ui.Options{ScreenID: "wheel", AnimationSpeed: wheel.SpeedBrisk})
			f.PressKeys(fyne.KeySpace)
			f.AdvanceTime(time.Second)
			f.AssertEqual("Phase before the hold", f.getAudienceContent[scene.PrizeWheel]().Phase, scene.SpinMoving)
			hold(f)
			f.AssertTexts("HELD")
			f.AssertEqual("Phase", f.getAudienceContent[scene.PrizeWheel]().Phase, scene.SpinStopped)
			f.AssertEqual("SuppressEffects", f.getAudienceScene().SuppressEffects, true)
			f.AssertEqual("a spin is audible", f.App.GetAnnouncedScene().IsResultPending, false)
		})
	}
}

func TestBlankPausesSpinAndItsSound(t *testing.T) {
	f := newProjectorFixture(t, ui.Options{ScreenID: "spin", AnimationSpeed: wheel.SpeedBrisk})
	f.PressKeys(fyne.KeySpace, fyne.KeyB)
	stepNumber := f.App.GetAnnouncedScene().StepNumber
	f.AdvanceTime(time.Minute)
	f.AssertTexts("BLANK", "Space: Only shows the blanked screen again")
	f.AssertEqual("the timer runs", f.IsTimerRunning(), false)
	f.AssertEqual("a spin is audible", f.App.GetAnnouncedScene().IsResultPending, false)
	f.AssertEqual("announced StepNumber", f.App.GetAnnouncedScene().StepNumber, stepNumber)
	f.PressKeys(fyne.KeySpace)
	f.AssertEqual("Phase after the blank", f.getAudienceContent[scene.Spin]().Phase, scene.SpinMoving)
	f.AssertEqual("a spin is audible after the blank", f.App.GetAnnouncedScene().IsResultPending, true)
	f.AdvanceTime(time.Minute)
	f.AssertEqual("Phase at the end", f.getAudienceContent[scene.Spin]().Phase, scene.SpinStopped)
	f.AssertTexts("LIVE", "Space: Spin")
}

func TestStrayKeysKeepHold(t *testing.T) {
	f := newProjectorFixture(t, ui.Options{ScreenID: "wheel", DisplayID: display.Sharp})
	f.PressKeys(fyne.KeyH, fyne.KeyEscape, fyne.KeyX)
	f.AssertTexts("HELD")
	f.ClickControl("Go live")
	f.AssertTexts("LIVE")
	f.AssertEqual("game count", f.CountGames(), 0)
}

func TestFunctionKeysWorkAtTextPromptAndInDialog(t *testing.T) {
	f := newProjectorFixture(t, ui.Options{ScreenID: "guess", DisplayID: display.Teletype})
	f.TypeText("9\n")
	expected := f.captureProjector()
	f.PressKeys(fyne.KeyF7)
	f.AssertTexts("HELD", "F7 Go live", "F8 Blank")
	f.PressCommandKey(fyne.KeyN)
	f.assertProjectorShows("after a new game", expected)
	f.TypeText("50")
	f.AssertTexts("LIVE", "Enter: Set limit")
	f.AssertEqual("TypedText", f.getAudienceScene().TypedText, "50")
	f.ClickControl("Start a lesson…")
	f.PressKeys(fyne.KeyF8)
	f.AssertEqual("the projector is blank", isBlank(f.ListWindows()[1]), true)
}

func TestTeachingAidsStayLive(t *testing.T) {
	f := newProjectorFixture(t, ui.Options{ScreenID: "guess"})
	f.TypeText("50\n")
	f.ClickControl("Flowchart")
	f.AssertEqual("ShowFlowchart", f.getAudienceContent[scene.Guess]().ShowFlowchart, true)

	f = newProjectorFixture(t, ui.Options{ScreenID: "showdown", PlayerNames: []string{"Ann", "Bo"}})
	f.PressKeys(fyne.KeySpace, fyne.KeyC)
	f.AssertEqual("ShowProbabilities", f.getAudienceContent[scene.Showdown]().ShowProbabilities, true)
	f.ClickControl("Coach")
	f.AssertEqual("ShowProbabilities", f.getAudienceContent[scene.Showdown]().ShowProbabilities, false)

	f = newProjectorFixture(t, ui.Options{ScreenID: "wheel"})
	f.PressKeys(fyne.KeyF1, fyne.KeyEscape)
	f.ClickControl("Always remove the winner")
	f.AssertTexts("LIVE")
}

func TestDrawingTeamsGoesLive(t *testing.T) {
	f := newProjectorFixture(t, ui.Options{ScreenID: "wheel"})
	f.PasteText("Ann\nBo\nCy\nDi\nEd\nFlo\nGus\nHal")
	f.PressCommandKey(fyne.Key4)
	f.ClickControl("Teams…")
	f.PressKeys(fyne.KeyReturn)
	f.AssertTexts("LIVE")
	f.AssertEqual("Phase", f.getAudienceContent[scene.Draw]().Phase, scene.DrawTeams)
}

func TestRunCommandGoesLiveBeforeItSpins(t *testing.T) {
	f := newProjectorFixture(t, ui.Options{ScreenID: "draw", DisplayID: display.Sharp})
	f.TypeText("run 900\n")
	f.AssertTexts("LIVE")
	f.AssertEqual("Phase", f.getAudienceContent[scene.PrizeWheel]().Phase, scene.SpinStopped)
}

func TestPresenterViewGetsEveryThirdFrameAndResult(t *testing.T) {
	const tickCount = 30
	f := newProjectorFixture(t, ui.Options{ScreenID: "spin", AnimationSpeed: wheel.SpeedBrisk})
	f.PressKeys(fyne.KeySpace)
	frameCount := 0
	for range tickCount {
		f.AdvanceTime(time.Second / 60)
		if f.App.GetPresenterScene().Elapsed == f.getAudienceScene().Elapsed {
			frameCount++
		}
	}
	f.AssertEqual("the presenter's frame count", frameCount, tickCount/3)
	for f.getAudienceScene().IsResultPending {
		f.AdvanceTime(time.Second / 60)
	}
	f.AssertEqual("the presenter's StepNumber", f.App.GetPresenterScene().StepNumber, f.getAudienceScene().StepNumber)
}

func TestRaffleRevealsNothingWhileHeld(t *testing.T) {
	f := newProjectorFixture(t, ui.Options{ScreenID: "draw"})
	f.ClickControl("Raffle…")
	f.TypeText("1-50\nBike\nMug\nPen")
	f.PressCommandKey(fyne.KeyReturn)
	f.AssertTexts("HELD")
	f.PressKeys(fyne.KeySpace, fyne.KeySpace)
	f.TypeText("4166235126\n")
	for f.getAudienceContent[scene.Draw]().RevealedCount == 0 {
		f.PressKeys(fyne.KeySpace)
	}
	f.PressKeys(fyne.KeyDelete, fyne.KeyF7, fyne.KeyReturn)
	f.AssertTexts("LIVE")
	f.AssertEqual("the replacement is shown", f.getAudienceContent[scene.Draw]().Winners[0].ReplacedName != "", true)

	f.PressKeys(fyne.KeyH)
	for _, expectedCount := range []int{1, 3} {
		f.ClickControl("Reveal all")
		f.AssertTexts("LIVE")
		f.AssertEqual("RevealedCount", f.getAudienceContent[scene.Draw]().RevealedCount, expectedCount)
	}
}
