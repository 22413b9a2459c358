package stage

import (
	"image"
	"image/color"
	"math"
	"time"

	"spinoff/game/scene"
	"spinoff/ui/display/paint"
)

const confettiDuration = 4500 * time.Millisecond

// Confetti falls in sheets. A sheet is a grid with one particle in each cell, so that a shader can find the only
// particle of a sheet that may cover a pixel.
const (
	ConfettiSheetCount = 3
	// ConfettiGridSize is the most rows and columns of a sheet.
	ConfettiGridSize = 16
	// ConfettiRadius is that of a particle, relative to the size of a cell.
	ConfettiRadius = 0.062
)

// ConfettiLayer covers Bounds with particles whose positions depend only on the scene's Elapsed.
// assets/shaders/confetti.frag repeats drawConfetti.
type ConfettiLayer struct {
	Bounds image.Rectangle
	// CellSize is in pixels.
	CellSize float64
	RowCount int
	// Seeds has four random bytes for each particle, and Colors its colour. The sheets lie below each other.
	Seeds, Colors *image.RGBA
}

func newConfettiLayer(c *Canvas, colors []color.RGBA) ConfettiLayer {
	size := c.Image.Rect.Size()
	cellSize := max(c.ToPixels(115), float64(max(size.X, size.Y))/(ConfettiGridSize-1))
	tableBounds := image.Rect(0, 0, ConfettiGridSize, ConfettiGridSize*ConfettiSheetCount)
	layer := ConfettiLayer{
		Bounds: c.Image.Rect, CellSize: cellSize, RowCount: int(math.Ceil(float64(size.Y) / cellSize)),
		Seeds: image.NewRGBA(tableBounds), Colors: image.NewRGBA(tableBounds),
	}
	for i := range layer.Seeds.Pix {
		layer.Seeds.Pix[i] = uint8(256 * getNoise(i, 5))
	}
	pixels := paint.GetPixels(layer.Colors)
	for i := range pixels {
		pixels[i] = paint.PackColor(colors[int(getNoise(i, 6)*float64(len(colors)))])
	}
	return layer
}

// IsVisible reports whether any particle may be visible in s.
func (ConfettiLayer) IsVisible(s scene.Scene) bool {
	return !s.SuppressEffects && s.Elapsed < confettiDuration
}

// GetSheetOrigin returns the top left corner of a sheet in s. The sheet starts above Bounds and ends below them.
func (l ConfettiLayer) GetSheetOrigin(sheetIndex int, s scene.Scene) paint.Point {
	start := 0.1 * float64(sheetIndex)
	end := 0.7 + 0.15*float64(sheetIndex)
	progress := (s.Elapsed.Seconds()/confettiDuration.Seconds() - start) / (end - start)
	height := float64(l.RowCount) * l.CellSize
	return paint.Point{X: -l.CellSize * float64(sheetIndex) / ConfettiSheetCount, Y: height * (2*progress - 1)}
}

func drawConfetti(frame *undoableImage, layer ConfettiLayer, s scene.Scene) {
	radius := layer.CellSize * ConfettiRadius
	for sheetIndex := range ConfettiSheetCount {
		origin := layer.GetSheetOrigin(sheetIndex, s)
		for row := range layer.RowCount {
			for column := range ConfettiGridSize {
				tableY := sheetIndex*ConfettiGridSize + row
				seed := layer.Seeds.RGBAAt(column, tableY)
				phase := 2 * math.Pi * (float64(seed.B)/255 + s.Elapsed.Seconds()*(0.6+float64(seed.A)/255))
				center := paint.Point{
					X: origin.X + layer.CellSize*(float64(column)+0.22+0.56*float64(seed.R)/255+0.14*math.Sin(phase)),
					Y: origin.Y + layer.CellSize*(float64(row)+0.08+0.84*float64(seed.G)/255),
				}
				if !frame.saveArea(center.Square(radius + 1).Pixels()) {
					continue
				}
				angle := phase / 2
				spread := 0.15 + 0.5*math.Abs(math.Cos(1.7*phase))
				paint.DrawPolygon(frame.image, layer.Colors.RGBAAt(column, tableY),
					center.OffsetPolar(angle-spread, radius), center.OffsetPolar(angle+spread, radius),
					center.OffsetPolar(angle-spread, -radius), center.OffsetPolar(angle+spread, -radius))
			}
		}
	}
}
