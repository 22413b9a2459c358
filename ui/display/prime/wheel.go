package prime

import (
	"image"
	"image/color"

	"spinoff/game/wheel"
	"spinoff/ui/display/calculator"
	"spinoff/ui/display/paint"
)

// The listing's colours.
var (
	snowWhite = paint.NewColor(0xfff0f0)
	limeGreen = paint.NewColor(0x00ff00)
	tangerine = paint.NewColor(0xffd000)
	orange    = paint.NewColor(0xff8000)
	lightGrey = paint.NewColor(0xe0e0e0)
)

// The listing's coordinates. As on the device, both ends of a range are included.
const (
	boxLeft      = 74
	boxRight     = 164
	boxTop       = 44
	boxBottom    = 144
	slotHeight   = 20
	panelTop     = 24
	panelWidth   = 45
	amountX      = 95
	firstAmountY = 40
)

// Red on black needs the heavier weight. Labels with descenders must be smaller to stay between the borders.
var (
	amountFaces = newFaces(paint.Semibold, 22)
	labelFaces  = newFaces(paint.Semibold, 16, 14, 12)
)

// DrawDollarWheel implements calculator.Model.
func (model) DrawDollarWheel(s *calculator.Screen, slots calculator.VisibleSlots) {
	drawWheelFrame(s, boxLeft, boxRight)
	for i, slot := range slots {
		writeInFont7(s, slot.Label, amountX, firstAmountY+i*slotHeight, getAmountColor(slot.Amount))
	}
}

func getAmountColor(amount wheel.Cents) color.RGBA {
	switch {
	case amount == wheel.OneDollar:
		return calculator.Red
	case amount.Green():
		return limeGreen
	}
	return snowWhite
}

// DrawPrizeWheel implements calculator.Model.
func (model) DrawPrizeWheel(s *calculator.Screen, slots calculator.VisibleSlots) {
	const left, right, swatchWidth = 52, width - 53, 7
	drawWheelFrame(s, left, right)
	for i, slot := range slots {
		row := calculator.SliceRows(image.Rect(left+1, 0, right, 0), boxTop+1+i*slotHeight, slotHeight-1)
		s.FillRect(calculator.SliceColumns(row, left+1, left+1+swatchWidth), slot.Color)
		textColor := snowWhite
		if i == calculator.MiddleSlotIndex {
			textColor = tangerine
		}
		labelBounds := calculator.SliceColumns(row, left+swatchWidth+4, right-swatchWidth-3)
		s.WriteText(labelFaces, slot.Label, labelBounds, paint.AlignCenter, textColor)
	}
}

// drawWheelFrame draws the black box between left and right, with its borders, side panels and pointer.
func drawWheelFrame(s *calculator.Screen, left, right int) {
	s.FillRect(image.Rect(left, boxTop, right+1, boxBottom+1), tangerine)
	for y := boxTop; y < boxBottom; y += slotHeight {
		s.FillRect(image.Rect(left+1, y+1, right, y+slotHeight), paint.Black)
	}
	drawSidePanel(s, left-1-panelWidth)
	writeInFont7(s, "$", left-30, 74, lightGrey)
	drawSidePanel(s, right+1)
	writeInFont7(s, "<<", right+1, 80, calculator.Red)
}

// drawSidePanel is the listing's FILLPOLY_P, which has no anti-aliasing: its top narrows by 15 px over 20 rows.
func drawSidePanel(s *calculator.Screen, left int) {
	for y := panelTop; y <= boxBottom; y++ {
		inset := (max(0, boxTop-y)*15 + 10) / 20
		s.FillRect(image.Rect(left+inset, y, left+panelWidth+1-inset, y+1), orange)
	}
}

// writeInFont7 is TEXTOUT_P.
func writeInFont7(s *calculator.Screen, text string, x, y int, textColor color.RGBA) {
	s.WriteText(amountFaces, text, image.Rect(x, y, width, y+lineHeight), paint.AlignLeft, textColor)
}
