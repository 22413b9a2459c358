package message

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"spinoff/assets"
)

var untranslatedPattern = regexp.MustCompile(`(?m)^(\w+) = .* # untranslated\r?$`)

// catalogSource is the parsed content of one language directory.
type catalogSource struct {
	messages map[string]*i18n.Message
	// untranslatedIDs are marked "# untranslated".
	untranslatedIDs map[string]bool
}

func readCatalogSource(t *testing.T, files fs.FS, directory string) catalogSource {
	t.Helper()
	source := catalogSource{map[string]*i18n.Message{}, map[string]bool{}}
	paths, err := fs.Glob(files, path.Join("locales", directory, "*.toml"))
	if err != nil {
		t.Fatal(err)
	}
	for _, filePath := range paths {
		messages, err := readMessages(files, filePath)
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range messages {
			source.messages[m.ID] = m
		}
		text, err := fs.ReadFile(files, filePath)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range untranslatedPattern.FindAllSubmatch(text, -1) {
			source.untranslatedIDs[strings.TrimSuffix(path.Base(filePath), "toml")+string(match[1])] = true
		}
	}
	return source
}

// getTemplatesByForm returns the non-empty templates of m by CLDR plural category.
func getTemplatesByForm(m *i18n.Message) map[string]string {
	templates := map[string]string{
		"zero": m.Zero, "one": m.One, "two": m.Two, "few": m.Few, "many": m.Many, "other": m.Other,
	}
	maps.DeleteFunc(templates, func(_, template string) bool { return template == "" })
	return templates
}

// listRequiredForms returns "other" and the plural categories of the integers below 1,000 in tag, sorted.
func listRequiredForms(tag language.Tag) []string {
	formNames := map[plural.Form]string{
		plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many",
		plural.Other: "other",
	}
	forms := map[string]bool{"other": true}
	for count := range 1000 {
		forms[formNames[plural.Cardinal.MatchPlural(tag, count, 0, 0, 0, 0)]] = true
	}
	return slices.Sorted(maps.Keys(forms))
}

// listPlaceholders returns the distinct placeholder names of template, sorted.
func listPlaceholders(template string) (names []string) {
	for _, match := range placeholderPattern.FindAllStringSubmatch(template, -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// compareMessages returns the defects of translated, the translation of english.
func compareMessages(english, translated *i18n.Message, requiredForms []string) (defects []string) {
	templates := getTemplatesByForm(translated)
	expectedNames := listPlaceholders(english.Other)
	isPlural := english.One != ""
	hasCount := isPlural || slices.Contains(expectedNames, countArgument)
	expectedForms := []string{"other"}
	if isPlural || hasCount && len(templates) > 1 {
		expectedForms = requiredForms
	}
	if forms := slices.Sorted(maps.Keys(templates)); !slices.Equal(forms, expectedForms) {
		defects = append(defects, fmt.Sprintf("has plural forms %v, expected %v", forms, expectedForms))
	}
	for form, template := range templates {
		names := listPlaceholders(template)
		// A singular may follow either English form, since English omits the count from some.
		matchesSingular := form == "one" && isPlural && slices.Equal(names, listPlaceholders(english.One))
		if !slices.Equal(names, expectedNames) && !matchesSingular {
			defects = append(defects, fmt.Sprintf("form %s has placeholders %v, expected %v", form, names, expectedNames))
		}
		if rest := placeholderPattern.ReplaceAllString(template, ""); strings.ContainsAny(rest, "{}") {
			defects = append(defects, fmt.Sprintf("form %s has a malformed placeholder: %q", form, template))
		}
	}
	return defects
}

// findTranslationDefects compares the language directory in files with English.
func findTranslationDefects(t *testing.T, files fs.FS, directory string) (defects []string) {
	t.Helper()
	tag, err := language.Parse(directory)
	if err != nil || tag.String() != directory {
		return []string{fmt.Sprintf("directory name %q is not a canonical BCP 47 tag", directory)}
	}
	english := readCatalogSource(t, files, "en")
	translation := readCatalogSource(t, files, directory)
	requiredForms := listRequiredForms(tag)
	for id, source := range english.messages {
		if translated, exists := translation.messages[id]; exists {
			for _, defect := range compareMessages(source, translated, requiredForms) {
				defects = append(defects, id+" "+defect)
			}
		} else if !english.untranslatedIDs[id] {
			defects = append(defects, id+" is missing")
		}
	}
	for id := range translation.messages {
		if english.messages[id] == nil || english.untranslatedIDs[id] && tag != language.English {
			defects = append(defects, id+" is surplus")
		}
	}
	if m := translation.messages["receipt_page.language"]; m != nil && m.Other != directory {
		defects = append(defects, fmt.Sprintf("%s is %q, expected %q", m.ID, m.Other, directory))
	}
	slices.Sort(defects)
	return defects
}

func TestTranslationsMatchEnglishCatalog(t *testing.T) {
	directories, err := fs.ReadDir(assets.Locales, "locales")
	if err != nil {
		t.Fatal(err)
	}
	for _, directory := range directories {
		t.Run(directory.Name(), func(t *testing.T) {
			for _, defect := range findTranslationDefects(t, assets.Locales, directory.Name()) {
				t.Error(defect)
			}
		})
	}
}

func TestFindTranslationDefectsReportsEachKind(t *testing.T) {
	const english = `greeting = "Hi {{.Name}}"
tries = { one = "A try", other = "{{.Count}} tries" }
prompt = "SIZE?" # untranslated`
	const greeting, tries = "greeting = 'x {{.Name}}'\n", "tries = { one = 'x', other = '{{.Count}} x' }\n"
	for _, c := range []struct{ directory, translation, expected string }{
		{"de", greeting + tries, ""},
		{"zh-Hans", greeting + "tries = '{{.Count}} x'", ""},
		{"de", tries, "test.greeting is missing"},
		{"de", greeting + tries + "extra = 'x'", "test.extra is surplus"},
		{"de", greeting + tries + "prompt = 'x'", "test.prompt is surplus"},
		{"de", greeting + "tries = '{{.Count}} x'", "test.tries has plural forms [other], expected [one other]"},
		{"ru", greeting + tries, "test.tries has plural forms [one other], expected [few many one other]"},
		{"de", tries + "greeting = '{{.Nom}}'", "test.greeting form other has placeholders [Nom], expected [Name]"},
		{"de", tries + "greeting = '{{.Name}}}'", `test.greeting form other has a malformed placeholder: "{{.Name}}}"`},
		{"pt_br", greeting + tries, `directory name "pt_br" is not a canonical BCP 47 tag`},
	} {
		files := fstest.MapFS{
			"locales/en/test.toml":                  {Data: []byte(english)},
			"locales/" + c.directory + "/test.toml": {Data: []byte(c.translation)},
		}
		if actual := strings.Join(findTranslationDefects(t, files, c.directory), "\n"); actual != c.expected {
			t.Errorf("defects of %s %q = %q, expected %q", c.directory, c.translation, actual, c.expected)
		}
	}
}
