package calculator

import (
	"strconv"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
)

// drawBracket shows only the next heat, as a whole tournament does not fit on these screens.
func (c *Calculator) drawBracket(content scene.Bracket) {
	c.drawStatusBar(message.New("calculator.tournament_title"), message.Message{})
	lines := scene.NewLines(message.Verbatim(content.Title))
	background := paint.White
	if content.Champion != "" {
		lines = append(lines,
			scene.Line{},
			scene.Line{Text: message.New("calculator.champion")},
			scene.Line{Text: message.Verbatim(shortenName(content.Champion)), Tone: scene.TonePositive},
			scene.Line{})
		background = yellow
	} else {
		lines = append(lines, describeNextHeat(content.Rounds)...)
	}
	s := &c.screen
	s.drawPage(background, lines...)
	for i, line := range content.Lines {
		const pitch = 18
		row := SliceRows(s.PageBounds, s.PageBounds.Max.Y-(len(content.Lines)-i)*pitch, pitch)
		s.WriteText(s.SmallFaces, s.formatMessage(line.Text), row, paint.AlignLeft, getToneColor(line.Tone))
	}
}

func describeNextHeat(rounds []scene.Round) []scene.Line {
	for _, round := range rounds {
		for _, heat := range round.Heats {
			if !heat.IsNext {
				continue
			}
			heading := message.New("calculator.next_heat").With("Heat", heat.Name.Or(round.Name))
			lines := []scene.Line{{Text: heading, Tone: scene.TonePositive}}
			for seat, name := range heat.Players {
				text := strconv.Itoa(seat+1) + ". " + shortenName(name)
				lines = append(lines, scene.Line{Text: message.Verbatim(text)})
			}
			return lines
		}
	}
	return nil
}
