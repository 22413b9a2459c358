package soundsettings_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"fyne.io/fyne/v2"

	"spinoff/game/store"
	"spinoff/game/wheel"
	"spinoff/ui"
	"spinoff/ui/screen"
	"spinoff/ui/sound/soundtest"
	"spinoff/ui/soundsettings"
	"spinoff/ui/speech/speechtest"
	"spinoff/ui/uitest"
)

var toneData = soundtest.Tone{SampleRate: 8000, ChannelCount: 1, BitDepth: 16, Seconds: 0.5}.EncodeWAV()

type testFixture struct {
	*uitest.Fixture
	engine speechtest.FakeEngine
}

// newFixture starts the application, muted, with a fake voice and without an audio device.
func newFixture(t *testing.T, options ui.Options) testFixture {
	engine := speechtest.InstallFakeEngine(t, "espeak-ng", "say")
	t.Setenv("ALSA_CONFIG_PATH", os.DevNull)
	t.Setenv("PULSE_SERVER", "unix:"+t.TempDir())
	f := testFixture{uitest.NewFixture(t, options), engine}
	f.AllowUserText("1.wav")
	t.Cleanup(f.App.RecordCleanExit)
	return f
}

// chooseWinnerSound chooses a file with data, and then deletes the file.
func (f testFixture) chooseWinnerSound(data []byte) {
	f.Helper()
	path := filepath.Join(f.HomeDirectory, "1.wav")
	f.AssertNoError(os.WriteFile(path, data, 0o600))
	f.ClickControl("Choose…")
	f.TypeText(path + "\n")
	f.AssertNoError(os.Remove(path))
}

// editDraft opens the dialog, and sets a spin of 12 s, the winner's sound and speech.
func (f testFixture) editDraft() {
	f.Helper()
	f.PressCommandKey(fyne.KeyU)
	f.TypeText("12")
	f.chooseWinnerSound(toneData)
	f.ClickControl("Speak the winner's name")
	f.AssertTexts("1.wav")
}

// assertStored compares the current spin duration, and the settings of the next run, with the expected values.
func (f testFixture) assertStored(spinDuration time.Duration, winnerData []byte, isWinnerSpoken bool) {
	f.Helper()
	f.AssertEqual("SpinDuration", f.Env.SpinDuration, spinDuration)
	env := *f.Env
	env.SpinDuration = -1
	manager, err := soundsettings.NewManager(&screen.Host{Env: &env}, nil, nil)
	f.AssertNoError(err)
	f.AssertEqual("stored SpinDuration", env.SpinDuration, spinDuration)
	f.AssertEqual("IsWinnerSpoken()", manager.IsWinnerSpoken(), isWinnerSpoken)
	source := manager.GetSoundSource(store.SoundWinner)
	f.AssertEqual("has a winner's sound", source != nil, winnerData != nil)
	if source != nil {
		f.AssertNoError(iotest.TestReader(source(), winnerData))
	}
}

func (f testFixture) enableSpeech() {
	f.Helper()
	f.PressCommandKey(fyne.KeyU)
	f.ClickControl("Speak the winner's name")
	f.ClickControl("Save")
	f.AssertNoError(f.App.ListActions().GetByID("mute").RunAction())
}

func TestCancelSaveAndRemove(t *testing.T) {
	f := newFixture(t, ui.Options{})
	f.editDraft()
	f.ClickControl("Cancel")
	f.assertStored(0, nil, false)
	f.editDraft()
	f.ClickControl("Save")
	f.assertStored(12*time.Second, toneData, true)
	f.PressCommandKey(fyne.KeyU)
	f.PressKeys(fyne.KeyBackspace)
	f.ClickControl("Remove")
	f.AssertTexts("Fanfare")
	f.ClickControl("Save")
	f.assertStored(0, nil, true)
}

func TestDroppedFileReplacesSoundOfItsRow(t *testing.T) {
	f := newFixture(t, ui.Options{})
	path := filepath.Join(f.HomeDirectory, "1.wav")
	f.AssertNoError(os.WriteFile(path, toneData, 0o600))
	f.PressCommandKey(fyne.KeyU)
	f.DropFiles(path)
	f.AssertTexts("Drop the file on the name")
	f.DropFilesOn("Fanfare", path)
	f.AssertTexts("Ticks", "1.wav")
	f.ClickControl("Save")
	f.assertStored(0, toneData, false)
}

