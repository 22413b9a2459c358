package diagrams

import (
	"image"
	"image/color"
	"math"
	"slices"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
)

type numberLine struct {
	dst       *image.RGBA
	localizer message.Localizer
	// fullAxis spans [1, Limit], and remainingAxis [Low, High].
	fullAxis, remainingAxis axis
	fontSize, strokeWidth   float64
}

// DrawNumberLine fills bounds with the full range and its tries, above an enlargement of the remaining range.
// It suits an aspect ratio of 3:1 to 5:1.
func DrawNumberLine(dst *image.RGBA, bounds image.Rectangle, guess scene.Guess, localizer message.Localizer) {
	dst = paint.ClipImage(dst, bounds)
	content, ok := drawBoard(dst, bounds)
	if !ok {
		return
	}
	content = content.Inset(0, max(0, content.H-content.W/2.5)/2)
	fontSize := math.Round(min(content.H/8, content.W/26))
	if guess.Limit < 1 || guess.Low > guess.High {
		text := localizer.FormatMessage(message.New("diagrams.no_limit"))
		newTextStyle(fontSize).WithColor(secondaryTextColor).DrawIn(dst, text, content)
		return
	}
	content = content.Inset(fontSize/2, 0)
	line := numberLine{
		dst:           dst,
		localizer:     localizer,
		fullAxis:      axis{1, guess.Limit, content.X, content.W, content.Y + 0.38*content.H},
		remainingAxis: axis{guess.Low, guess.High, content.X, content.W, content.Y + 0.58*content.H},
		fontSize:      fontSize,
		strokeWidth:   max(1.5, fontSize/8),
	}
	newTextStyle(1.1*fontSize).DrawIn(dst, localizer.FormatMessage(describeProgress(guess)), content.Rows(0, 0.17))
	paint.DrawLine(dst, line.strokeWidth, secondaryTextColor, line.fullAxis.getStartPoint(), line.fullAxis.getEndPoint())
	if !guess.IsContradictory {
		line.highlightRemainingRange()
		line.drawRemainingRange(guess.ComputerGuess)
	}
	line.drawTries(guess.Tries)
	if len(guess.Tries) > 0 {
		style := newTextStyle(fontSize).WithColor(getTryColor(guess.Tries[len(guess.Tries)-1]))
		style.DrawIn(dst, localizer.FormatMessage(describeLastTry(guess.Tries)), content.Rows(0.84, 1))
	}
}

func getTryColor(try scene.Try) color.RGBA {
	if try.IsRedundant {
		return redundantColor
	}
	return nodeStyles[try.Result].color
}

func (n numberLine) newLabelRow(rowAxis axis, baselineOffset, fontSize float64) labelRow {
	return labelRow{
		dst: n.dst, localizer: n.localizer, axis: rowAxis, baseline: rowAxis.y + baselineOffset, fontSize: fontSize,
	}
}

func (n numberLine) highlightRemainingRange() {
	full := n.fullAxis
	remaining := n.remainingAxis
	margin := max(full.getIntervalWidth(), n.strokeWidth) / 2
	start := paint.Point{X: full.getX(remaining.low) - margin, Y: full.y}
	end := paint.Point{X: full.getX(remaining.high) + margin, Y: full.y}
	paint.DrawPolygon(n.dst, paint.FadeColor(highlightColor, 0.13),
		start, end, remaining.getEndPoint(), remaining.getStartPoint())
	paint.DrawLine(n.dst, 2*n.strokeWidth, highlightColor, start, end)
}

// drawTries marks each try. The priority of labels is the last try, the ends of the axis, and then earlier tries.
func (n numberLine) drawTries(tries []scene.Try) {
	labels := n.newLabelRow(n.fullAxis, -0.6*n.fontSize, 0.85*n.fontSize)
	markRadius := n.fontSize / 3
	for i, try := range slices.Backward(tries) {
		tryColor := getTryColor(try)
		if try.IsRedundant {
			n.drawCross(paint.Point{X: n.fullAxis.getX(try.Number), Y: n.fullAxis.y}, markRadius, tryColor)
		} else {
			n.fullAxis.drawTick(n.dst, try.Number, markRadius, n.strokeWidth, tryColor)
		}
		labels.drawLabel(try.Number, tryColor)
		if i == len(tries)-1 {
			labels.drawEndLabels(secondaryTextColor)
		}
	}
	labels.drawEndLabels(secondaryTextColor)
}

func (n numberLine) drawCross(center paint.Point, radius float64, strokeColor color.RGBA) {
	for _, dy := range [...]float64{radius, -radius} {
		paint.DrawLine(n.dst, n.strokeWidth, strokeColor,
			paint.Point{X: center.X - radius, Y: center.Y - dy}, paint.Point{X: center.X + radius, Y: center.Y + dy})
	}
}

func (n numberLine) drawRemainingRange(computerGuess int64) {
	remaining := n.remainingAxis
	paint.DrawLine(n.dst, 1.5*n.strokeWidth, highlightColor, remaining.getStartPoint(), remaining.getEndPoint())
	remaining.drawTick(n.dst, remaining.low, n.fontSize/3, n.strokeWidth, highlightColor)
	remaining.drawTick(n.dst, remaining.high, n.fontSize/3, n.strokeWidth, highlightColor)
	labels := n.newLabelRow(remaining, 1.4*n.fontSize, n.fontSize)
	labels.drawEndLabels(highlightColor)
	if intervalWidth := remaining.getIntervalWidth(); intervalWidth >= 3*n.strokeWidth {
		labelWidth := newTextStyle(n.fontSize).MeasureWidth(n.localizer.FormatMessage(message.Integer(remaining.high)))
		hasLabels := intervalWidth >= labelWidth+n.fontSize/2
		for number := remaining.low + 1; number < remaining.high; number++ {
			remaining.drawTick(n.dst, number, n.fontSize/5, n.strokeWidth*0.7, highlightColor)
			if hasLabels && number != computerGuess {
				labels.drawLabel(number, highlightColor)
			}
		}
	}
	if computerGuess > 0 {
		paint.DrawCircle(n.dst, paint.Point{X: remaining.getX(computerGuess), Y: remaining.y}, n.fontSize/3, textColor)
		labels.drawLabel(computerGuess, textColor)
	}
}
