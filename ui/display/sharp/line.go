package sharp

import (
	"math"
	"slices"

	"spinoff/ui/display/paint"
	"spinoff/ui/display/pixel"
)

const (
	visibleCellCount = 24
	// cellPitch is in dots.
	cellPitch      = 6
	dotColumnCount = 5
	dotRowCount    = 7
)

// dotMatrix is a character's rows from the top, each with its leftmost dot in bit 4.
type dotMatrix [dotRowCount]uint8

// textLine is text laid out in cells.
type textLine struct {
	text  string
	cells []dotMatrix
	// outlineRuns are in a script that seven dots cannot show. They use an outline font, over blank cells.
	outlineRuns []outlineRun
}

type outlineRun struct {
	text      string
	cellIndex int
}

// outlineFontSize is in dots.
const outlineFontSize = 10

func (l *textLine) setText(text string) {
	if text == l.text {
		return
	}
	l.text = text
	l.cells = l.cells[:0]
	l.outlineRuns = l.outlineRuns[:0]
	for run, isInFont := range pixel.Small.Runs(text) {
		if isInFont {
			for _, r := range run {
				l.cells = append(l.cells, getDotMatrix(r))
			}
			continue
		}
		l.outlineRuns = append(l.outlineRuns, outlineRun{run, len(l.cells)})
		width := paint.Style{Font: paint.Semibold, Size: outlineFontSize}.MeasureWidth(run)
		l.cells = append(l.cells, make([]dotMatrix, int(math.Ceil(width/cellPitch)))...)
	}
}

// overriddenGlyphs replace those of the terminal font that differ from a pocket computer's.
var overriddenGlyphs = map[rune]dotMatrix{
	'0':  {0x0e, 0x11, 0x13, 0x15, 0x19, 0x11, 0x0e},
	'1':  {0x04, 0x0c, 0x04, 0x04, 0x04, 0x04, 0x0e},
	'B':  {0x1e, 0x11, 0x11, 0x1e, 0x11, 0x11, 0x1e},
	'D':  {0x1c, 0x12, 0x11, 0x11, 0x11, 0x12, 0x1c},
	'M':  {0x11, 0x1b, 0x15, 0x15, 0x11, 0x11, 0x11},
	'Ñ':  {0x0d, 0x12, 0x00, 0x19, 0x15, 0x13, 0x11},
	'Ç':  {0x0e, 0x11, 0x10, 0x11, 0x0e, 0x04, 0x0c},
	'$':  {0x04, 0x0f, 0x14, 0x0e, 0x05, 0x1e, 0x04},
	'?':  {0x0e, 0x11, 0x01, 0x02, 0x04, 0x00, 0x04},
	'.':  {0x00, 0x00, 0x00, 0x00, 0x00, 0x0c, 0x0c},
	',':  {0x00, 0x00, 0x00, 0x00, 0x0c, 0x04, 0x08},
	':':  {0x00, 0x0c, 0x0c, 0x00, 0x0c, 0x0c, 0x00},
	';':  {0x00, 0x0c, 0x0c, 0x00, 0x0c, 0x04, 0x08},
	'\'': {0x0c, 0x04, 0x08, 0x00, 0x00, 0x00, 0x00},
}

func getDotMatrix(r rune) dotMatrix {
	if matrix, isOverridden := overriddenGlyphs[r]; isOverridden {
		return matrix
	}
	// The font's capitals are rows 1 to 7 of its ten.
	glyph, _ := pixel.Small.Glyph(r)
	rows := glyph[:10]
	for len(rows) > dotRowCount {
		y := findRemovableRow(rows)
		rows = slices.Delete(rows, y, y+1)
	}
	var matrix dotMatrix
	for y, row := range rows {
		matrix[y] = uint8(row >> (32 - dotColumnCount))
	}
	return matrix
}

// findRemovableRow returns the index of the least significant row, so that accents and descenders fit in seven.
func findRemovableRow(rows []uint32) int {
	lastIndex := len(rows) - 1
	switch {
	case lastIndex > dotRowCount && rows[lastIndex] == 0:
		return lastIndex
	case rows[0] == 0:
		return 0
	case rows[lastIndex] == 0:
		return lastIndex
	}
	for y := lastIndex; y > 0; y-- {
		if rows[y] == rows[y-1] {
			return y
		}
	}
	return lastIndex / 2
}
