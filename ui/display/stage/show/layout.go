// Package show lays out the games of the whole show on the Stage.
package show

import (
	"spinoff/game/scene"
	"spinoff/ui/display/stage"
)

// Layouts has a layout for each content that embeds scene.ShowFrame.
var Layouts = []stage.Layout{
	layout[scene.ShowCard]{hashCard, drawCard},
	layout[scene.OneBid]{hashOneBid, drawOneBid},
	layout[scene.ClockGame]{hashClockGame, drawClockGame},
	layout[scene.HigherLower]{hashHigherLower, drawHigherLower},
	layout[scene.CliffClimber]{hashCliffClimber, drawCliffClimber},
	layout[scene.PegBoard]{hashPegBoard, drawPegBoard},
	layout[scene.Showcase]{hashShowcase, drawShowcase},
	layout[scene.ShowBoard]{hashBoard, drawBoard},
}

// layout implements stage.Layout for the content T. hashContent omits the ShowFrame.
type layout[T scene.ShowContent] struct {
	hashContent func(hasher *stage.Hasher, content T)
	drawContent func(c *stage.Canvas, s scene.Scene, content T)
}

func (layout[T]) AcceptsContent(content scene.Content) bool {
	_, ok := content.(T)
	return ok
}

func (l layout[T]) HashStaticContent(hasher *stage.Hasher, s scene.Scene) {
	frame := getFrame(s)
	hasher.AddMessages(frame.Heading, frame.Progress, frame.Advice, frame.Note)
	hasher.AddLines(frame.Lines)
	hasher.AddValues(frame.Motion > 0)
	l.hashContent(hasher, s.Content.(T))
}

func (l layout[T]) BuildLayers(c *stage.Canvas, s scene.Scene) { l.drawContent(c, s, s.Content.(T)) }

func getFrame(s scene.Scene) scene.ShowFrame { return s.Content.(scene.ShowContent).GetFrame() }

func hashItem(hasher *stage.Hasher, item scene.ShowItem) {
	hasher.AddValues(item.Name)
	hasher.AddValues(item.Picture)
	hasher.AddValues(item.Status)
	hasher.AddMessages(item.Price)
}

func hashItems(hasher *stage.Hasher, items []scene.ShowItem) {
	hasher.AddValues(len(items))
	for _, item := range items {
		hashItem(hasher, item)
	}
}

func hashBidder(hasher *stage.Hasher, bidder scene.Bidder) {
	hasher.AddValues(bidder.Name)
	hasher.AddValues(bidder.IsComputer)
	hasher.AddValues(bidder.Status)
	hasher.AddMessages(bidder.Bid)
}
