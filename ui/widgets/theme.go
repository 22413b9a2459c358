// Package widgets is Spinoff's theme, layouts and widgets. Controls extend Fyne's own, and forward
// the keys that they do not use, so that Space still spins and Esc still closes a dialog when one has the focus.
package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"spinoff/assets"
	"spinoff/game/format"
	"spinoff/game/message"
	"spinoff/ui/display"
)

// Appearance selects the theme variant. Its values are persisted.
type Appearance string

// The appearances.
const (
	AppearanceSystem Appearance = "system"
	AppearanceLight  Appearance = "light"
	AppearanceDark   Appearance = "dark"
)

// The colour roles.
const (
	ColorText             = theme.ColorNameForeground
	ColorAccent           = theme.ColorNamePrimary
	ColorSuccess          = theme.ColorNameSuccess
	ColorError            = theme.ColorNameError
	ColorSecondaryText    = theme.ColorNamePlaceHolder
	ColorCard             = fyne.ThemeColorName("card")
	ColorHighlight        = fyne.ThemeColorName("highlight")
	ColorRail             = fyne.ThemeColorName("rail")
	ColorRailText         = fyne.ThemeColorName("railText")
	ColorRailSelection    = fyne.ThemeColorName("railSelection")
	ColorRailSelectedText = fyne.ThemeColorName("railSelectedText")
)

// palette holds each colour as 0xRRGGBBAA.
var palette = map[fyne.ThemeColorName]struct{ light, dark uint32 }{
	ColorText:             {0x1f2233ff, 0xf2f0eaff},
	ColorAccent:           {0xc2490aff, 0xff9430ff},
	ColorSuccess:          {0x17753aff, 0x5fd787ff},
	ColorError:            {0xc02424ff, 0xff7b72ff},
	ColorSecondaryText:    {0x62667aff, 0x9ea4baff},
	ColorCard:             {0xfffdf8ff, 0x1f2231ff},
	ColorHighlight:        {0xffe3c2ff, 0x47301aff},
	ColorRail:             {0x1f2233ff, 0x0c0d14ff},
	ColorRailText:         {0xb4b9ccff, 0x9ea4baff},
	ColorRailSelection:    {0x363a52ff, 0x23263aff},
	ColorRailSelectedText: {0xffa64dff, 0xffa64dff},

	theme.ColorNameForegroundOnPrimary: {0xffffffff, 0x1c1204ff},
	theme.ColorNameButton:              {0xe2dccdff, 0x2c3044ff},
	theme.ColorNameDisabledButton:      {0xeae5d9ff, 0x1c1f2cff},
	theme.ColorNameDisabled:            {0x9b9a98ff, 0x62677cff},
	theme.ColorNameHover:               {0x00000014, 0xffffff18},
	theme.ColorNameFocus:               {0xc2490a40, 0xff943050},
	theme.ColorNameSelection:           {0xf08a2450, 0xff943055},
	theme.ColorNameInputBackground:     {0xffffffff, 0x12141dff},
	theme.ColorNameInputBorder:         {0x9a927eff, 0x6a708cff},
	theme.ColorNameSeparator:           {0xddd6c6ff, 0x2c3044ff},
	theme.ColorNameMenuBackground:      {0xfffdf8ff, 0x25293aff},
	theme.ColorNameOverlayBackground:   {0xf8f5eeff, 0x191c29ff},
	theme.ColorNameShadow:              {0x10121c55, 0x00000088},
}

// controlRadius is the corner radius of buttons and fields.
const controlRadius = 7

var sizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameModalBlurRadius: 0, // Blurring a whole window is slow without a GPU.
	theme.SizeNamePopupRadius:     12,
	theme.SizeNameInputRadius:     controlRadius,
	theme.SizeNameInnerPadding:    7,
	theme.SizeNameScrollBar:       10,
}

var (
	regularFont = fyne.NewStaticResource("OpenSans-Regular.ttf", assets.SansRegular)
	boldFont    = fyne.NewStaticResource("OpenSans-Semibold.ttf", assets.SansSemibold)
)

// Theme is the application-wide presentation: colours, fonts, sizes and language.
type Theme struct {
	Appearance Appearance
	Localizer  message.Localizer
}

// Color implements fyne.Theme.
func (t Theme) Color(name fyne.ThemeColorName, systemVariant fyne.ThemeVariant) color.Color {
	isDark := t.Appearance == AppearanceDark || t.Appearance != AppearanceLight && systemVariant == theme.VariantDark
	if name == theme.ColorNameBackground {
		return display.Viewport{IsDark: isDark}.GetBackgroundColor()
	}
	pair, isDefined := palette[name]
	variant, rgba := theme.VariantLight, pair.light
	if isDark {
		variant, rgba = theme.VariantDark, pair.dark
	}
	if !isDefined {
		return theme.DefaultTheme().Color(name, variant)
	}
	return color.NRGBA{R: uint8(rgba >> 24), G: uint8(rgba >> 16), B: uint8(rgba >> 8), A: uint8(rgba)}
}

// Font implements fyne.Theme.
func (Theme) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Symbol:
		return symbolFont
	case style.Bold:
		return boldFont
	}
	return regularFont
}

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size implements fyne.Theme.
func (Theme) Size(name fyne.ThemeSizeName) float32 {
	if size, ok := sizes[name]; ok {
		return size
	}
	return theme.DefaultTheme().Size(name)
}

// GetLocalizer returns the Localizer of the application's Theme.
func GetLocalizer() message.Localizer { return fyne.CurrentApp().Settings().Theme().(Theme).Localizer }

// FormatMessage formats m in the application's language.
func FormatMessage(m message.Message) string { return GetLocalizer().FormatMessage(m) }

// NormalizeNumber is format.NormalizeNumber in the application's language.
func NormalizeNumber(text string) string { return format.NormalizeNumber(text, GetLocalizer()) }

// NewViewport returns a viewport of the size in pixels, with the application's variant and language.
func NewViewport(width, height int) display.Viewport {
	viewport := display.Viewport{IsDark: true, Localizer: GetLocalizer()}
	viewport.IsDark = theme.Color(theme.ColorNameBackground) == viewport.GetBackgroundColor()
	viewport.Size.X = width
	viewport.Size.Y = height
	return viewport
}

func getThemeColor(name fyne.ThemeColorName) color.RGBA {
	return color.RGBAModel.Convert(theme.Color(name)).(color.RGBA)
}
