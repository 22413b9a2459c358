package chart

import (
	"cmp"
	"image"
	"image/color"
	"math"

	"spinoff/game/message"
	"spinoff/ui/display"
	"spinoff/ui/display/paint"
)

// canvas is the state of one Paint call. Each element reserves its space at an edge of freeArea.
type canvas struct {
	palette
	img       *image.RGBA
	localizer message.Localizer
	titles    Titles
	freeArea  paint.Rect
	// em is the base text size in pixels, and the unit of every other length.
	em float64
}

func newCanvas(dst *image.RGBA, viewport display.Viewport, titles Titles) *canvas {
	bounds := image.Rect(0, 0, max(viewport.Size.X, 0), max(viewport.Size.Y, 0))
	if dst == nil || dst.Rect != bounds {
		dst = image.NewRGBA(bounds)
	}
	p := &canvas{
		palette:   newPalette(viewport),
		img:       dst,
		localizer: viewport,
		titles:    titles,
		freeArea:  paint.NewRect(bounds),
	}
	// The text size grows sublinearly with the image size, so that a large chart fits more detail.
	p.em = max(11.5*math.Pow(min(p.freeArea.W/480, p.freeArea.H/300), 0.8), 8)
	paint.FillRect(dst, bounds, p.backgroundColor)
	p.freeArea = p.freeArea.Inset(0.9*p.em, 0.6*p.em)
	if titles.Title != "" {
		p.newTextStyle(paint.Bold, 1.3, p.textColor).DrawIn(dst, titles.Title, p.reserveTop(1.9*p.em))
	}
	p.paintNote()
	return p
}

// paintNote paints Titles.Note in at most three lines, reducing the text size if necessary.
func (p *canvas) paintNote() {
	const maxLineCount, lineHeightEms = 3, 1.3
	if p.titles.Note == "" || p.isTooSmall() {
		return
	}
	style := p.newTextStyle(paint.Regular, 0.95, p.textColor)
	style, lines := style.FitWrapped(p.titles.Note, p.freeArea.W, maxLineCount*lineHeightEms*style.Size, 0.7*p.em)
	for _, line := range lines {
		row := p.reserveTop(lineHeightEms * style.Size)
		p.drawText(style, line, row.X, row.GetCenter().Y)
	}
	p.reserveTop(0.3 * p.em)
}

// isTooSmall reports whether freeArea is below the minimum chart size, as during a window's first layout.
func (p *canvas) isTooSmall() bool { return p.freeArea.W < 18*p.em || p.freeArea.H < 11*p.em }

func (p *canvas) newTextStyle(font paint.Font, ems float64, c color.RGBA) paint.Style {
	return paint.Style{Font: font, Size: ems * p.em, Color: c}
}

func (p *canvas) getTickStyle() paint.Style {
	return p.newTextStyle(paint.Semibold, 0.92, p.secondaryColor)
}

// getHairlineWidth returns the minimum line width in whole pixels.
func (p *canvas) getHairlineWidth() float64 { return max(1, math.Round(p.em/16)) }

func (p *canvas) reserveTop(height float64) paint.Rect {
	reserved := paint.Rect{X: p.freeArea.X, Y: p.freeArea.Y, W: p.freeArea.W, H: height}
	p.freeArea.Y, p.freeArea.H = p.freeArea.Y+height, p.freeArea.H-height
	return reserved
}

func (p *canvas) reserveBottom(height float64) paint.Rect {
	p.freeArea.H -= height
	return paint.Rect{X: p.freeArea.X, Y: p.freeArea.Bottom(), W: p.freeArea.W, H: height}
}

func (p *canvas) reserveLeft(width float64) paint.Rect {
	reserved := paint.Rect{X: p.freeArea.X, Y: p.freeArea.Y, W: width, H: p.freeArea.H}
	p.freeArea.X, p.freeArea.W = p.freeArea.X+width, p.freeArea.W-width
	return reserved
}

func (p *canvas) reserveRight(width float64) paint.Rect {
	p.freeArea.W -= width
	return paint.Rect{X: p.freeArea.Right(), Y: p.freeArea.Y, W: width, H: p.freeArea.H}
}

// paintEmpty paints the placeholder text, unless the canvas is too small, and returns the image.
func (p *canvas) paintEmpty() *image.RGBA {
	if !p.isTooSmall() {
		p.reserveTop(0.4 * p.em)
		paint.DrawOutline(p.img, p.freeArea.SnapToPixels(), 0.7*p.em, p.getHairlineWidth(), p.gridColor)
		style := p.newTextStyle(paint.Semibold, 1.15, p.secondaryColor).WithAlignment(paint.AlignCenter)
		text := cmp.Or(p.titles.Empty, p.localizer.FormatMessage(message.New("chart.empty")))
		style.DrawWrapped(p.img, text, p.freeArea.Inset(3*p.em, p.em), 0.8*p.em)
	}
	return p.img
}

// reserveAxisTitles reserves space for the axis titles, and returns a function that paints them next to plot.
func (p *canvas) reserveAxisTitles() (paintTitles func(plot paint.Rect)) {
	var xTitleArea, yTitleArea paint.Rect
	if p.titles.X != "" {
		xTitleArea = p.reserveBottom(1.4 * p.em)
	}
	if p.titles.Y != "" {
		yTitleArea = p.reserveLeft(1.6 * p.em)
	}
	return func(plot paint.Rect) {
		style := p.newTextStyle(paint.Semibold, 1, p.textColor).WithAlignment(paint.AlignCenter)
		if p.titles.X != "" {
			style.DrawIn(p.img, p.titles.X, paint.Rect{X: plot.X, Y: xTitleArea.Y, W: plot.W, H: xTitleArea.H})
		}
		if p.titles.Y != "" {
			fitted, text := style.FitText(p.titles.Y, plot.H+3*p.em, 0.8*p.em)
			fitted.DrawRotated(p.img, text, paint.Point{X: yTitleArea.X + 0.5*p.em, Y: plot.GetCenter().Y}, -math.Pi/2)
		}
	}
}

// drawText draws text with its cap height centered on y.
func (p *canvas) drawText(style paint.Style, text string, x, y float64) {
	style.DrawText(p.img, text, x, math.Round(y+style.GetCapHeight()/2))
}

// drawHorizontalLine draws a line that is snapped to whole pixels.
func (p *canvas) drawHorizontalLine(start, end, y, width float64, c color.RGBA) {
	width = max(1, math.Round(width))
	paint.FillRect(
		p.img,
		paint.Rect{X: start, Y: math.Round(y - width/2), W: end - start, H: width}.SnapToPixels().Pixels(),
		c,
	)
}

func (p *canvas) drawVerticalLine(x, start, end, width float64, c color.RGBA) {
	paint.FillRect(
		p.img,
		paint.Rect{X: math.Round(x - width/2), Y: start, W: width, H: end - start}.SnapToPixels().Pixels(),
		c,
	)
}

func (p *canvas) drawDashedLine(start, end, y float64, c color.RGBA) {
	for x := start; x < end; x += math.Round(0.8 * p.em) {
		p.drawHorizontalLine(x, min(x+math.Round(0.48*p.em), end), y, 0.1*p.em, c)
	}
}

func measureMaxWidth(style paint.Style, texts []string) float64 {
	width := 0.0
	for _, text := range texts {
		width = max(width, style.MeasureWidth(text))
	}
	return width
}
