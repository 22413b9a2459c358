package prizewheel

import (
	"image/color"

	"spinoff/game/wheel"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// assignSliceColors gives each slice its custom colour or one from the palette, so that no two neighbours are similar.
func assignSliceColors(theme *stage.Theme, face *wheel.Wheel) []color.RGBA {
	const shadeCount = 5
	slotCount := face.Len()
	colors := make([]color.RGBA, slotCount)
	for i := range colors {
		colors[i] = stage.GetCustomColor(face, wheel.Slot(i))
	}
	for i, custom := range colors {
		previous := colors[(i+slotCount-1)%slotCount]
		next := colors[(i+1)%slotCount]
		if custom.A == 0 {
			for offset := range len(theme.Palette) {
				colors[i] = theme.GetPaletteColor(i + offset)
				if !isSimilar(colors[i], previous) && !isSimilar(colors[i], next) {
					break
				}
			}
			continue
		}
		// A custom colour is shaded only to differ from a neighbour whose colour is already final.
		for step := 1; i > 0 && step <= shadeCount; step++ {
			if !isSimilar(colors[i], previous) && (i < slotCount-1 || !isSimilar(colors[i], next)) {
				break
			}
			colors[i] = shadeColor(theme, custom, 0.2*float64(step))
		}
	}
	return colors
}

// shadeColor lightens a dark base, or darkens a light one, by amount in [0, 1].
func shadeColor(theme *stage.Theme, base color.RGBA, amount float64) color.RGBA {
	if theme.GetTextColor(base) == theme.ContrastLight {
		return paint.MixColors(base, theme.ContrastLight, amount)
	}
	return paint.MixColors(base, theme.DropShadow, amount)
}

func isSimilar(a, b color.RGBA) bool {
	getDifference := func(x, y uint8) uint8 { return max(x, y) - min(x, y) }
	return a.A == b.A && max(getDifference(a.R, b.R), getDifference(a.G, b.G), getDifference(a.B, b.B)) < 20
}
