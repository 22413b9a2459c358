package message

import (
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
)

// pluralRules returns the go-i18n localizer that selects plural forms in one language. It is created on first use,
// since a bundle parses the rules of every language.
type pluralRules func() *i18n.Localizer

var englishPluralRules = newPluralRules(language.English)

func newPluralRules(tag language.Tag) pluralRules {
	return sync.OnceValue(func() *i18n.Localizer { return i18n.NewLocalizer(i18n.NewBundle(tag)) })
}

// catalogEntry holds the templates of one ID.
type catalogEntry struct {
	forms *i18n.Message
	// pluralRules is nil if forms has only the form "other".
	pluralRules pluralRules
}

func newCatalogEntry(forms *i18n.Message, rules pluralRules) catalogEntry {
	if forms.Zero == "" && forms.One == "" && forms.Two == "" && forms.Few == "" && forms.Many == "" {
		return catalogEntry{forms: forms}
	}
	return catalogEntry{forms, rules}
}

// selectTemplate returns the plural form for the argument Count, or the form "other" if either is missing.
func (e catalogEntry) selectTemplate(arguments []Argument) string {
	if e.pluralRules == nil {
		return e.forms.Other
	}
	count, _ := findArgument(arguments, countArgument)
	if count.ID != numberID {
		return e.forms.Other
	}
	selected, err := e.pluralRules().Localize(&i18n.LocalizeConfig{
		DefaultMessage: e.forms,
		PluralCount:    count.Text,
		TemplateParser: template.IdentityParser{},
	})
	if err != nil {
		return e.forms.Other
	}
	return selected
}

// expandTemplate replaces each {{.Name}} in source, and keeps a placeholder that has no argument.
// It is several times faster than text/template, which matters when a command prints 1,000,000 notes.
func (c *Catalog) expandTemplate(source string, arguments []Argument) string {
	if len(arguments) == 0 {
		return source
	}
	text := make([]byte, 0, 256)
	for {
		literal, rest, hasPlaceholder := strings.Cut(source, "{{.")
		text = append(text, literal...)
		if !hasPlaceholder {
			return string(text)
		}
		var name string
		name, source, _ = strings.Cut(rest, "}}")
		if value, ok := findArgument(arguments, name); ok {
			text = append(text, c.FormatMessage(value)...)
		} else {
			text = append(text, "{{."+name+"}}"...)
		}
	}
}

func findArgument(arguments []Argument, name string) (value Message, ok bool) {
	for _, argument := range arguments {
		if argument.Name == name {
			return argument.Value, true
		}
	}
	return Message{}, false
}
