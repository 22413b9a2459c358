package slide

import (
	"image"
	"image/draw"
	"math"

	"spinoff/game/scene"
	"spinoff/ui/display"
	"spinoff/ui/display/chart"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// chartBuffer keeps the image of a chart between the updates of a running simulation.
type chartBuffer struct{ image *image.RGBA }

// drawChart draws content on an opaque panel, in the variant whose text is as light or dark as the theme's.
func drawChart(c *stage.Canvas, content scene.Chart, bounds paint.Rect) {
	bounds = bounds.SnapToPixels()
	margin := math.Ceil(stage.GetPanelRadius(c, bounds) / 2)
	area := bounds.Inset(margin, margin).Pixels()
	getContrast := func(isDark bool) float64 {
		return paint.ComputeContrast(c.Theme.PrimaryText, display.Viewport{IsDark: isDark}.GetBackgroundColor())
	}
	viewport := display.Viewport{Size: area.Size(), IsDark: getContrast(true) > getContrast(false), Localizer: c}
	stage.DrawPanel(c, bounds, stage.Gradient{viewport.GetBackgroundColor()})
	buffer := c.GetCache[chartBuffer]()
	buffer.image = content.(chart.Chart).Paint(buffer.image, viewport)
	draw.Draw(c.Image, area, buffer.image, image.Point{}, draw.Src)
}

// hashChart adds every field of content, which may be nil.
func hashChart(hasher *stage.Hasher, content scene.Chart) {
	switch typed := content.(type) {
	case chart.Lines:
		hasher.AddValues(typed.Titles)
		hasher.AddValues(typed.Games)
		for _, series := range typed.Series {
			hasher.AddValues(series.Name)
			hasher.AddValues(math.Float64bits(series.Exact))
			hasher.AddValues(series.Points...)
		}
	case chart.HeatMap:
		hasher.AddValues(typed.Titles)
		hasher.AddValues(typed.Marked, typed.Unmarked, typed.Legend, typed.Outlined)
		hasher.AddValues(typed.Columns...)
		hasher.AddValues(typed.Rows...)
		for _, row := range typed.Cells {
			hasher.AddValues(row...)
		}
	case chart.Counts:
		hasher.AddValues(typed.Titles)
		hasher.AddValues(typed.Rows...)
		hasher.AddValues(typed.MaxValue)
		hasher.AddValues(typed.RangeLabel)
	case chart.Intervals:
		hasher.AddValues(typed.Titles)
		hasher.AddValues(typed.First, int64(typed.Count))
		hasher.AddValues(typed.Rows...)
		hasher.AddValues(typed.Spans...)
		hasher.AddValues(typed.SolidLabel, typed.FadedLabel)
	case chart.Curve:
		hasher.AddValues(typed.Titles)
		hasher.AddValues(typed.First, int64(typed.SeriesIndex))
		hasher.AddValues(typed.Values...)
		hasher.AddValues(typed.Markers...)
	case chart.Bars:
		hasher.AddValues(typed.Titles)
		hasher.AddValues(typed.Categories...)
		hasher.AddValues(typed.References...)
		hasher.AddValues(typed.Percent)
		hasher.AddValues(typed.Decimals)
		for _, series := range typed.Series {
			hasher.AddValues(series.Name)
			hasher.AddValues(series.Highlight...)
			for _, value := range series.Values {
				hasher.AddValues(math.Float64bits(value)) // A NaN has a different hash every time.
			}
		}
	}
}
