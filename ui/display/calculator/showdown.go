package calculator

import (
	"image"
	"slices"
	"strings"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
)

const (
	resultLinePitch = 24
	// introLineCount is the row of "Press any key", which the listing writes at the same height in both introductions.
	introLineCount = 5
	// goneOverOffset is how far below the result line the listing writes "has gone over".
	goneOverOffset = 20
)

func (c *Calculator) drawShowdown(content scene.Showdown, current scene.Scene) {
	s := &c.screen
	if content.NameForm != nil {
		c.model.DrawNameForm(s, NameForm{
			Title: s.formatMessage(content.NameForm.Title), Name: content.NameForm.Name,
			Label: s.formatMessage(message.New("calculator.name_label")),
			Help:  s.formatMessage(message.New("calculator.name_help")),
		})
		return
	}
	lines := slices.Clone(content.Lines)
	for i := range lines {
		lines[i].Text = lines[i].Text.MapNames(shortenName)
		if c.isOriginalPace && lines[i].Tone == scene.TonePositive && content.Phase != scene.ShowdownDollar {
			lines[i].Tone = scene.ToneNeutral
		}
	}
	c.drawProgramStatusBar(content.Heading, describeScoreToBeat(content))
	if advice := describeAdvice(content.Advice); !advice.IsZero() {
		c.drawStatusBar(message.Message{}, advice)
	}
	switch {
	case c.isOriginalPace && content.Phase == scene.ShowdownMenu:
		c.model.DrawHome(s)
		c.drawDialog(content.Dialog, current, Dialog{})
	case c.isOriginalPace && content.IntroLines != nil:
		s.drawIntro(content.IntroLines)
		c.drawDialog(content.Dialog, current, Dialog{})
	case content.Phase == scene.ShowdownIntro:
		s.drawIntro(lines)
	case content.Phase == scene.ShowdownDollar:
		s.drawPage(paint.White, lines...)
	case content.Phase == scene.ShowdownFinal:
		c.drawFinalScores(content.Players, lines)
	case content.Phase == scene.ShowdownMenu:
		c.model.DrawDollarWheel(s, listVisibleSlots(content.Wheel))
		s.writeLines(s.LargeFaces, s.ResultY, 0, scene.Line{Text: message.New("calculator.start_hint")})
		c.drawDialog(content.Dialog, current, Dialog{IsWheelShown: true})
	default:
		c.drawTurn(content, current, lines)
	}
}

func (s *Screen) drawIntro(lines []scene.Line) {
	if len(lines) > 0 {
		lines = slices.Insert(slices.Clone(lines), len(lines)-1, make([]scene.Line, max(0, introLineCount-len(lines)))...)
	}
	s.drawPage(yellow, lines...)
}

// drawTurn draws the wheel with its lines, its dialog and the standings.
func (c *Calculator) drawTurn(content scene.Showdown, current scene.Scene, lines []scene.Line) {
	s := &c.screen
	c.model.DrawDollarWheel(s, listVisibleSlots(content.Wheel))
	isGoneOver := len(lines) == 2 && lines[1].Tone == scene.ToneNegative
	switch {
	case s.HasDialogBelowWheel && content.Dialog.IsMenu():
		// The menu covers the lines, so its title takes the score. The status bar has the score to beat.
		if !c.isOriginalPace && len(lines) > 0 {
			menu := *content.Dialog
			menu.Title = message.Join(" ", lines[0].Text, message.New("showdown.question"))
			content.Dialog = &menu
		}
	case s.HasDialogBelowWheel && content.Dialog != nil:
		s.writeLines(s.SmallFaces, s.ResultY-8, 17, lines...)
	case c.isOriginalPace && isGoneOver:
		s.writeLines(s.LargeFaces, s.ResultY+goneOverOffset, 0, lines[1])
	default:
		s.writeLines(s.LargeFaces, s.ResultY, resultLinePitch, lines...)
	}
	standingsBounds := s.SideBounds
	box := c.drawDialog(content.Dialog, current, Dialog{IsWheelShown: true, HasLinesBelow: len(lines) > 0})
	if box.Overlaps(standingsBounds) {
		standingsBounds.Max.Y = box.Min.Y - 2
	}
	if !c.isOriginalPace {
		s.drawStandings(standingsBounds, content.Players, content.ShowProbabilities)
	}
}

// drawDialog draws content, if it is not nil, with the placement fields of dialog.
func (c *Calculator) drawDialog(content *scene.Dialog, current scene.Scene, dialog Dialog) image.Rectangle {
	if content == nil {
		return image.Rectangle{}
	}
	s := &c.screen
	dialog.Title = strings.ReplaceAll(s.formatMessage(content.Title.MapNames(shortenName)), "\n", " ")
	for _, item := range content.Items {
		dialog.Items = append(dialog.Items, s.formatMessage(item))
	}
	dialog.SelectedIndex = content.SelectedIndex
	dialog.CanCancel = current.HasInput(scene.InputCancel)
	dialog.AcceptsText = current.AcceptsText
	return c.model.DrawDialog(s, dialog)
}

func describeScoreToBeat(content scene.Showdown) message.Message {
	if content.ScoreToBeat == 0 || content.Phase != scene.ShowdownWheel {
		return message.Message{}
	}
	return message.New("calculator.score_to_beat").With("Score", content.ScoreToBeat.Describe())
}

func describeAdvice(advice *scene.Advice) message.Message {
	switch {
	case advice == nil:
		return message.Message{}
	case advice.IsWithheld:
		return message.New("calculator.advice_withheld")
	}
	spin := message.Percent(advice.SpinProbability)
	stay := message.Percent(advice.StayProbability)
	if advice.RecommendsSpin {
		return message.New("calculator.advice_spin").With("Spin", spin).With("Stay", stay)
	}
	return message.New("calculator.advice_stay").With("Spin", spin).With("Stay", stay)
}

// shortenName truncates name, so that the rest of a sentence that contains it stays on the screen.
func shortenName(name string) string {
	const maxWidthInEms = 10
	return paint.Style{Font: paint.Semibold, Size: 1}.TruncateText(name, maxWidthInEms)
}
