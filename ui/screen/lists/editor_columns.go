package lists

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/ui/dialogs"
	"spinoff/ui/widgets"
)

// listColumnItems returns the menu items that filter by, add and remove attributes, and those for stock.
func (e *editor) listColumnItems() []*fyne.MenuItem {
	var filterItems, removeItems []*fyne.MenuItem
	for attributeIndex, name := range e.edits.GetList().ListAttributeNames() {
		column := message.Name(name)
		filterItems = append(filterItems, widgets.NewMenuItem(message.New("lists.filter_by").With("Column", column),
			func() { e.showFilterDialog(attributeIndex) }))
		removeItems = append(removeItems, widgets.NewMenuItem(message.New("lists.remove_column").With("Column", column),
			func() {
				e.searchEntry.SetText("")
				e.replaceEntries(e.edits.GetList().RemoveAttribute(attributeIndex))
			}))
	}
	if len(filterItems) > 0 {
		filterItems = append(filterItems, fyne.NewMenuItemSeparator())
	}
	addItem := widgets.NewMenuItem(message.New("lists.add_column"), e.showAddColumnDialog)
	return slices.Concat(filterItems, []*fyne.MenuItem{addItem}, removeItems, e.listStockItems())
}

func (e *editor) listStockItems() []*fyne.MenuItem {
	useItem := widgets.NewMenuItem(message.New("lists.use_as_stock"), func() {
		e.library.Dialogs.Jobs.LoadValue(message.New("lists.working"),
			func(context.Context) (list.List, error) { return e.edits.GetList().UseWeightsAsStock() },
			e.replaceEntries)
	})
	items := []*fyne.MenuItem{fyne.NewMenuItemSeparator(), useItem}
	if e.isStockShown {
		items = append(items, widgets.NewMenuItem(message.New("lists.remove_stock"), func() {
			e.replaceEntries(e.edits.GetList().RemoveStock())
		}))
	}
	return items
}

// showFilterDialog asks for a value of the attribute at attributeIndex, and searches for it.
func (e *editor) showFilterDialog(attributeIndex int) {
	l := e.edits.GetList()
	name := l.Attributes[attributeIndex].Name
	e.library.Dialogs.Jobs.LoadValue(message.New("lists.working"),
		func(context.Context) ([]string, error) { return l.ListDistinctValues(attributeIndex), nil },
		func(values []string) {
			e.library.Dialogs.ShowRowPicker(dialogs.RowPicker{
				Title:        message.New("lists.editor_filter_title"),
				Text:         message.New("lists.editor_filter_text").With("Column", message.Name(name)),
				ConfirmLabel: message.New("dialogs.ok"),
				RowCount:     len(values),
				GetLabel:     func(rowIndex int) message.Message { return list.DescribeValue(values[rowIndex]) },
				OnConfirm: func(rowIndex int) error {
					if len(values) > 0 {
						e.searchEntry.SetText(list.Condition{Column: name, Value: values[rowIndex]}.String())
					}
					return nil
				},
			})
		})
}

func (e *editor) showAddColumnDialog() {
	entry := widgets.NewEntry("", message.New("lists.column_placeholder"))
	e.library.Dialogs.ShowPrompt(message.New("lists.add_column_title"), message.New("lists.add_column_text"),
		message.New("dialogs.ok"), entry, func(name string) error {
			l, err := e.edits.GetList().AddAttribute(name)
			if err == nil {
				e.replaceEntries(l)
			}
			return err
		})
}
