package diagrams

import (
	"image"
	"image/draw"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display"
	"spinoff/ui/display/paint"
)

// DrawLessonBoard fills bounds with a menu, a question or a lesson's results.
func DrawLessonBoard(dst *image.RGBA, bounds image.Rectangle, board *scene.GuessBoard, localizer message.Localizer) {
	dst = paint.ClipImage(dst, bounds)
	content, ok := drawBoard(dst, bounds)
	if !ok {
		return
	}
	fontSize := min(content.H/13, content.W/22)
	drawText := func(text message.Message, style paint.Style, textBounds paint.Rect) {
		style.DrawWrapped(dst, localizer.FormatMessage(text), textBounds, style.Size/3)
	}
	drawText(board.Title, newTextStyle(0.8*fontSize).WithColor(secondaryTextColor), content.Rows(0, 0.09))
	switch {
	case board.Results != nil:
		area := content.Rows(0.1, 0.81).SnapToPixels().Pixels()
		viewport := display.Viewport{Size: area.Size(), IsDark: true, Localizer: localizer}
		draw.Draw(dst, area, BuildResultsChart(board.Results, localizer).Paint(nil, viewport), image.Point{}, draw.Src)
		drawText(board.Note, newTextStyle(0.7*fontSize), content.Rows(0.83, 1))
	case len(board.MenuItems) > 0:
		drawMenu(dst, content.Rows(0.11, 0.89), board, fontSize, localizer)
		drawText(board.Note, newTextStyle(0.6*fontSize).WithColor(secondaryTextColor), content.Rows(0.91, 1))
	default:
		drawText(board.Question, newTextStyle(1.1*fontSize), content.Rows(0.1, 0.46))
		drawText(board.Answer, newTextStyle(0.95*fontSize).WithColor(highlightColor), content.Rows(0.48, 1))
	}
}

// drawMenu fills the row of the selected item, so that colour is not the only cue.
func drawMenu(
	dst *image.RGBA,
	bounds paint.Rect,
	board *scene.GuessBoard,
	fontSize float64,
	localizer message.Localizer,
) {
	bounds = bounds.Inset(max(0, bounds.W-16*fontSize)/2, 0)
	itemCount := float64(len(board.MenuItems))
	for i, label := range board.MenuItems {
		row := bounds.Rows(float64(i)/itemCount, float64(i+1)/itemCount)
		style := newTextStyle(fontSize)
		if i == board.SelectedIndex {
			paint.DrawRoundRect(dst, row, fontSize/3, highlightColor)
			style.Color = activeTextColor
		}
		style.DrawIn(dst, localizer.FormatMessage(label), row.Inset(fontSize/2, 0))
	}
}
