package sharp

import (
	"image"

	"spinoff/ui/display/paint"
)

// The glass, in dot pitches.
const (
	glassWidth  = 150
	glassHeight = 31
	textLeft    = 3
	textTop     = 12
)

var (
	glassColor     = paint.NewColor(0xb2bda0)
	unlitColor     = paint.NewColor(0xa7b296)
	shadowColor    = paint.NewColor(0x939e84)
	litColor       = paint.NewColor(0x1d241f)
	modeNames      = []string{"CAL", "RUN", "PRO"}
	indicatorNames = []string{"BUSY", "DEF", "SHIFT", "HYP", "DEG", "( )", "M", "E"}
)

const runModeIndex = 1

// getModeBar returns the bar above the name of a mode, in dot pitches.
func getModeBar(modeIndex int) image.Rectangle {
	return image.Rect(0, 28, 7, 29).Add(image.Pt(5+13*modeIndex, 0))
}

// lcd is the framebuffer of the glass.
type lcd struct {
	image *image.RGBA
	// dotPitch is the horizontal distance between dots, in pixels.
	dotPitch int
}

func newLCD(dotPitch int) lcd {
	return lcd{image: image.NewRGBA(image.Rect(0, 0, glassWidth*dotPitch, glassHeight*dotPitch)), dotPitch: dotPitch}
}

// drawGlass draws the indicators, and line from the cell firstCellIndex.
func (l lcd) drawGlass(line *textLine, firstCellIndex int, isBusy bool) {
	pitch := float64(l.dotPitch)
	paint.FillRect(l.image, l.image.Rect, glassColor)
	paint.FillRect(l.image, image.Rect(0, 0, l.image.Rect.Dx(), 2*l.dotPitch), shadowColor, glassColor)
	for i, name := range indicatorNames {
		style := paint.Style{Font: paint.Bold, Size: 4 * pitch, Color: unlitColor}
		if name == "DEG" || name == "BUSY" && isBusy {
			style.Color = litColor
		}
		style.DrawText(l.image, name, (textLeft+19.5*float64(i))*pitch, 8.5*pitch)
	}
	bar := getModeBar(runModeIndex)
	paint.FillRect(l.image, image.Rectangle{Min: bar.Min.Mul(l.dotPitch), Max: bar.Max.Mul(l.dotPitch)}, litColor)

	// A dot is half as tall again as it is wide.
	dotStep := image.Pt(l.dotPitch, (3*l.dotPitch+1)/2)
	origin := image.Pt(textLeft, textTop).Mul(l.dotPitch)
	for i := range visibleCellCount {
		var cell dotMatrix
		if firstCellIndex+i < len(line.cells) {
			cell = line.cells[firstCellIndex+i]
		}
		l.drawCell(cell, origin.Add(image.Pt(i*cellPitch*dotStep.X, 0)), dotStep)
	}
	for _, run := range line.outlineRuns {
		x := origin.X + (run.cellIndex-firstCellIndex)*cellPitch*dotStep.X
		style := paint.Style{Font: paint.Semibold, Size: outlineFontSize * pitch, Color: litColor}
		style.DrawText(l.image, run.text, float64(x), float64(origin.Y)+0.86*dotRowCount*float64(dotStep.Y))
	}
}

func (l lcd) drawCell(cell dotMatrix, origin, dotStep image.Point) {
	gap := min(l.dotPitch/3, 1+l.dotPitch/12)
	// The dots are above the reflector, so a lit one casts a shadow on it.
	shadowOffset := image.Pt(l.dotPitch/4, l.dotPitch/3)
	for y := range dotRowCount {
		for x := range dotColumnCount {
			dot := image.Rectangle{Max: dotStep.Sub(image.Pt(gap, gap))}.Add(origin).Add(image.Pt(x*dotStep.X, y*dotStep.Y))
			if cell[y]>>(dotColumnCount-1-x)&1 == 0 {
				paint.FillRect(l.image, dot, unlitColor)
				continue
			}
			paint.FillRect(l.image, dot.Add(shadowOffset), shadowColor)
			paint.FillRect(l.image, dot, litColor)
		}
	}
}
