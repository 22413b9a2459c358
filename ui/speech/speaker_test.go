package speech

import (
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/language"

	"spinoff/ui/speech/speechtest"
)

func newTestSpeaker(t *testing.T, operatingSystem string) *Speaker {
	speaker := NewSpeaker(func(bool) {})
	speaker.operatingSystem = operatingSystem
	t.Cleanup(speaker.Close)
	return speaker
}

func assertNoError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTextIsPassedOnlyOnStandardInput(t *testing.T) {
	const text = "-x [[rate 900]] <b>Zoë</b>; $(Bo)"
	const sanitized = "x rate 900 b Zoë /b ; $(Bo)\n"
	for _, testCase := range []struct {
		operatingSystem string
		programNames    []string
		expectedPrefix  string
	}{
		{"linux", []string{"spd-say", "espeak-ng"}, "--stdin -b 1 -a 75|"},
		{"linux", []string{"spd-say"}, "--pipe-mode --wait --volume=50|"},
		{"darwin", []string{"say"}, "-f -|[[volm 0.75]] "},
		{"windows", []string{"powershell.exe"}, "-NoProfile -NonInteractive -Command " + sapiScript + "|75\n\n"},
	} {
		engine := speechtest.InstallFakeEngine(t, testCase.programNames...)
		speaker := newTestSpeaker(t, testCase.operatingSystem)
		speaker.SetVolume(75)
		assertNoError(t, speaker.CheckVoice())
		assertNoError(t, <-speaker.SpeakText(text, 0))
		if expected := testCase.expectedPrefix + sanitized; engine.ReadLog() != expected {
			t.Errorf("log = %q, expected %q", engine.ReadLog(), expected)
		}
	}
}

func TestSanitizeText(t *testing.T) {
	for text, expected := range map[string]string{
		"Siobhán O'Neill-Ng":      "Siobhán O'Neill-Ng",
		"王芳、प्रिया, محمد":         "王芳、प्रिया, محمد",
		"£50 M&S voucher":         "£50 M&S voucher",
		"--help":                  "help",
		"!-!SET self RATE 100":    "SET self RATE 100",
		"Ann\n!-!QUIT\r\n.\r\n":   "Ann !-!QUIT .",
		"[[h@loU]] \x0150S \\Spd": "h loU 50S Spd",
		"🎉 \xff":                  "",
		strings.Repeat("é", 1000): strings.Repeat("é", maxTextLength),
	} {
		if actual := sanitizeText(text); actual != expected {
			t.Errorf("sanitizeText(%q) = %q, expected %q", text, actual, expected)
		}
	}
}

func TestNewTextInterruptsPreviousText(t *testing.T) {
	engine := speechtest.InstallFakeEngine(t, "spd-say")
	speaker := newTestSpeaker(t, "linux")
	var states []bool
	speaker.onSpeaking = func(isSpeaking bool) { states = append(states, isSpeaking) }
	interrupted := speaker.SpeakText("Slow", 0)
	engine.WaitForLog("Slow")
	speaker.SpeakText("Delayed", time.Hour)
	assertNoError(t, <-speaker.SpeakText("Bo", 0))
	assertNoError(t, <-interrupted)
	const arguments = "--pipe-mode --wait --volume=100|"
	if expected := arguments + "Slow\n--stop|\n" + arguments + "Bo\n"; engine.ReadLog() != expected {
		t.Errorf("log = %q, expected %q", engine.ReadLog(), expected)
	}
	if expected := []bool{true, false, true, false}; !slices.Equal(states, expected) {
		t.Errorf("onSpeaking received %v, expected %v", states, expected)
	}
}

func TestZeroVolumeStopsAndPreventsSpeech(t *testing.T) {
	engine := speechtest.InstallFakeEngine(t, "espeak-ng")
	speaker := newTestSpeaker(t, "linux")
	interrupted := speaker.SpeakText("Slow", 0)
	engine.WaitForLog("Slow")
	speaker.SetVolume(0)
	select {
	case err := <-interrupted:
		assertNoError(t, err)
	case <-time.After(20 * time.Second):
		t.Fatal("the engine was not killed")
	}
	assertNoError(t, <-speaker.SpeakText("Bo", 0))
	if strings.Contains(engine.ReadLog(), "Bo") {
		t.Errorf("log = %q, expected no run at volume 0", engine.ReadLog())
	}
}

func TestErrorsNameTheProgram(t *testing.T) {
	speechtest.InstallFakeEngine(t, "espeak-ng")
	err := <-newTestSpeaker(t, "linux").SpeakText("Fail", 0)
	if err == nil || !strings.Contains(err.Error(), "espeak-ng failed: exit status 3") {
		t.Errorf("error = %v, expected the program and its exit status", err)
	}
	speechtest.InstallFakeEngine(t)
	expectedNames := map[string]string{"linux": "espeak-ng", "darwin": "say", "windows": "PowerShell"}
	for operatingSystem, expected := range expectedNames {
		speaker := newTestSpeaker(t, operatingSystem)
		for _, err := range []error{speaker.CheckVoice(), <-speaker.SpeakText("Ann", 0)} {
			if err == nil || !strings.Contains(err.Error(), expected) {
				t.Errorf("%s: error = %v, expected it to name %s", operatingSystem, err, expected)
			}
		}
	}
}

func TestVoiceFollowsLanguage(t *testing.T) {
	for _, testCase := range []struct{ operatingSystem, programName, locale, expectedSuffix string }{
		{"linux", "espeak-ng", "en", "-a 100|Ann\n"},
		{"linux", "espeak-ng", "de-AT", "-v de|Ann\n"},
		{"linux", "espeak-ng", "es", "-v es|Ann\n"},
		{"linux", "espeak-ng", "es-MX", "-v es-419|Ann\n"},
		{"linux", "espeak-ng", "pt-BR", "-v pt-br|Ann\n"},
		{"linux", "espeak-ng", "zh-Hans", "-v cmn|Ann\n"},
		{"linux", "spd-say", "fr", "--language fr|Ann\n"},
		{"windows", "powershell.exe", "zh-Hans", "|100\nzh\nAnn\n"},
		{"darwin", "say", "de", "-v ?|\n-f -|[[volm 1.00]] Ann\n"},
	} {
		engine := speechtest.InstallFakeEngine(t, testCase.programName)
		speaker := newTestSpeaker(t, testCase.operatingSystem)
		speaker.SetLanguage(Language{Locale: language.Make(testCase.locale)})
		assertNoError(t, <-speaker.SpeakText("Ann", 0))
		if !strings.HasSuffix(engine.ReadLog(), testCase.expectedSuffix) {
			t.Errorf("%s: log = %q, expected the suffix %q", testCase.locale, engine.ReadLog(), testCase.expectedSuffix)
		}
	}
}

func TestSelectSayVoicePrefersStandardVoices(t *testing.T) {
	const listing = "Albert              en_US    # Hello!\nEddy (German (Germany)) de_DE    # Hallo!\n" +
		"Samantha            en_US    # Hello!\n"
	for base, expected := range map[string]string{"en": "Samantha", "de": "Eddy (German (Germany))", "fr": ""} {
		if actual := selectSayVoice(listing, base); actual != expected {
			t.Errorf("selectSayVoice(%q) = %q, expected %q", base, actual, expected)
		}
	}
}
