package calculator

import (
	"image"
	"slices"
	"strings"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
)

// Choice is an input with the label of its function key.
type Choice struct {
	Label string
	Input scene.Input
}

// drawShow draws a scene of the whole show. A pricing game shows its caption.
func (c *Calculator) drawShow(content scene.ShowContent, current scene.Scene) {
	frame := content.GetFrame()
	s := &c.screen
	switch content := content.(type) {
	case scene.ShowCard:
		c.drawShowCard(content)
	case scene.ShowBoard:
		c.drawShowBoard(content)
	case scene.OneBid:
		c.drawShowStatusBar(frame, !content.Item.Price.IsZero())
		c.model.DrawBidTable(s, s.newOneBidTable(content, current.AcceptsText))
		c.drawHostLines(current, s.BidTableBounds.Max.Y+2, frame.Lines, frame.Advice)
	case scene.Showcase:
		c.drawShowStatusBar(frame, !content.Packages[0].Price.IsZero())
		c.model.DrawBidTable(s, s.newShowcaseTable(content, current.AcceptsText))
		c.drawHostLines(current, s.BidTableBounds.Max.Y+2, frame.Lines, frame.Advice)
	default:
		c.drawShowStatusBar(frame, false)
		c.drawHostLines(current, s.BidTableBounds.Min.Y, splitCaption(s.formatMessage(current.Caption.MapNames(shortenName))),
			frame.Advice)
	}
}

// splitCaption returns a line for each of the parts of caption that a middle dot separates.
func splitCaption(caption string) (lines []scene.Line) {
	for part := range strings.SplitSeq(caption, " · ") {
		lines = append(lines, scene.Line{Text: message.Verbatim(part)})
	}
	return lines
}

// drawShowStatusBar names the game and the round. While a price is shown, the note replaces the round.
func (c *Calculator) drawShowStatusBar(frame scene.ShowFrame, hasPrice bool) {
	switch {
	case hasPrice && !frame.Note.IsZero():
		c.drawStatusBar(frame.Heading, frame.Note)
	case frame.Progress.IsZero():
		c.drawStatusBar(message.Message{}, frame.Heading)
	default:
		c.drawStatusBar(frame.Heading, frame.Progress)
	}
}

// drawHostLines draws the function keys, and writes lines and advice between top and them.
func (c *Calculator) drawHostLines(current scene.Scene, top int, lines []scene.Line, advice message.Message) {
	s := &c.screen
	var choices []Choice
	if !current.IsResultPending {
		for _, available := range current.AvailableInputs {
			choices = append(choices, Choice{s.formatMessage(available.Label), available.Input})
		}
	}
	bottom := c.model.DrawFunctionKeys(s, choices)
	lines = append(slices.Clone(lines), scene.Line{Text: advice, Tone: scene.TonePositive})
	s.writeParagraph(SliceRows(s.PageBounds, top, bottom-top), lines...)
}

// writeNote writes note at the bottom of the page, and returns the rest of the page.
func (s *Screen) writeNote(note message.Message) (rest image.Rectangle) {
	const height = 14
	rest = s.PageBounds
	if !note.IsZero() {
		rest.Max.Y -= height
		s.WriteText(s.SmallFaces, s.formatMessage(note), SliceRows(rest, rest.Max.Y, height), paint.AlignRight, noteColor)
	}
	return rest
}

// drawShowCard draws a yellow page, as the Showdown's introduction is.
func (c *Calculator) drawShowCard(content scene.ShowCard) {
	s := &c.screen
	c.drawStatusBar(message.Message{}, content.Progress)
	s.drawPage(yellow, scene.Line{Text: content.Heading, Tone: scene.ToneNegative})
	bounds := s.writeNote(content.Note)
	bounds.Min.Y += s.LinePitch + 2
	players := scene.Line{Text: message.List(message.Names(content.PlayerNames)), Tone: scene.TonePositive}
	s.writeParagraph(bounds, append(slices.Clone(content.Lines), players)...)
}

// drawShowBoard lists the winnings, as the Showdown's final scores are.
func (c *Calculator) drawShowBoard(content scene.ShowBoard) {
	s := &c.screen
	c.drawStatusBar(message.Message{}, content.Note)
	s.drawPage(paint.White, scene.Line{Text: content.Heading})
	pitch := min(s.TablePitch, s.TableBounds.Dy()/max(1, len(content.Rows)))
	faces := s.LargeFaces.fitHeight(pitch)
	for _, row := range content.Rows {
		faces = faces.FitWidth(s.TableBounds.Dx()/2, s.formatMessage(row.Total))
	}
	for i, row := range content.Rows {
		bounds := SliceRows(s.TableBounds, s.TableBounds.Min.Y+i*pitch, pitch)
		if row.IsLeading {
			s.FillRect(SliceColumns(bounds, 0, s.Size.X), highlightColor)
		}
		bounds.Max.X -= 4
		s.WritePair(faces, row.Name, s.formatMessage(row.Total), bounds, paint.Black, Green)
	}
	bounds := s.PageBounds
	bounds.Min.Y = s.TableBounds.Min.Y + len(content.Rows)*pitch
	s.writeParagraph(bounds, content.Lines...)
}
