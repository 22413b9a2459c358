package show

import (
	"time"

	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

func hashOneBid(hasher *stage.Hasher, content scene.OneBid) {
	hashItem(hasher, content.Item)
	for _, bidder := range content.Bidders {
		hashBidder(hasher, bidder)
	}
}

func drawOneBid(c *stage.Canvas, s scene.Scene, content scene.OneBid) {
	rest := drawHeader(c, content.ShowFrame)
	main, row := stage.SplitBottom(rest, rest.H*0.335, c.ToPixels(24))
	if content.Item.Name == "" {
		drawCallSign(c, shortenNames(c.Theme, content.Lines), main)
	} else {
		drawOneBidItem(c, s, content, main)
	}
	grid := stage.NewRow(row, len(content.Bidders), c.ToPixels(gap+2))
	calledCount := 0
	for i, bidder := range content.Bidders {
		p := newPodium(s, bidder, i, grid.GetCell(i))
		if bidder.Status == scene.BidderCalled {
			calledCount++
			drawCalledPodium(c, p, time.Duration(calledCount)*300*time.Millisecond)
			continue
		}
		drawPodium(c, p)
		if content.Motion > 0 && content.Item.Price.IsZero() {
			p.Status = scene.BidderOver
			share := 1 / float64(len(content.Bidders))
			addPodiumWipe(c, p, newMotionInterval((float64(i)+0.4)*share, (float64(i)+0.9)*share))
		}
	}
}

// drawCallSign draws the first of lines as a headline, and the others below a rule.
func drawCallSign(c *stage.Canvas, lines []scene.Line, bounds paint.Rect) {
	theme := c.Theme
	headline := stage.DrawSign(c, bounds, theme.SpecialFill).Inset(c.ToPixels(10), 0)
	if len(lines) > 1 {
		stage.DrawRule(c, headline.Rows(0.62, 0.72))
		style := stage.ParagraphStyle{MaxSize: 32, Color: theme.PrimaryText}
		stage.DrawParagraph(c, lines[1:], headline.Rows(0.72, 0.98), style)
		lines, headline = lines[:1], headline.Rows(0.02, 0.62)
	}
	stage.DrawParagraph(c, lines, headline, stage.ParagraphStyle{MaxSize: 68, Color: theme.Accent})
}

func drawOneBidItem(c *stage.Canvas, s scene.Scene, content scene.OneBid, bounds paint.Rect) {
	card, sidebar := stage.SplitLeft(bounds, bounds.W*0.36, c.ToPixels(gap+2))
	stage.DrawPanel(c, card, c.Theme.PrimaryFill)
	drawNamedItem(c, content.Item, insetByUnits(c, card, 9), 54)
	tag, host := stage.SplitTop(sidebar, sidebar.H*0.45, c.ToPixels(gap))
	drawPriceTag(c, content.Item.Price, stage.ShrinkRect(tag, tag.H*4.2, tag.H), content.Motion > 0)
	drawHostPanel(c, s, host)
}
