package prime

import (
	"image"
	"image/color"

	"spinoff/game/scene"
	"spinoff/ui/display/calculator"
	"spinoff/ui/display/paint"
)

// lightRed is the listing's red, lightened to be legible in small text on black.
var lightRed = paint.NewColor(0xff6060)

var bidFaces = newFaces(paint.Semibold, 18, 16, 14, 12)

// DrawBidTable implements calculator.Model, in the wheel's colours: black cells with yellow borders below an
// orange panel.
func (model) DrawBidTable(s *calculator.Screen, table calculator.BidTable) {
	const padding = 6
	frame := s.BidTableBounds
	frame.Max.Y++
	s.FillRect(frame, tangerine)
	writeRow := func(rowIndex int, row calculator.BidRow, fill, textColor color.RGBA) {
		bounds := s.GetBidRowBounds(rowIndex)
		s.FillRect(image.Rect(bounds.Min.X+1, bounds.Min.Y+1, bounds.Max.X-1, bounds.Max.Y), fill)
		bounds = calculator.SliceColumns(bounds, bounds.Min.X+padding, bounds.Max.X-padding)
		s.WritePair(bidFaces, row.Label, row.Amount, bounds, textColor, textColor)
	}
	writeRow(-1, calculator.BidRow{Label: table.Title, Amount: table.Price}, orange, paint.Black)
	for i, row := range table.Rows {
		fill, textColor := paint.Black, snowWhite
		switch row.Status {
		case scene.BidderCalled, scene.BidderActive:
			fill, textColor = tangerine, paint.Black
		case scene.BidderOver:
			textColor = lightRed
		case scene.BidderWinner:
			textColor = limeGreen
		default:
		}
		writeRow(i, row, fill, textColor)
	}
}

// DrawFunctionKeys implements calculator.Model. A single choice is OK. Two get wider keys, which fit their labels.
func (model) DrawFunctionKeys(s *calculator.Screen, choices []calculator.Choice) (top int) {
	switch len(choices) {
	case 1:
		drawSoftKeys(s, [softKeyCount]softKey{softKeyCount - 1: {okKey.label, choices[0].Input}})
	case 2:
		drawKeyRow(s, softKey{choices[0].Label, choices[0].Input}, softKey{}, softKey{choices[1].Label, choices[1].Input})
	default:
		drawSoftKeys(s, [softKeyCount]softKey{})
	}
	return softKeyTop
}
