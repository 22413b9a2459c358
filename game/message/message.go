// Package message represents user-facing text as data: an ID in the catalogs of assets/locales, and arguments.
// A Localizer turns a Message into text where it is displayed.
package message

import (
	"hash/maphash"
	"reflect"
	"slices"
	"strconv"
)

// ID is NAMESPACE.KEY: the entry KEY of assets/locales/LANGUAGE/NAMESPACE.toml.
// An ID that is stored, as in a game's summary, must never be renamed.
type ID string

// These IDs have no namespace, and are formatted by the Catalog itself.
const (
	verbatimID    ID = ""
	nameID        ID = "name"
	numberID      ID = "number"
	joinID        ID = "join"
	listID        ID = "list"
	capitalizedID ID = "capitalized"
	sentenceID    ID = "sentence"
)

// countArgument is the name of the argument that selects the plural form.
const countArgument = "Count"

// Message is immutable text in no particular language. The zero value is the empty text.
type Message struct {
	ID ID `json:"id,omitzero"`
	// Text is the operand of Verbatim, Name, a number or Join.
	Text      string     `json:"text,omitzero"`
	Arguments []Argument `json:"arguments,omitempty"`
}

// Argument is the value of one placeholder, or an unnamed item of a list.
type Argument struct {
	Name  string  `json:"name,omitzero"`
	Value Message `json:"value"`
}

// Value is what a placeholder accepts. A string is user text, and an integer gets the locale's digit grouping.
type Value interface {
	string | Message | ~int | ~int64 | ~uint64
}

// New returns the catalog message id. Pass a literal, so that the catalog test can check it.
func New(id ID) Message { return Message{ID: id} }

// With returns m with the placeholder {{.name}} set to value. The name "Count" also selects the plural form.
func (m Message) With[T Value](name string, value T) Message {
	m.Arguments = append(slices.Clip(m.Arguments), Argument{name, convertValue(value)})
	return m
}

func convertValue[T Value](value T) Message {
	switch typed := any(value).(type) {
	case Message:
		return typed
	case string:
		return Verbatim(typed)
	}
	integer := reflect.ValueOf(value)
	if integer.CanUint() {
		return Integer(integer.Uint())
	}
	return Integer(integer.Int())
}

// Verbatim returns text that is never translated: user text, amounts of money and symbols.
func Verbatim(text string) Message { return Message{Text: text} }

// Name is Verbatim for a person's name, which a display may shorten with MapNames.
func Name(name string) Message { return Message{ID: nameID, Text: name} }

// Names returns a Name for each of names.
func Names(names []string) []Message {
	messages := make([]Message, len(names))
	for i, name := range names {
		messages[i] = Name(name)
	}
	return messages
}

// MapNames returns m with transform applied to every Name in it.
func (m Message) MapNames(transform func(name string) string) Message {
	if m.ID == nameID {
		return Name(transform(m.Text))
	}
	m.Arguments = slices.Clone(m.Arguments)
	for i, argument := range m.Arguments {
		m.Arguments[i].Value = argument.Value.MapNames(transform)
	}
	return m
}

// KeepEnglish returns m with each message whose ID is in ids replaced by its English text.
func (m Message) KeepEnglish(ids map[ID]bool) Message {
	if ids[m.ID] {
		return Verbatim(m.String())
	}
	m.Arguments = slices.Clone(m.Arguments)
	for i, argument := range m.Arguments {
		m.Arguments[i].Value = argument.Value.KeepEnglish(ids)
	}
	return m
}

// Join returns the non-empty items with separator between them. separator is punctuation.
func Join(separator string, items ...Message) Message {
	joined := Message{ID: joinID, Text: separator}
	for _, item := range items {
		if !item.IsZero() {
			joined.Arguments = append(joined.Arguments, Argument{Value: item})
		}
	}
	if len(joined.Arguments) == 0 {
		return Message{}
	}
	return joined
}

// List returns items as an enumeration: "Ann, Bo and Cy".
func List(items []Message) Message { return ShortList(items, len(items), len(items)) }

// ShortList enumerates at most maxCount of items, and counts the rest of totalCount: "Ann, Bo and 9 more".
func ShortList(items []Message, maxCount, totalCount int) Message {
	items = items[:min(maxCount, len(items))]
	if len(items) == 0 {
		return Message{}
	}
	list := Message{ID: listID, Arguments: make([]Argument, len(items))}
	for i, item := range items {
		list.Arguments[i].Value = item
	}
	if omittedCount := totalCount - len(items); omittedCount > 0 {
		list.Text = strconv.Itoa(omittedCount)
	}
	return list
}

// Labelled returns "label: text", or the one of them that is not empty.
func Labelled(label, text Message) Message {
	switch {
	case label.IsZero():
		return text
	case text.IsZero():
		return label
	}
	return New("format.labelled").With("Label", label).With("Text", text)
}

// Capitalized returns m with its first letter in upper case.
func Capitalized(m Message) Message { return wrapMessage(capitalizedID, m) }

// Sentence returns m capitalized and ending in a full stop. Error messages are stored without either.
func Sentence(m Message) Message { return wrapMessage(sentenceID, m) }

func wrapMessage(id ID, m Message) Message {
	if m.IsZero() {
		return m
	}
	return Message{ID: id, Arguments: []Argument{{Value: m}}}
}

// IsZero reports whether m is the empty text.
func (m Message) IsZero() bool { return m.ID == verbatimID && m.Text == "" }

// IsVerbatim reports whether m is the result of Verbatim or Name, and so the same in every language.
func (m Message) IsVerbatim() bool { return m.ID == verbatimID || m.ID == nameID }

// Or returns m, or fallback if m is empty.
func (m Message) Or(fallback Message) Message {
	if m.IsZero() {
		return fallback
	}
	return m
}

// Equal reports whether m and other have the same ID and arguments.
func (m Message) Equal(other Message) bool {
	return m.ID == other.ID && m.Text == other.Text && slices.EqualFunc(m.Arguments, other.Arguments,
		func(a, b Argument) bool { return a.Name == b.Name && a.Value.Equal(b.Value) })
}

// WriteHash adds m to hash without allocating.
func (m Message) WriteHash(hash *maphash.Hash) {
	maphash.WriteComparable(hash, [2]string{string(m.ID), m.Text})
	maphash.WriteComparable(hash, len(m.Arguments))
	for _, argument := range m.Arguments {
		argument.Value.WriteHash(hash)
	}
}

// String returns m in English, for stored text, exports, the command line and logs.
func (m Message) String() string { return English.FormatMessage(m) }
