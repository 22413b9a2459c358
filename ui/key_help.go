package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"spinoff/game/message"
	"spinoff/ui/action"
	"spinoff/ui/dialogs"
	"spinoff/ui/registry"
	"spinoff/ui/widgets"
)

// helpSection is a heading of the key help, and its rows.
type helpSection struct {
	title message.Message
	rows  []helpRow
}

type helpRow struct {
	label     message.Message
	shortcuts []action.Shortcut
}

func (r helpRow) isEqualTo(other helpRow) bool {
	return r.label.Equal(other.label) && slices.Equal(r.shortcuts, other.shortcuts)
}

// listHelpRows returns the actions that have shortcuts. Consecutive ones with the same label share a row.
func listHelpRows(actions []action.Action) []helpRow {
	var rows []helpRow
	for _, a := range actions {
		label := a.HelpLabel.Or(a.Label)
		for _, shortcut := range a.Shortcuts {
			if len(rows) == 0 || !rows[len(rows)-1].label.Equal(label) {
				rows = append(rows, helpRow{label: label})
			}
			if row := &rows[len(rows)-1]; !slices.Contains(row.shortcuts, shortcut) {
				row.shortcuts = append(row.shortcuts, shortcut)
			}
		}
	}
	return rows
}

// listHelpSections covers every screen, whether it is open or not. A row that several screens share is among common.
func listHelpSections(globalActions, dialogActions []action.Action) (common, specific []helpSection) {
	playing := helpSection{message.New("help.section_playing"), listHelpRows(listInputHelp())}
	var screenSections []helpSection
	var screenRows []helpRow
	for _, definition := range registry.Screens {
		section := helpSection{definition.Title, listHelpRows(definition.Prototype.ListActions())}
		for _, row := range section.rows {
			if slices.ContainsFunc(screenRows, row.isEqualTo) && !slices.ContainsFunc(playing.rows, row.isEqualTo) {
				playing.rows = append(playing.rows, row)
			}
		}
		screenRows = append(screenRows, section.rows...)
		screenSections = append(screenSections, section)
	}
	for _, section := range screenSections {
		section.rows = slices.DeleteFunc(section.rows, func(row helpRow) bool {
			return slices.ContainsFunc(playing.rows, row.isEqualTo)
		})
		if len(section.rows) > 0 {
			specific = append(specific, section)
		}
	}
	return []helpSection{
		playing,
		{message.New("help.section_window"), listHelpRows(globalActions)},
		{message.New("help.section_dialogs"), listHelpRows(dialogActions)},
	}, specific
}

func newHelpRow(row helpRow) fyne.CanvasObject {
	const maxKeycapCount = 4
	line := widgets.NewSpacedRow(3, widgets.NewExpander(widgets.NewText(row.label, widgets.StyleBody.WithSize(13))))
	if len(row.shortcuts) > maxKeycapCount {
		last := action.Shortcut{Key: row.shortcuts[len(row.shortcuts)-1].Key}
		keyRange := message.Join("…", row.shortcuts[0].GetLabel(), last.GetLabel())
		line.Objects = append(line.Objects, action.NewTextKeycap(keyRange, theme.ColorNameButton))
		return line
	}
	for _, shortcut := range row.shortcuts {
		line.Objects = append(line.Objects, shortcut.NewKeycap(theme.ColorNameButton))
	}
	return line
}

// newHelpPage lays out sections in columns of equal length.
func newHelpPage(sections []helpSection) *fyne.Container {
	const columnCount, lineHeight = 3, 24
	var lines []fyne.CanvasObject
	var isHeading []bool
	for _, section := range sections {
		lines = append(lines, widgets.NewText(section.title, widgets.StyleCaption.WithColor(widgets.ColorAccent)))
		isHeading = append(isHeading, true)
		for _, row := range section.rows {
			lines = append(lines, newHelpRow(row))
			isHeading = append(isHeading, false)
		}
	}
	columns := container.NewGridWithColumns(columnCount)
	for start, remainingCount := 0, columnCount; remainingCount > 0; remainingCount-- {
		end := start + (len(lines)-start+remainingCount-1)/remainingCount
		if isHeading[end-1] {
			end--
		}
		column := widgets.NewSpacedColumn(0)
		for _, line := range lines[start:end] {
			column.Objects = append(column.Objects, widgets.NewFixedSize(0, lineHeight, line))
		}
		columns.Objects = append(columns.Objects, widgets.NewCard(column))
		start = end
	}
	return columns
}

// helpPageOptions has the value true for the keys of single screens.
var helpPageOptions = []widgets.Option[bool]{
	{Value: false, Label: message.New("help.page_common")}, {Value: true, Label: message.New("help.page_screens")},
}

func showKeyHelp(stack *dialogs.Stack, globalActions []action.Action) {
	const width, hintWidth = 900, 800
	common, specific := listHelpSections(globalActions, stack.ListActions())
	commonPage, specificPage := newHelpPage(common), newHelpPage(specific)
	height := max(commonPage.MinSize().Height, specificPage.MinSize().Height)
	showPage := func(isSpecific bool) {
		widgets.SetVisible(!isSpecific, commonPage)
		widgets.SetVisible(isSpecific, specificPage)
	}
	showPage(false)
	pageSelector := widgets.NewSegments(helpPageOptions, false, showPage)
	hint := widgets.NewWrappedText(message.New("help.clicker"), widgets.StyleSmall, hintWidth)
	stack.ShowDialog(&dialogs.Dialog{
		Title: message.New("help.keys"), Width: width, ConfirmLabel: message.New("dialogs.close"),
		Content: widgets.NewColumn(
			pageSelector.Container, widgets.NewFixedSize(0, height, container.NewStack(commonPage, specificPage))),
		OnKey: func(key fyne.KeyName) {
			if key == fyne.KeyLeft || key == fyne.KeyRight {
				pageSelector.SetValue(key == fyne.KeyRight)
				showPage(key == fyne.KeyRight)
			}
		},
		ExtraButtons: []fyne.CanvasObject{widgets.NewFixedSize(hintWidth, 0, hint)},
	})
}
