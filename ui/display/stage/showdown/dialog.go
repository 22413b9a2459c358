package showdown

import (
	"slices"
	"strconv"
	"strings"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// appendTitleLines returns a copy of lines, followed by each line of dialog.Title that is not already shown.
func appendTitleLines(c *stage.Canvas, lines []scene.Line, dialog *scene.Dialog) []scene.Line {
	lines = slices.Clip(lines)
	for text := range strings.SplitSeq(c.FormatMessage(dialog.Title), "\n") {
		isDuplicate := func(line scene.Line) bool { return c.FormatMessage(line.Text) == text }
		if text != "" && !slices.ContainsFunc(lines, isDuplicate) {
			lines = append(lines, scene.Line{Text: message.Verbatim(text)})
		}
	}
	return lines
}

func drawModalDialog(c *stage.Canvas, dialog *scene.Dialog) {
	stage.DrawScrim(c)
	bounds := stage.ShrinkRect(c.Bounds, c.ToPixels(560), c.ToPixels(190+50*float64(len(dialog.Items))))
	stage.DrawPanel(c, bounds, c.Theme.PanelFill)
	drawDialog(c, dialog, bounds.Inset(c.ToPixels(22), c.ToPixels(18)))
}

// drawDialog draws a message above its button, or a menu below its title.
func drawDialog(c *stage.Canvas, dialog *scene.Dialog, bounds paint.Rect) {
	titleLines := appendTitleLines(c, nil, dialog)
	if !dialog.IsMenu() {
		title, button := stage.SplitBottom(bounds, c.ToPixels(46), c.ToPixels(10))
		stage.DrawLines(c, titleLines, title, 42)
		drawContinueButton(c, message.Message{}, button)
		return
	}
	title, items := stage.SplitTop(bounds, min(c.ToPixels(46), bounds.H/4), c.ToPixels(8))
	stage.DrawLines(c, titleLines, title, 30)
	items = stage.ShrinkRect(items, items.W, c.ToPixels(float64(len(dialog.Items))*70))
	drawMenu(c, dialog, stage.NewColumn(items, len(dialog.Items), c.ToPixels(7)))
}

// drawQuestion draws a choice: from the top, the lines, the advice if any, and the answers in two columns.
func drawQuestion(c *stage.Canvas, content scene.Showdown, bounds paint.Rect) {
	lines := content.Lines
	fullHeight := bounds.H
	if dialog := content.Dialog; dialog != nil {
		lines = appendTitleLines(c, lines, dialog)
		itemCount := len(dialog.Items)
		rowCount := max(1, (itemCount+1)/2)
		buttonsHeight := min(fullHeight*0.24*float64(rowCount), fullHeight*0.6)
		var buttons paint.Rect
		bounds, buttons = stage.SplitBottom(bounds, buttonsHeight, c.ToPixels(8))
		if dialog.IsMenu() {
			drawMenu(c, dialog, stage.Grid{
				Bounds:    buttons.Translate(0, -c.ToPixels(3)),
				CellCount: itemCount, ColumnCount: min(itemCount, 2),
				GapX: c.ToPixels(12), GapY: c.ToPixels(6),
			})
		} else {
			drawContinueButton(c, message.Message{}, buttons)
		}
	}
	if content.Advice != nil {
		var adviceBounds paint.Rect
		bounds, adviceBounds = stage.SplitBottom(bounds, fullHeight*0.31, c.ToPixels(4))
		drawAdvice(c, *content.Advice, adviceBounds.Translate(0, -c.ToPixels(2)))
	}
	stage.DrawLines(c, lines, bounds, 44)
}

func drawMenu(c *stage.Canvas, dialog *scene.Dialog, grid stage.Grid) {
	for i, item := range dialog.Items {
		bounds := grid.GetCell(i)
		drawMenuItem(c, strconv.Itoa(i+1), c.FormatMessage(item), bounds, i == dialog.SelectedIndex)
		c.AddHitRegion(bounds, scene.SelectItem(i))
	}
}

func drawMenuItem(c *stage.Canvas, shortcut, label string, bounds paint.Rect, isSelected bool) {
	theme := c.Theme
	keyWidth := min(bounds.H*0.6, c.ToPixels(34))
	keyBounds, labelBounds := stage.SplitLeft(bounds.Inset(c.ToPixels(8), 0), keyWidth, c.ToPixels(8))
	keyCenter := keyBounds.GetCenter()
	keyStyle := c.NewStyle(theme.HeadingFont, 22, theme.PrimaryText)
	labelStyle := c.NewStyle(theme.HeadingFont, 32, theme.PrimaryText).WithAlignment(paint.AlignLeft)
	if isSelected {
		// The outline and the filled key mark the selection without relying on colour.
		outlineWidth := c.ToPixels(3)
		outlineRadius := stage.GetPanelRadius(c, bounds) + outlineWidth
		stage.DrawPanel(c, bounds, theme.AccentFill)
		paint.DrawOutline(c.Image, bounds.Inset(-outlineWidth, -outlineWidth), outlineRadius, outlineWidth, theme.PrimaryText)
		paint.DrawCircle(c.Image, keyCenter, keyBounds.W/2, theme.InverseText)
		keyStyle.Color = theme.AccentFill[0]
		labelStyle.Color = theme.InverseText
	} else {
		stage.DrawPanel(c, bounds, theme.PrimaryFill)
		paint.DrawRing(c.Image, keyCenter, keyBounds.W/2, c.ToPixels(1.5), theme.SecondaryText)
	}
	keyStyle.DrawIn(c.Image, shortcut, keyCenter.Square(keyBounds.W*0.42))
	labelStyle.DrawIn(c.Image, label, labelBounds.Inset(0, bounds.H*0.12))
}

// drawContinueButton centres a button in row. An empty label is shown as "OK".
func drawContinueButton(c *stage.Canvas, label message.Message, row paint.Rect) {
	bounds := stage.ShrinkRect(row, c.ToPixels(190), row.H)
	stage.DrawPanel(c, bounds, c.Theme.AccentFill)
	text := c.FormatMessage(label.Or(message.New("stage_showdown.ok")))
	c.NewStyle(c.Theme.HeadingFont, 30, c.Theme.InverseText).DrawIn(c.Image, text, bounds.Inset(c.ToPixels(10), 0))
	c.AddHitRegion(bounds, scene.InputContinue)
}
