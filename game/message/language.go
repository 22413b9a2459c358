package message

import (
	"io/fs"
	"slices"
	"strings"

	"golang.org/x/text/language"
	textmessage "golang.org/x/text/message"

	"spinoff/assets"
)

// ListLanguages returns the tags of the embedded catalogs, sorted.
func ListLanguages() []language.Tag { return listLanguages(assets.Locales) }

func listLanguages(files fs.FS) (tags []language.Tag) {
	directories, _ := fs.ReadDir(files, "locales") // The directory is embedded.
	for _, directory := range directories {
		tags = append(tags, language.Make(directory.Name()))
	}
	return tags
}

// FindCatalog returns the catalog of the first of locales that has one, or English and false if none does.
// A locale is a BCP 47 tag or a POSIX name such as de_AT.UTF-8. It matches a catalog with the same language and
// script, so pt-PT matches pt-BR, but zh-TW does not match zh-Hans. Outside English, its region formats numbers.
func FindCatalog(locales ...string) (catalog *Catalog, ok bool) {
	return findCatalog(assets.Locales, locales)
}

func findCatalog(files fs.FS, locales []string) (catalog *Catalog, ok bool) {
	available := listLanguages(files)
	for _, name := range locales {
		name, _, _ = strings.Cut(strings.ReplaceAll(name, "@", "."), ".")
		locale, err := language.Parse(name)
		if err != nil {
			continue
		}
		index := slices.Index(available, locale)
		if index < 0 {
			index = slices.IndexFunc(available, func(tag language.Tag) bool { return haveSameWritingSystem(tag, locale) })
		}
		switch {
		case index < 0:
		case available[index] == language.English:
			return English, true
		default:
			catalog = NewCatalog(files, available[index])
			catalog.setRegion(locale)
			return catalog, true
		}
	}
	return English, false
}

// haveSameWritingSystem reports whether tag and locale have the same language, and the same stated or likely script.
func haveSameWritingSystem(tag, locale language.Tag) bool {
	tagBase, _ := tag.Base()
	localeBase, confidence := locale.Base()
	tagScript, _ := tag.Script()
	localeScript, _ := locale.Script()
	return confidence == language.Exact && tagBase == localeBase && tagScript == localeScript
}

// setRegion makes c format numbers for the region of locale, if that states one. It ignores any extension.
func (c *Catalog) setRegion(locale language.Tag) {
	if region, confidence := locale.Region(); confidence == language.Exact {
		c.locale, _ = language.Compose(c.tag, region) // Both parts are valid.
		c.printer = textmessage.NewPrinter(c.locale)
	}
}

// GetLanguage returns the tag of the directory of c.
func (c *Catalog) GetLanguage() language.Tag { return c.tag }

// GetLocale returns the language of c with the region that was requested, if any.
func (c *Catalog) GetLocale() language.Tag { return c.locale }

// GetLanguageName returns the name of the language of c, in that language.
func (c *Catalog) GetLanguageName() string { return c.FormatMessage(New("language.name")) }
