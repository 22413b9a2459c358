package cg50

import (
	"image"

	"spinoff/game/scene"
	"spinoff/ui/display/calculator"
	"spinoff/ui/display/paint"
)

// DrawBidTable implements calculator.Model, as coloured Locate commands. The pointer marks whose turn it is.
func (model) DrawBidTable(s *calculator.Screen, table calculator.BidTable) {
	s.WritePair(largeFaces, table.Title, table.Price, s.GetBidRowBounds(-1), systemBlue, calculator.Red)
	s.FillRect(calculator.SliceRows(s.Image.Rect, s.BidTableBounds.Max.Y, 1), systemBlue)
	for i, row := range table.Rows {
		bounds := s.GetBidRowBounds(i)
		bounds.Max.X -= cellWidth
		textColor := paint.Black
		switch row.Status {
		case scene.BidderCalled, scene.BidderActive:
			s.WriteText(largeFaces, pointerText, getCells(columnCount, i+2), paint.AlignLeft, calculator.Red)
		case scene.BidderOver:
			textColor = calculator.Red
		case scene.BidderWinner:
			textColor = calculator.Green
		default:
		}
		s.WritePair(largeFaces[1:3], row.Label, row.Amount, bounds, textColor, textColor)
	}
}

// DrawFunctionKeys implements calculator.Model. A single choice needs no label, as EXE selects it.
func (model) DrawFunctionKeys(s *calculator.Screen, choices []calculator.Choice) (top int) {
	const labelHeight = 18
	keyNames := [...]string{"[F1] ", "[F6] "}
	if len(choices) != len(keyNames) {
		return height
	}
	top = height - labelHeight
	for i, choice := range choices {
		bounds := image.Rect(i*width/2+2, top, (i+1)*width/2-2, height)
		s.FillRect(bounds, paint.Black)
		s.WriteText(smallFaces, keyNames[i]+choice.Label, bounds, paint.AlignCenter, paint.White)
		s.AddHitRegion(bounds, choice.Input)
	}
	return top
}
