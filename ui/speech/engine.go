package speech

import (
	"context"
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"unicode"
)

// engine is a speech program that reads its text from standard input. No argument depends on the text.
type engine struct {
	programName string
	// buildInvocation returns the arguments, and the prefix of standard input, for a volumePercent in [1, 100].
	buildInvocation func(volumePercent int, voice string) (arguments []string, inputPrefix string)
	// findVoice returns the voice for spoken in the form that buildInvocation needs, or "" for the default voice.
	findVoice func(ctx context.Context, programPath string, spoken Language) string
	// stopArguments, if not nil, stop a server that continues to speak after the program is killed.
	stopArguments []string
}

// sapiScript reads the volume, a two-letter language and then the text, as UTF-8. It keeps the default voice if that
// has the language, or if no voice does. Speak, unlike SpeakSsml, interprets no markup.
// It has no double quotes, whose escaping differs between PowerShell and the Windows command line.
const sapiScript = `$ErrorActionPreference = 'Stop'; Add-Type -AssemblyName System.Speech; ` +
	`$reader = New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8); ` +
	`$voice = New-Object Speech.Synthesis.SpeechSynthesizer; ` +
	`$voice.Volume = [int]$reader.ReadLine(); $language = $reader.ReadLine(); ` +
	`$match = $voice.GetInstalledVoices() | Where-Object { $_.Enabled } | ForEach-Object { $_.VoiceInfo } | ` +
	`Where-Object { $_.Culture.TwoLetterISOLanguageName -eq $language } | Select-Object -First 1; ` +
	`if ($match -and $voice.Voice.Culture.TwoLetterISOLanguageName -ne $language) { $voice.SelectVoice($match.Name) }; ` +
	`$voice.Speak($reader.ReadToEnd())`

var (
	sayEngine = engine{
		programName: "say",
		findVoice:   findSayVoice,
		buildInvocation: func(volumePercent int, voice string) ([]string, string) {
			return appendOption([]string{"-f", "-"}, "-v", voice), fmt.Sprintf("[[volm %.2f]] ", float64(volumePercent)/100)
		},
	}
	sapiEngine = engine{
		programName: "powershell.exe",
		findVoice:   getLanguageCode,
		buildInvocation: func(volumePercent int, voice string) ([]string, string) {
			arguments := []string{"-NoProfile", "-NonInteractive", "-Command", sapiScript}
			return arguments, strconv.Itoa(volumePercent) + "\n" + voice + "\n"
		},
	}
	espeakEngine = engine{
		programName: "espeak-ng",
		findVoice:   getEspeakVoice,
		buildInvocation: func(volumePercent int, voice string) ([]string, string) {
			return appendOption([]string{"--stdin", "-b", "1", "-a", strconv.Itoa(volumePercent)}, "-v", voice), ""
		},
	}
	dispatcherEngine = engine{
		programName: "spd-say",
		findVoice:   getLanguageCode,
		buildInvocation: func(volumePercent int, voice string) ([]string, string) {
			arguments := []string{"--pipe-mode", "--wait", "--volume=" + strconv.Itoa(2*volumePercent-100)}
			return appendOption(arguments, "--language", voice), ""
		},
		stopArguments: []string{"--stop"},
	}
)

// appendOption appends flag and value to arguments, unless value is empty.
func appendOption(arguments []string, flag, value string) []string {
	if value == "" {
		return arguments
	}
	return append(arguments, flag, value)
}

// findEngine returns the preferred engine of operatingSystem, a value of runtime.GOOS, that is on PATH.
func findEngine(operatingSystem string) (found engine, programPath string, ok bool) {
	candidates := []engine{espeakEngine, dispatcherEngine}
	switch operatingSystem {
	case "darwin":
		candidates = []engine{sayEngine}
	case "windows":
		candidates = []engine{sapiEngine}
	}
	for _, candidate := range candidates {
		if path, err := exec.LookPath(candidate.programName); err == nil {
			return candidate, path, true
		}
	}
	return engine{}, "", false
}

const (
	// maxTextLength is in characters, and is about 40 s of speech.
	maxTextLength = 600
	// allowedPunctuation omits the delimiters of SSML and of embedded commands: < > [ ] { } \.
	allowedPunctuation = `.,:;!?'’-&%#+/()。、，：！？،`
)

// sanitizeText returns text as one line that no engine reads as an option, markup or a command.
// It keeps letters, marks, numbers, currency symbols and allowedPunctuation, but no leading punctuation.
func sanitizeText(text string) string {
	isWordCharacter := func(r rune) bool { return unicode.In(r, unicode.L, unicode.M, unicode.N, unicode.Sc) }
	words := strings.FieldsFunc(text, func(r rune) bool {
		return !isWordCharacter(r) && !strings.ContainsRune(allowedPunctuation, r)
	})
	characters := []rune(strings.TrimLeftFunc(strings.Join(words, " "), func(r rune) bool { return !isWordCharacter(r) }))
	return string(characters[:min(len(characters), maxTextLength)])
}
