package paint

import (
	"image"
	"image/color"
	"math"
)

// Align says which part of a line is at its anchor.
type Align uint8

// The alignments.
const (
	AlignLeft Align = iota
	AlignCenter
	AlignRight
)

// Style is the font, size, colour and alignment of text.
type Style struct {
	Font Font
	// Size is the em in pixels. Capitals are about 0.7 of it, and a line needs about 1.25.
	Size  float64
	Color color.RGBA
	Align Align
	// MinContrast, unless it is 0, is the contrast ratio with the background to which DrawText adjusts Color.
	MinContrast float64
}

// TextObserver is called, unless it is nil, before each glyph is drawn in textColor through mask at origin.
// Tests use it to measure contrast.
var TextObserver func(dst *image.RGBA, text string, mask *image.Alpha, origin image.Point, textColor color.RGBA)

// WithSize returns the style at another size.
func (s Style) WithSize(size float64) Style { s.Size = size; return s }

// WithColor returns the style in another colour.
func (s Style) WithColor(c color.RGBA) Style { s.Color = c; return s }

// WithAlignment returns the style with another alignment.
func (s Style) WithAlignment(a Align) Style { s.Align = a; return s }

// GetCapHeight returns the height of capitals and digits.
func (s Style) GetCapHeight() float64 { return s.Font.getCapHeight() * s.Size }

// MeasureWidth returns how wide a line of text is.
func (s Style) MeasureWidth(text string) float64 { return s.getShapedText(text).width * s.Size }

// MeasureExtent returns how far the glyphs of text extend above and below the baseline, which varies much
// between scripts.
func (s Style) MeasureExtent(text string) (above, below float64) {
	line := s.getShapedText(text)
	return line.above * s.Size, line.below * s.Size
}

func (s Style) getShapedText(text string) shapedText {
	return shapingCache.getValue(textKey{s.Font, text}, shapeText)
}

func (a Align) getFraction() float64 { return float64(a) / 2 }

// DrawText draws one line on the baseline at y. It starts at, is centred on or ends at x, as aligned.
func (s Style) DrawText(dst *image.RGBA, text string, x, y float64) {
	if s.Size <= 0 {
		return
	}
	line := s.getShapedText(text)
	x -= line.width * s.Size * s.Align.getFraction()
	if s.MinContrast > 0 {
		s = s.ResolveColor(dst, Rect{x, y - s.GetCapHeight(), line.width * s.Size, s.GetCapHeight()})
	}
	for _, g := range line.glyphs {
		switch st, at := getBitmapAt(g.glyph, s.Size, Point{x + float64(g.x)*s.Size, y + float64(g.y)*s.Size}); {
		case st.mask != nil:
			if TextObserver != nil {
				// The copy keeps dst from escaping to the heap.
				TextObserver(new(*dst), text, st.mask, at, s.Color)
			}
			DrawMask(dst, st.mask, at, s.Color)
		case st.picture != nil:
			BlendImage(dst, st.picture, at)
		}
	}
}

// DrawRotated draws one line along the angle, in radians clockwise from the right. The anchor is
// halfway up the capitals, at the start, centre or end of the line as aligned. It is too slow for every frame.
func (s Style) DrawRotated(dst *image.RGBA, text string, anchor Point, angle float64) {
	if s.Size <= 0 {
		return
	}
	line := s.getShapedText(text)
	sin, cos := math.Sincos(angle)
	lineTransform := glyphTransform{anchor, cos * s.Size, sin * s.Size}
	t := acquireRasterizer()
	defer t.releaseRasterizer()
	for _, g := range line.glyphs {
		f, p := outlineCache.getValue(g.glyph, loadOutline), lineTransform
		p.origin = lineTransform.transformPoint(
			float64(g.x)-line.width*s.Align.getFraction(),
			float64(g.y)+s.Font.getCapHeight()/2,
		)
		if f.picture != nil {
			BlendImage(dst, getScaledPicture(g.glyph, s.Size).transformPicture(p), image.Point{})
		} else if mask := f.rasterizeOutline(t, p); mask != nil {
			DrawMask(dst, mask, image.Point{}, s.Color)
		}
	}
}
