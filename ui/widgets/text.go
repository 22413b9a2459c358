package widgets

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"spinoff/game/message"
	"spinoff/ui/display/paint"
)

// TextStyle is the size, weight, colour and alignment of a Text.
type TextStyle struct {
	Size      float32
	IsBold    bool
	ColorName fyne.ThemeColorName
	Alignment fyne.TextAlign
}

// The base styles.
var (
	StyleBody    = TextStyle{Size: 14, ColorName: ColorText}
	StyleStrong  = TextStyle{Size: 14, IsBold: true, ColorName: ColorText}
	StyleSmall   = TextStyle{Size: 12, ColorName: ColorSecondaryText}
	StyleCaption = TextStyle{Size: 12, IsBold: true, ColorName: ColorSecondaryText}
	StyleHeading = TextStyle{Size: 19, IsBold: true, ColorName: ColorText}
)

// WithColor returns s in another colour.
func (s TextStyle) WithColor(colorName fyne.ThemeColorName) TextStyle {
	s.ColorName = colorName
	return s
}

// WithSize returns s at another size.
func (s TextStyle) WithSize(size float32) TextStyle {
	s.Size = size
	return s
}

// AlignRight returns s aligned to the right.
func (s TextStyle) AlignRight() TextStyle {
	s.Alignment = fyne.TextAlignTrailing
	return s
}

// AlignCenter returns s centred.
func (s TextStyle) AlignCenter() TextStyle {
	s.Alignment = fyne.TextAlignCenter
	return s
}

func (s TextStyle) toPaintStyle() paint.Style {
	style := paint.Style{Font: paint.Regular, Size: float64(s.Size)}
	if s.IsBold {
		style.Font = paint.Semibold
	}
	return style
}

func (s TextStyle) measureWidth(text string) float32 {
	return float32(math.Ceil(s.toPaintStyle().MeasureWidth(text)))
}

func (s TextStyle) getLineHeight() float32 { return float32(int(s.Size*1.4 + 0.5)) }

// PreloadFonts parses the fonts of Text. It is safe to call from another goroutine while the toolkit starts.
func PreloadFonts() {
	paint.Regular.HasGlyph(0)
	paint.Semibold.HasGlyph(0)
}

// TruncateText returns text with at most maxLength runes, ending in an ellipsis if it was longer.
func TruncateText(text string, maxLength int) string {
	if runes := []rune(text); len(runes) > maxLength {
		return string(runes[:maxLength-1]) + "…"
	}
	return text
}

// Text is one line of text. Unlike Fyne's, it orders right-to-left scripts with digits correctly.
type Text struct {
	widget.BaseWidget
	message message.Message
	style   TextStyle
	// requestsFullWidth makes the minimum width that of the text, instead of 0.
	requestsFullWidth bool
	isTruncated       bool
}

// NewText returns a line that takes the width that it is given. If that is too little, catalog text is
// reduced to minTextScale, and any text then ends in an ellipsis.
func NewText(m message.Message, style TextStyle) *Text {
	t := &Text{message: m, style: style}
	t.ExtendBaseWidget(t)
	return t
}

// NewLabel returns a line whose minimum width is that of its text. It is not for user text.
func NewLabel(m message.Message, style TextStyle) *Text {
	t := NewText(m, style)
	t.requestsFullWidth = true
	return t
}

// NewEmptyText is NewText for text that is set later.
func NewEmptyText(style TextStyle) *Text { return NewText(message.Message{}, style) }

// GetMessage returns the text.
func (t *Text) GetMessage() message.Message { return t.message }

// IsTruncated reports whether the last layout ended the text in an ellipsis.
func (t *Text) IsTruncated() bool { return t.isTruncated }

// SetMessage changes the text.
func (t *Text) SetMessage(m message.Message) { t.SetStyledMessage(m, t.style) }

// SetStyledMessage changes the text and its style.
func (t *Text) SetStyledMessage(m message.Message, style TextStyle) {
	if style != t.style || !m.Equal(t.message) {
		t.message = m
		t.style = style
		t.Refresh()
	}
}

// AccessibilityLabel implements fyne.Accessible.
func (t *Text) AccessibilityLabel() string { return FormatMessage(t.message) }

// AccessibilityRole implements fyne.Accessible.
func (*Text) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	r := &textRenderer{widget: t}
	r.raster = &canvas.Raster{Generator: r.renderImage, ScaleMode: canvas.ImageScaleFastest}
	r.WidgetRenderer = widget.NewSimpleRenderer(r.raster)
	r.measureText()
	return r
}

type textRenderer struct {
	fyne.WidgetRenderer
	widget *Text
	raster *canvas.Raster
	// fullText and minSize are cached, as Fyne calls MinSize several times a frame.
	fullText string
	minSize  fyne.Size
	// rasterText and rasterStyle are the raster's content, which is rendered again only when they change.
	rasterText  string
	rasterStyle paint.Style
}

// glyphOverhang is the margin for glyphs that extend beyond their advance.
const glyphOverhang = 2

func (r *textRenderer) renderImage(width, height int) image.Image {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	scale := float64(width) / float64(r.raster.Size().Width)
	style := r.rasterStyle.WithSize(r.rasterStyle.Size * scale)
	style.DrawText(img, r.rasterText, glyphOverhang*scale, math.Round((float64(height)+style.GetCapHeight())/2))
	return img
}

func (r *textRenderer) measureText() {
	r.fullText = FormatMessage(r.widget.message)
	r.minSize = fyne.NewSize(0, r.widget.style.getLineHeight())
	if r.widget.requestsFullWidth {
		r.minSize.Width = r.widget.style.measureWidth(r.fullText)
	}
}

func (r *textRenderer) MinSize() fyne.Size { return r.minSize }

// minTextScale is the least fraction of its size at which a translation is drawn.
const minTextScale = 0.8

// fitStyle returns the widget's style, reduced if that helps catalog text to fit in width.
func (r *textRenderer) fitStyle(width float32) TextStyle {
	const sizeStep = 0.5
	style := r.widget.style
	if r.widget.message.IsVerbatim() {
		return style
	}
	for minSize := style.Size * minTextScale; style.Size-sizeStep >= minSize && style.measureWidth(r.fullText) > width+1; {
		style.Size -= sizeStep
	}
	return style
}

func (r *textRenderer) Layout(size fyne.Size) {
	style := r.fitStyle(size.Width)
	paintStyle := style.toPaintStyle().WithColor(getThemeColor(style.ColorName))
	text := paintStyle.TruncateText(r.fullText, float64(size.Width)+1)
	r.widget.isTruncated = text != r.fullText
	width := style.measureWidth(text)
	var left float32
	switch style.Alignment {
	case fyne.TextAlignCenter:
		left = (size.Width - width) / 2
	case fyne.TextAlignTrailing:
		left = size.Width - width
	case fyne.TextAlignLeading:
	}
	r.raster.Resize(fyne.NewSize(width+2*glyphOverhang, style.getLineHeight()+2*glyphOverhang))
	r.raster.Move(fyne.NewPos(left-glyphOverhang, (size.Height-style.getLineHeight())/2-glyphOverhang))
	if text != r.rasterText || paintStyle != r.rasterStyle {
		r.rasterText = text
		r.rasterStyle = paintStyle
		r.raster.Refresh()
	}
}

func (r *textRenderer) Refresh() {
	r.measureText()
	r.Layout(r.widget.Size())
}
