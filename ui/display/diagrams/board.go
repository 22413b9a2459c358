// Package diagrams draws the flowchart, number line, menu, questions and results of GUESS, each on a chalkboard.
package diagrams

import (
	"image"

	"spinoff/ui/display/paint"
)

var (
	backgroundColor    = paint.NewColor(0x24413a)
	textColor          = paint.NewColor(0xf2f1e6)
	secondaryTextColor = paint.NewColor(0xa3b8b1)
	highlightColor     = paint.NewColor(0xffe27a)
	activeTextColor    = paint.MixColors(backgroundColor, paint.Black, 0.5)
	tooLowColor        = paint.NewColor(0x9fdcff)
	tooHighColor       = paint.NewColor(0xffb0b8)
	correctColor       = paint.NewColor(0xb4f0a8)
	redundantColor     = paint.NewColor(0xffb066)
)

// minContentSize is the width and height, in pixels, below which a board stays empty.
const minContentSize = 24

// drawBoard fills bounds with a framed chalkboard, and returns the area inside the frame.
// ok is false if that area is smaller than minContentSize.
func drawBoard(dst *image.RGBA, bounds image.Rectangle) (content paint.Rect, ok bool) {
	frameWidth := max(2, min(bounds.Dx(), bounds.Dy())/32)
	paint.FillRect(dst, bounds, paint.NewColor(0xb98a52), paint.NewColor(0x8d6236))
	paint.DrawOutline(dst, paint.NewRect(bounds), 0, 1, paint.NewColor(0x5d3f20))
	surface := bounds.Inset(frameWidth)
	paint.FillRect(
		dst,
		surface,
		paint.MixColors(
			backgroundColor,
			textColor,
			0.05,
		),
		backgroundColor,
		paint.MixColors(backgroundColor, paint.Black, 0.12),
	)
	paint.DrawOutline(dst, paint.NewRect(surface), 0, float64(frameWidth/4+1), paint.FadeColor(paint.Black, 0.4))
	content = paint.NewRect(surface.Inset(frameWidth + 2))
	return content, min(content.W, content.H) >= minContentSize
}

func newTextStyle(fontSize float64) paint.Style {
	return paint.Style{Font: paint.Semibold, Size: fontSize, Color: textColor, Align: paint.AlignCenter}
}
