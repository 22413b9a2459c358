package prizewheel

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"spinoff/game/classroom"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/prizewheel/session"
	"spinoff/ui/dialogs"
	"spinoff/ui/widgets"
)

// A page of the grid fits the smallest window.
const (
	attendanceColumnCount  = 4
	attendancePageRowCount = 10
	attendanceRowHeight    = 33
)

// attendanceDialog is a grid of the pupils, each with a check box. Nothing is saved until it is confirmed.
type attendanceDialog struct {
	names      []string
	attendance []session.Presence
	// shownIndexes are the entries that match the search.
	shownIndexes []int
	rows         *widgets.List
	search       *widgets.Entry
	summary      *widgets.Text
}

func (s *wheelScreen) showAttendanceDialog() {
	const width = 900
	current := s.session.GetList()
	if err := classroom.ValidateSize(current.EntryCount); err != nil {
		s.Dialogs.ReportResult(err)
		return
	}
	attendance, err := s.session.LoadAttendance()
	if err != nil {
		s.Dialogs.ReportResult(err)
		return
	}
	d := &attendanceDialog{
		names: current.ListPupilNames(), attendance: attendance, summary: widgets.NewEmptyText(widgets.StyleStrong),
		search: widgets.NewEntry("", message.New("classroom.attendance_search")),
	}
	d.rows = widgets.NewList(attendanceRowHeight, message.New("classroom.no_match"), d.newRow)
	gridHeight := attendanceRowHeight * float32(min(countAttendanceRows(len(d.names)), attendancePageRowCount))
	dialog := &dialogs.Dialog{
		Title: message.New("classroom.attendance_title").With("Name", widgets.TruncateText(current.Name, 40)).
			With("Date", message.Date(s.Env.GetTime())),
		Width: width, InitialFocus: d.search, OnKey: d.rows.HandleKey,
		Content: widgets.NewColumn(
			widgets.NewEqualRow(d.search, d.summary),
			widgets.NewCard(widgets.NewFixedSize(0, gridHeight, d.rows)),
			widgets.NewWrappedText(message.New("classroom.attendance_hint"), widgets.StyleSmall, width)),
		ConfirmLabel: message.New("dialogs.save"), OnConfirm: func() error { return s.session.SaveAttendance(attendance) },
		ExtraButtons: []fyne.CanvasObject{widgets.NewButton(message.New("classroom.everyone_present"), func() {
			clear(attendance)
			d.showEntries()
		})},
	}
	d.search.OnChanged = func(string) { d.showEntries() }
	d.search.OnEnter = func() {
		if d.search.Text == "" {
			dialog.ConfirmDialog()
		} else if index, ok := d.findTypedEntry(); ok {
			d.togglePresence(index)
			d.search.SetText("")
		}
	}
	d.showEntries()
	s.Dialogs.ShowDialog(dialog)
}

func countAttendanceRows(entryCount int) int {
	return (entryCount + attendanceColumnCount - 1) / attendanceColumnCount
}

// findTypedEntry returns the only entry that matches the search, or else the only one with a word that starts so.
func (d *attendanceDialog) findTypedEntry() (index int, ok bool) {
	query := list.FoldForSearch(strings.TrimSpace(d.search.Text))
	indexes := d.shownIndexes
	for _, pattern := range []string{" " + query, " " + query + " "} {
		if len(indexes) > 1 {
			indexes = slices.DeleteFunc(slices.Clone(indexes), func(index int) bool {
				return !strings.Contains(" "+list.FoldForSearch(d.names[index])+" ", pattern)
			})
		}
	}
	if len(indexes) != 1 {
		return 0, false
	}
	return indexes[0], true
}

func (d *attendanceDialog) togglePresence(index int) {
	if d.attendance[index] == session.Present {
		d.attendance[index] = session.AbsentToday
	} else {
		d.attendance[index] = session.Present
	}
	d.showEntries()
}

func (d *attendanceDialog) showEntries() {
	query := list.FoldForSearch(strings.TrimSpace(d.search.Text))
	d.shownIndexes = nil
	presentCount := 0
	for index, name := range d.names {
		if strings.Contains(list.FoldForSearch(name), query) {
			d.shownIndexes = append(d.shownIndexes, index)
		}
		if d.attendance[index] == session.Present {
			presentCount++
		}
	}
	d.summary.SetStyledMessage(message.New("classroom.attendance_summary").
		With("Present", presentCount).With("Absent", len(d.names)-presentCount), widgets.StyleStrong.AlignRight())
	d.rows.SetRowCount(countAttendanceRows(len(d.shownIndexes)))
}

// getShownIndex returns the index in shownIndexes of a cell, which may be out of range. Each page reads downwards.
func (d *attendanceDialog) getShownIndex(rowIndex, columnIndex int) int {
	firstRowIndex := rowIndex - rowIndex%attendancePageRowCount
	pageRowCount := min(countAttendanceRows(len(d.shownIndexes))-firstRowIndex, attendancePageRowCount)
	return firstRowIndex*attendanceColumnCount + columnIndex*pageRowCount + rowIndex - firstRowIndex
}

func (d *attendanceDialog) newRow() (fyne.CanvasObject, func(int)) {
	row := widgets.NewEqualRow()
	var bindCells []func(shownIndex int)
	for range attendanceColumnCount {
		cell, bindCell := d.newCell()
		row.Objects = append(row.Objects, widgets.NewPadded(0, 1, cell))
		bindCells = append(bindCells, bindCell)
	}
	return row, func(rowIndex int) {
		for columnIndex, bindCell := range bindCells {
			bindCell(d.getShownIndex(rowIndex, columnIndex))
		}
	}
}

var presenceLabels = [...]message.Message{
	session.AbsentToday: message.New("classroom.absent_today"), session.AbsentUntilBack: message.New("classroom.away"),
}

func (d *attendanceDialog) newCell() (fyne.CanvasObject, func(shownIndex int)) {
	var entryIndex int
	check := widgets.NewCheck(message.Message{}, false, func(bool) { d.togglePresence(entryIndex) })
	name := widgets.NewEmptyText(widgets.StyleBody)
	status := widgets.NewLabel(message.Message{}, widgets.StyleCaption.WithColor(widgets.ColorError))
	clickable := widgets.NewClickable(message.Message{},
		widgets.NewPadded(6, 0, widgets.NewSpacedRow(4, widgets.NewExpander(name), status)),
		func() { d.togglePresence(entryIndex) })
	cell := widgets.NewSpacedRow(0, widgets.NewFixedSize(28, 0, check), widgets.NewExpander(clickable.Container))
	return cell, func(shownIndex int) {
		widgets.SetVisible(shownIndex < len(d.shownIndexes), cell)
		if shownIndex < len(d.shownIndexes) {
			entryIndex = d.shownIndexes[shownIndex]
			presence := d.attendance[entryIndex]
			check.SetValue(presence == session.Present)
			clickable.SetSelected(presence != session.Present)
			name.SetMessage(message.Name(d.names[entryIndex]))
			status.SetMessage(presenceLabels[presence])
			widgets.UpdateLayout(cell)
		}
	}
}
