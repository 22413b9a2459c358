package chart

import (
	"image"
	"image/color"
	"math"

	"spinoff/ui/display/paint"
)

// paintSeriesInTiles paints the plot in tiles, since the rasterizer is much slower on shapes over 512 pixels tall.
func (d linesRenderer) paintSeriesInTiles() {
	const maxTileHeight = 512
	plot := d.plot.Pixels()
	for top := plot.Min.Y; top < plot.Max.Y; top += maxTileHeight {
		d.paintSeries(paint.ClipImage(d.img, image.Rect(plot.Min.X, top, plot.Max.X, min(top+maxTileHeight, plot.Max.Y))))
	}
}

// getDensity returns the factor, at least 1, by which band opacity and line width decrease with the series count.
func (d linesRenderer) getDensity() float64 { return max(float64(len(d.Series))/3, 1) }

func (d linesRenderer) getLineWidth() float64 { return 0.19 * d.em / math.Pow(d.getDensity(), 0.25) }

func (d linesRenderer) paintSeries(tile *image.RGBA) {
	for i, s := range d.Series {
		d.paintConfidenceBand(tile, s.Points, paint.FadeColor(d.getSeriesColor(i), 0.15/d.getDensity()))
	}
	for i, s := range d.Series {
		var line []paint.Point
		for _, point := range s.Points {
			line = append(line, d.mapToPoint(point.Games, point.Rate))
		}
		paint.DrawLine(tile, d.getLineWidth(), d.getSeriesColor(i), line...)
	}
}

// paintEndMarkers marks the last point of each series, or paints the Empty text if there are no points.
func (d linesRenderer) paintEndMarkers() {
	for i, s := range d.Series {
		if len(s.Points) > 0 {
			end := s.Points[len(s.Points)-1]
			paint.DrawCircle(d.img, d.mapToPoint(end.Games, end.Rate), 1.6*d.getLineWidth(), d.getSeriesColor(i))
		}
	}
	if !d.hasPoints() && d.Empty != "" {
		style, text := d.newTextStyle(paint.Semibold, 1, d.textColor).
			WithAlignment(paint.AlignCenter).
			FitText(d.Empty, d.plot.W-2*d.em, 0.8*d.em)
		center := paint.Point{X: d.plot.GetCenter().X, Y: d.plot.Y + 1.2*d.em}
		paint.DrawRoundRect(d.img, center.Square(0).Inset(-style.MeasureWidth(text)/2-0.8*d.em, -0.9*d.em), d.em, d.gridColor)
		d.drawText(style, text, center.X, center.Y)
	}
}

// paintConfidenceBand paints one polygon per segment, since the cost of a polygon is its bounding box.
// Segment edges are rounded to whole pixels to avoid seams.
func (d linesRenderer) paintConfidenceBand(dst *image.RGBA, points []Point, c color.RGBA) {
	getBandEdge := func(p Point) (top, bottom paint.Point) {
		top, bottom = d.mapToPoint(p.Games, p.High), d.mapToPoint(p.Games, p.Low)
		top.X, bottom.X = math.Round(top.X), math.Round(bottom.X)
		return top, bottom
	}
	for i := 1; i < len(points); i++ {
		topLeft, bottomLeft := getBandEdge(points[i-1])
		topRight, bottomRight := getBandEdge(points[i])
		paint.DrawPolygon(dst, c, topLeft, topRight, bottomRight, bottomLeft)
	}
}
