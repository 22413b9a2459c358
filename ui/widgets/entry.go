package widgets

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"spinoff/game/format"
	"spinoff/game/message"
)

// Entry is a widget.Entry that forwards Enter and Esc to its dialog.
type Entry struct {
	widget.Entry
	// OnEnter, if set, handles Enter instead of the dialog.
	OnEnter func()
	// OnPaste, if set, receives pasted text first, and reports whether it has consumed it.
	OnPaste func(text string) bool
	// OnUndo, if set, replaces the undoing of typed text.
	OnUndo func()
	// OnError receives the reason for a refused paste. The dialog that contains the entry sets it.
	OnError func(error)
	// OnFocusGained, if set, is called when the entry has gained the focus.
	OnFocusGained func()
	// ignoresHeldKey is true until the key that moved the focus here is released, so that it is not typed.
	ignoresHeldKey bool
	// accessibleName is the caption of its field, or else the title of its dialog.
	accessibleName message.Message
}

// maxEntryLength is in bytes. Fyne lays out an entry's whole text on every key, so much more would freeze it.
const maxEntryLength = 20_000

// ExceedsEntryLimit reports whether text is too long for an Entry.
func ExceedsEntryLimit(text string) bool { return len(text) > maxEntryLength }

// NewEntry returns a single-line entry.
func NewEntry(text string, placeholder message.Message) *Entry {
	e := &Entry{}
	e.Text = text
	e.PlaceHolder = FormatMessage(placeholder)
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(e)
	return e
}

// NewMultiLineEntry returns an entry in which Enter starts a line, and Ctrl+Enter confirms the dialog.
func NewMultiLineEntry(text string, placeholder message.Message, rowCount int) *Entry {
	e := NewEntry(text, placeholder)
	e.MultiLine = true
	e.SetMinRowsVisible(rowCount)
	return e
}

// ParseCount parses the text as an integer in [1, maximum]. An error begins with fieldName.
func (e *Entry) ParseCount(fieldName message.Message, maximum int64) (int64, error) {
	count, err := format.ParseInteger(NormalizeNumber(e.Text), 1, maximum)
	return count, message.LabelError(fieldName, err)
}

// TakeFocus focuses e in c. A single line is selected, so that typing replaces it.
func (e *Entry) TakeFocus(c fyne.Canvas) {
	e.ignoresHeldKey = IsKeyDown()
	c.Focus(e)
	if !e.MultiLine {
		e.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

// FocusGained implements fyne.Focusable.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	focusObserver()
	if e.OnFocusGained != nil {
		e.OnFocusGained()
	}
}

// AccessibilityLabel implements fyne.Accessible. It withholds a password.
func (e *Entry) AccessibilityLabel() string {
	text := cmp.Or(e.Text, e.PlaceHolder)
	if e.Password {
		text = strings.Repeat("•", utf8.RuneCountInString(e.Text))
	}
	return FormatMessage(message.New("accessibility.text_field").With("Label", e.accessibleName).With("Text", text))
}

// AccessibilityRole implements fyne.Accessible. Fyne has no role for a text field.
func (*Entry) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// AcceptsTab implements fyne.Tabbable. Tab moves the focus, also from a multi-line entry.
func (*Entry) AcceptsTab() bool { return false }

var scrollKeys = []fyne.KeyName{fyne.KeyUp, fyne.KeyDown, fyne.KeyPageUp, fyne.KeyPageDown}

// KeyDown implements desktop.Keyable. It is called once however long a key is held.
func (e *Entry) KeyDown(event *fyne.KeyEvent) {
	RecordKeyState(true)
	e.ignoresHeldKey = false
	e.Entry.KeyDown(event)
	isEnter := IsEnterKey(event.Name)
	isCommand := GetKeyModifiers()&^fyne.KeyModifierShift != 0
	switch {
	case isEnter && e.OnEnter != nil && !isCommand:
		e.OnEnter()
		inputObserver()
	case event.Name == fyne.KeyEscape, event.Name == fyne.KeyF7, event.Name == fyne.KeyF8, isEnter && isCommand,
		!e.MultiLine && (isEnter || slices.Contains(scrollKeys, event.Name)):
		forwardKeyDown(e, event)
	}
}

// KeyUp implements desktop.Keyable.
func (e *Entry) KeyUp(event *fyne.KeyEvent) {
	RecordKeyState(false)
	e.ignoresHeldKey = false
	e.Entry.KeyUp(event)
}

// TypedRune implements fyne.Focusable.
func (e *Entry) TypedRune(r rune) {
	if !e.ignoresHeldKey {
		e.Entry.TypedRune(r)
		inputObserver()
	}
}

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	if !e.ignoresHeldKey && (e.MultiLine || !IsEnterKey(event.Name)) {
		e.Entry.TypedKey(event)
		inputObserver()
	}
}

// TypedShortcut implements fyne.Shortcutable.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	if e.ignoresHeldKey {
		return
	}
	if paste, ok := shortcut.(*fyne.ShortcutPaste); ok {
		e.pasteText(paste.Clipboard.Content())
	} else if _, ok := shortcut.(*fyne.ShortcutUndo); ok && e.OnUndo != nil {
		e.OnUndo()
	} else {
		e.Entry.TypedShortcut(shortcut)
	}
	inputObserver()
}

var lineEndNormalizer = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func (e *Entry) pasteText(text string) {
	switch {
	case e.OnPaste != nil && e.OnPaste(text):
	case !ExceedsEntryLimit(text):
		e.Entry.TypedShortcut(&fyne.ShortcutPaste{Clipboard: staticClipboard(lineEndNormalizer.Replace(text))})
	case e.OnError != nil:
		e.OnError(message.New("dialogs.paste_too_long").ToError())
	}
}

// staticClipboard is a read-only fyne.Clipboard.
type staticClipboard string

func (c staticClipboard) Content() string { return string(c) }
func (staticClipboard) SetContent(string) {}
