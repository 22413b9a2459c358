// Package slide lays out a table or a chart on the Stage.
package slide

import (
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/stage"
)

// Layout implements stage.Layout for scene.Slide.
type Layout struct{}

// AcceptsContent implements stage.Layout.
func (Layout) AcceptsContent(content scene.Content) bool {
	_, ok := content.(scene.Slide)
	return ok
}

// HashStaticContent implements stage.Layout.
func (Layout) HashStaticContent(hasher *stage.Hasher, s scene.Scene) {
	content := s.Content.(scene.Slide)
	hasher.AddMessages(content.Title, content.Note)
	hasher.AddValues(content.PageIndex, content.PageCount, len(content.Columns), len(content.Rows))
	for _, column := range content.Columns {
		hasher.AddMessages(column.Title)
		hasher.AddValues(column.IsNumeric)
	}
	for _, row := range content.Rows {
		hasher.AddMessages(row...)
	}
	hasher.AddValues(content.HighlightedRowIndexes...)
	hashChart(hasher, content.Chart)
}

// BuildLayers implements stage.Layout.
func (Layout) BuildLayers(c *stage.Canvas, s scene.Scene) {
	content := s.Content.(scene.Slide)
	var pageLabel message.Message
	if content.PageCount > 1 {
		pageLabel = message.New("projector.page").With("Number", content.PageIndex+1).With("Total", content.PageCount)
	}
	bounds := stage.DrawHeader(c, content.Title, pageLabel, c.Bounds)
	if content.Chart != nil {
		drawChart(c, content.Chart, bounds)
		return
	}
	stage.DrawPanel(c, bounds, c.Theme.PanelFill)
	bounds = bounds.Inset(c.ToPixels(14), c.ToPixels(10))
	if len(content.Rows) == 0 {
		stage.DrawLines(c, scene.NewLines(content.Note), bounds, 36)
		return
	}
	if !content.Note.IsZero() {
		rest, noteBounds := stage.SplitBottom(bounds, c.ToPixels(50), c.ToPixels(4))
		style := c.NewStyle(c.Theme.BodyFont, 19, c.Theme.SecondaryText)
		style.DrawWrapped(c.Image, c.FormatMessage(content.Note), noteBounds, 1)
		bounds = rest
	}
	drawTable(c, content, bounds)
}
