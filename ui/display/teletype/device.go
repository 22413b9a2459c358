package teletype

import (
	"image"
	"strings"

	"spinoff/ui/display/bezel"
	"spinoff/ui/display/paint"
)

var (
	paperColor  = paint.NewColor(0xf8efcb)
	coverColor  = paint.NewColor(0xcfc7b2)
	metalColor  = paint.NewColor(0xb4b8be)
	platenColor = paint.NewColor(0x23211f)
)

// drawDevice draws the machine from back to front.
func (l *layout) drawDevice(c *bezel.Case) {
	dst, em := paint.ClipImage(c.Image, image.Rect(0, 0, c.Image.Rect.Max.X, l.cover.Max.Y)), l.em
	paper, rail, cover := paint.NewRect(l.paper), paint.NewRect(l.rail), paint.NewRect(l.cover)

	platen := paint.Rect{X: rail.X, Y: rail.Y - 2.6*em, W: rail.W, H: 3.4 * em}
	for _, x := range []float64{cover.X + 0.1*em, rail.Right() + 0.3*em} {
		knob := paint.Rect{X: x, Y: platen.Y + 0.2*em, W: em, H: 2.3 * em}.SnapToPixels()
		paint.FillRect(
			dst,
			knob.Inset(-0.3*em, 0.9*em).Pixels().Intersect(paint.Rect{X: cover.X + em, W: cover.W - 2*em, H: rail.Y}.Pixels()),
			metalColor,
			paint.White,
			platenColor,
		)
		paint.DrawRoundRect(dst, knob, em/4, coverColor, paint.NewColor(0xf3eee0), coverColor, paint.NewColor(0x7d7666))
		for ridge := 1.0; ridge < 8; ridge++ {
			paint.FillRect(
				dst,
				paint.Rect{X: knob.X, Y: knob.Y + ridge*knob.H/8, W: knob.W, H: 1}.SnapToPixels().Pixels(),
				paint.FadeColor(paint.Black, 0.22),
			)
		}
	}
	paint.DrawRoundRect(dst, platen, em/4, platenColor, paint.NewColor(0x64605b), platenColor, paint.Black)

	paint.DrawShadow(dst, paper.Inset(0, -em), 0, em/2, paint.FadeColor(paint.Black, 0.35))
	paint.FillRect(dst, l.paper, paint.NewColor(0xeadfb4), paperColor, paperColor, paperColor, paint.NewColor(0xfffae2))

	paint.FillRect(dst, l.rail, paint.Black, platenColor, paint.NewColor(0x38342f))
	paint.FillRect(dst, rail.Rows(0.68, 0.84).SnapToPixels().Pixels(), metalColor, paint.White, paint.NewColor(0x4c4f54))
	paint.FillRect(dst, rail.Rows(0.06, 0.2).SnapToPixels().Pixels(), paint.NewColor(0x3c3a44))
	paint.FillRect(dst, rail.Rows(0.2, 0.34).SnapToPixels().Pixels(), inputColor)

	cover.H += 2 * em
	paint.DrawRoundRect(dst, cover, em, paint.NewColor(0xe6dfcc), coverColor, coverColor, paint.NewColor(0xa9a18d))
	paint.DrawOutline(dst, cover, em, 1, paint.FadeColor(paint.Black, 0.35))
	paint.DrawRoundRect(dst, paint.NewRect(l.plate), em/5, paint.NewColor(0x2d2a27), paint.NewColor(0x48443f))
	l.drawKeyboard(c)
}

// drawKeyboard draws the digit keys, RUB OUT and RETURN.
func (l *layout) drawKeyboard(c *bezel.Case) {
	const size, pitch = 1.8, 2.2
	em, centerX := l.em, paint.NewRect(l.cover).GetCenter().X
	getKeyBounds := func(firstIndex, keyCount float64) paint.Rect {
		return paint.Rect{
			X: centerX + (firstIndex-7)*pitch*em,
			Y: float64(l.plate.Max.Y) + 0.45*em,
			W: (keyCount*pitch - (pitch - size)) * em,
			H: size * em,
		}
	}
	gap := (pitch - size) * em
	style := bezel.KeyStyle{FaceColor: paint.NewColor(0x5d6660), LegendColor: paint.White, Radius: 0.5, LegendSize: 0.5}
	c.DrawKeys(getKeyBounds(0, 10), gap, style, bezel.ParseKeys(strings.Split("1234567890", "")...)...)
	style.LegendSize = 0.37
	c.DrawKeys(getKeyBounds(10, 2), gap, style, bezel.ParseKeys("RUB OUT¦¦¦BackSpace Delete")...)
	c.DrawKeys(getKeyBounds(12, 2), gap, style.WithColors(inputColor, paint.White), bezel.ParseKeys("RETURN¦¦¦Return")...)
}

// drawPrintHead draws the typewheel below the next column of bottomRow. Its y alternates with unprintedCount.
func (l *layout) drawPrintHead(dst *image.RGBA, bottomRow textRow, unprintedCount int) {
	dst, em := paint.ClipImage(dst, l.rail), l.em
	x := l.getTextLeft() + min(
		l.getTextStyle().MeasureWidth(bottomRow.text),
		columnCount*glyphAdvanceEms*em,
	) + glyphAdvanceEms*em/2
	top := float64(l.rail.Min.Y)
	paint.DrawRoundRect(
		dst,
		paint.Rect{X: x - 1.4*em, Y: top + 1.15*em, W: 2.8 * em, H: 0.8 * em},
		em/6,
		paint.NewColor(0x8b8f96),
		paint.NewColor(0x45484d),
	)
	wheel := paint.Rect{X: x - 0.55*em, Y: top + (0.5-0.14*float64(unprintedCount%2))*em, W: 1.1 * em, H: 1.05 * em}
	paint.DrawRoundRect(dst, wheel, em/6, paint.White, metalColor, paint.NewColor(0x6a6e75))
	for i := range 12 {
		letter := paint.Point{X: wheel.X + wheel.W*(0.2+0.2*float64(i%4)), Y: wheel.Y + wheel.H*(0.25+0.25*float64(i/4))}
		paint.DrawCircle(dst, letter, em/16, platenColor)
	}
	paint.DrawPolygon(
		dst,
		paint.White,
		paint.Point{X: x, Y: top},
		paint.Point{X: x + 0.3*em, Y: top + 0.42*em},
		paint.Point{X: x - 0.3*em, Y: top + 0.42*em},
	)
}

// drawPlateText draws text in upper case on the plate.
func (l *layout) drawPlateText(dst *image.RGBA, text string) {
	style := paint.Style{
		Font:  paint.Semibold,
		Size:  0.75 * l.em,
		Color: paint.NewColor(0xf3eee0),
		Align: paint.AlignCenter,
	}
	style.DrawIn(paint.ClipImage(dst, l.plate), strings.ToUpper(text), paint.NewRect(l.plate).Inset(l.em/2, 0))
}
