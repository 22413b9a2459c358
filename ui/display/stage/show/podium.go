package show

import (
	"image"
	"time"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// minLampPodiumHeight is that of the lowest podium with room for lamps, in units.
const minLampPodiumHeight = 160

// podium is a bidder at a seat.
type podium struct {
	scene.Bidder
	seatIndex int
	bounds    paint.Rect
	isTyping  bool
}

func newPodium(s scene.Scene, bidder scene.Bidder, seatIndex int, bounds paint.Rect) podium {
	return podium{bidder, seatIndex, bounds, s.AcceptsText && bidder.Status == scene.BidderActive}
}

func (p podium) isLit() bool { return p.Status != scene.BidderWaiting && p.Status != scene.BidderOver }

// getSpriteBounds includes the tag above the podium.
func (p podium) getSpriteBounds(c *stage.Canvas) paint.Rect {
	return p.bounds.Inset(-c.ToPixels(5), -c.ToPixels(14))
}

// drawPodium draws a name above a lit display.
func drawPodium(c *stage.Canvas, p podium) {
	theme := c.Theme
	seatColor := getSeatColor(theme, p.seatIndex)
	amountColor := theme.Accent
	if p.Status == scene.BidderOver {
		seatColor = paint.MixColors(seatColor, theme.Podium.Inactive, 0.8)
		amountColor = theme.NegativeText
	}
	drawPanel(c, p.bounds, getShadedFill(theme, seatColor), p.isLit())
	_, body := stage.SplitTop(p.bounds.Inset(c.ToPixels(9), c.ToPixels(4)), c.ToPixels(8), 0)
	if p.bounds.H >= c.ToPixels(minLampPodiumHeight) {
		var lamps paint.Rect
		body, lamps = stage.SplitBottom(body, c.ToPixels(24), 0)
		drawLampRow(c, lamps.Translate(0, c.ToPixels(1)), p.isLit())
	} else {
		body.H -= c.ToPixels(5)
	}
	nameplate, screen := stage.SplitTop(body, body.H*0.35, c.ToPixels(2))
	if p.IsComputer {
		var icon paint.Rect
		icon, nameplate = stage.SplitLeft(nameplate, c.ToPixels(22), c.ToPixels(3))
		stage.DrawRobot(c, icon.GetCenter(), icon.W, seatColor)
	}
	drawName(c, c.NewStyle(theme.HeadingFont, 32, theme.PrimaryText), p.Name, nameplate)
	drawAmountScreen(c, c.FormatMessage(p.Bid), screen, amountColor, p.isTyping)
	switch p.Status {
	case scene.BidderCalled:
		drawTopTag(c, message.New("stage_show.status_called"), p.bounds, theme.Highlight)
	case scene.BidderActive:
		drawTopTag(c, message.New("stage_show.status_active"), p.bounds, theme.Accent)
	case scene.BidderOver:
		drawTopTag(c, message.New("stage_show.status_over"), p.bounds, theme.NegativeText)
	case scene.BidderWinner:
		drawTopTag(c, message.New("stage_show.status_winner"), p.bounds, theme.PositiveText)
	default:
	}
}

// addPodiumWipe adds a layer that shows p down to the fraction getHeight of its height.
func addPodiumWipe(c *stage.Canvas, p podium, getHeight progressFunc) {
	bounds := p.getSpriteBounds(c)
	sprite := renderSprite(c, bounds, func() { drawPodium(c, p) })
	addProgressLayer(c, bounds, getHeight, func(dst *image.RGBA, height float64) {
		blendClipped(dst, sprite, bounds.Rows(0, height), paint.Point{})
	})
}

// drawCalledPodium draws the podium of a newcomer, which is vacant until delay and then lights up from the bottom.
func drawCalledPodium(c *stage.Canvas, p podium, delay time.Duration) {
	drawPodium(c, podium{seatIndex: p.seatIndex, bounds: p.bounds})
	bounds := p.getSpriteBounds(c)
	sprite := renderSprite(c, bounds, func() { drawPodium(c, p) })
	addProgressLayer(c, bounds, c.AddEntrance(delay, 700*time.Millisecond), func(dst *image.RGBA, progress float64) {
		blendClipped(dst, sprite, bounds.Rows(1-easeInOut(progress), 1), paint.Point{})
	})
}
