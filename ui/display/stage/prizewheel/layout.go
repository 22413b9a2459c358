// Package prizewheel lays out a wheel of prizes or names on the Stage.
package prizewheel

import (
	"image"
	"image/color"
	"math"

	"spinoff/game/message"
	"spinoff/game/picture"
	"spinoff/game/scene"
	"spinoff/game/wheel"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// Layout implements stage.Layout for scene.PrizeWheel.
type Layout struct{}

// AcceptsContent implements stage.Layout.
func (Layout) AcceptsContent(content scene.Content) bool {
	_, ok := content.(scene.PrizeWheel)
	return ok
}

// HashStaticContent implements stage.Layout.
func (Layout) HashStaticContent(hasher *stage.Hasher, s scene.Scene) {
	content := s.Content.(scene.PrizeWheel)
	hasher.AddWheel(content.Wheel)
	hasher.AddValues(content.Title)
	hasher.AddMessages(content.Note, content.StockNote)
	hasher.AddValues(content.Phase)
	hasher.AddValues(content.Mode)
	hasher.AddValues(content.PreviousResults...)
}

// BuildLayers implements stage.Layout.
func (Layout) BuildLayers(c *stage.Canvas, s scene.Scene) {
	content := s.Content.(scene.PrizeWheel)
	wheelBounds, sidebar := stage.SplitLeft(c.Bounds, min(c.Bounds.H, c.Bounds.W*0.6), c.ToPixels(30))
	isStopped := content.Phase == scene.SpinStopped
	switch face := content.Wheel.Face; {
	case face == nil:
		drawEmptyWheel(c, content, wheelBounds, sidebar)
		return
	case face.Round():
		drawRoundWheel(c, content.Wheel, wheelBounds, isStopped)
	default:
		wheelBounds.W += c.ToPixels(16)
		bigWheel := stage.BigWheel{GetWheel: getWheel, HasSpotlight: isStopped, IsClickable: true}
		stage.DrawBigWheel(c, bigWheel, wheelBounds)
	}
	drawSidebar(c, content, sidebar)
}

func getWheel(s scene.Scene) scene.Wheel { return s.Content.(scene.PrizeWheel).Wheel }

func drawEmptyWheel(c *stage.Canvas, content scene.PrizeWheel, wheelBounds, sidebar paint.Rect) {
	center, radius := drawRim(c, wheelBounds)
	paint.DrawCircle(c.Image, center, radius+0.5, c.Theme.PanelFill...)
	stage.DrawLines(c, scene.NewLines(content.Note), center.Square(radius*0.7), 52)
	titleStyle := c.NewStyle(c.Theme.HeadingFont, 44, c.Theme.Accent)
	titleStyle.DrawWrapped(c.Image, content.Title, sidebar.Rows(0.1, 0.4), c.ToPixels(20))
	drawPreviousResults(c, content, sidebar.Rows(0.45, 1))
}

func drawSidebar(c *stage.Canvas, content scene.PrizeWheel, bounds paint.Rect) {
	theme := c.Theme
	// The sign is level with the pointer.
	sign := stage.ShrinkRect(bounds, bounds.W, c.ToPixels(230))
	face := content.Wheel.Face
	var resultPicture *picture.Picture
	if content.Phase == scene.SpinStopped {
		resultPicture = face.GetPicture(content.Wheel.Position.Slot())
	}
	header, _ := stage.SplitTop(bounds, sign.Y-bounds.Y-c.ToPixels(12), 0)
	_, history := stage.SplitTop(bounds, sign.Bottom()-bounds.Y, c.ToPixels(12))
	title, note := stage.SplitBottom(header, c.ToPixels(34), 0)
	stage.DrawName(c, c.NewStyle(theme.HeadingFont, 42, theme.Accent), content.Title, title)
	c.NewStyle(theme.BodyFont, 26, theme.SecondaryText).DrawIn(c.Image, c.FormatMessage(content.Note), note)
	if resultPicture == nil {
		drawPreviousResults(c, content, history)
	} else {
		sign.H = bounds.Bottom() - sign.Y
	}
	switch content.Phase {
	case scene.SpinReady:
		stage.DrawSpinSign(c, sign, 76)
	case scene.SpinMoving:
		drawCurrentLabel(c, face, stage.DrawSign(c, sign, theme.PanelFill))
	case scene.SpinStopped:
		label := face.Label(content.Wheel.Position.Slot())
		if content.Mode == scene.ModeElimination {
			drawOutCard(c, label, resultPicture, sign)
			return
		}
		card := stage.DrawSign(c, sign, theme.AccentFill)
		if content.Mode == scene.ModeTurn {
			var heading paint.Rect
			heading, card = stage.SplitTop(card, c.ToPixels(36), 0)
			c.NewStyle(theme.BodyFont, 26, theme.InverseText).
				DrawIn(c.Image, c.FormatMessage(message.New("prizewheel.turn_heading")), heading)
		}
		drawResult(c, label, content.StockNote, drawResultPicture(c, resultPicture, card))
	}
}

// drawResultPicture draws source, unless it is nil, at the top of bounds, and returns the rest.
func drawResultPicture(c *stage.Canvas, source *picture.Picture, bounds paint.Rect) (rest paint.Rect) {
	if source == nil {
		return bounds
	}
	top, rest := stage.SplitBottom(bounds, bounds.H*0.34, 0)
	stage.DrawPicture(c, source, top.Inset(c.ToPixels(4), c.ToPixels(8)))
	return rest
}

// drawOutCard names the entry that is put out, on a dull panel with no ornament.
func drawOutCard(c *stage.Canvas, label string, source *picture.Picture, bounds paint.Rect) {
	theme := c.Theme
	stage.DrawPanel(c, bounds, stage.Gradient{paint.MixColors(theme.Shadow, theme.Muted, 0.2)})
	heading, labelBounds := stage.SplitTop(bounds.Inset(c.ToPixels(24), c.ToPixels(18)), c.ToPixels(48), 0)
	c.NewStyle(theme.HeadingFont, 40, theme.NegativeText).
		DrawIn(c.Image, c.FormatMessage(message.New("prizewheel.out_heading")), heading)
	stage.DrawName(
		c,
		c.NewStyle(theme.HeadingFont, 72, theme.PrimaryText),
		label,
		drawResultPicture(c, source, labelBounds),
	)
}

// drawResult names the winner, above stockNote unless that is empty.
func drawResult(c *stage.Canvas, label string, stockNote message.Message, bounds paint.Rect) {
	labelBounds := bounds
	if !stockNote.IsZero() {
		var noteBounds paint.Rect
		labelBounds, noteBounds = stage.SplitBottom(labelBounds, c.ToPixels(44), 0)
		c.NewStyle(c.Theme.BodyFont, 30, c.Theme.InverseText).
			DrawWrapped(c.Image, c.FormatMessage(stockNote), noteBounds, c.ToPixels(14))
	}
	stage.DrawName(c, c.NewStyle(c.Theme.HeadingFont, 84, c.Theme.InverseText), label, labelBounds)
}

// drawCurrentLabel shows the label under the pointer, above a bar in the colour of its slot.
func drawCurrentLabel(c *stage.Canvas, face *wheel.Wheel, bounds paint.Rect) {
	bounds = stage.ShrinkRect(bounds, bounds.W, c.ToPixels(110)).SnapToPixels()
	labelBounds, bar := stage.SplitBottom(bounds, c.ToPixels(8), c.ToPixels(4))
	getSlotColor := func(slot wheel.Slot) color.RGBA { return stage.GetPlateColor(c.Theme, face, slot) }
	if face.Round() {
		sliceColors := c.GetCache[disc]().colors
		getSlotColor = func(slot wheel.Slot) color.RGBA { return sliceColors[slot] }
	}
	getSlot := func(s scene.Scene) wheel.Slot { return selectShownSlot(getWheel(s)) }
	baseStyle := c.NewStyle(c.Theme.HeadingFont, 1, c.Theme.PrimaryText).ResolveColor(c.Image, labelBounds)
	c.AddWheelLayer(getWheel, stage.OverlayLayer{
		Bounds:     bounds.Pixels(),
		GetVersion: func(s scene.Scene) uint64 { return uint64(getSlot(s)) },
		DrawOverlay: func(dst *image.RGBA, s scene.Scene) {
			paint.DrawRoundRect(dst, bar.Columns(0.2, 0.8), bar.H/2*c.Theme.CornerScale, getSlotColor(getSlot(s)))
			label := face.Label(getSlot(s))
			style := selectLabelStyle(c, baseStyle, label, labelBounds)
			style.DrawWrapped(dst, label, labelBounds, style.Size)
		},
	})
}

// selectShownSlot returns the slot under the pointer or, where those pass too fast to read, a recent one.
func selectShownSlot(state scene.Wheel) wheel.Slot {
	const maxChangesPerSecond = 6
	stride := 1
	for float64(stride*maxChangesPerSecond) < state.Velocity {
		stride *= 2
	}
	slot := state.Face.Step(state.Position.Slot(), 0)
	return slot - slot%wheel.Slot(stride)
}

// selectLabelStyle chooses among a few fixed sizes, so that the glyphs stay cached however many labels pass.
func selectLabelStyle(c *stage.Canvas, style paint.Style, label string, bounds paint.Rect) paint.Style {
	for _, size := range [...]float64{64, 50, 38, 26} {
		style.Size = math.Round(c.ToPixels(size))
		if style.MeasureWrapped(label, int(bounds.H/style.Size/paint.LineSpacing)) < bounds.W {
			break
		}
	}
	return style
}

// drawPreviousResults lists as many of content.PreviousResults as fit in bounds.
func drawPreviousResults(c *stage.Canvas, content scene.PrizeWheel, bounds paint.Rect) {
	if len(content.PreviousResults) == 0 {
		return
	}
	heading, _ := stage.SplitTop(bounds, c.ToPixels(24), 0)
	headingStyle := c.NewStyle(c.Theme.BodyFont, 16, c.Theme.SecondaryText)
	switch content.Mode {
	case scene.ModeWinner:
		stage.DrawHistoryHeading(c, heading)
	case scene.ModeTurn:
		headingStyle.DrawIn(c.Image, c.FormatMessage(message.New("prizewheel.previous_called")), heading)
	default:
		headingStyle.DrawIn(c.Image, c.FormatMessage(message.New("prizewheel.previous_out")), heading)
	}
	row := paint.Rect{X: bounds.X, Y: heading.Bottom() + c.ToPixels(2), W: bounds.W, H: c.ToPixels(32)}
	style := c.NewStyle(c.Theme.BodyFont, 22, c.Theme.PrimaryText)
	for _, result := range content.PreviousResults {
		if row.Bottom() > bounds.Bottom()+1 {
			return
		}
		stage.DrawCard(c, row, c.Theme.PanelFill)
		style.DrawIn(c.Image, result, row.Inset(c.ToPixels(14), 0))
		row.Y += row.H + c.ToPixels(4)
	}
}
