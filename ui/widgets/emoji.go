package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"spinoff/assets"
)

// symbolFont is Fyne's own, for text in the symbol style.
var symbolFont = installEmojiFallback()

// installEmojiFallback puts assets.Emoji in the last embedded slot of Fyne's fallback chain, and returns the font that
// was there. Fyne's emoji font lacks newer emoji, and it draws those of a system's COLR font as blanks.
// It has no API for the chain.
func installEmojiFallback() fyne.Resource {
	slot := theme.DefaultSymbolFont().(*fyne.StaticResource)
	previous := *slot
	slot.StaticName, slot.StaticContent = "NotoEmoji-Medium.ttf", assets.Emoji
	return &previous
}
