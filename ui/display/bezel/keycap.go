package bezel

import (
	"image"
	"image/color"
	"math"

	"spinoff/ui/display"
	"spinoff/ui/display/paint"
)

// KeyStyle is the appearance of a key. Its sizes are fractions of the key's height.
type KeyStyle struct {
	FaceColor, LegendColor, ShiftedColor, LetterColor color.RGBA
	Radius, LegendSize, ShiftedSize                   float64
	// HasLegendsAbove puts the shifted legend and the letter on the body above the key, instead of on its lower part.
	HasLegendsAbove bool
}

// WithColors returns s with another face and legend.
func (s KeyStyle) WithColors(faceColor, legendColor color.RGBA) KeyStyle {
	s.FaceColor = faceColor
	s.LegendColor = legendColor
	return s
}

type placedKey struct {
	Key
	bounds paint.Rect
	style  KeyStyle
	// isRockerEdge is true for a direction of a rocker, which has no cap of its own.
	isRockerEdge bool
}

// DrawKeys fills row with keys of equal width that are gap pixels apart.
func (c *Case) DrawKeys(row paint.Rect, gap float64, style KeyStyle, keys ...Key) {
	pitch := (row.W + gap) / float64(len(keys))
	for i, key := range keys {
		bounds := paint.Rect{X: row.X + float64(i)*pitch, Y: row.Y, W: pitch - gap, H: row.H}.SnapToPixels()
		if !bounds.Inset(0, -bounds.H).Pixels().Overlaps(c.Image.Rect) {
			continue
		}
		placed := placedKey{Key: key, bounds: bounds, style: style}
		drawRaisedCap(c.Image, bounds, style.Radius*bounds.H, style.FaceColor)
		placed.drawFaceLegends(c.Image, bounds)
		if style.HasLegendsAbove {
			height := 1.25 * style.ShiftedSize * bounds.H
			above := paint.Rect{X: bounds.X, Y: bounds.Y - height - 1, W: bounds.W, H: height}
			placed.drawSecondaryLegends(c.Image, above)
		}
		c.keys = append(c.keys, placed)
	}
}

func getKeyTravel(bounds paint.Rect) float64 { return math.Round(min(max(1, bounds.H/14), 4)) }

func drawRaisedCap(dst *image.RGBA, bounds paint.Rect, radius float64, face color.RGBA) {
	travel := getKeyTravel(bounds)
	paint.DrawShadow(dst, bounds.Translate(0, 1.5*travel), radius, 1.5*travel, paint.FadeColor(paint.Black, 0.45))
	paint.DrawRoundRect(dst, bounds.Translate(0, travel), radius, paint.MixColors(face, paint.Black, 0.5))
	paint.DrawRoundRect(
		dst,
		bounds,
		radius,
		paint.MixColors(face, paint.White, 0.14),
		face,
		paint.MixColors(face, paint.Black, 0.08),
	)
	paint.DrawOutline(dst, bounds, radius, 1, paint.FadeColor(paint.White, 0.3), paint.FadeColor(paint.White, 0.04))
}

func (k placedKey) drawFaceLegends(dst *image.RGBA, face paint.Rect) {
	style := paint.Style{Font: paint.Semibold, Size: k.style.LegendSize * face.H, Color: k.style.LegendColor}
	face = face.Inset(face.W/14, 0)
	if !k.style.HasLegendsAbove && k.ShiftedLegend+k.Letter != "" {
		k.drawSecondaryLegends(dst, face.Rows(0.58, 0.96))
		face = face.Rows(0.04, 0.62)
	}
	DrawLegend(dst, style.WithAlignment(paint.AlignCenter), k.Legend, face)
}

func (k placedKey) drawSecondaryLegends(dst *image.RGBA, bounds paint.Rect) {
	style := paint.Style{Font: paint.Semibold, Size: k.style.ShiftedSize * k.bounds.H, Align: paint.AlignCenter}
	if k.Letter != "" {
		letterShare := min(0.22*float64(len([]rune(k.Letter))), 0.7)
		letterStyle := style.WithColor(k.style.LetterColor).WithAlignment(paint.AlignRight)
		DrawLegend(dst, letterStyle, k.Letter, bounds.Columns(1-letterShare, 1))
		bounds = bounds.Columns(0, 1-letterShare)
		style.Align = paint.AlignLeft
	}
	DrawLegend(dst, style.WithColor(k.style.ShiftedColor), k.ShiftedLegend, bounds)
}

// DrawRocker draws a round four-way key around center.
func (c *Case) DrawRocker(center paint.Point, radius float64, faceColor, markColor color.RGBA) {
	paint.DrawCircle(c.Image, center, 1.07*radius, paint.FadeColor(paint.Black, 0.35), paint.FadeColor(paint.White, 0.25))
	drawRaisedCap(c.Image, center.Square(radius), radius, faceColor)
	paint.DrawCircle(
		c.Image,
		center,
		0.42*radius,
		paint.MixColors(faceColor, paint.Black, 0.3),
		paint.MixColors(faceColor, paint.White, 0.12),
	)
	for i, id := range []display.KeyID{display.KeyRight, display.KeyDown, display.KeyLeft, display.KeyUp} {
		angle := float64(i) * math.Pi / 2
		markCenter := center.OffsetPolar(angle, 0.7*radius)
		drawArrowhead(c.Image, markColor, markCenter, angle, 0.11*radius)
		c.keys = append(c.keys, placedKey{
			Key: Key{IDs: []display.KeyID{id}}, bounds: markCenter.Square(0.29 * radius), isRockerEdge: true,
			style: KeyStyle{FaceColor: faceColor},
		})
	}
}

// ShowPressedKey draws the key id pressed in dst, which shows the case, and releases any other key.
func (c *Case) ShowPressedKey(dst *image.RGBA, id display.KeyID) {
	if id == c.pressedKeyID {
		return
	}
	c.pressedKeyID = id
	if c.releasedKeyPixels != nil {
		paint.CopyArea(dst, c.releasedKeyPixels, c.releasedKeyPixels.Rect)
		c.releasedKeyPixels = nil
	}
	key, isFound := c.findKey(id)
	if !isFound {
		return
	}
	travel := getKeyTravel(key.bounds)
	area := key.bounds.Inset(-1, -travel-1).Pixels().Intersect(dst.Rect)
	c.releasedKeyPixels = image.NewRGBA(area)
	paint.CopyArea(c.releasedKeyPixels, dst, area)
	// The contrast must show on black keys too.
	pressedColor := paint.MixColors(key.style.FaceColor, paint.GetTextColor(key.style.FaceColor), 0.25)
	if key.isRockerEdge {
		paint.DrawCircle(dst, key.bounds.GetCenter(), key.bounds.W/2, paint.FadeColor(pressedColor, 0.75))
		return
	}
	radius := key.style.Radius * key.bounds.H
	face := key.bounds.Translate(0, travel)
	paint.DrawRoundRect(dst, key.bounds, radius, paint.MixColors(key.style.FaceColor, paint.Black, 0.75))
	paint.DrawRoundRect(dst, face, radius, pressedColor)
	key.drawFaceLegends(dst, face)
}
