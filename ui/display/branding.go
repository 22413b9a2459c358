package display

import (
	"image/color"

	"spinoff/game/picture"
)

// ThemeID identifies a theme of the Stage. It is persisted in the settings, and is a value of --theme.
type ThemeID string

// The themes.
const (
	ThemeGameShow     ThemeID = "game-show"
	ThemeGala         ThemeID = "gala"
	ThemeClassroom    ThemeID = "classroom"
	ThemeHighContrast ThemeID = "high-contrast"
)

// ThemeIDs lists the themes, the default first.
var ThemeIDs = []ThemeID{ThemeGameShow, ThemeGala, ThemeClassroom, ThemeHighContrast}

// Branding is the user's choice of the Stage's look. It is comparable, and its zero value is the default theme.
// The Stage adjusts the colours and dims Background as far as the contrast of its text requires.
type Branding struct {
	ThemeID ThemeID
	// Title is the name of the event, which every screen shows.
	Title            string
	Logo, Background *picture.Picture
	// AccentColor and BackgroundColor are opaque, or zero for the theme's own.
	AccentColor, BackgroundColor color.RGBA
	// KeyColor, unless it is zero, is a flat background for streaming. It overrides the other backgrounds.
	KeyColor color.RGBA
}
