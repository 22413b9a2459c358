package stage

import (
	"image"
	"image/color"
	"math"

	"spinoff/game/picture"
	"spinoff/ui/display/paint"
)

// drawBackdrop fills dst with what lies behind every layout.
func drawBackdrop(dst *image.RGBA, theme *Theme, pixelsPerUnit float64) {
	backdrop := theme.Backdrop
	paint.FillRect(dst, dst.Rect, backdrop.Wall...)
	if source := backdrop.Picture.GetImage(picture.VariantFull); source != nil {
		drawBackgroundPicture(dst, source)
		return
	}
	switch backdrop.Style {
	case BackdropStudio:
		drawStudio(dst, theme)
	case BackdropBallroom:
		drawBallroom(dst, theme, pixelsPerUnit)
	case BackdropPaper:
		drawPaper(dst, theme, pixelsPerUnit)
	case BackdropPlain:
	}
}

// drawBallroom draws a glow, out-of-focus lights, and a double border with stepped corners.
func drawBallroom(dst *image.RGBA, theme *Theme, unit float64) {
	const lightCount = 26
	backdrop := theme.Backdrop
	bounds := paint.NewRect(dst.Rect)
	paint.DrawRadialGradient(dst, dst.Rect, paint.Point{X: bounds.W / 2, Y: bounds.H * 0.35}, bounds.W*0.6,
		paint.FadeColor(backdrop.Glow, 0.55), paint.FadeColor(backdrop.Glow, 0.16), color.RGBA{})
	for i := range lightCount {
		// The lights gather at the sides, away from the text.
		distance := 0.2 * getNoise(i, 1) * getNoise(i, 5)
		center := paint.Point{X: bounds.W * math.Abs(float64(i%2)-distance), Y: bounds.H * getNoise(i, 2)}
		radius := unit * (7 + 22*getNoise(i, 3))
		paint.DrawShadow(
			dst,
			center.Square(radius),
			radius,
			radius/5,
			paint.FadeColor(backdrop.Star, 0.025+0.05*getNoise(i, 4)),
		)
	}
	lineWidth := max(1, math.Round(unit*0.8))
	for _, insets := range [...][2]float64{{9, 17}, {17, 9}, {13, 13}} {
		paint.DrawOutline(dst, bounds.Inset(insets[0]*unit, insets[1]*unit).SnapToPixels(), 0, lineWidth,
			paint.FadeColor(theme.Outline, 0.4+0.5*math.Max(0, 1-math.Abs(insets[0]-insets[1]))))
	}
}

// drawPaper draws a square grid, and a row of pennants along the top edge.
func drawPaper(dst *image.RGBA, theme *Theme, unit float64) {
	bounds := paint.NewRect(dst.Rect)
	lineWidth := max(1, math.Round(unit))
	spacing := max(4, 30*unit)
	for x := math.Mod(bounds.W/2, spacing); x < bounds.W; x += spacing {
		paint.FillRect(dst, paint.Rect{X: math.Round(x), W: lineWidth, H: bounds.H}.Pixels(), theme.Backdrop.Glow)
	}
	for y := math.Mod(bounds.H/2, spacing); y < bounds.H; y += spacing {
		paint.FillRect(dst, paint.Rect{Y: math.Round(y), W: bounds.W, H: lineWidth}.Pixels(), theme.Backdrop.Glow)
	}
	for i := 0; float64(i)*spacing < bounds.W; i++ {
		x := float64(i) * spacing
		paint.DrawPolygon(dst, theme.Confetti[i%len(theme.Confetti)],
			paint.Point{X: x}, paint.Point{X: x + spacing}, paint.Point{X: x + spacing/2, Y: 18 * unit})
	}
}

// drawStudio draws spotlight beams, stars and a floor.
func drawStudio(dst *image.RGBA, theme *Theme) {
	const starCount = 46
	var transparent color.RGBA
	backdrop := theme.Backdrop
	bounds := paint.NewRect(dst.Rect)
	paint.DrawRadialGradient(dst, dst.Rect, paint.Point{X: bounds.W * 0.42, Y: bounds.H * 0.45}, bounds.H*0.8,
		paint.FadeColor(backdrop.Glow, 0.34), paint.FadeColor(backdrop.Glow, 0.1), transparent)
	for _, beam := range backdrop.Beams {
		drawBeam(dst, beam.X*bounds.W, (0.5-beam.X)*0.9, paint.PackColor(beam.Color))
	}
	for i := range starCount {
		center := paint.Point{X: getNoise(i, 1) * bounds.W, Y: getNoise(i, 2) * bounds.H * 0.8}
		radius := bounds.H * (0.001 + 0.002*getNoise(i, 3))
		paint.DrawCircle(dst, center, radius, paint.FadeColor(backdrop.Star, 0.06+0.12*getNoise(i, 4)))
	}
	paint.FillRect(
		dst,
		bounds.Rows(0.76, 1).SnapToPixels().Pixels(),
		transparent,
		paint.FadeColor(backdrop.Horizon, 0.14),
		paint.FadeColor(theme.Shadow, 0.5),
		paint.FadeColor(theme.Shadow, 0.8),
	)
}

// drawBeam draws a soft cone from (originX, 0). Its axis moves right by slope pixels a row.
func drawBeam(dst *image.RGBA, originX, slope float64, light paint.Pixel) {
	height := float64(dst.Rect.Dy())
	for y := range dst.Rect.Dy() {
		depth := float64(y) / height
		centerX := originX + slope*float64(y)
		halfWidth := height * (0.015 + 0.2*depth)
		startX := max(int(centerX-halfWidth), 0)
		endX := min(int(centerX+halfWidth)+1, dst.Rect.Dx())
		if startX >= endX {
			continue
		}
		intensity := 64 * (1 - depth) * (1 - depth)
		offset := (float64(startX) - centerX) / halfWidth
		row := paint.GetRow(dst, y, startX, endX)
		for i, pixel := range row {
			if falloff := 1 - offset*offset; falloff > 0 {
				row[i] = paint.LerpPixels(pixel, light, uint32(intensity*falloff*falloff))
			}
			offset += 1 / halfWidth
		}
	}
}

// getNoise hashes x and y to [0, 1). The result is the same in every frame and on every machine.
func getNoise(x, y int) float64 {
	hash := uint32(x)*0x9e3779b1 + uint32(y)*0x85ebca6b + 0x27d4eb2f
	hash = (hash ^ hash>>15) * 0x2c1b3c6d
	hash = (hash ^ hash>>12) * 0x297a2d39
	return float64(hash^hash>>15) / (1 << 32)
}
