package chart

import (
	"image/color"

	"spinoff/ui/display"
	"spinoff/ui/display/paint"
)

type palette struct {
	backgroundColor, textColor, secondaryColor, gridColor color.RGBA
	// Each series color has text contrast against backgroundColor. The first few are color-blind safe.
	seriesColors [12]uint32
	// negativeGradient and positiveGradient start at the zero of a diverging scale.
	negativeGradient, positiveGradient []color.RGBA
}

func newPalette(viewport display.Viewport) palette {
	p := palette{
		backgroundColor: viewport.GetBackgroundColor(),
		textColor:       paint.NewColor(0x1d2030),
		seriesColors: [...]uint32{
			0x1763b8,
			0xb5470b,
			0x0b7561,
			0x9b2f94,
			0x7d6400,
			0xc21f4a,
			0x5546c9,
			0x3f7414,
			0x0a6f8c,
			0x85502e,
			0xb02a78,
			0x525b6e,
		},
		negativeGradient: newGradient(0xfbf9f4, 0xb4d0ea, 0x5896d0, 0x17498c),
		positiveGradient: newGradient(0xfbf9f4, 0xfbcd94, 0xee8630, 0xa63a06),
	}
	if viewport.IsDark {
		p.textColor = paint.NewColor(0xf2f0ea)
		p.seriesColors = [...]uint32{
			0x62b0ff,
			0xffa04a,
			0x3fd6b0,
			0xe48ce0,
			0xecd34f,
			0xff7f8e,
			0xa9a0ff,
			0x9ad65c,
			0x5cd6ee,
			0xd9a988,
			0xffa6d2,
			0xb4bdd0,
		}
		p.negativeGradient = newGradient(0x242836, 0x254a7a, 0x3b82cf, 0x9fd0ff)
		p.positiveGradient = newGradient(0x242836, 0x80461c, 0xe07f26, 0xffd08f)
	}
	p.secondaryColor, p.gridColor = paint.MixColors(
		p.backgroundColor,
		p.textColor,
		0.72,
	), paint.MixColors(
		p.backgroundColor,
		p.textColor,
		0.12,
	)
	return p
}

func newGradient(stops ...uint32) []color.RGBA {
	colors := make([]color.RGBA, len(stops))
	for i, stop := range stops {
		colors[i] = paint.NewColor(stop)
	}
	return colors
}

func (p palette) getSeriesColor(seriesIndex int) color.RGBA {
	return paint.NewColor(p.seriesColors[seriesIndex%len(p.seriesColors)])
}
