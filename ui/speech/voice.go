package speech

import (
	"cmp"
	"context"
	"os/exec"
	"regexp"
	"slices"

	"golang.org/x/text/language"
)

// Language selects the voice. The zero value selects the engine's default.
type Language struct {
	Locale language.Tag
	// IsSystemLanguage is true if Locale is the system's, for which macOS has a default voice.
	IsSystemLanguage bool
}

// getBase returns the ISO 639 code of l, or "" for the zero value.
func (l Language) getBase() string {
	if l.Locale.IsRoot() {
		return ""
	}
	base, _ := l.Locale.Base()
	return base.String()
}

func getLanguageCode(_ context.Context, _ string, spoken Language) string { return spoken.getBase() }

// getEspeakVoice returns a name from espeak-ng --voices. English is that program's default.
func getEspeakVoice(_ context.Context, _ string, spoken Language) string {
	region, _ := spoken.Locale.Region()
	switch base := spoken.getBase(); {
	case base == "en":
		return ""
	case base == "zh":
		return "cmn"
	case base == "pt" && region.String() == "BR":
		return "pt-br"
	case base == "es" && language.MustParseRegion("019").Contains(region): // The Americas
		return "es-419"
	default:
		return base
	}
}

// sayVoicePattern matches the name and the language in a line of say -v ?, such as "Anna    de_DE    # Hallo!".
var sayVoicePattern = regexp.MustCompile(`(?m)^(\pL.*?) +([a-z]{2,3})[_-]\w+ +#`)

// standardSayVoices are preferred to the novelty voices, which precede them in the list.
var standardSayVoices = []string{"Samantha", "Mónica", "Thomas", "Anna", "Luciana", "Tingting", "Ting-Ting"}

// findSayVoice returns an installed macOS voice for spoken, or "" if the default fits or none does.
func findSayVoice(ctx context.Context, programPath string, spoken Language) string {
	if spoken.IsSystemLanguage || spoken.Locale.IsRoot() {
		return ""
	}
	ctx, cancel := context.WithTimeout(ctx, stopTimeout)
	defer cancel()
	command := exec.CommandContext(ctx, programPath, "-v", "?")
	command.WaitDelay = stopTimeout
	listing, _ := command.Output() // Without a listing, the default voice speaks.
	return selectSayVoice(string(listing), spoken.getBase())
}

func selectSayVoice(listing, base string) (voice string) {
	for _, match := range sayVoicePattern.FindAllStringSubmatch(listing, -1) {
		if match[2] == base && slices.Contains(standardSayVoices, match[1]) {
			return match[1]
		} else if match[2] == base {
			voice = cmp.Or(voice, match[1])
		}
	}
	return voice
}
