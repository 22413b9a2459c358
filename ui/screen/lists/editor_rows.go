package lists

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/ui/widgets"
)

const (
	swatchSize       = 16
	checkColumnWidth = 64
	thumbnailSize    = 28
	// maxShownAttributeCount limits the attributes in a row. The dialog of an entry shows all of them.
	maxShownAttributeCount = 3
)

// describeStatus names the facts of a status other than list.StatusActive.
func describeStatus(status list.EntryStatus) message.Message {
	if status&list.StatusAbsent != 0 {
		return message.New("lists.status_absent")
	}
	return message.New("lists.status_drawn")
}

// describeWeight returns the weight of the entry at index, or the empty text if that is its stock.
func describeWeight(l list.List, index int) message.Message {
	if l.GetStock(index).IsWeight {
		return message.Message{}
	}
	return message.Verbatim(formatWeight(l.Entries[index].Weight))
}

// describeStock returns a text such as "10" or "9 of 10" for the entry at index, or the empty text without stock.
func describeStock(l list.List, index int) message.Message {
	switch total := int(l.GetStock(index).Total); total {
	case 0:
		return message.Message{}
	case l.CountLeft(index):
		return message.Integer(total)
	default:
		return message.New("lists.stock_left").With("Left", l.CountLeft(index)).With("Total", total)
	}
}

// listEditorColumns returns the name, attribute, stock, weight and chance columns.
func listEditorColumns(attributeNames []string, hasStock bool) []widgets.Column {
	columns := []widgets.Column{{Title: message.New("lists.column_name_editable"), Style: widgets.StyleBody}}
	for _, name := range attributeNames {
		columns = append(columns, widgets.Column{Title: message.Name(name), Width: 120, Style: widgets.StyleBody})
	}
	if hasStock {
		columns = append(columns,
			widgets.Column{Title: message.New("lists.column_stock"), Width: 100, Style: widgets.StyleBody.AlignRight()})
	}
	return append(columns,
		widgets.Column{Title: message.New("lists.column_weight"), Width: 70, Style: widgets.StyleBody.AlignRight()},
		widgets.Column{Title: message.New("lists.column_chance"), Width: 80, Style: widgets.StyleStrong.AlignRight()})
}

// updateTable creates the header and the rows, unless they exist for the list's attributes, stock and pictures.
func (e *editor) updateTable() {
	names := e.edits.GetList().ListAttributeNames()
	names = names[:min(len(names), maxShownAttributeCount)]
	hasStock := e.edits.GetList().HasStock()
	hasPictures := e.edits.GetList().Pictures != nil
	if e.rows != nil && slices.Equal(names, e.shownAttributeNames) && hasStock == e.isStockShown &&
		hasPictures == e.isPictureShown {
		return
	}
	e.isPictureShown = hasPictures
	e.shownAttributeNames = names
	e.isStockShown = hasStock
	columns := listEditorColumns(names, hasStock)
	e.rows = widgets.NewList(30, message.New("lists.no_matches"), func() (fyne.CanvasObject, func(int)) {
		return e.newRow(columns)
	})
	newCheckTitle := func(title message.Message) fyne.CanvasObject {
		return widgets.NewFixedSize(checkColumnWidth, 0, widgets.NewText(title, widgets.StyleCaption.AlignCenter()))
	}
	swatchColumn := widgets.Column{Width: swatchSize, Style: widgets.StyleBody}
	headerColumns := append(slices.Clone(columns), swatchColumn)
	if hasPictures {
		headerColumns = slices.Insert(headerColumns, 0, widgets.Column{Width: thumbnailSize, Style: widgets.StyleBody})
	}
	header := widgets.NewSpacedRow(0,
		newCheckTitle(message.New("lists.column_present")), newCheckTitle(message.New("lists.column_drawn")),
		widgets.NewExpander(widgets.NewHeaderRow(headerColumns)))
	widgets.SetOnlyChild(e.table, widgets.NewSpacedColumn(2, header, widgets.NewFixedSize(0, 300, e.rows)))
}

func (e *editor) newRow(columns []widgets.Column) (fyne.CanvasObject, func(int)) {
	content, cells := widgets.NewCells(columns)
	attributeCells := cells[1 : 1+len(e.shownAttributeNames)]
	// stockCells is empty unless the stock is shown.
	stockCells := cells[1+len(attributeCells) : len(cells)-2]
	weightCell, chanceCell := cells[len(cells)-2], cells[len(cells)-1]
	swatch := &canvas.Rectangle{CornerRadius: 4}
	content.Add(container.NewCenter(widgets.NewFixedSize(swatchSize, swatchSize, swatch)))
	thumbnail := widgets.NewThumbnail(thumbnailSize)
	if e.isPictureShown {
		content.Objects = slices.Insert(content.Objects, 0, fyne.CanvasObject(thumbnail.Container))
	}
	clickable := widgets.NewClickable(message.Message{}, widgets.NewPadded(6, 0, content), nil)
	presentCheck := widgets.NewCheck(message.Message{}, true, nil)
	drawnCheck := widgets.NewCheck(message.Message{}, false, nil)
	presentCheck.AccessibleName = message.New("lists.column_present")
	drawnCheck.AccessibleName = message.New("lists.column_drawn")
	newCheckCell := func(check *widgets.Check) fyne.CanvasObject {
		const checkWidth = 28
		return widgets.NewPadded((checkColumnWidth-checkWidth)/2, 0, widgets.NewFixedSize(checkWidth, 0, check))
	}
	row := widgets.NewSpacedRow(0,
		newCheckCell(presentCheck), newCheckCell(drawnCheck), widgets.NewExpander(clickable.Container))
	return row, func(rowIndex int) {
		l, entryIndex := e.edits.GetList(), int(e.search.matches[rowIndex])
		entry, status, style := l.Entries[entryIndex], l.Statuses[entryIndex], widgets.StyleBody
		chance := message.Percent(l.GetWheelWeight(entryIndex) / max(e.totalWeight, list.MinWeight))
		if !l.CanWin(entryIndex) {
			style = style.WithColor(widgets.ColorSecondaryText)
		}
		if status != list.StatusActive {
			chance = describeStatus(status)
		}
		cells[0].SetStyledMessage(message.Name(entry.Name), style)
		for i, cell := range attributeCells {
			cell.SetStyledMessage(message.Name(l.Attributes[i].GetValue(entry.ID)), style)
		}
		for _, cell := range stockCells {
			cell.SetMessage(describeStock(l, entryIndex))
		}
		thumbnail.SetPicture(l.Pictures[entry.ID])
		weightCell.SetMessage(describeWeight(l, entryIndex))
		chanceCell.SetMessage(chance)
		swatch.FillColor = entry.Color
		widgets.SetVisible(entry.Color.A > 0, swatch)
		swatch.Refresh()
		presentCheck.SetValue(l.IsPresent(entryIndex))
		presentCheck.OnChanged = func(isPresent bool) { e.editEntry(func() { e.edits.SetAbsent(entryIndex, !isPresent) }) }
		drawnCheck.SetValue(l.IsDrawn(entryIndex))
		drawnCheck.OnChanged = func(isDrawn bool) { e.editEntry(func() { e.edits.SetDrawn(entryIndex, isDrawn) }) }
		clickable.Button.OnTapped = func() { e.showEntryDialog(entryIndex) }
	}
}
