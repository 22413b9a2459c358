// Package draw lays out a random sample, a raffle or a split into teams on the Stage.
package draw

import (
	"spinoff/game/picture"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// Layout implements stage.Layout for scene.Draw.
type Layout struct{}

// AcceptsContent implements stage.Layout.
func (Layout) AcceptsContent(content scene.Content) bool {
	_, ok := content.(scene.Draw)
	return ok
}

// HashStaticContent implements stage.Layout.
func (Layout) HashStaticContent(hasher *stage.Hasher, s scene.Scene) {
	content := s.Content.(scene.Draw)
	hasher.AddMessages(content.Title, content.Prompt, content.Heading, content.PublicValue.Source)
	hasher.AddValues(content.Fingerprint)
	hasher.AddValues(content.PublicValue.Numbers...)
	hasher.AddValues(int(content.Phase), content.RevealedCount, content.TotalCount, len(content.Teams))
	hasher.AddValues(content.PublicValue.NumberCount, content.PageIndex, content.PageCount)
	hasher.AddValues(content.PrizePicture)
	hasher.AddValues(content.IsRolling, content.PublicValue.IsDice, content.IsGrandPrize, content.IsOrder)
	hasher.AddLines(content.Lines)
	hashWinners(hasher, content.PreviousWinners, true)
	hashWinners(hasher, content.Winners, !content.IsRolling)
	for _, team := range content.Teams {
		hasher.AddMessages(team.Name)
		hasher.AddValues(team.Members...)
		hasher.AddValues(team.Index)
	}
}

func hashWinners(hasher *stage.Hasher, winners []scene.Winner, includeNames bool) {
	// The fields are hashed as one value, since there are up to 100 winners in every frame.
	type staticFields struct {
		number                          int
		prize, replacedName             string
		isTicket, hasNote, isGrandPrize bool
		picture                         *picture.Picture
	}
	hasher.AddValues(len(winners))
	for i := range winners {
		winner := &winners[i]
		hasNote := !winner.Note.IsZero()
		hasher.AddValues(staticFields{
			winner.Number, winner.Prize, winner.ReplacedName, winner.IsTicket, hasNote, winner.IsGrandPrize, winner.Picture,
		})
		if hasNote {
			hasher.AddMessages(winner.Note)
		}
		if includeNames {
			hasher.AddMessages(winner.Name)
		}
	}
}

// BuildLayers implements stage.Layout.
func (Layout) BuildLayers(c *stage.Canvas, s scene.Scene) {
	content := s.Content.(scene.Draw)
	drawHeader := func() paint.Rect { return stage.DrawHeader(c, content.Title, describeProgress(content), c.Bounds) }
	switch content.Phase {
	case scene.DrawPrompt:
		drawPromptPhase(c, s, content, drawHeader())
	case scene.DrawReady:
		if content.PublicValue.NumberCount > 0 {
			drawSealedPhase(c, content, drawHeader())
		} else {
			drawTitleSlide(c, content)
		}
	case scene.DrawLocked:
		drawLockedPhase(c, s, content, drawHeader())
	case scene.DrawPrize:
		drawPrizeSlide(c, content)
	case scene.DrawWinners:
		drawWinners(c, content)
	case scene.DrawBoard:
		drawBoard(c, content)
	case scene.DrawTeams:
		drawTeams(c, content.Teams, drawHeader())
	}
}