func TestDeleteAllDataResetsSettings(t *testing.T) {
	f := newFixture(t, ui.Options{})
	f.editDraft()
	f.ClickControl("Save")
	f.AssertNoError(f.App.ListActions().GetByID("delete all").RunAction())
	f.ClickControl("Delete everything")
	f.assertStored(0, nil, false)
	f.PressCommandKey(fyne.KeyU)
	f.AssertTexts("Fanfare")
}

func TestInvalidInputKeepsDialogOpen(t *testing.T) {
	f := newFixture(t, ui.Options{})
	f.PressCommandKey(fyne.KeyU)
	f.TypeText("31\n")
	f.AssertTexts("Spin length: ")
	f.chooseWinnerSound(toneData[:100])
	f.AssertTexts("1.wav: this sound is damaged", "Fanfare")
	f.ClickControl("Play")
	f.AssertTexts("Sound is muted")
	f.assertStored(0, nil, false)
}

func TestSpinLengthAppliesToWheels(t *testing.T) {
	for _, screenID := range []screen.ID{"spin", "wheel"} {
		f := newFixture(t, ui.Options{ScreenID: screenID, AnimationSpeed: wheel.SpeedBrisk})
		f.PressCommandKey(fyne.KeyU)
		f.TypeText("30\n")
		f.PressKeys(fyne.KeySpace)
		f.AdvanceTime(29 * time.Second)
		f.AssertEqual("is spinning after 29 s", f.HasText("Skip"), true)
		f.AdvanceTime(time.Second)
		f.AssertEqual("is spinning after 30 s", f.HasText("Skip"), false)
	}
}

func TestSpeechIsDisabledWithoutVoice(t *testing.T) {
	f := newFixture(t, ui.Options{})
	speechtest.InstallFakeEngine(t)
	f.PressCommandKey(fyne.KeyU)
	f.AssertTexts("This computer has no voice")
	f.AssertEqual("Try is enabled", f.IsButtonEnabled("Try the voice"), false)
	f.ClickControl("Speak the winner's name")
	f.ClickControl("Play")
	if size := f.GetDialogSize(); size.Width > 1024 || size.Height > 600 {
		t.Errorf("dialog size = %v, expected at most 1024×600", size)
	}
	f.ClickControl("Save")
	f.assertStored(0, nil, false)
}

func TestWheelWinnerIsSpokenOnceUnlessMuted(t *testing.T) {
	f := newFixture(t, ui.Options{ScreenID: "wheel"})
	f.enableSpeech()
	f.PressKeys(fyne.KeySpace)
	f.engine.WaitForLog("|")
	f.PressKeys(fyne.KeyDelete, fyne.KeyM, fyne.KeySpace, fyne.KeyM)
	time.Sleep(1500 * time.Millisecond) // This exceeds the delay before a winner is spoken.
	f.AssertEqual("utterance count", strings.Count(f.engine.ReadLog(), "|"), 1)
}

func TestRaffleWinnerIsSpokenWithPrizeAfterRoll(t *testing.T) {
	f := newFixture(t, ui.Options{ScreenID: "draw", AnimationSpeed: wheel.SpeedBrisk})
	f.enableSpeech()
	f.ClickControl("Raffle…")
	f.TypeText("1-50\nBike")
	f.PressCommandKey(fyne.KeyReturn)
	f.PressKeys(fyne.KeySpace)
	f.TypeText("4166235126\n")
	for i := 0; !f.HasText("Skip"); i++ {
		if i == 5 {
			t.Fatalf("the roll has not started after %d inputs: %q", i, f.ListTexts())
		}
		f.PressKeys(fyne.KeySpace)
	}
	time.Sleep(1500 * time.Millisecond) // This exceeds the delay before a winner is spoken.
	f.AssertEqual("log during the roll", f.engine.ReadLog(), "")
	f.PressKeys(fyne.KeyReturn)
	f.engine.WaitForLog("Bike ")
}

func TestShowdownWinnerIsSpoken(t *testing.T) {
	f := newFixture(t, ui.Options{ScreenID: "showdown", PlayerNames: []string{"Ann", "Anna"}})
	f.enableSpeech()
	for i := 0; !f.HasText("Rematch"); i++ {
		if i == 100 {
			t.Fatalf("the game has not ended after %d inputs: %q", i, f.ListTexts())
		}
		f.PressKeys(fyne.KeySpace)
	}
	f.engine.WaitForLog(" Ann")
}
