package cg50

import (
	"image"
	"strconv"

	"spinoff/game/scene"
	"spinoff/ui/display/calculator"
	"spinoff/ui/display/paint"
)

var systemBlue = paint.NewColor(0x0000ff)

// The device's own words, which are not translated.
var (
	modeSigns    = []string{"Rad", "Norm1", "d/c", "Real"}
	answerLabels = []string{"Yes:[F1]", "No :[F6]"}
)

const dismissLabel = "Press:[EXIT]"

// DrawStatusBar implements calculator.Model. The device shows no title, so only the remark is drawn.
func (model) DrawStatusBar(s *calculator.Screen, _, remark string) {
	bar := image.Rect(0, 0, width, statusBarHeight-2)
	s.FillRect(bar, paint.NewColor(0xf4f6f8), paint.NewColor(0xd4d9e0))
	s.FillRect(calculator.SliceRows(bar, bar.Max.Y, 1), paint.Black)

	battery := image.Rect(5, 5, 15, 19)
	s.FillRect(battery, paint.Black)
	s.FillRect(image.Rect(8, 3, 12, 5), paint.Black)
	s.FillRect(battery.Inset(1), paint.White)
	for y := battery.Min.Y + 2; y < battery.Max.Y-3; y += 4 {
		s.FillRect(calculator.SliceRows(battery.Inset(2), y, 2), calculator.Green)
	}

	signFaces := smallFaces[1:]
	x := 24
	for _, sign := range modeSigns {
		box := image.Rect(x, 4, x+int(signFaces[0].Width(sign))+5, 19)
		s.FillRect(box, paint.Black)
		s.FillRect(box.Inset(1), paint.White)
		s.WriteText(signFaces, sign, box, paint.AlignCenter, paint.Black)
		x = box.Max.X + 2
	}
	s.WriteText(smallFaces, remark, calculator.SliceColumns(bar, x+6, width-4), paint.AlignRight, systemBlue)
}

// DrawHome implements calculator.Model.
func (m model) DrawHome(s *calculator.Screen) { m.DrawStatusBar(s, "", "") }

// DrawDialog implements calculator.Model. Beside the wheel, the box is narrower than the device's.
func (model) DrawDialog(s *calculator.Screen, d calculator.Dialog) image.Rectangle {
	const frameWidth, verticalPadding = 3, 7
	area := image.Rect(cellWidth, statusBarHeight, width-cellWidth, height)
	faces := largeFaces
	rowHeight := cellHeight
	padding := cellWidth
	if d.IsWheelShown {
		area = s.SideBounds
		faces = smallFaces
		rowHeight = 17
		padding = 9
	}
	textWidth := area.Dx() - 2*padding
	faces = faces.FitWidth(textWidth, d.Items...)
	rows := calculator.WrapInTwo(faces[0], d.Title, textWidth)
	faces = faces.FitWidth(textWidth, rows...)
	firstItemIndex := len(rows)
	switch {
	case len(d.Items) == len(answerLabels):
		rows = append(rows, answerLabels...)
	case len(d.Items) > 0:
		for i, item := range d.Items {
			rows = append(rows, strconv.Itoa(i+1)+": "+item)
		}
		faces = faces.FitWidth(textWidth, rows...)
	case !d.AcceptsText:
		rows = append(rows, dismissLabel)
	}
	boxHeight := len(rows)*rowHeight + 2*verticalPadding
	box := calculator.SliceRows(area, area.Min.Y+(area.Dy()-boxHeight)/2, boxHeight)
	if d.IsWheelShown {
		box = calculator.SliceRows(area, area.Max.Y-boxHeight, boxHeight)
	}
	s.FillRect(box, systemBlue)
	s.FillRect(box.Inset(frameWidth), paint.White)
	for i, text := range rows {
		row := calculator.SliceRows(box.Inset(frameWidth+1), box.Min.Y+verticalPadding+i*rowHeight, rowHeight)
		textColor := paint.Black
		if itemIndex := i - firstItemIndex; itemIndex >= 0 && itemIndex < len(d.Items) {
			s.AddHitRegion(row, scene.SelectItem(itemIndex))
			if itemIndex == d.SelectedIndex {
				s.FillRect(row, paint.Black)
				textColor = paint.White
			}
		}
		s.WriteText(
			faces,
			text,
			calculator.SliceColumns(row, box.Min.X+padding, box.Max.X-padding),
			paint.AlignLeft,
			textColor,
		)
	}
	return box
}

// DrawNameForm implements calculator.Model, as the prompt of a program's ? command.
func (m model) DrawNameForm(s *calculator.Screen, form calculator.NameForm) {
	m.DrawHome(s)
	s.WriteText(largeFaces, form.Title+"?", getCells(1, 1), paint.AlignLeft, paint.Black)
	s.WriteText(largeFaces, form.Name+"_", getCells(1, 2), paint.AlignLeft, paint.Black)
}
