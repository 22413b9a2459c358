package prime

import (
	"image"
	"strconv"

	"spinoff/game/scene"
	"spinoff/ui/display/calculator"
	"spinoff/ui/display/paint"
)

const (
	menuRowHeight    = 21
	messageRowHeight = 16
	shadowWidth      = 2
)

var (
	centralArea = image.Rect(8, 0, width-8, height)
	// areaBelowWheel holds a message box, or a menu of two items.
	areaBelowWheel = image.Rect(8, boxBottom+3, width-8, softKeyTouchTop+3)
)

// DrawDialog implements calculator.Model. The device centres every box, but here none covers the wheel.
func (model) DrawDialog(s *calculator.Screen, d calculator.Dialog) (box image.Rectangle) {
	area := centralArea
	if d.IsWheelShown {
		area = areaBelowWheel
	}
	keys := [softKeyCount]softKey{5: okKey}
	if d.CanCancel {
		keys[4] = cancelKey
	}
	if len(d.Items) == 0 {
		box = drawMessageBox(s, d, area)
	} else {
		box = drawMenu(s, d, area)
	}
	drawSoftKeys(s, keys)
	return box
}

// drawBox draws an empty box of size in the middle of area.
func drawBox(s *calculator.Screen, size image.Point, area image.Rectangle) image.Rectangle {
	box := image.Rectangle{Max: size}.Add(area.Min).Add(area.Size().Sub(size).Div(2))
	s.FillRect(box.Add(image.Pt(shadowWidth, shadowWidth)), shadowColor)
	s.FillRect(box, paint.Black)
	s.FillRect(box.Inset(1), systemBackground)
	return box
}

// drawMessageBox is MSGBOX.
func drawMessageBox(s *calculator.Screen, d calculator.Dialog, area image.Rectangle) image.Rectangle {
	const horizontalPadding, verticalPadding = 6, 3
	maxTextWidth := area.Dx() - 2*horizontalPadding
	rows := calculator.WrapInTwo(dialogFaces[0], d.Title, maxTextWidth)
	faces := dialogFaces.FitWidth(maxTextWidth, rows...)
	size := image.Pt(min(faces.MeasureWidest(rows...), maxTextWidth)+2*horizontalPadding, len(rows)*messageRowHeight)
	size.Y += 2*verticalPadding + 2
	if d.HasLinesBelow {
		area.Max.Y = area.Min.Y + size.Y
	}
	box := drawBox(s, size, area)
	for i, text := range rows {
		row := calculator.SliceRows(
			box.Inset(horizontalPadding),
			box.Min.Y+verticalPadding-1+i*messageRowHeight,
			menuRowHeight,
		)
		s.WriteText(faces, text, row, paint.AlignLeft, paint.Black)
	}
	return box
}

// drawMenu is CHOOSE. If it is too high for area, it is drawn beside the wheel.
func drawMenu(s *calculator.Screen, d calculator.Dialog, area image.Rectangle) image.Rectangle {
	const numberWidth, padding = 11, 3
	size := image.Pt(0, titleBarHeight+len(d.Items)*menuRowHeight+2)
	if size.Y > area.Dy() {
		area = calculator.SliceRows(s.SideBounds, s.SideBounds.Min.Y, size.Y)
	}
	maxTextWidth := area.Dx() - 2 - 2*padding
	titleFaces := dialogFaces.FitWidth(maxTextWidth, d.Title)
	itemFaces := dialogFaces.FitWidth(maxTextWidth-numberWidth, d.Items...)
	textWidth := max(titleFaces.MeasureWidest(d.Title), numberWidth+itemFaces.MeasureWidest(d.Items...))
	size.X = min(textWidth+2+4*padding, area.Dx())
	box := drawBox(s, size, area)
	strip := calculator.SliceRows(box.Inset(1), box.Min.Y+1, titleBarHeight)
	fillTitleStrip(s, strip)
	// The strip is lower than a line of the largest face, whose descenders it still holds.
	s.WriteText(
		titleFaces,
		d.Title,
		calculator.SliceRows(strip, strip.Min.Y-2, menuRowHeight),
		paint.AlignCenter,
		titleTextColor,
	)
	for i, item := range d.Items {
		row := calculator.SliceRows(strip, strip.Max.Y+i*menuRowHeight, menuRowHeight)
		if i == d.SelectedIndex {
			s.FillRect(row, paint.NewColor(0xc6deff))
		}
		s.AddHitRegion(row, scene.SelectItem(i))
		row.Min.X += padding
		s.WriteText(numberFaces, strconv.Itoa(i+1), row, paint.AlignLeft, paint.Black)
		row.Min.X += numberWidth - 1
		s.WriteText(itemFaces, item, row, paint.AlignLeft, paint.Black)
	}
	return box
}

var numberFaces = newFaces(paint.Regular, 10)
