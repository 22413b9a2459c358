package chart

import (
	"math"

	"spinoff/ui/display/paint"
)

// valueLabelLayout is the layout of the value labels: horizontal, rotated, or only on highlighted bars.
type valueLabelLayout struct {
	style                      paint.Style
	isRotated, isHighlightOnly bool
}

// getMinTextSize returns the minimum legible text size in pixels.
func (p *canvas) getMinTextSize() float64 { return max(0.62*p.em, 8.5) }

// layoutValueLabels sets the layout of the value labels, and returns the height that they need above the bars.
func (d *barsRenderer) layoutValueLabels(valueLabels []string) float64 {
	style := d.newTextStyle(paint.Semibold, 0.92, d.textColor)
	availableWidth := d.barWidth
	if len(d.Series) == 1 {
		availableWidth = d.pitch
	}
	width := measureMaxWidth(style, valueLabels)
	if horizontalSize := style.Size * 0.9 * availableWidth / width; horizontalSize >= d.getMinTextSize() {
		d.valueLabels = valueLabelLayout{style: style.WithSize(min(style.Size, horizontalSize))}
		return 1.6 * d.em
	}
	if rotatedSize := min(0.95*availableWidth, 0.8*d.em); rotatedSize >= d.getMinTextSize() {
		d.valueLabels = valueLabelLayout{style: style.WithSize(rotatedSize), isRotated: true}
		return measureMaxWidth(d.valueLabels.style, valueLabels) + 0.7*d.em
	}
	d.valueLabels = valueLabelLayout{style: style, isHighlightOnly: true}
	return 1.6 * d.em
}

// paintValueLabel fills the label's background first, since a reference line may intersect it.
func (d *barsRenderer) paintValueLabel(b bar) {
	style, text := d.valueLabels.style, d.formatValue(d.canvas, b.value)
	switch {
	case b.isHighlighted:
		style.Font, style.Color = paint.Bold, b.color
	case d.valueLabels.isHighlightOnly:
		return
	}
	x, baseline := b.bounds.GetCenter().X, b.bounds.Y-0.3*d.em
	length, height, margin := style.MeasureWidth(text), style.GetCapHeight(), 0.12*style.Size
	// If a reference line intersects the label, move the label above the line.
	for _, r := range d.References {
		if y := d.valueScale.mapToY(d.plot, r.Value); y < baseline+margin && y > baseline-height-margin {
			baseline = y - 0.3*d.em
		}
	}
	if d.valueLabels.isRotated {
		paint.FillRect(
			d.img,
			paint.Rect{X: x - height/2, Y: baseline - length, W: height, H: length}.Inset(-margin, -margin).Pixels(),
			d.backgroundColor,
		)
		style.DrawRotated(d.img, text, paint.Point{X: x, Y: baseline}, -math.Pi/2)
		return
	}
	x = min(x, float64(d.img.Rect.Dx())-length/2-margin)
	paint.DrawRoundRect(
		d.img,
		paint.Rect{X: x - length/2, Y: baseline - height, W: length, H: height}.Inset(-margin, -1.5*margin),
		margin,
		d.backgroundColor,
	)
	style.WithAlignment(paint.AlignCenter).DrawText(d.img, text, x, math.Round(baseline))
}

// categoryLabelLayout is the layout of the category labels under the x axis.
type categoryLabelLayout struct {
	style paint.Style
	area  paint.Rect
	// angle is 0 for horizontal labels, which may wrap onto a second line.
	angle  float64
	stride int
}

func (d *barsRenderer) layoutCategoryLabels() categoryLabelLayout {
	style := d.newTextStyle(paint.Semibold, 0.92, d.textColor)
	width := measureMaxWidth(style, d.Categories)
	horizontalSize := min(style.Size, style.Size*0.88*d.pitch/max(width, 1))
	switch {
	case horizontalSize >= max(0.75*d.em, d.getMinTextSize()):
		return categoryLabelLayout{style: style.WithSize(horizontalSize), area: d.reserveBottom(1.6 * d.em), stride: 1}
	case d.pitch >= 5*d.em:
		return categoryLabelLayout{style: style, area: d.reserveBottom(2.7 * d.em), stride: 1}
	}
	style = style.WithSize(max(min(style.Size, 0.85*d.pitch), d.getMinTextSize()))
	layout := categoryLabelLayout{style: style, angle: -math.Pi / 2, stride: computeLabelStride(1.05*style.Size, d.pitch)}
	if d.pitch >= 1.6*style.Size && width > 3*d.em {
		layout.angle = -math.Pi / 4
	}
	layout.area = d.reserveBottom(
		min(measureMaxWidth(style, d.Categories)*-math.Sin(layout.angle)+d.em, 0.32*d.freeArea.H),
	)
	return layout
}

func (d *barsRenderer) paintCategoryLabels(layout categoryLabelLayout) {
	for category, name := range d.Categories {
		style, x := layout.style, d.getCategoryCenterX(category)
		if d.isHighlighted(category) {
			style.Font, style.Color = paint.Bold, d.getAccentColor()
		} else if category%layout.stride != 0 || d.isNearHighlight(category, layout.stride) {
			continue
		}
		if layout.angle == 0 {
			box := paint.Rect{X: x - d.pitch/2, Y: layout.area.Y + 0.2*d.em, W: d.pitch, H: layout.area.H - 0.2*d.em}
			style.WithAlignment(paint.AlignCenter).DrawWrapped(d.img, name, box.Inset(0.02*d.pitch, 0), d.getMinTextSize())
			continue
		}
		// A rotated label is truncated at the bottom of its area and at the left edge of the canvas.
		availableWidth := min(
			(layout.area.H-0.6*d.em)/-math.Sin(layout.angle),
			(x-0.4*d.em)/max(math.Cos(layout.angle), 1e-9),
		)
		end := paint.Point{X: x, Y: layout.area.Y + 0.5*d.em}
		style.WithAlignment(paint.AlignRight).DrawRotated(d.img, style.TruncateText(name, availableWidth), end, layout.angle)
	}
}

// isNearHighlight reports whether a highlighted category, which is always labelled, is within stride of category.
func (d *barsRenderer) isNearHighlight(category, stride int) bool {
	for neighbor := category - stride + 1; neighbor < category+stride; neighbor++ {
		if d.isHighlighted(neighbor) {
			return true
		}
	}
	return false
}
