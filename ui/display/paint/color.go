// Package paint draws anti-aliased shapes and text of any script on an *image.RGBA.
//
// Colours are premultiplied, as color.RGBA is, and everything is clipped to the image's bounds.
// Any number of goroutines may paint at once, each on an image of its own.
package paint

import (
	"image/color"
)

// The extreme colours.
var (
	Black = NewColor(0x000000)
	White = NewColor(0xffffff)
)

// NewColor returns the opaque colour written as 0xRRGGBB.
func NewColor(rgb uint32) color.RGBA {
	return color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff}
}

// MixColors returns the colour that lies t of the way from a to b.
func MixColors(a, b color.RGBA, t float64) color.RGBA {
	return unpackColor(LerpPixels(PackColor(a), PackColor(b), toFixedPoint(t)))
}

// FadeColor returns the colour with its opacity scaled, from 0 for invisible to 1 for unchanged.
func FadeColor(c color.RGBA, opacity float64) color.RGBA { return MixColors(color.RGBA{}, c, opacity) }

// SampleGradient returns the colour t of the way along a gradient of one or more evenly spaced colours.
func SampleGradient(colors []color.RGBA, t float64) color.RGBA {
	if len(colors) == 1 {
		return colors[0]
	}
	t = clampFraction(t) * float64(len(colors)-1)
	i := min(int(t), len(colors)-2)
	return MixColors(colors[i], colors[i+1], t-float64(i))
}

// GetTextColor returns near-black or white, whichever is more legible on background.
func GetTextColor(background color.RGBA) color.RGBA {
	dark := NewColor(0x14121f)
	// Bold white text is more legible than its contrast ratio suggests.
	if ComputeContrast(White, background) >= 0.8*ComputeContrast(dark, background) {
		return White
	}
	return dark
}

// clampFraction clamps to the range 0 to 1, and takes NaN as 0.
func clampFraction(t float64) float64 {
	switch {
	case t >= 1:
		return 1
	case t > 0:
		return t
	}
	return 0
}

// toFixedPoint turns a fraction into 256ths.
func toFixedPoint(t float64) uint32 { return uint32(clampFraction(t)*256 + 0.5) }
