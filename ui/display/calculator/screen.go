package calculator

import (
	"image"
	"image/color"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display"
	"spinoff/ui/display/paint"
)

// The colours that both programs use.
var (
	Red   = paint.NewColor(0xff0000)
	Green = paint.NewColor(0x008000)
)

var (
	noteColor = paint.NewColor(0x5c6068)
	yellow    = paint.NewColor(0xffff00)
)

// Screen is the framebuffer.
type Screen struct {
	Layout
	Image      *image.RGBA
	hitRegions []display.HitRegion
	messages   display.MessageCache
}

func (s *Screen) clearScreen() {
	s.FillRect(s.Image.Rect, paint.White)
	s.hitRegions = s.hitRegions[:0]
}

// FillRect fills area with one colour, or with a gradient from top to bottom.
func (s *Screen) FillRect(area image.Rectangle, colors ...color.RGBA) {
	paint.FillRect(s.Image, area, colors...)
}

// formatMessage returns m in the language of the viewport.
func (s *Screen) formatMessage(m message.Message) string { return s.messages.FormatMessage(m) }

// AddHitRegion makes a click in area send input.
func (s *Screen) AddHitRegion(area image.Rectangle, input scene.Input) {
	s.hitRegions = append(s.hitRegions, display.HitRegion{Bounds: area, Input: input})
}

// WriteText centres one line vertically in bounds, in the largest face that fits. If none does, text is truncated.
func (s *Screen) WriteText(faces Faces, text string, bounds image.Rectangle, align paint.Align, textColor color.RGBA) {
	if text == "" {
		return
	}
	face := faces.fitHeight(bounds.Dy()).FitWidth(bounds.Dx(), text)[0]
	text = face.Shorten(text, float64(bounds.Dx()))
	spareWidth := bounds.Dx() - int(face.Width(text))
	offset := image.Pt(spareWidth*int(align)/2, (bounds.Dy()+int(face.GetCapHeight()+0.5))/2)
	face.Write(s.Image, text, bounds.Min.Add(offset), textColor)
}

// SliceRows returns area with another top and height.
func SliceRows(area image.Rectangle, top, height int) image.Rectangle {
	area.Min.Y = top
	area.Max.Y = top + height
	return area
}

// SliceColumns returns area with other left and right edges.
func SliceColumns(area image.Rectangle, left, right int) image.Rectangle {
	area.Min.X = left
	area.Max.X = right
	return area
}

// drawPage clears the canvas to background, and writes lines from the top of the page.
func (s *Screen) drawPage(background color.RGBA, lines ...scene.Line) {
	s.FillRect(s.CanvasBounds, background)
	pitch := min(s.LinePitch, (s.PageBounds.Dy()-s.LineHeight)/max(1, len(lines)-1))
	s.writeLines(s.LargeFaces, s.PageBounds.Min.Y, pitch, lines...)
}

// writeLines writes lines from top, all in one of faces.
func (s *Screen) writeLines(faces Faces, top, pitch int, lines ...scene.Line) {
	for _, line := range lines {
		faces = faces.FitWidth(s.PageBounds.Dx(), s.formatMessage(line.Text))
	}
	for i, line := range lines {
		bounds := SliceRows(s.PageBounds, top+i*pitch, s.LineHeight)
		s.WriteText(faces, s.formatMessage(line.Text), bounds, paint.AlignLeft, getToneColor(line.Tone))
	}
}

func getToneColor(tone scene.Tone) color.RGBA {
	switch tone {
	case scene.TonePositive:
		return Green
	case scene.ToneNegative:
		return Red
	default:
		return paint.Black
	}
}

// WritePair writes label at the left of bounds, and value at the right. If they do not both fit, label shrinks first.
func (s *Screen) WritePair(
	faces Faces,
	label, value string,
	bounds image.Rectangle,
	labelColor, valueColor color.RGBA,
) {
	const gap = 6
	faces = faces.fitHeight(bounds.Dy())
	if value != "" {
		valueFaces := faces.FitWidth(bounds.Dx()*2/3, value)
		s.WriteText(valueFaces, value, bounds, paint.AlignRight, valueColor)
		bounds.Max.X -= valueFaces.MeasureWidest(value) + gap
	}
	s.WriteText(faces, label, bounds, paint.AlignLeft, labelColor)
}
