package ui_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/ui"
	"spinoff/ui/action"
	"spinoff/ui/registry"
	"spinoff/ui/uitest"
	"spinoff/ui/widgets"
)

func findCatalog(t *testing.T, locale string) *message.Catalog {
	t.Helper()
	catalog, ok := message.FindCatalog(locale)
	if !ok {
		t.Fatalf("locale %s has no catalog", locale)
	}
	return catalog
}

func getText(id message.ID) string { return widgets.FormatMessage(message.Message{ID: id}) }

// chooseLanguage replaces currentLabel by chosenLabel in the Language dialog.
func chooseLanguage(f *uitest.Fixture, currentLabel, chosenLabel string) {
	f.Helper()
	for _, label := range []string{
		getText("window.menu_options"), getText("language.menu_item"), currentLabel, chosenLabel, getText("language.confirm"),
	} {
		f.ClickControl(label)
	}
}

func getSystemLabel(systemName string) string {
	return widgets.FormatMessage(message.New("language.system").With("Name", systemName))
}

func TestLanguageIsTheFlagThenTheSettingThenTheSystem(t *testing.T) {
	platform := ui.Platform{SystemCatalog: findCatalog(t, "de_CH.UTF-8")}
	f := uitest.NewPlatformFixture(t, ui.Options{}, platform)
	f.AssertEqual("the default language", getText("language.name"), "Deutsch")
	chooseLanguage(f, getSystemLabel("Deutsch"), "English")
	f.RestartApp()
	f.AssertEqual("the stored language", getText("language.name"), "English")
	chooseLanguage(f, "English", "Deutsch")
	f.AssertEqual("a number in the system's region", widgets.FormatMessage(message.Integer(1000)), "1’000")

	f = uitest.NewPlatformFixture(t, ui.Options{LanguageTag: "en"}, platform)
	f.AssertEqual("the requested language", getText("language.name"), "English")
	chooseLanguage(f, "English", getSystemLabel("Deutsch"))
	f.AssertEqual("the language after a choice", getText("language.name"), "Deutsch")
}

// The fixture fails on any German text that remains in the pseudo-locale, which is its system language.
func TestLanguageChangeUpdatesEveryOpenScreen(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{LanguageTag: "de"})
	f.AllowUserText("Deutsch English Español Français Português (Brasil)", getText("prizewheel.default_list_name"))
	listScreenTexts := func() (texts [][]string) {
		for i := range registry.Screens {
			f.PressCommandKey(fyne.KeyName(strconv.Itoa(i + 1)))
			texts = append(texts, f.ListTexts())
		}
		return texts
	}
	f.PressCommandKey(fyne.Key3)
	f.PressKeys(fyne.KeySpace)
	f.PressCommandKey(fyne.KeyP)
	listScreenTexts()
	expected := listScreenTexts()
	chooseLanguage(f, "Deutsch", getSystemLabel(message.AccentLetters("English")))
	f.AssertEqual("the projector's title", f.ListWindows()[1].Title(), message.AccentLetters("Spinoff projector"))
	listScreenTexts()
	chooseLanguage(f, getSystemLabel(getText("language.name")), "Deutsch")
	for i, actual := range listScreenTexts() {
		f.AssertEqual(
			"the texts of "+string(registry.Screens[i].ID),
			strings.Join(actual, "|"),
			strings.Join(expected[i], "|"),
		)
	}
}

func TestTypedNumberMayHaveTheLocalesForm(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "guess", LanguageTag: "de"})
	f.TypeText("1.000\n")
	if expected := widgets.FormatMessage(
		message.New("guess_screen.hint_worst_case").With("Count", 10),
	); !f.HasText(
		expected,
	) {
		t.Errorf("texts = %q, expected %q for the limit 1000", f.ListTexts(), expected)
	}
}

func TestShortcutsAreTheSameInEveryLanguage(t *testing.T) {
	var expected []action.Shortcut
	for _, tag := range message.ListLanguages() {
		var actual []action.Shortcut
		for _, a := range uitest.NewFixture(t, ui.Options{LanguageTag: tag.String()}).App.ListActions() {
			actual = append(actual, a.Shortcuts...)
		}
		if len(actual) == 0 || expected != nil && !slices.Equal(actual, expected) {
			t.Errorf("the shortcuts in %s = %v, expected %v", tag, actual, expected)
		}
		expected = actual
	}
}
