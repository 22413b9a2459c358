package draw

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/ui/widgets"
)

const personRowHeight = 32

// personSelector is a searchable checklist of people, above a line that names the selected ones.
type personSelector struct {
	container *fyne.Container
	search    *widgets.Entry
	rows      *widgets.List
	summary   *widgets.Text

	people []list.Entry
	// describePerson returns the detail that follows a name. It may be nil.
	describePerson func(list.EntryID) message.Message
	onToggled      func()
	// onEmptyEnter, if not nil, is called for Enter in an empty search.
	onEmptyEnter func()
	// foldedNames is parallel to people.
	foldedNames []string
	// matchingIndexes are the entries that search matches.
	matchingIndexes []int
	selectedIDs     []list.EntryID
}

func newPersonSelector(
	people []list.Entry, describePerson func(list.EntryID) message.Message, rowCount int,
) *personSelector {
	p := &personSelector{
		people: people, describePerson: describePerson, summary: widgets.NewEmptyText(widgets.StyleSmall),
		search: widgets.NewEntry("", message.New("teams_screen.search_placeholder")),
	}
	for _, person := range people {
		p.foldedNames = append(p.foldedNames, list.FoldForSearch(person.Name))
	}
	p.rows = widgets.NewList(personRowHeight, message.New("teams_screen.no_match"), p.newRow)
	p.search.OnChanged = func(string) { p.refreshRows() }
	p.search.OnEnter = func() {
		switch {
		case p.search.Text == "" && p.onEmptyEnter != nil:
			p.onEmptyEnter()
		case p.search.Text != "" && len(p.matchingIndexes) > 0:
			p.toggleEntry(people[p.matchingIndexes[0]].ID)
			p.search.SetText("")
		}
	}
	card := widgets.NewCard(widgets.NewFixedSize(0, personRowHeight*float32(rowCount), p.rows))
	p.container = widgets.NewSpacedColumn(4, p.search, card, p.summary)
	p.refreshRows()
	return p
}

func (p *personSelector) newRow() (fyne.CanvasObject, func(int)) {
	check := widgets.NewCheck(message.Message{}, false, nil)
	label := widgets.NewEmptyText(widgets.StyleBody)
	clickable := widgets.NewClickable(message.Message{}, widgets.NewPadded(6, 0, label), func() { check.Tapped(nil) })
	row := widgets.NewSpacedRow(0, widgets.NewFixedSize(28, 0, check), widgets.NewExpander(clickable.Container))
	return row, func(rowIndex int) {
		entry := p.people[p.matchingIndexes[rowIndex]]
		var detail message.Message
		if p.describePerson != nil {
			detail = p.describePerson(entry.ID)
		}
		label.SetMessage(message.Join(" · ", message.Name(entry.Name), detail))
		check.SetValue(slices.Contains(p.selectedIDs, entry.ID))
		check.OnChanged = func(bool) { p.toggleEntry(entry.ID) }
	}
}

func (p *personSelector) toggleEntry(id list.EntryID) {
	if index := slices.Index(p.selectedIDs, id); index >= 0 {
		p.selectedIDs = slices.Delete(p.selectedIDs, index, index+1)
	} else {
		p.selectedIDs = append(p.selectedIDs, id)
	}
	p.refreshRows()
	p.onToggled()
}

func (p *personSelector) clearSelection() {
	p.selectedIDs = nil
	p.search.SetText("")
	p.refreshRows()
}

// refreshRows lists the names that begin with the search text before those that only contain it.
func (p *personSelector) refreshRows() {
	query := list.FoldForSearch(list.NormalizeWhitespace(p.search.Text))
	var prefixIndexes, otherIndexes []int
	for index, name := range p.foldedNames {
		if strings.HasPrefix(name, query) {
			prefixIndexes = append(prefixIndexes, index)
		} else if strings.Contains(name, query) {
			otherIndexes = append(otherIndexes, index)
		}
	}
	p.matchingIndexes = slices.Concat(prefixIndexes, otherIndexes)
	p.rows.SetRowCount(len(p.matchingIndexes))
	var names []message.Message
	for _, person := range p.people {
		if slices.Contains(p.selectedIDs, person.ID) {
			names = append(names, message.Name(person.Name))
		}
	}
	const maxNameCount = 3
	p.summary.SetMessage(message.ShortList(names, maxNameCount, len(names)).Or(message.New("teams_screen.none_selected")))
}
