package lists

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"spinoff/game/list"
	"spinoff/game/list/importer"
	"spinoff/game/message"
	"spinoff/ui/dialogs"
	"spinoff/ui/widgets"
)

// newKeptColumnsField returns a menu in which each click keeps a column, or stops keeping it.
func (p *preview) newKeptColumnsField() fyne.CanvasObject {
	menu := widgets.NewMenuButton(message.New("lists.kept_columns"), func() (items []*fyne.MenuItem) {
		for _, column := range p.listColumns() {
			keptIndex := slices.Index(p.result.Options.KeptColumns, column.Ref)
			item := widgets.NewMenuItem(column.Label, func() {
				p.changeOptions(func(options *importer.Options) {
					kept := p.result.Options.KeptColumns
					if keptIndex < 0 {
						options.KeptColumns = append(slices.Clone(kept), column.Ref)
					} else {
						options.KeptColumns = slices.Concat(kept[:keptIndex], kept[keptIndex+1:])
					}
				})
			})
			item.Checked = keptIndex >= 0
			items = append(items, item)
		}
		return items
	})
	p.controlUpdaters = append(p.controlUpdaters, func() {
		var labels []message.Message
		for _, column := range p.result.Columns {
			if slices.Contains(p.result.Options.KeptColumns, column.Ref) {
				labels = append(labels, column.Label)
			}
		}
		menu.SetLabel(message.Join(", ", labels...).Or(message.New("lists.no_kept_columns")))
	})
	return widgets.NewField(message.New("lists.kept_columns"), menu.Container)
}

// newRowFilterField returns a menu of the columns, each of which opens a checklist of its values.
func (p *preview) newRowFilterField() fyne.CanvasObject {
	menu := widgets.NewMenuButton(message.New("lists.row_filter"), func() []*fyne.MenuItem {
		items := []*fyne.MenuItem{
			widgets.NewMenuItem(message.New("lists.every_row"), func() { p.setConditions(nil) }),
			fyne.NewMenuItemSeparator(),
		}
		items[0].Checked = len(p.result.Options.Conditions) == 0
		for _, column := range p.listColumns() {
			item := widgets.NewMenuItem(message.New("lists.filter_by").With("Column", column.Label), func() {
				p.Dialogs.Jobs.LoadValue(message.New("lists.reading"),
					func(context.Context) ([]string, error) { return column.ListValues(), nil },
					func(values []string) { p.showValueChecklist(column, values) })
			})
			item.Checked = slices.ContainsFunc(p.result.Options.Conditions, newColumnMatcher(column))
			items = append(items, item)
		}
		return items
	})
	p.controlUpdaters = append(p.controlUpdaters, func() {
		var labels []message.Message
		for _, condition := range p.result.Options.Conditions {
			labels = append(labels, condition.DescribeCondition())
		}
		menu.SetLabel(message.Join(", ", labels...).Or(message.New("lists.every_row")))
	})
	return widgets.NewField(message.New("lists.row_filter"), menu.Container)
}

func newColumnMatcher(column importer.Column) func(list.Condition) bool {
	return func(condition list.Condition) bool { return condition.Column == column.Name }
}

// setConditions replaces every condition, including those that the importer suggested.
func (p *preview) setConditions(conditions []list.Condition) {
	p.changeOptions(func(options *importer.Options) {
		options.Conditions = conditions
		options.IgnoresStatus = true
	})
}

// showValueChecklist asks which of the values of column take part.
func (p *preview) showValueChecklist(column importer.Column, values []string) {
	isOnColumn := newColumnMatcher(column)
	items := make([]dialogs.ChecklistItem, len(values))
	for i, value := range values {
		isExcluded := slices.ContainsFunc(p.result.Options.Conditions, func(condition list.Condition) bool {
			return isOnColumn(condition) && !condition.Matches(value)
		})
		items[i] = dialogs.ChecklistItem{Label: list.DescribeValue(value), IsChecked: !isExcluded}
	}
	text := message.New("lists.filter_text").With("Column", column.Label)
	p.Dialogs.ShowChecklist(message.New("lists.filter_title"), text, items, func() error {
		var included, excluded []list.Condition
		for i, item := range items {
			condition := list.Condition{Column: column.Name, Value: values[i], IsNegated: !item.IsChecked}
			if item.IsChecked {
				included = append(included, condition)
			} else {
				excluded = append(excluded, condition)
			}
		}
		conditions := slices.DeleteFunc(slices.Clone(p.result.Options.Conditions), isOnColumn)
		switch {
		case len(included) == 0:
			return message.New("lists.filter_empty").ToError()
		case len(included) == 1 && len(excluded) > 0:
			p.setConditions(append(conditions, included...))
		default:
			p.setConditions(append(conditions, excluded...))
		}
		return nil
	})
}
