// Package showdown lays out a Showcase Showdown on the Stage.
package showdown

import (
	"cmp"
	"slices"
	"strings"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// Layout implements stage.Layout for scene.Showdown.
type Layout struct{}

// AcceptsContent implements stage.Layout.
func (Layout) AcceptsContent(content scene.Content) bool {
	_, ok := content.(scene.Showdown)
	return ok
}

// HashStaticContent implements stage.Layout.
func (Layout) HashStaticContent(hasher *stage.Hasher, s scene.Scene) {
	content := s.Content.(scene.Showdown)
	hasher.AddWheel(content.Wheel)
	hasher.AddMessages(content.Heading)
	hasher.AddValues(int(content.Phase), int(content.ScoreToBeat), len(content.Players))
	hasher.AddValues(content.ShowProbabilities, content.Dialog != nil, content.Advice != nil)
	hasher.AddLines(content.Lines)
	for _, player := range content.Players {
		hasher.AddValues(player.Name)
		hasher.AddValues(player.IsComputer, player.IsActive)
		hasher.AddValues(player.Spins...)
		hasher.AddValues(int(player.Score), int(player.SpinoffScore), int(player.Bonus), int(player.Status))
		hasher.AddValues(player.WinProbability)
	}
	if dialog := content.Dialog; dialog != nil {
		hasher.AddMessages(dialog.Title)
		hasher.AddMessages(dialog.Items...)
		hasher.AddValues(dialog.SelectedIndex)
	}
	if content.Advice != nil {
		hasher.AddValues(*content.Advice)
	}
}

// BuildLayers implements stage.Layout.
func (Layout) BuildLayers(c *stage.Canvas, s scene.Scene) {
	content := shortenNames(c.Theme, s.Content.(scene.Showdown))
	switch content.Phase {
	case scene.ShowdownMenu:
		drawMenuPhase(c, content)
	case scene.ShowdownWheel:
		drawWheelPhase(c, s, content)
	default:
		drawFullWidthPhase(c, content, s.Effect)
	}
}

func getWheel(s scene.Scene) scene.Wheel { return s.Content.(scene.Showdown).Wheel }

// shortenNames returns a copy of content in which long names within sentences are truncated, so that the rest of a
// sentence never is.
func shortenNames(theme *stage.Theme, content scene.Showdown) scene.Showdown {
	const maxWidthInEms = 24
	shortenName := func(name string) string {
		return paint.Style{Font: theme.HeadingFont, Size: 1}.TruncateText(name, maxWidthInEms)
	}
	content.Lines = slices.Clone(content.Lines)
	for i, line := range content.Lines {
		content.Lines[i].Text = line.Text.MapNames(shortenName)
	}
	if content.Dialog != nil {
		content.Dialog = new(*content.Dialog)
		content.Dialog.Title = content.Dialog.Title.MapNames(shortenName)
	}
	return content
}

func drawMenuPhase(c *stage.Canvas, content scene.Showdown) {
	theme := c.Theme
	wheelBounds, sidebar := stage.SplitLeft(c.Bounds, c.Bounds.H*0.62, c.ToPixels(26))
	restingWheel := scene.Wheel{Position: cmp.Or(content.Wheel.Position, 0.5)}
	stage.DrawBigWheel(c, stage.BigWheel{GetWheel: func(scene.Scene) scene.Wheel { return restingWheel }}, wheelBounds)

	sign, panel := stage.SplitTop(sidebar, sidebar.H*0.37, c.ToPixels(16))
	title := strings.ToUpper(c.FormatMessage(content.Heading.Or(message.New("stage_showdown.title"))))
	titleBounds := stage.DrawSign(c, sign, theme.AlertFill)
	c.NewStyle(theme.HeadingFont, 64, theme.Accent).DrawWrapped(c.Image, title, titleBounds, c.ToPixels(24))
	if content.Dialog != nil {
		stage.DrawPanel(c, panel, theme.PanelFill)
		drawDialog(c, content.Dialog, panel.Inset(c.ToPixels(18), c.ToPixels(14)))
	}
}

func drawWheelPhase(c *stage.Canvas, s scene.Scene, content scene.Showdown) {
	wheelAspectRatio := 0.6
	if len(content.Players) > 6 {
		wheelAspectRatio = 0.52
	}
	wheelBounds, sidebar := stage.SplitLeft(c.Bounds, min(c.Bounds.H, c.Bounds.W*0.66)*wheelAspectRatio, c.ToPixels(22))
	var badge message.Message
	if content.ScoreToBeat > 0 {
		badge = message.New("stage_showdown.score_to_beat").With("Score", content.ScoreToBeat.Describe())
	}
	sidebar = stage.DrawHeader(c, content.Heading, badge, sidebar)

	rowCount := (len(content.Players) + 3) / 4
	podiumsHeight := [...]float64{0, 178, 240, 296}[min(rowCount, 3)]
	panel, podiums := stage.SplitBottom(sidebar, c.ToPixels(podiumsHeight), c.ToPixels(12))
	drawPodiums(c, content, podiums, rowCount)
	isQuestion := content.Advice != nil || content.Dialog.IsMenu()
	if isQuestion {
		drawQuestion(c, content, drawPlainPanel(c, panel))
	} else {
		drawAnnouncement(c, s, content, panel)
	}

	stage.DrawBigWheel(c, stage.BigWheel{
		GetWheel:     getWheel,
		HasSpotlight: content.Wheel.Velocity == 0 && (s.Effect != scene.EffectNone || isQuestion),
		// InputContinue would choose the selected item of a menu.
		IsClickable: !content.Dialog.IsMenu(),
	}, wheelBounds)
}

// drawFullWidthPhase draws the phases that have no wheel: the introduction, a dollar and the final scores.
func drawFullWidthPhase(c *stage.Canvas, content scene.Showdown, effect scene.EffectKind) {
	theme := c.Theme
	rowCount := (len(content.Players) + 5) / 6
	podiumsHeight := [...]float64{0, 178, 220}[min(rowCount, 2)]
	main, podiums := stage.SplitBottom(c.Bounds, c.ToPixels(podiumsHeight), c.ToPixels(14))
	if content.Phase != scene.ShowdownIntro && theme.Backdrop.Style == stage.BackdropStudio {
		stage.DrawSunburst(c, main.Rows(0, 0.7).GetCenter(), c.Bounds.W*0.52)
	}
	icon := main.Rows(0.01, 0.53)
	sign := main.Rows(0.55, 1)
	switch content.Phase {
	case scene.ShowdownDollar:
		drawCoin(c, icon.GetCenter(), icon.H/2)
		textBounds := stage.DrawSign(c, stage.ShrinkRect(sign, c.ToPixels(700), sign.H), theme.AlertFill)
		stage.DrawLines(c, content.Lines, textBounds.Inset(0, -c.ToPixels(3)), 56)
	case scene.ShowdownFinal:
		stage.DrawTrophy(c, icon.GetCenter(), icon.H)
		textBounds := stage.DrawSign(c, stage.ShrinkRect(sign, c.ToPixels(760), sign.H), theme.AccentFill)
		stage.DrawParagraph(c, content.Lines, textBounds, stage.ParagraphStyle{MaxSize: 72, Color: theme.InverseText})
	default:
		drawIntroduction(c, content, effect, main)
	}
	drawPodiums(c, content, podiums, rowCount)
	if content.Dialog != nil {
		drawModalDialog(c, content.Dialog)
	}
}

func drawIntroduction(c *stage.Canvas, content scene.Showdown, effect scene.EffectKind, bounds paint.Rect) {
	theme := c.Theme
	title, sign := stage.SplitTop(bounds, c.ToPixels(66), c.ToPixels(8))
	stage.DrawHeadline(c, c.FormatMessage(content.Heading), title, 56, theme.Accent)
	if effect == scene.EffectSpinoff {
		stage.DrawLines(c, content.Lines, stage.DrawSign(c, sign, theme.SpecialFill), 52)
		return
	}
	style := stage.ParagraphStyle{MaxSize: 46, IsUniform: true, Color: theme.InverseText}
	stage.DrawParagraph(c, content.Lines, stage.DrawSign(c, sign, theme.AccentFill), style)
}
