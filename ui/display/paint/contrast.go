package paint

import (
	"image"
	"image/color"
	"math"
)

// linearValues converts an sRGB channel to linear light.
var linearValues = func() (values [256]float64) {
	for channel := range values {
		value := float64(channel) / 255
		values[channel] = value / 12.92
		if value > 0.04045 {
			values[channel] = math.Pow((value+0.055)/1.055, 2.4)
		}
	}
	return values
}()

// GetLuminance returns the WCAG relative luminance of c, in [0, 1].
func GetLuminance(c color.RGBA) float64 {
	return 0.2126*linearValues[c.R] + 0.7152*linearValues[c.G] + 0.0722*linearValues[c.B]
}

// IsDark reports whether white has more contrast with c than black has.
func IsDark(c color.RGBA) bool { return ComputeContrast(White, c) > ComputeContrast(Black, c) }

// ComputeContrast returns the WCAG contrast ratio of two opaque colours, from 1 to 21.
func ComputeContrast(a, b color.RGBA) float64 {
	luminance := GetLuminance(b)
	return luminanceRange{luminance, luminance}.getContrast(a)
}

// luminanceRange is that of a background.
type luminanceRange struct{ low, high float64 }

// getContrast returns the lowest contrast ratio of c with any luminance in r.
func (r luminanceRange) getContrast(c color.RGBA) float64 {
	luminance := GetLuminance(c)
	return max(1, (luminance+0.05)/(r.high+0.05), (r.low+0.05)/(luminance+0.05))
}

// adjustColor returns c, mixed with as much white or black as it needs for a ratio of minContrast with r.
func (r luminanceRange) adjustColor(c color.RGBA, minContrast float64) color.RGBA {
	const stepCount, invertedContrast = 32, 8
	if r.getContrast(c) >= minContrast {
		return c
	}
	target := Black
	if r.getContrast(White) > r.getContrast(Black) {
		target = White
	}
	// Light text that becomes dark, or the reverse, would be a weak grey at the minimum.
	if IsDark(c) != IsDark(target) {
		minContrast = max(minContrast, invertedContrast)
	}
	for step := 1; step < stepCount; step++ {
		if mixed := MixColors(c, target, float64(step)/stepCount); r.getContrast(mixed) >= minContrast {
			return mixed
		}
	}
	return target
}

// EnsureContrast returns foreground, lightened or darkened as far as a ratio of minContrast with background requires.
func EnsureContrast(foreground, background color.RGBA, minContrast float64) color.RGBA {
	luminance := GetLuminance(background)
	return luminanceRange{luminance, luminance}.adjustColor(foreground, minContrast)
}

// ResolveColor returns s with a Color that has MinContrast with the pixels of background in bounds,
// and with a MinContrast of 0.
func (s Style) ResolveColor(background *image.RGBA, bounds Rect) Style {
	const rowCount, columnCount = 5, 32
	minContrast := s.MinContrast
	s.MinContrast = 0
	area := bounds.Pixels().Intersect(background.Rect)
	if area.Empty() || minContrast == 0 {
		return s
	}
	sampled := luminanceRange{low: 1}
	for row := range rowCount {
		y := area.Min.Y + (area.Dy()-1)*row/(rowCount-1)
		for column := range columnCount {
			luminance := GetLuminance(background.RGBAAt(area.Min.X+(area.Dx()-1)*column/(columnCount-1), y))
			sampled = luminanceRange{min(sampled.low, luminance), max(sampled.high, luminance)}
		}
	}
	s.Color = sampled.adjustColor(s.Color, minContrast)
	return s
}
