// Package themes holds the Stage's themes, and applies the user's branding to them.
package themes

import (
	"image/color"

	"spinoff/ui/display"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// minContrast is 4.5 with a margin, since the background of a text is only sampled.
const minContrast = 4.7

// BuildTheme returns the theme of branding, which is the game show for an unknown ThemeID.
func BuildTheme(branding display.Branding) stage.Theme {
	var theme stage.Theme
	switch branding.ThemeID {
	case display.ThemeGala:
		theme = gala
	case display.ThemeClassroom:
		theme = classroom
	case display.ThemeHighContrast:
		theme = highContrast
	default:
		theme = gameShow
	}
	theme.Title = branding.Title
	theme.Logo = branding.Logo
	if branding.Background != nil {
		theme.Backdrop = stage.BackdropTheme{Wall: theme.Backdrop.Wall, Picture: branding.Background}
	}
	if branding.AccentColor.A != 0 {
		applyAccentColor(&theme, branding.AccentColor)
	}
	if branding.BackgroundColor.A != 0 {
		applyBackgroundColor(&theme, branding.BackgroundColor)
	}
	if branding.KeyColor.A != 0 {
		theme.Backdrop = stage.BackdropTheme{Wall: theme.Backdrop.Wall[:1], KeyColor: branding.KeyColor}
		theme.DropShadow = color.RGBA{}
	}
	return theme
}

// applyAccentColor colours titles, trim, results and slices in shades of accent.
func applyAccentColor(theme *stage.Theme, accent color.RGBA) {
	lighten := func(amount float64) color.RGBA { return paint.MixColors(accent, paint.White, amount) }
	darken := func(amount float64) color.RGBA { return paint.MixColors(accent, paint.Black, amount) }
	theme.Accent = paint.EnsureContrast(accent, theme.PanelFill[0], minContrast)
	// No text colour has enough contrast with all of a gradient through a middle tone, so the fill is flat.
	theme.AccentFill = stage.Gradient{accent}
	theme.Trim = stage.Shades{
		Light: paint.MixColors(theme.Accent, paint.White, 0.4),
		Base:  theme.Accent,
		Dark:  darken(0.25),
	}
	theme.Palette = []color.RGBA{accent, lighten(0.85), darken(0.6), lighten(0.45)}
	theme.Confetti = []color.RGBA{accent, lighten(0.85), theme.Accent, lighten(0.45)}
	theme.BigWheel.SideCenter = darken(0.2)
	theme.BigWheel.SideEdge = darken(0.6)
	switch theme.FrameStyle {
	case stage.FrameBulbs:
		theme.FrameFill = stage.Gradient{darken(0.5), darken(0.7)}
		theme.RoundWheel.Rim = theme.FrameFill
		theme.RoundWheel.Hub = theme.FrameFill
		theme.BigWheel.SlotBorder = theme.Accent
	case stage.FrameHairline:
		theme.Outline = paint.MixColors(theme.Accent, paint.Black, 0.2)
		theme.Backdrop.Star = theme.Accent
		theme.RoundWheel.Groove = theme.Outline
		theme.RoundWheel.Divider = theme.Outline
		theme.BigWheel.SlotBorder = theme.Outline
	case stage.FrameOutline:
		theme.BigWheel.SideCenter = accent
		theme.BigWheel.SideEdge = accent
	}
}

// applyBackgroundColor replaces the wall. Its gradient leads away from the middle tones, which suit no text colour.
func applyBackgroundColor(theme *stage.Theme, background color.RGBA) {
	isDark := paint.IsDark(background)
	backdrop := &theme.Backdrop
	backdrop.Wall = stage.Gradient{background}
	backdrop.Glow = color.RGBA{}
	backdrop.Star = color.RGBA{}
	if backdrop.Style == stage.BackdropStudio {
		backdrop.Style = stage.BackdropPlain
	}
	if isDark && theme.FrameStyle != stage.FrameOutline {
		backdrop.Wall = append(backdrop.Wall, paint.MixColors(background, paint.Black, 0.35))
		theme.PanelFill = stage.Gradient{
			paint.MixColors(background, paint.Black, 0.6),
			paint.MixColors(background, paint.Black, 0.7),
		}
	}
}

// newColors converts values of the form 0xRRGGBB.
func newColors(values ...uint32) []color.RGBA {
	colors := make([]color.RGBA, len(values))
	for i, value := range values {
		colors[i] = paint.NewColor(value)
	}
	return colors
}
