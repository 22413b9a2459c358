// Package spin lays out a single spin of the dollar wheel on the Stage.
package spin

import (
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/wheel"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// Layout implements stage.Layout for scene.Spin.
type Layout struct{}

// AcceptsContent implements stage.Layout.
func (Layout) AcceptsContent(content scene.Content) bool {
	_, ok := content.(scene.Spin)
	return ok
}

// HashStaticContent implements stage.Layout.
func (Layout) HashStaticContent(hasher *stage.Hasher, s scene.Scene) {
	content := s.Content.(scene.Spin)
	hasher.AddWheel(content.Wheel)
	hasher.AddValues(content.Phase)
	hasher.AddValues(content.PreviousResults...)
}

// BuildLayers implements stage.Layout.
func (Layout) BuildLayers(c *stage.Canvas, s scene.Scene) {
	content := s.Content.(scene.Spin)
	wheelBounds, sidebar := stage.SplitLeft(c.Bounds, c.Bounds.H*0.68, c.ToPixels(30))
	bigWheel := stage.BigWheel{GetWheel: getWheel, HasSpotlight: content.Phase == scene.SpinStopped, IsClickable: true}
	stage.DrawBigWheel(c, bigWheel, wheelBounds)

	sign := stage.ShrinkRect(sidebar, sidebar.W, c.ToPixels(250))
	title, _ := stage.SplitTop(sidebar, sign.Y-sidebar.Y, 0)
	_, history := stage.SplitTop(sidebar, sign.Bottom()-sidebar.Y, c.ToPixels(22))
	stage.DrawHeadline(c, c.FormatMessage(message.New("stage_spin.title")), title, 56, c.Theme.Accent)
	switch {
	case content.Phase == scene.SpinReady:
		stage.DrawSpinSign(c, sign, 110)
	case s.Effect == scene.EffectDollar:
		stage.DrawCurrentAmount(c, getWheel, stage.DrawSign(c, sign, c.Theme.AlertFill), 150)
	default:
		stage.DrawCurrentAmount(c, getWheel, stage.DrawSign(c, sign, c.Theme.PanelFill), 150)
	}
	drawPreviousResults(c, content.PreviousResults, history)
}

func getWheel(s scene.Scene) scene.Wheel { return s.Content.(scene.Spin).Wheel }

func drawPreviousResults(c *stage.Canvas, amounts []wheel.Cents, bounds paint.Rect) {
	const maxCount = 5
	if len(amounts) == 0 {
		return
	}
	amounts = amounts[:min(len(amounts), maxCount)]
	heading, bounds := stage.SplitTop(bounds, c.ToPixels(24), c.ToPixels(6))
	stage.DrawHistoryHeading(c, heading)
	rowBounds := stage.ShrinkRect(bounds.Rows(0, 0.55), float64(len(amounts))*bounds.W/maxCount, c.ToPixels(54))
	row := stage.NewRow(rowBounds, len(amounts), c.ToPixels(8))
	style := c.NewStyle(c.Theme.HeadingFont, 30, c.Theme.BigWheel.AmountText)
	for i, amount := range amounts {
		cell := row.GetCell(i)
		stage.DrawPanel(c, cell, stage.Gradient{stage.GetAmountColor(c.Theme, amount)})
		stage.DrawUntruncatedText(c.Image, style, c.FormatMessage(amount.Describe()), cell.Inset(c.ToPixels(6), 0))
	}
}
