package calculator

import (
	"image"
	"image/color"
	"math"
	"strings"

	"github.com/go-text/typesetting/segmenter"

	"spinoff/game/scene"
	"spinoff/ui/display/paint"
)

// textRow is one row of a wrapped paragraph.
type textRow struct {
	text      string
	textColor color.RGBA
}

// wrapWords breaks text into rows of at most maxWidth, where its script allows. A wider word has a row of its own.
func wrapWords(face Face, text string, maxWidth int) (rows []string) {
	var breaker segmenter.Segmenter
	breaker.Init([]rune(text))
	var row string
	for words := breaker.LineIterator(); words.Next(); {
		word := string(words.Line().Text)
		if row != "" && face.Width(strings.TrimSpace(row+word)) > float64(maxWidth) {
			rows, row = append(rows, strings.TrimSpace(row)), ""
		}
		row += word
	}
	if row = strings.TrimSpace(row); row != "" {
		rows = append(rows, row)
	}
	return rows
}

// writeParagraph wraps lines from the top of bounds, in the largest face in which they fit. If they fit in none,
// the last rows are omitted.
func (s *Screen) writeParagraph(bounds image.Rectangle, lines ...scene.Line) {
	for faces := s.LargeFaces; ; faces = faces[1:] {
		pitch := int(math.Ceil(1.5 * faces[0].GetCapHeight()))
		pitch = max(pitch, min(pitch+3, s.LineHeight))
		var rows []textRow
		isTooWide := false
		for _, line := range lines {
			for _, text := range wrapWords(faces[0], s.formatMessage(line.Text.MapNames(shortenName)), bounds.Dx()) {
				rows = append(rows, textRow{text, getToneColor(line.Tone)})
				isTooWide = isTooWide || faces.MeasureWidest(text) > bounds.Dx()
			}
		}
		if len(faces) > 1 && (isTooWide || len(rows)*pitch > bounds.Dy()) {
			continue
		}
		for i, row := range rows[:min(len(rows), bounds.Dy()/pitch)] {
			s.WriteText(faces[:1], row.text, SliceRows(bounds, bounds.Min.Y+i*pitch, pitch), paint.AlignLeft, row.textColor)
		}
		return
	}
}
