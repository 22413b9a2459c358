package stage

import (
	"image/color"

	"spinoff/game/picture"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
)

// Gradient is one or more evenly spaced colours, from top to bottom.
type Gradient []color.RGBA

// FrameStyle selects the shape of panels, signs and rims.
type FrameStyle uint8

// The frame styles.
const (
	FrameBulbs    FrameStyle = iota // glossy, with soft shadows, brass and bulbs
	FrameHairline                   // matte, with thin double lines
	FrameOutline                    // flat, with thick outlines
)

// Theme is every colour, font and shape of the Stage, by role. Colours are opaque, no slice is empty, and the slices
// are shared between copies: replace one instead of modifying it.
type Theme struct {
	// Title and Logo are shown on every screen, if they are set.
	Title string
	Logo  *picture.Picture

	FrameStyle FrameStyle
	// CornerScale multiplies the radius of every corner.
	CornerScale float64
	// ShadowOffset is that of the hard shadow of a panel in FrameOutline, in units.
	ShadowOffset float64
	// MinContrast is the contrast ratio to which text is adjusted, where its colour has less.
	MinContrast float64

	HeadingFont, BodyFont, LightFont paint.Font
	// CondensedFont replaces HeadingFont where the text is too wide.
	CondensedFont paint.Font
	MonospaceFont paint.Font

	// PrimaryText and the following colours are for text on the backdrop and on every fill except the light ones.
	PrimaryText, SecondaryText color.RGBA
	PositiveText, NegativeText color.RGBA
	// InactiveText is for an eliminated player, and Muted for a placeholder or a minor label.
	InactiveText, Muted color.RGBA
	// InverseText is for text on the light fills: AccentFill, ReelFill, FieldFill and BadgeFill.
	InverseText color.RGBA
	// ContrastLight and ContrastDark are the candidates of GetTextColor.
	ContrastLight, ContrastDark color.RGBA

	// Accent is for titles, results and whatever is selected.
	Accent color.RGBA
	// Marker is for the pointer, the text cursor and other small marks that must stand out.
	Marker color.RGBA
	// Highlight is for reflections, and Outline for the edge of a panel.
	Highlight, Outline color.RGBA
	// Shadow dims what is behind it. DropShadow is cast by a raised object, unless it is transparent.
	Shadow, DropShadow color.RGBA
	// Connector is for a line between two panels.
	Connector color.RGBA

	// PanelFill is neutral. The other fills signal a prompt, a success, a failure or climax, a tie, and a selection.
	PanelFill, PrimaryFill, PositiveFill, AlertFill, SpecialFill, AccentFill Gradient
	ReelFill, FieldFill, BadgeFill                                           Gradient
	// DocumentFill and DocumentText are for text that the audience photographs.
	DocumentFill, DocumentText color.RGBA

	// Trim is the metal of frames, rims and trophies. EngravedText is for text on it.
	Trim         Shades
	EngravedText color.RGBA
	// FrameFill is the frame that holds the bulbs of a sign.
	FrameFill Gradient

	// Confetti colours the confetti of a win.
	Confetti []color.RGBA
	// Palette colours slices and teams. It needs three distinct colours or more, and should alternate
	// between light and dark for colour-blind viewers.
	Palette []color.RGBA

	Backdrop   BackdropTheme
	Bulb       BulbTheme
	BigWheel   BigWheelTheme
	RoundWheel RoundWheelTheme
	Podium     PodiumTheme
	Die        DieTheme
	Ball       BallTheme
}

// Shades are three shades of one material.
type Shades struct{ Light, Base, Dark color.RGBA }

// BackdropStyle selects the decoration of the backdrop.
type BackdropStyle uint8

// The backdrop styles.
const (
	BackdropPlain    BackdropStyle = iota
	BackdropStudio                 // beams, stars and a floor
	BackdropBallroom               // a glow, soft lights and a border
	BackdropPaper                  // a grid and bunting
)

// BackdropTheme is what lies behind every layout.
type BackdropTheme struct {
	Style               BackdropStyle
	Wall                Gradient
	Glow, Star, Horizon color.RGBA
	Beams               []Beam
	// Margin keeps layouts clear of the decoration. It is in units.
	Margin float64
	// Picture, if not nil, covers Wall.
	Picture *picture.Picture
	// KeyColor, unless it is zero, replaces Wall wherever nothing is drawn nearby. Wall must then be one colour.
	KeyColor color.RGBA
}

// Beam is a spotlight on the top edge of the backdrop. X is a fraction of the width.
type Beam struct {
	X     float64
	Color color.RGBA
}

// BulbTheme is the bulbs of signs and of the round wheel.
type BulbTheme struct {
	On          Gradient
	Off, Socket color.RGBA
}

// BigWheelTheme is the cylindrical wheel.
type BigWheelTheme struct {
	SideCenter, SideEdge, SideText, Glitter color.RGBA
	SlotBorder, Rail                        color.RGBA
	Peg                                     Gradient
	// AmountPlate is behind every amount except $1.00 and the two bonus amounts.
	AmountPlate, DollarPlate, BonusPlate, AmountText color.RGBA
	// LabelPlates are for even slots, odd slots, and an even last slot. They must be similar, to avoid flashing.
	LabelPlates [3]color.RGBA
	// EdgeBrightness, in [0, 1], is that of the cylinder where it turns away.
	EdgeBrightness float64
}

// RoundWheelTheme is the disc-shaped wheel.
type RoundWheelTheme struct {
	Rim, Hub Gradient
	// Groove separates the disc from the rim and the hub.
	Groove, Divider color.RGBA
}

// PodiumTheme is a player's podium.
type PodiumTheme struct {
	// Seats are behind PrimaryText.
	Seats []color.RGBA
	// Inactive is mixed into the seat colour of an eliminated player.
	Inactive color.RGBA
	Screen   Gradient
}

// DieTheme is the dice of a public value.
type DieTheme struct {
	// Background is behind the dice and PrimaryText.
	Background Gradient
	Face, Edge Gradient
	// SinglePip replaces Pip on the face with one pip.
	Pip, SinglePip Gradient
}

// BallTheme is the lottery balls of a public value. Palette colours their bodies.
type BallTheme struct {
	// Background is behind the balls and PrimaryText.
	Background Gradient
	// Label is the disc behind Text, the number.
	Label Gradient
	Text  color.RGBA
}

// GetGradient returns the shades from light to dark.
func (s Shades) GetGradient() Gradient { return Gradient{s.Light, s.Base, s.Dark} }

// GetPaletteColor returns the colour of Palette at index, which wraps around.
func (t *Theme) GetPaletteColor(index int) color.RGBA { return t.Palette[index%len(t.Palette)] }

// GetTextColor returns ContrastLight or ContrastDark, adjusted to MinContrast with background.
func (t *Theme) GetTextColor(background color.RGBA) color.RGBA {
	textColor := t.ContrastDark
	if paint.IsDark(background) {
		textColor = t.ContrastLight
	}
	return paint.EnsureContrast(textColor, background, t.MinContrast)
}

// NewStyle returns a centred text style that keeps MinContrast with its background. size is in pixels.
func (t *Theme) NewStyle(font paint.Font, size float64, textColor color.RGBA) paint.Style {
	return paint.Style{Font: font, Size: size, Color: textColor, Align: paint.AlignCenter, MinContrast: t.MinContrast}
}

func (t *Theme) getToneColor(tone scene.Tone) color.RGBA {
	switch tone {
	case scene.TonePositive:
		return t.PositiveText
	case scene.ToneNegative:
		return t.NegativeText
	default:
		return t.PrimaryText
	}
}
