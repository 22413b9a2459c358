package prizewheel

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"spinoff/game/wheel"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

const (
	// labelEndRatio is the distance from the centre at which a label ends, relative to the radius.
	labelEndRatio    = 0.9
	labelLineHeight  = 1.2
	maxLabelRowCount = 3
	// badgeEndRatio is labelEndRatio for the stock that follows a label. minBadgeHeight is in pixels.
	badgeEndRatio  = 0.92
	minBadgeHeight = 9
	// portraitEndRatio is labelEndRatio for a picture.
	portraitEndRatio = 0.955
)

// drawLabels draws each slice's picture, stock and label. Where the slices are equal, no label is larger than the
// median, so that short names do not stand out.
func (d *disc) drawLabels(dst *image.RGBA) {
	slotCount := d.face.Len()
	endDistances := make([]float64, slotCount)
	sizes := make([]float64, slotCount)
	maxSize := float64(d.radius) / 6.5
	hasEqualSlices := true
	for slot := range wheel.Slot(slotCount) {
		endDistances[slot] = d.drawLabelSuffix(dst, slot)
		style, _ := d.fitLabel(slot, d.face.Label(slot), endDistances[slot], maxSize)
		sizes[slot] = style.Size
		hasEqualSlices = hasEqualSlices && d.face.Weight(slot) == d.face.Weight(0)
	}
	if hasEqualSlices {
		slices.Sort(sizes)
		maxSize = sizes[slotCount/2]
	}
	for slot := range wheel.Slot(slotCount) {
		d.drawLabel(dst, slot, d.face.Label(slot), endDistances[slot], maxSize)
	}
}

// getSliceAngle returns the direction of the middle of slot, in radians clockwise from the right.
func (d *disc) getSliceAngle(slot wheel.Slot) float64 {
	return -math.Pi * (d.boundaries[slot] + d.boundaries[slot+1])
}

// drawLabelSuffix draws any picture and stock of slot, and returns the distance from the centre at which they start.
func (d *disc) drawLabelSuffix(dst *image.RGBA, slot wheel.Slot) (endDistance float64) {
	radius := float64(d.radius)
	start := d.boundaries[slot]
	end := d.boundaries[slot+1]
	angle := d.getSliceAngle(slot)
	center := paint.NewRect(dst.Rect).GetCenter()
	endDistance = labelEndRatio * radius
	if diameter := d.drawPortrait(dst, slot, angle); diameter > 0 {
		endDistance = portraitEndRatio*radius - diameter - radius*0.025
	}
	if count, ok := d.face.GetStockLeft(slot); ok {
		if height := min(radius/7, 1.4*math.Pi*(end-start)*endDistance); height >= minBadgeHeight {
			width := stage.MeasureStockBadge(d.theme, count, height)
			endDistance += (badgeEndRatio - labelEndRatio) * radius
			stage.DrawStockBadge(dst, d.theme, count, center.OffsetPolar(angle, endDistance-width/2), height, angle)
			endDistance -= width + height/4
		}
	}
	return endDistance
}

// drawLabel draws label radially in the slice of slot, at the largest size up to maxSize that fits.
func (d *disc) drawLabel(dst *image.RGBA, slot wheel.Slot, label string, endDistance, maxSize float64) {
	angle := d.getSliceAngle(slot)
	style, rows := d.fitLabel(slot, label, endDistance, maxSize)
	anchor := paint.NewRect(dst.Rect).GetCenter().OffsetPolar(angle, endDistance)
	for i, row := range rows {
		offset := (float64(i) - float64(len(rows)-1)/2) * style.Size * labelLineHeight
		style.DrawRotated(dst, row, anchor.OffsetPolar(angle+math.Pi/2, offset), angle)
	}
}

// drawPortrait draws the picture of slot at the rim, turned by angle, and returns its diameter, or 0 without one.
func (d *disc) drawPortrait(dst *image.RGBA, slot wheel.Slot, angle float64) (diameter float64) {
	radius := float64(d.radius)
	// The largest circle in a sector of half-angle θ has the radius R sin θ / (1 + sin θ).
	sinHalfAngle := math.Sin(math.Pi * min(d.boundaries[slot+1]-d.boundaries[slot], 0.25))
	diameter = min(radius*0.3, 1.8*portraitEndRatio*radius*sinHalfAngle/(1+sinHalfAngle))
	// Few distinct sizes keep the pictures cached when an entry is removed.
	portrait := d.canvas.GetPortrait(d.face.GetPicture(slot), int(math.Ceil(diameter/32))*32)
	if portrait == nil {
		return 0
	}
	center := paint.NewRect(dst.Rect).GetCenter().OffsetPolar(angle, portraitEndRatio*radius-diameter/2)
	half := float64(portrait.Rect.Dx()) / 2
	sin, cos := math.Sincos(angle)
	sin *= diameter / 2 / half
	cos *= diameter / 2 / half
	matrix := f64.Aff3{cos, -sin, center.X - half*(cos-sin), sin, cos, center.Y - half*(sin+cos)}
	draw.ApproxBiLinear.Transform(dst, matrix, portrait, portrait.Rect, draw.Over, nil)
	return diameter
}

// fitLabel sizes and wraps label for the slice of slot, to end at endDistance from the centre.
// It returns no rows if the slice is too thin.
func (d *disc) fitLabel(slot wheel.Slot, label string, endDistance, maxSize float64) (paint.Style, []string) {
	radius := float64(d.radius)
	sliceTurns := d.boundaries[slot+1] - d.boundaries[slot]
	style := paint.Style{Font: d.theme.BodyFont, Color: d.theme.GetTextColor(d.colors[slot]), Align: paint.AlignRight}
	// widthPerRadius is the width of the slice at a distance of 1 from the centre.
	widthPerRadius := 2 * math.Tan(math.Pi*min(sliceTurns, 0.3))
	unitStyle := style.WithSize(1)
	ascent, descent := unitStyle.MeasureExtent(label)
	rowHeight := max(1.15, 0.15+2*max(ascent-unitStyle.GetCapHeight()/2, descent+unitStyle.GetCapHeight()/2))
	// A label starts outside the hub, and where the slice is at least as wide as the label is high.
	getMaxWidth := func(rowCount int) float64 {
		height := (rowHeight + float64(rowCount-1)*labelLineHeight) * style.Size
		return endDistance - max((hubRatio+0.05)*radius, height/widthPerRadius)
	}
	minSize := max(6, min(radius/22, widthPerRadius*radius*0.36))
	for style.Size = math.Floor(maxSize); style.Size > minSize; style.Size = math.Floor(style.Size * 0.94) {
		if style.MeasureWidth(label) <= getMaxWidth(1) {
			return style, []string{label}
		}
		for rowCount := 2; rowCount <= maxLabelRowCount && style.Size < radius/10; rowCount++ {
			if width := getMaxWidth(rowCount); style.MeasureWrapped(label, rowCount) < width {
				return style, style.WrapText(label, width)
			}
		}
	}
	style.Size = minSize
	for rowCount := maxLabelRowCount; rowCount > 1; rowCount-- {
		if width := getMaxWidth(rowCount); width > 0.7*getMaxWidth(1) && width > 4*minSize {
			return style.FitWrapped(label, width, float64(rowCount)*paint.LineSpacing*minSize, minSize)
		}
	}
	if getMaxWidth(1) < minSize {
		return style, nil
	}
	return style, []string{style.TruncateText(label, getMaxWidth(1))}
}
