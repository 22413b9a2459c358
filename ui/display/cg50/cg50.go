// Package cg50 imitates the Casio fx-CG50: 384×216, a status bar above a grid of 21×7 characters.
package cg50

import (
	"image"
	"image/color"

	"spinoff/ui/display"
	"spinoff/ui/display/calculator"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/pixel"
)

const (
	width           = 384
	height          = 216
	cellWidth       = 18
	cellHeight      = 24
	columnCount     = 21
	statusBarHeight = 24
)

// The listing's Locate arguments.
const (
	firstWheelRow = 2
	wheelColumn   = 5
	pointerColumn = 10
	pointerText   = "≪"
)

// NewDisplay returns the display.
func NewDisplay() display.Display { return calculator.NewCalculator(model{}) }

type model struct{}

// Text that exceeds the grid uses narrower cells, and then smaller ones.
var (
	largeFaces = calculator.Faces{pixel.Wide, pixel.Large, pixel.Medium, pixel.Small}
	smallFaces = largeFaces[2:]
)

// GetLayout implements calculator.Model.
func (model) GetLayout() calculator.Layout {
	return calculator.Layout{
		Size: image.Pt(width, height), LargeFaces: largeFaces, SmallFaces: smallFaces,
		CanvasBounds: image.Rect(0, statusBarHeight, width, height),
		PageBounds:   image.Rect(3, statusBarHeight, width-3, height), LineHeight: cellHeight, LinePitch: cellHeight,
		TableBounds: image.Rect(3, 48, width-3, 192), TablePitch: cellHeight, ScoreX: 204, BonusX: 292,
		ResultY: getCells(1, 7).Min.Y, SideBounds: image.Rect(190, statusBarHeight+2, width-3, 166),
		BidTableBounds: getCells(1, 1).Union(getCells(1, 1+calculator.BidRowCount)),
	}
}

// getCells returns the rest of a row from column. Both count from 1, as in Locate.
func getCells(column, row int) image.Rectangle {
	return image.Rect((column-1)*cellWidth, row*cellHeight, columnCount*cellWidth, (row+1)*cellHeight)
}

func getSlotColor(slotIndex int) color.RGBA {
	if slotIndex == calculator.MiddleSlotIndex {
		return calculator.Red
	}
	return paint.Black
}

// DrawDollarWheel implements calculator.Model.
func (model) DrawDollarWheel(s *calculator.Screen, slots calculator.VisibleSlots) {
	for i, slot := range slots {
		s.WriteText(largeFaces, slot.Label, getCells(wheelColumn, firstWheelRow+i), paint.AlignLeft, getSlotColor(i))
	}
	pointerCells := getCells(pointerColumn, firstWheelRow+calculator.MiddleSlotIndex)
	s.WriteText(largeFaces, pointerText, pointerCells, paint.AlignLeft, calculator.Red)
}

// DrawPrizeWheel implements calculator.Model.
func (model) DrawPrizeWheel(s *calculator.Screen, slots calculator.VisibleSlots) {
	pointerCells := getCells(columnCount-1, firstWheelRow+calculator.MiddleSlotIndex)
	for i, slot := range slots {
		s.FillRect(calculator.SliceColumns(getCells(1, firstWheelRow+i), 12, 30).Inset(3), slot.Color)
		labelCells := getCells(3, firstWheelRow+i)
		labelCells.Max.X = pointerCells.Min.X - 4
		s.WriteText(largeFaces[:3], slot.Label, labelCells, paint.AlignLeft, getSlotColor(i))
	}
	s.WriteText(largeFaces, pointerText, pointerCells, paint.AlignLeft, calculator.Red)
}
