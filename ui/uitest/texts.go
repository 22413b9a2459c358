package uitest

import (
	"regexp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"spinoff/game/message"
	"spinoff/ui/widgets"
)

// visibleText is a text with the control that a click on it reaches, if any.
type visibleText struct {
	text    string
	control fyne.Tappable
	// object is nil for the texts of an entry.
	object fyne.CanvasObject
}

// listVisibleTexts returns the texts of the main window's top overlay or, if there is none, of its content.
func (f *Fixture) listVisibleTexts() []visibleText {
	c := f.ListWindows()[0].Canvas()
	if overlay := c.Overlays().Top(); overlay != nil {
		return collectTexts(nil, overlay, nil)
	}
	return collectTexts(nil, c.Content(), nil)
}

func collectTexts(texts []visibleText, object fyne.CanvasObject, control fyne.Tappable) []visibleText {
	if object == nil || !object.Visible() {
		return texts
	}
	var children []fyne.CanvasObject
	switch typed := object.(type) {
	case *canvas.Text:
		return append(texts, visibleText{typed.Text, control, typed})
	case *widgets.Text:
		return append(texts, visibleText{typed.AccessibilityLabel(), control, typed})
	case *widgets.Entry:
		return append(texts, visibleText{text: typed.PlaceHolder}, visibleText{text: typed.Text})
	case *fyne.Container:
		children = typed.Objects
		if button := findCoveredButton(typed); button != nil {
			control = button
		}
	case fyne.Widget:
		children = test.WidgetRenderer(typed).Objects()
		if _, isHoverable := typed.(interface{ MouseOut() }); isHoverable {
			control, _ = typed.(fyne.Tappable)
		}
	}
	for _, child := range children {
		texts = collectTexts(texts, child, control)
	}
	return texts
}

// findCoveredButton returns the button of c if c is the container of a widgets.Clickable.
func findCoveredButton(c *fyne.Container) (button *widgets.Button) {
	if len(c.Objects) == 3 {
		if _, hasSelection := c.Objects[0].(*widgets.Background); hasSelection {
			button, _ = c.Objects[1].(*widgets.Button)
		}
	}
	return button
}

// ListTexts returns the non-empty visible texts.
func (f *Fixture) ListTexts() (texts []string) {
	for _, visible := range f.listVisibleTexts() {
		if visible.text != "" {
			texts = append(texts, visible.text)
		}
	}
	return texts
}

// HasText reports whether the visible texts, joined by spaces, contain the English text expected.
func (f *Fixture) HasText(expected string) bool { return containsText(f.ListTexts(), expected) }

// WindowHasText is HasText for the content of any window.
func (f *Fixture) WindowHasText(window fyne.Window, expected string) bool {
	var texts []string
	for _, visible := range collectTexts(nil, window.Content(), nil) {
		texts = append(texts, visible.text)
	}
	return containsText(texts, expected)
}

func containsText(texts []string, expected string) bool {
	return strings.Contains(message.AccentLetters(strings.Join(texts, " ")), message.AccentLetters(expected))
}

// AssertTexts fails the test unless HasText is true for each of expected.
func (f *Fixture) AssertTexts(expected ...string) {
	f.Helper()
	for _, text := range expected {
		if !f.HasText(text) {
			f.Fatalf("%q is not among the visible texts %q", text, f.ListTexts())
		}
	}
}

// CountOverlays returns the number of open dialogs and pop-up menus.
func (f *Fixture) CountOverlays() int { return len(f.ListWindows()[0].Canvas().Overlays().List()) }

// HasDialog reports whether a dialog or a pop-up menu is open.
func (f *Fixture) HasDialog() bool { return f.ListWindows()[0].Canvas().Overlays().Top() != nil }

var (
	wordPattern = regexp.MustCompile(`[A-Za-z]{2,}`)
	// neutralPattern matches fingerprints, file names and the syntax of ticket ranges.
	neutralPattern = regexp.MustCompile(
		`\b[0-9a-f]{4,}\b|\.(csv|json|html|png|spinoff-backup)\b|spinoff\.\S+|check_receipt\.py|\bexcept\b`,
	)
)

// AllowUserText exempts the words of texts from the check for untranslated text.
func (f *Fixture) AllowUserText(texts ...string) {
	for _, text := range texts {
		f.userWords = append(f.userWords, wordPattern.FindAllString(text, -1)...)
	}
}

func (f *Fixture) assertLocalized() {
	f.Helper()
	if f.Env.Localizer != f.pseudoCatalog {
		return
	}
	texts := f.ListTexts()
	if mainMenu := f.ListWindows()[0].MainMenu(); mainMenu != nil {
		for _, menu := range mainMenu.Items {
			texts = append(texts, menu.Label)
			for _, item := range menu.Items {
				texts = append(texts, item.Label)
			}
		}
	}
	for _, text := range texts {
		for _, word := range wordPattern.FindAllString(neutralPattern.ReplaceAllString(text, ""), -1) {
			// A word may be incomplete while it is typed, or where it is wrapped.
			if !slices.ContainsFunc(f.userWords, func(userWord string) bool { return strings.Contains(userWord, word) }) {
				f.Fatalf("the word %q of the text %q bypasses the catalogs", word, text)
			}
		}
	}
}

// GetDialogSize returns the minimum size of the top dialog.
func (f *Fixture) GetDialogSize() fyne.Size {
	f.Helper()
	for _, object := range test.LaidOutObjects(f.ListWindows()[0].Canvas().Overlays().Top()) {
		if popUp, ok := object.(*widget.PopUp); ok {
			return popUp.MinSize()
		}
	}
	f.Fatal("no dialog is open")
	return fyne.Size{}
}
