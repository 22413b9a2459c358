// Package tournament lays out the bracket of a tournament on the Stage. Its heats are scenes of the Showdown.
package tournament

import (
	"slices"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// Layout implements stage.Layout for scene.Bracket.
type Layout struct{}

// AcceptsContent implements stage.Layout.
func (Layout) AcceptsContent(content scene.Content) bool {
	_, ok := content.(scene.Bracket)
	return ok
}

// HashStaticContent implements stage.Layout.
func (Layout) HashStaticContent(hasher *stage.Hasher, s scene.Scene) {
	content := s.Content.(scene.Bracket)
	hasher.AddValues(content.Title, content.Champion)
	hasher.AddLines(content.Lines)
	for _, round := range content.Rounds {
		hasher.AddMessages(round.Name)
		hasher.AddValues(len(round.Heats))
		for _, heat := range round.Heats {
			hasher.AddValues(heat.Players...)
			hasher.AddValues(heat.WinnerIndex, heat.NextHeatIndex)
			hasher.AddValues(heat.IsNext)
		}
	}
}

// BuildLayers implements stage.Layout.
func (Layout) BuildLayers(c *stage.Canvas, s scene.Scene) {
	content := s.Content.(scene.Bracket)
	bounds := stage.DrawHeader(c, message.Verbatim(content.Title), describeProgress(content.Rounds), c.Bounds)
	if content.Champion == "" {
		bracket, panel := stage.SplitBottom(bounds, c.ToPixels(96), c.ToPixels(10))
		drawBracket(c, content.Rounds, bracket)
		stage.DrawPanel(c, panel, c.Theme.PrimaryFill)
		stage.DrawLines(c, content.Lines, panel.Inset(c.ToPixels(20), c.ToPixels(6)), 42)
		return
	}
	bracket, sign := stage.SplitBottom(bounds, c.ToPixels(200), c.ToPixels(10))
	// Two heats a round fit above the sign, so larger rounds are omitted.
	firstIndex := slices.IndexFunc(content.Rounds, func(round scene.Round) bool { return len(round.Heats) <= 2 })
	drawBracket(c, content.Rounds[max(firstIndex, 0):], bracket)
	drawChampion(c, content.Champion, sign)
}

func describeProgress(rounds []scene.Round) message.Message {
	var playedCount, heatCount int
	for _, round := range rounds {
		for _, heat := range round.Heats {
			heatCount++
			if heat.WinnerIndex >= 0 {
				playedCount++
			}
		}
	}
	return message.New("stage_tournament.progress").With("Played", playedCount).With("Total", heatCount)
}

// drawChampion replaces the scene's Lines, which would repeat name.
func drawChampion(c *stage.Canvas, name string, bounds paint.Rect) {
	theme := c.Theme
	trophy, text := stage.SplitLeft(stage.DrawSign(c, bounds, theme.AlertFill), c.ToPixels(150), c.ToPixels(10))
	stage.DrawTrophy(c, trophy.GetCenter(), trophy.H*0.92)
	heading := c.FormatMessage(message.New("stage_tournament.champion"))
	c.NewStyle(theme.HeadingFont, 30, theme.PrimaryText).DrawIn(c.Image, heading, text.Rows(0.02, 0.28))
	stage.DrawName(c, c.NewStyle(theme.HeadingFont, 92, theme.Accent), name, text.Rows(0.28, 1))
}
