package lists

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"spinoff/game/list"
	"spinoff/game/list/importer"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/ui/widgets"
)

// NamesField is a field for a few names, which are typed, pasted or taken from a saved list.
type NamesField struct {
	*fyne.Container
	Entry    *widgets.Entry
	maxCount int
	// isOneNamePerLine is true while the field holds a list whose names would be split or trimmed if they were typed.
	isOneNamePerLine bool
}

// NewNamesField returns a field for at most maxCount names, filled with those present in initial.
func (lib *Library) NewNamesField(caption, placeholder message.Message, maxCount int, initial list.List) *NamesField {
	f := &NamesField{Entry: widgets.NewMultiLineEntry("", placeholder, 9), maxCount: maxCount}
	captionText := widgets.NewText(caption, widgets.StyleCaption)
	picker := lib.NewPicker(message.New("lists.from_list"), func(l store.List) {
		lib.RequireUnlocked(l.ID, func() { f.Entry.OnError(f.importNames(l.GetDisplayList())) })
	})
	header := widgets.NewRow(widgets.NewExpander(captionText), widgets.NewFixedSize(170, 0, picker.Container))
	f.Container = widgets.NewSpacedColumn(4, header, f.Entry)
	f.Entry.OnChanged = func(text string) {
		f.isOneNamePerLine = f.isOneNamePerLine && text != ""
		captionText.SetMessage(message.Labelled(caption, message.Integer(len(f.splitNames()))))
	}
	// Text pasted into an empty field is read as a file is, so that a spreadsheet's other columns are left out.
	f.Entry.OnPaste = func(text string) bool {
		isEmpty := f.Entry.Text == ""
		if isEmpty {
			lib.readSource(newTextOpener(text), PreviewTables, func(result importer.Result) {
				f.Entry.OnError(f.importNames(result.List))
				f.Entry.TakeFocus(lib.Dialogs.GetCanvas())
			})
		}
		return isEmpty
	}
	if err := f.importNames(initial); err != nil {
		captionText.SetMessage(message.DescribeError(err))
	}
	return f
}

func (f *NamesField) importNames(l list.List) error {
	names := l.ListPresentNames()
	if len(names) > f.maxCount {
		return message.New("lists.too_many_names").With("Maximum", f.maxCount).With("Count", len(names)).ToError()
	}
	text := strings.Join(names, "\n")
	f.isOneNamePerLine = !slices.Equal(importer.SplitNames(text), names)
	f.Entry.SetText(text)
	return nil
}

func (f *NamesField) splitNames() (names []string) {
	if !f.isOneNamePerLine {
		return importer.SplitNames(f.Entry.Text)
	}
	for line := range strings.Lines(f.Entry.Text) {
		if name := list.NormalizeWhitespace(line); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// ParseNames returns the names in the field, of which there is at least one.
func (f *NamesField) ParseNames() ([]string, error) {
	names := f.splitNames()
	if len(names) == 0 {
		return nil, message.New("lists.names_missing").ToError()
	}
	for _, name := range names {
		if err := list.ValidateName(name); err != nil {
			return nil, err
		}
	}
	return names, nil
}
