// Package guess lays out the game GUESS on the Stage.
package guess

import (
	"math"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/diagrams"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// Layout implements stage.Layout for scene.Guess.
type Layout struct{}

// AcceptsContent implements stage.Layout.
func (Layout) AcceptsContent(content scene.Content) bool {
	_, ok := content.(scene.Guess)
	return ok
}

// HashStaticContent implements stage.Layout.
func (Layout) HashStaticContent(hasher *stage.Hasher, s scene.Scene) {
	content := s.Content.(scene.Guess)
	hasher.AddMessages(content.Heading)
	hasher.AddLines(content.Lines)
	hasher.AddValues(content.Limit, content.Low, content.High, content.ComputerGuess)
	hasher.AddValues(content.Tries...)
	hasher.AddValues(content.LinesFormSentence, content.ShowNumberLine, content.ShowFlowchart, content.IsContradictory)
	hasher.AddValues(content.ActiveNode, content.SelectedAnswer)
	if board := content.Board; board != nil {
		hasher.AddMessages(board.Title, board.Question, board.Answer, board.Note)
		hasher.AddMessages(board.MenuItems...)
		hasher.AddValues(board.SelectedIndex)
		if results := board.Results; results != nil {
			hasher.AddValues(results.TeamNames...)
			hasher.AddValues(results.TeamAverages...)
			hasher.AddValues(results.ClassAverage, results.OptimalAverage)
		}
	}
}

// BuildLayers implements stage.Layout.
func (Layout) BuildLayers(c *stage.Canvas, s scene.Scene) {
	content := s.Content.(scene.Guess)
	if content.Board != nil {
		diagrams.DrawLessonBoard(c.Image, c.Bounds.SnapToPixels().Pixels(), content.Board, c)
		return
	}
	var badge message.Message
	if content.Limit > 0 {
		badge = message.New("stage_guess.range").With("Limit", content.Limit)
	}
	bounds := stage.DrawHeader(c, content.Heading, badge, c.Bounds)
	var diagram paint.Rect
	if content.ShowFlowchart {
		bounds, diagram = stage.SplitRight(bounds, min(bounds.H*0.55, bounds.W*0.34), c.ToPixels(14))
		diagrams.DrawFlowchart(c.Image, diagram.SnapToPixels().Pixels(), content.ActiveNode, c)
	}
	if content.ShowNumberLine {
		bounds, diagram = stage.SplitBottom(bounds, min(bounds.W/3.4, bounds.H*0.36), c.ToPixels(12))
		diagrams.DrawNumberLine(c.Image, diagram.SnapToPixels().Pixels(), content, c)
	}
	sign, tries := stage.SplitBottom(bounds, min(c.ToPixels(84), bounds.H*0.21), c.ToPixels(16))
	drawTries(c, content.Tries, tries)
	drawReply(c, s, content, sign)
}

// drawReply draws Lines above the number that was found, the computer's guess or the typed text.
func drawReply(c *stage.Canvas, s scene.Scene, content scene.Guess, sign paint.Rect) {
	tries := content.Tries
	isSolved := len(tries) > 0 && tries[len(tries)-1].Result == scene.NodeCorrect
	fill := c.Theme.PrimaryFill
	if isSolved {
		fill = c.Theme.PositiveFill
	} else if s.Effect == scene.EffectBust {
		fill = c.Theme.AlertFill
		c.SetShakeBounds(sign)
	}
	bounds := stage.DrawSign(c, sign, fill).Inset(c.ToPixels(6), c.ToPixels(4))
	textBounds := bounds.Rows(0, 0.54)
	numberBounds := bounds.Rows(0.56, 0.94)
	switch {
	case isSolved && s.TypedText == "":
		drawLargeNumber(c, message.Integer(tries[len(tries)-1].Number), numberBounds)
	case content.ComputerGuess > 0:
		question := message.New("stage_guess.computer_guess").With("Number", content.ComputerGuess)
		if content.SelectedAnswer != scene.NodeStart {
			var answerBounds paint.Rect
			numberBounds, answerBounds = stage.SplitRight(numberBounds, numberBounds.W/2, c.ToPixels(12))
			drawSelectedAnswer(c, content.SelectedAnswer, answerBounds)
		}
		drawLargeNumber(c, question, numberBounds)
	case s.AcceptsText && (s.Effect != scene.EffectBust || s.TypedText != ""):
		stage.DrawTextField(c, s.TypedText, stage.ShrinkRect(numberBounds, c.ToPixels(520), numberBounds.H))
	default:
		textBounds = bounds
	}
	style := stage.ParagraphStyle{MaxSize: 66, IsUniform: content.LinesFormSentence, Color: c.Theme.PrimaryText}
	stage.DrawParagraph(c, content.Lines, textBounds, style)
}

func drawLargeNumber(c *stage.Canvas, number message.Message, bounds paint.Rect) {
	style := c.NewStyle(c.Theme.HeadingFont, 150, c.Theme.Accent)
	stage.DrawUntruncatedText(c.Image, style, c.FormatMessage(number), bounds.Inset(0, -bounds.H*0.15))
}

func drawSelectedAnswer(c *stage.Canvas, answer scene.FlowchartNode, bounds paint.Rect) {
	label, fill := getResultStyle(c.Theme, answer)
	bounds = stage.ShrinkRect(bounds, min(0.9*bounds.W, c.ToPixels(380)), min(bounds.H, c.ToPixels(110)))
	stage.DrawCard(c, bounds, fill)
	style := c.NewStyle(c.Theme.HeadingFont, 64, c.Theme.PrimaryText)
	stage.DrawUntruncatedText(c.Image, style, c.FormatMessage(label), bounds.Inset(c.ToPixels(14), c.ToPixels(4)))
}

// drawTries draws as many of the latest tries as fit in row.
func drawTries(c *stage.Canvas, tries []scene.Try, row paint.Rect) {
	if len(tries) == 0 {
		return
	}
	numberStyle := c.NewStyle(c.Theme.HeadingFont, 36, c.Theme.PrimaryText)
	cellWidth := c.ToPixels(104)
	for _, try := range tries {
		textWidth := numberStyle.MeasureWidth(c.FormatMessage(message.Integer(try.Number)))
		cellWidth = max(cellWidth, min(textWidth+c.ToPixels(24), c.ToPixels(240)))
	}
	visibleCount := min(len(tries), max(1, int(math.Round(row.W/cellWidth))))
	gap := c.ToPixels(8)
	grid := stage.NewRow(stage.ShrinkRect(row, float64(visibleCount)*(cellWidth+gap), row.H), visibleCount, gap)
	firstIndex := len(tries) - visibleCount
	for i, try := range tries[firstIndex:] {
		drawTry(c, try, firstIndex+i+1, numberStyle, grid.GetCell(i))
	}
}

// drawTry draws the number and the result of try, tagged with ordinal, which counts from 1.
func drawTry(c *stage.Canvas, try scene.Try, ordinal int, numberStyle paint.Style, cell paint.Rect) {
	theme := c.Theme
	result, fill := getResultStyle(theme, try.Result)
	stage.DrawPanel(c, cell, fill)
	bounds := cell.Inset(c.ToPixels(7), c.ToPixels(3))
	stage.DrawUntruncatedText(c.Image, numberStyle, c.FormatMessage(message.Integer(try.Number)), bounds.Rows(0.1, 0.7))
	resultStyle := c.NewStyle(theme.BodyFont, 19, theme.PrimaryText)
	stage.DrawUntruncatedText(c.Image, resultStyle, c.FormatMessage(result), bounds.Rows(0.66, 1))
	tag := message.Integer(ordinal)
	tagFill := theme.Highlight
	if try.IsRedundant {
		tag = message.New("stage_guess.redundant_try").With("Ordinal", ordinal)
		tagFill = theme.Accent
	}
	anchor := paint.Point{X: cell.X - c.ToPixels(2), Y: cell.Y}
	stage.DrawTag(c, c.FormatMessage(tag), anchor, c.ToPixels(18), paint.AlignLeft, tagFill)
}

func getResultStyle(theme *stage.Theme, result scene.FlowchartNode) (label message.Message, fill stage.Gradient) {
	switch result {
	case scene.NodeTooLow:
		return message.New("stage_guess.too_low"), theme.PrimaryFill
	case scene.NodeTooHigh:
		return message.New("stage_guess.too_high"), theme.AlertFill
	default:
		return message.New("stage_guess.correct"), theme.PositiveFill
	}
}
