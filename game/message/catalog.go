package message

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
	textmessage "golang.org/x/text/message"

	"spinoff/assets"
)

// Localizer formats messages in one language. It is safe for concurrent use.
type Localizer interface {
	FormatMessage(m Message) string
}

// English is the source language, and the language of everything that is stored or exported.
var English = NewCatalog(assets.Locales, language.English)

// Catalog is the Localizer for the files locales/LANGUAGE/*.toml. A missing message falls back to English.
// Each namespace is parsed on first use, so start-up pays only for the text that it shows.
type Catalog struct {
	files fs.FS
	tag   language.Tag
	// locale is tag, with the region whose number format printer has.
	locale      language.Tag
	printer     *textmessage.Printer
	pluralRules pluralRules
	// transformTemplate, if set, rewrites each template as it is loaded.
	transformTemplate func(string) string

	mutex            sync.Mutex
	loadedNamespaces map[string]bool
	entries          map[ID]catalogEntry
}

// NewCatalog returns the catalog of tag in files.
func NewCatalog(files fs.FS, tag language.Tag) *Catalog {
	return &Catalog{
		files:            files,
		tag:              tag,
		locale:           tag,
		printer:          textmessage.NewPrinter(tag),
		pluralRules:      newPluralRules(tag),
		loadedNamespaces: map[string]bool{},
		entries:          map[ID]catalogEntry{},
	}
}

// FormatMessage implements Localizer. An unknown ID is formatted as itself.
func (c *Catalog) FormatMessage(m Message) string {
	switch m.ID {
	case verbatimID, nameID:
		return m.Text
	case numberID:
		return c.formatNumber(m.Text)
	case joinID:
		return c.formatJoin(m)
	case listID:
		return c.formatList(m)
	case capitalizedID:
		return capitalizeText(strings.Join(c.formatArguments(m), ""))
	case sentenceID:
		text := strings.TrimSuffix(capitalizeText(strings.Join(c.formatArguments(m), "")), ".")
		text = strings.TrimSuffix(text, "。")
		return c.FormatMessage(New("format.sentence").With("Text", text))
	}
	entry, ok := c.findEntry(m.ID)
	if !ok {
		return string(m.ID)
	}
	return c.expandTemplate(entry.selectTemplate(m.Arguments), m.Arguments)
}

func (c *Catalog) formatArguments(m Message) []string {
	texts := make([]string, len(m.Arguments))
	for i, argument := range m.Arguments {
		texts[i] = c.FormatMessage(argument.Value)
	}
	return texts
}

// formatJoin formats a Join. A comma or semicolon takes the locale's form, and no space follows full-width punctuation.
func (c *Catalog) formatJoin(m Message) string {
	separator := m.Text
	switch separator {
	case ", ":
		separator = c.FormatMessage(New("format.comma"))
	case "; ":
		separator = c.FormatMessage(New("format.semicolon"))
	}
	texts := c.formatArguments(m)
	if separator != " " {
		return strings.Join(texts, separator)
	}
	for i := range len(texts) - 1 {
		if last, _ := utf8.DecodeLastRuneInString(texts[i]); !strings.ContainsRune("。！？：；", last) {
			texts[i] += separator
		}
	}
	return strings.Join(texts, "")
}

// formatList formats a ShortList, whose Text is the number of omitted items.
func (c *Catalog) formatList(m Message) string {
	var head string
	for i, item := range c.formatArguments(m) {
		switch {
		case i == 0:
			head = item
		case i == len(m.Arguments)-1 && m.Text == "":
			head = c.FormatMessage(New("format.list_last").With("Head", head).With("Item", item))
		default:
			head = c.FormatMessage(New("format.list_pair").With("Head", head).With("Item", item))
		}
	}
	if m.Text == "" {
		return head
	}
	return c.FormatMessage(New("format.list_more").With("Head", head).
		With("Count", Message{ID: numberID, Text: m.Text}))
}

func capitalizeText(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// findEntry returns the entry of id, and loads its namespace if necessary.
func (c *Catalog) findEntry(id ID) (entry catalogEntry, ok bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	entry, ok = c.entries[id]
	if ok {
		return entry, true
	}
	if namespace, _, _ := strings.Cut(string(id), "."); !c.loadedNamespaces[namespace] {
		c.loadedNamespaces[namespace] = true
		c.loadFile(language.English, namespace, englishPluralRules)
		if c.tag != language.English {
			c.loadFile(c.tag, namespace, c.pluralRules)
		}
	}
	entry, ok = c.entries[id]
	return entry, ok
}

// loadFile adds the entries of namespace in the language tag, replacing those with the same ID.
// A missing file adds none.
func (c *Catalog) loadFile(tag language.Tag, namespace string, rules pluralRules) {
	messages, err := readMessages(c.files, path.Join("locales", tag.String(), namespace+".toml"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		panic(err) // The catalogs are embedded, and the tests parse all of them.
	}
	for _, m := range messages {
		if c.transformTemplate != nil {
			for _, template := range listPluralForms(m) {
				*template = c.transformTemplate(*template)
			}
		}
		c.entries[ID(m.ID)] = newCatalogEntry(m, rules)
	}
}

func listPluralForms(m *i18n.Message) []*string {
	return []*string{&m.Zero, &m.One, &m.Two, &m.Few, &m.Many, &m.Other}
}

// readMessages parses a catalog file, whose values are templates or tables of plural forms.
func readMessages(files fs.FS, filePath string) ([]*i18n.Message, error) {
	var entries map[string]any
	if _, err := toml.DecodeFS(files, filePath, &entries); err != nil {
		return nil, fmt.Errorf("read catalog %s: %w", filePath, err)
	}
	namespace := strings.TrimSuffix(path.Base(filePath), ".toml")
	messages := make([]*i18n.Message, 0, len(entries))
	for key, entry := range entries {
		m, err := i18n.NewMessage(entry)
		if err != nil {
			return nil, fmt.Errorf("read catalog %s: key %s: %w", filePath, key, err)
		}
		m.ID = namespace + "." + key
		messages = append(messages, m)
	}
	return messages, nil
}
