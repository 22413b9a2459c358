package stage

import (
	"image"
	"image/color"
	"math"

	"spinoff/game/wheel"
	"spinoff/ui/display/paint"
)

func getRailWidth(tile paint.Rect) float64 { return math.Round(tile.H * 0.17) }

func getPlateBounds(tile paint.Rect) paint.Rect {
	return tile.Inset(getRailWidth(tile), max(1, math.Round(tile.H*0.03)))
}

// drawSlotFrame draws the border, the rails and the pegs of a tile, and leaves its plate unchanged.
func drawSlotFrame(dst *image.RGBA, theme *Theme) {
	bounds := paint.NewRect(dst.Rect)
	railWidth := getRailWidth(bounds)
	plate := getPlateBounds(bounds)
	borderWidth := 2 * railWidth
	paint.DrawOutline(dst, plate.Inset(-borderWidth, -borderWidth), plate.H/10*theme.CornerScale+borderWidth, borderWidth,
		theme.BigWheel.SlotBorder)
	for _, x := range [...]float64{0, bounds.W - railWidth} {
		rail := paint.Rect{X: x, W: railWidth, H: bounds.H}
		paint.FillRect(dst, rail.Inset(railWidth*0.14, 0).SnapToPixels().Pixels(), theme.BigWheel.Rail)
		// A peg is centred on each boundary between slots, so a tile has half of one at each end.
		for _, y := range [...]float64{0, bounds.H} {
			paint.DrawCircle(dst, paint.Point{X: x + railWidth/2, Y: y}, railWidth*0.48, theme.BigWheel.Peg...)
		}
	}
}

// slotLabel is the content of the plate of one slot, in the coordinates of a tile.
type slotLabel struct {
	plate paint.Rect
	// bounds encloses everything that differs from fill.
	bounds paint.Rect
	fill   color.RGBA
	style  paint.Style
	text   string
	// textCenterX is that of text, which leaves room for picture and for the stock badge.
	textCenterX float64
	picture     *image.RGBA
	hasStars    bool
	hasStock    bool
	stockCount  int
}

const stockBadgeScale = 0.56

// layOutLabel omits the picture if isBlurred, since decoding one for every passing slot would drop frames.
func (t *CylinderTexture) layOutLabel(slot wheel.Slot, isBlurred bool) slotLabel {
	theme := t.theme
	plate := getPlateBounds(paint.NewRect(t.frame.Rect))
	label := slotLabel{plate: plate, bounds: plate, textCenterX: plate.GetCenter().X}
	if t.face == wheel.Dollar {
		amount := wheel.Amounts[slot]
		label.text = wheel.Dollar.Label(slot)
		if amount == wheel.OneDollar {
			label.text = amount.Decimal()
		}
		label.fill = GetAmountColor(theme, amount)
		label.hasStars = amount.Green()
		style := theme.NewStyle(theme.HeadingFont, math.Floor(plate.H*0.92), theme.BigWheel.AmountText)
		label.style, _ = style.FitText(label.text, plate.W*0.9, 1)
		return label
	}
	label.fill = GetPlateColor(theme, t.face, slot)
	textBounds := plate
	label.stockCount, label.hasStock = t.face.GetStockLeft(slot)
	if label.hasStock {
		textBounds.W -= MeasureStockBadge(theme, label.stockCount, plate.H*stockBadgeScale) + plate.H/6
	}
	if source := t.face.GetPicture(slot); source != nil && !isBlurred {
		label.picture = t.pictures.getPortrait(source, int(plate.H*0.86))
		_, textBounds = SplitLeft(textBounds, plate.H*0.9, 0)
	}
	label.textCenterX = textBounds.GetCenter().X
	style := paint.Style{
		Font: theme.BodyFont, Size: plate.H * 0.56, Color: theme.GetTextColor(label.fill), Align: paint.AlignCenter,
	}
	label.style, label.text = FitAnimatedText(style, t.face.Label(slot), textBounds.W-plate.H/3)
	if textBounds == plate {
		label.bounds = ShrinkRect(plate, label.style.MeasureWidth(label.text)+label.style.Size/2, label.style.Size*1.5)
	}
	return label
}

// drawLabel fills dst, which may be any part of a tile.
func (l slotLabel) drawLabel(dst *image.RGBA, theme *Theme) {
	plate := l.plate
	centerY := plate.GetCenter().Y
	paint.FillRect(dst, dst.Rect, l.fill)
	dst = paint.ClipImage(dst, l.bounds.Pixels())
	l.style.DrawText(dst, l.text, l.textCenterX, centerY+l.style.GetCapHeight()/2)
	if l.picture != nil {
		margin := (plate.H - float64(l.picture.Rect.Dy())) / 2
		paint.BlendImage(dst, l.picture, image.Pt(int(plate.X+2*margin), int(plate.Y+margin)))
	}
	if l.hasStock {
		height := plate.H * stockBadgeScale
		center := paint.Point{X: plate.Right() - plate.H/6 - MeasureStockBadge(theme, l.stockCount, height)/2, Y: centerY}
		DrawStockBadge(dst, theme, l.stockCount, center, height, 0)
	}
	if l.hasStars {
		for _, x := range [...]float64{0.1, 0.9} {
			DrawStar(dst, paint.Point{X: plate.X + x*plate.W, Y: centerY}, plate.W*0.07, l.style.Color)
		}
	}
}

// GetAmountColor returns the colour of amount on the dollar wheel.
func GetAmountColor(theme *Theme, amount wheel.Cents) color.RGBA {
	switch {
	case amount == wheel.OneDollar:
		return theme.BigWheel.DollarPlate
	case amount.Green():
		return theme.BigWheel.BonusPlate
	}
	return theme.BigWheel.AmountPlate
}

// GetPlateColor returns the colour of slot on a big wheel of labels.
func GetPlateColor(theme *Theme, face *wheel.Wheel, slot wheel.Slot) color.RGBA {
	if custom := GetCustomColor(face, slot); custom.A != 0 {
		return custom
	}
	if lastSlot := wheel.Slot(face.Len() - 1); slot == lastSlot && lastSlot%2 == 0 {
		return theme.BigWheel.LabelPlates[2]
	}
	return theme.BigWheel.LabelPlates[slot%2]
}

// GetCustomColor returns the colour that the user gave to slot, made opaque. Its alpha is 0 if there is none.
func GetCustomColor(face *wheel.Wheel, slot wheel.Slot) color.RGBA {
	custom := face.Colour(slot)
	if custom.A != 0 {
		custom.A = 0xff
	}
	return custom
}
