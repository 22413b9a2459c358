package stage

import (
	"image"
	"math"
	"strconv"

	"spinoff/ui/display/paint"
)

// formatStockCount has a prefix, without which a 6 on the far side of a disc would read as a 9.
func formatStockCount(count int) string { return "×" + strconv.Itoa(count) }

func newStockBadgeStyle(theme *Theme, height float64) paint.Style {
	size := math.Floor(height * 0.62)
	return theme.NewStyle(theme.HeadingFont, size, theme.ContrastLight)
}

// MeasureStockBadge returns the width of DrawStockBadge for count at height, in pixels.
func MeasureStockBadge(theme *Theme, count int, height float64) float64 {
	return max(height, newStockBadgeStyle(theme, height).MeasureWidth(formatStockCount(count))+height*0.45)
}

// DrawStockBadge draws count, the stock left of a slot, in a pill that is turned by angle radians about center.
func DrawStockBadge(dst *image.RGBA, theme *Theme, count int, center paint.Point, height, angle float64) {
	const arcSegmentCount = 16
	halfLength := (MeasureStockBadge(theme, count, height) - height) / 2
	var outline []paint.Point
	for _, direction := range [...]float64{angle, angle + math.Pi} {
		arcCenter := center.OffsetPolar(direction, halfLength)
		for index := range arcSegmentCount + 1 {
			offset := math.Pi * (float64(index)/arcSegmentCount - 0.5)
			outline = append(outline, arcCenter.OffsetPolar(direction+offset, height/2))
		}
	}
	paint.DrawPolygon(dst, theme.ContrastDark, outline...)
	newStockBadgeStyle(theme, height).DrawRotated(dst, formatStockCount(count), center, angle)
}
