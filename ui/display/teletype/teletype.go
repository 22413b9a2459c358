// Package teletype prints GUESS in capitals on a roll of paper, as a Model 33 did.
package teletype

import (
	"image"
	"slices"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display"
	"spinoff/ui/display/bezel"
	"spinoff/ui/display/paint"
)

type teletype struct {
	layout layout
	// body is the device with blank paper, from which regions of image are restored.
	body  bezel.Case
	image *image.RGBA
	// rows are the visible rows from the bottom up, and drawnRows those that image currently shows.
	rows, drawnRows []textRow
	diagrams        diagramState
	board           boardCache
	messages        display.MessageCache
	hitRegions      []display.HitRegion
}

// New returns the display.
func New() display.Display { return &teletype{} }

// RenderScene implements display.Display.
func (t *teletype) RenderScene(s scene.Scene, viewport display.Viewport) display.Frame {
	if t.messages.SetLocalizer(viewport.Localizer) {
		t.diagrams.isValid = false
		t.board = boardCache{}
	}
	content, ok := s.Content.(scene.Guess)
	if !ok {
		content.Paper = []scene.PaperLine{{Text: t.messages.FormatMessage(s.Caption)}}
	}
	if content.Board != nil {
		return display.Frame{Image: t.board.renderBoard(content.Board, viewport.Size, &t.messages)}
	}
	t.board = boardCache{}
	t.fitViewport(viewport, content)
	l := &t.layout

	paper := newPrintout(content, s.TypedText)
	maxScrollOffset := paper.computeMaxScrollOffset(l.rowCount)
	scrollOffset := min(max(viewport.ScrollOffset, 0), maxScrollOffset)
	t.rows = paper.appendVisibleRows(t.rows[:0], scrollOffset, l.rowCount+1)
	t.drawChangedRows()

	paint.CopyArea(t.image, t.body.Image, l.rail.Union(l.plate))
	plateText := content.NextHeading.Or(content.Heading)
	if scrollOffset > 0 {
		plateText = message.New("teletype.scroll_offset").With("Count", scrollOffset)
	} else if len(t.rows) > 0 {
		l.drawPrintHead(t.image, t.rows[0], content.UnprintedCount)
	}
	l.drawPlateText(t.image, t.messages.FormatMessage(plateText))
	t.diagrams.updateDiagrams(t.image, l, content, &t.messages)

	t.body.ShowPressedKey(t.image, viewport.PressedKeyID)
	t.hitRegions = t.body.AppendHitRegions(t.hitRegions[:0], s, bezel.MapKey, l.paper)
	return display.Frame{Image: t.image, HitRegions: t.hitRegions, MaxScrollOffset: maxScrollOffset}
}

func (t *teletype) fitViewport(viewport display.Viewport, content scene.Guess) {
	if l := computeLayout(viewport.Size, content.ShowFlowchart, content.ShowNumberLine); l != t.layout {
		t.layout, t.body = l, bezel.Case{}
	}
	if t.body.FitViewport(viewport, t.layout.drawDevice) {
		background := t.body.Image
		t.image = &image.RGBA{Pix: slices.Clone(background.Pix), Stride: background.Stride, Rect: background.Rect}
		t.drawnRows = nil
		t.diagrams.isValid = false
	}
}

// drawChangedRows draws the rows that differ from the last frame's.
func (t *teletype) drawChangedRows() {
	for i := range max(len(t.rows), len(t.drawnRows)) {
		if i < len(t.rows) && i < len(t.drawnRows) && t.rows[i] == t.drawnRows[i] {
			continue
		}
		bounds := t.layout.getRowBounds(i)
		paint.CopyArea(t.image, t.body.Image, bounds)
		if i < len(t.rows) {
			t.layout.drawRow(paint.ClipImage(t.image, bounds), t.rows[i], bounds.Max.Y)
		}
	}
	t.drawnRows = append(t.drawnRows[:0], t.rows...)
}
