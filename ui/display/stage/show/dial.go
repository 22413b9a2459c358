package show

import (
	"image"
	"math"
	"strconv"
	"time"

	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

const (
	dialSegmentCount = 30
	// dialSectorCount is the number of layers among which the segments are divided, so that each upload is small.
	dialSectorCount = 6
	// warningDuration is the remaining time from which the dial changes colour.
	warningDuration = 5 * time.Second
)

// The radii of the parts of the dial, as fractions of its own.
const (
	dialFaceRadius         = 0.89
	dialSegmentOuterRadius = 0.84
	dialSegmentInnerRadius = 0.66
	dialHubRadius          = 0.45
)

// dial is a ring of segments that go out clockwise behind a hand, around the number of remaining seconds.
type dial struct {
	theme  *stage.Theme
	center paint.Point
	radius float64
}

// getElapsedFraction returns the part of the clock's total time that is used.
func getElapsedFraction(s scene.Scene) float64 {
	content := s.Content.(scene.ClockGame)
	return clampFraction(1 - content.Remaining.Seconds()/max(content.Total, 1).Seconds())
}

func isTimeShort(s scene.Scene) bool { return s.Content.(scene.ClockGame).Remaining <= warningDuration }

func drawDial(c *stage.Canvas, bounds paint.Rect) {
	theme := c.Theme
	d := dial{theme, bounds.GetCenter(), bounds.W / 2}
	paint.DrawCircle(c.Image, d.center, d.radius*(dialFaceRadius+0.02), theme.Podium.Screen...)
	switch rimWidth := d.radius * (1 - dialFaceRadius); theme.FrameStyle {
	case stage.FrameBulbs:
		paint.DrawRing(c.Image, d.center, d.radius, rimWidth, theme.FrameFill...)
		paint.DrawRing(c.Image, d.center, d.radius, c.ToPixels(2.5), theme.Trim.GetGradient()...)
		paint.DrawRing(c.Image, d.center, d.radius-rimWidth+1, c.ToPixels(2), theme.Trim.GetGradient()...)
		for i := range dialSegmentCount {
			stage.DrawBulb(c, d.getPoint(float64(i)/dialSegmentCount, (1+dialFaceRadius)/2), c.ToPixels(4))
		}
	default:
		paint.DrawRing(c.Image, d.center, d.radius, rimWidth, theme.Trim.GetGradient()...)
		paint.DrawRing(c.Image, d.center, d.radius, c.ToPixels(3), theme.Outline)
		paint.DrawRing(c.Image, d.center, d.radius-rimWidth+1, c.ToPixels(3), theme.Outline)
	}
	for i := range dialSegmentCount {
		corners := d.getSegmentCorners(i)
		paint.DrawPolygon(c.Image, paint.FadeColor(theme.Connector, 0.22), corners[:]...)
	}
	paint.DrawRing(c.Image, d.center, d.radius*dialHubRadius, c.ToPixels(3), theme.Connector)
	for sectorIndex := range dialSectorCount {
		c.AddLayer(d.newSectorLayer(sectorIndex))
	}
	c.AddLayer(d.newHandLayer())
	c.AddLayer(d.newSecondsLayer())
}

// getPoint returns the point at turns clockwise from the top, and at a fraction of the radius.
func (d dial) getPoint(turns, distance float64) paint.Point {
	return d.center.OffsetPolar(2*math.Pi*(turns-0.25), distance*d.radius)
}

func (d dial) getSegmentCorners(segmentIndex int) [4]paint.Point {
	start, end := (float64(segmentIndex)+0.1)/dialSegmentCount, (float64(segmentIndex)+0.9)/dialSegmentCount
	return [...]paint.Point{
		d.getPoint(start, dialSegmentInnerRadius), d.getPoint(start, dialSegmentOuterRadius),
		d.getPoint(end, dialSegmentOuterRadius), d.getPoint(end, dialSegmentInnerRadius),
	}
}

// getBoundingBox returns the pixels of points, with a margin.
func getBoundingBox(margin float64, points ...paint.Point) (bounds image.Rectangle) {
	for _, point := range points {
		bounds = bounds.Union(point.Square(margin).Pixels())
	}
	return bounds
}

func (d dial) newSectorLayer(sectorIndex int) stage.OverlayLayer {
	const sectorSize = dialSegmentCount / dialSectorCount
	start, end := sectorIndex*sectorSize, (sectorIndex+1)*sectorSize
	getFirstLit := func(s scene.Scene) int { return min(max(int(getElapsedFraction(s)*dialSegmentCount), start), end) }
	layer := stage.OverlayLayer{
		GetVersion: func(s scene.Scene) uint64 {
			if isTimeShort(s) {
				return uint64(getFirstLit(s) + dialSegmentCount + 1)
			}
			return uint64(getFirstLit(s))
		},
		DrawOverlay: func(dst *image.RGBA, s scene.Scene) {
			fill := d.theme.Accent
			if isTimeShort(s) {
				fill = d.theme.NegativeText
			}
			for i := getFirstLit(s); i < end; i++ {
				corners := d.getSegmentCorners(i)
				paint.DrawPolygon(dst, fill, corners[:]...)
			}
		},
	}
	for i := start; i < end; i++ {
		corners := d.getSegmentCorners(i)
		layer.Bounds = layer.Bounds.Union(getBoundingBox(1, corners[:]...))
	}
	return layer
}

func (d dial) newHandLayer() stage.OverlayLayer {
	getCorners := func(s scene.Scene) [4]paint.Point {
		turns := getElapsedFraction(s)
		return [...]paint.Point{
			d.getPoint(turns, dialHubRadius-0.03), d.getPoint(turns-0.02, dialHubRadius+0.06),
			d.getPoint(turns, dialFaceRadius), d.getPoint(turns+0.02, dialHubRadius+0.06),
		}
	}
	return stage.OverlayLayer{
		GetMovingBounds: func(s scene.Scene) image.Rectangle {
			corners := getCorners(s)
			return getBoundingBox(1, corners[:]...)
		},
		GetVersion: func(s scene.Scene) uint64 { return math.Float64bits(getElapsedFraction(s)) },
		DrawOverlay: func(dst *image.RGBA, s scene.Scene) {
			corners := getCorners(s)
			paint.DrawPolygon(dst, d.theme.PrimaryText, corners[:]...)
		},
	}
}

func (d dial) newSecondsLayer() stage.OverlayLayer {
	theme := d.theme
	bounds := d.center.Square(d.radius*dialHubRadius*0.85).Rows(0.14, 0.86)
	getSeconds := func(s scene.Scene) int {
		return int(math.Ceil(max(s.Content.(scene.ClockGame).Remaining, 0).Seconds()))
	}
	background := getMiddleColor(theme.Podium.Screen)
	style := paint.Style{Font: theme.HeadingFont, Size: math.Floor(bounds.H), Align: paint.AlignCenter}
	normal := style.WithColor(paint.EnsureContrast(theme.PrimaryText, background, theme.MinContrast))
	warning := style.WithColor(paint.EnsureContrast(theme.NegativeText, background, theme.MinContrast))
	return stage.OverlayLayer{
		Bounds:     bounds.Pixels(),
		GetVersion: func(s scene.Scene) uint64 { return uint64(getSeconds(s)) },
		DrawOverlay: func(dst *image.RGBA, s scene.Scene) {
			style := normal
			if isTimeShort(s) {
				style = warning
			}
			drawCentered(dst, style, strconv.Itoa(getSeconds(s)), bounds)
		},
	}
}
