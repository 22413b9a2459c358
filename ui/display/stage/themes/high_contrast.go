package themes

import (
	"image/color"

	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

var signalYellow = paint.NewColor(0xffee00)

// highContrast is white and yellow on black, with square outlines and no decoration.
var highContrast = stage.Theme{
	FrameStyle: stage.FrameOutline, CornerScale: 0.2, MinContrast: 7,

	HeadingFont:   paint.Bold,
	BodyFont:      paint.Bold,
	LightFont:     paint.Semibold,
	CondensedFont: paint.Condensed,
	MonospaceFont: paint.Typewriter,

	PrimaryText:   paint.White,
	SecondaryText: paint.White,
	PositiveText:  paint.NewColor(0x5cffb0),
	NegativeText:  paint.NewColor(0xffb0a8),
	InactiveText:  paint.NewColor(0xc0c0c0),
	Muted:         paint.NewColor(0x404040),
	InverseText:   paint.Black,
	ContrastLight: paint.White,
	ContrastDark:  paint.Black,

	Accent:    signalYellow,
	Marker:    paint.NewColor(0xb00000),
	Highlight: paint.White,
	Outline:   paint.White,
	Shadow:    paint.Black,
	Connector: paint.White,

	PanelFill:    newColors(0x000000),
	PrimaryFill:  newColors(0x001a80),
	PositiveFill: newColors(0x003d1c),
	AlertFill:    newColors(0x660000),
	SpecialFill:  newColors(0x3d0073),
	AccentFill:   stage.Gradient{signalYellow},
	ReelFill:     newColors(0xffffff),
	FieldFill:    newColors(0xffffff),
	BadgeFill:    newColors(0xffffff),
	DocumentFill: paint.White,
	DocumentText: paint.Black,

	Trim:         stage.Shades{Light: signalYellow, Base: signalYellow, Dark: signalYellow},
	EngravedText: paint.Black,
	FrameFill:    newColors(0xffffff),

	Confetti: newColors(0xffee00, 0xffffff),
	Palette:  newColors(0xffee00, 0x001a80, 0xffffff, 0x000000, 0x66e6ff, 0x660000),

	Backdrop: stage.BackdropTheme{Style: stage.BackdropPlain, Wall: newColors(0x000000)},
	BigWheel: stage.BigWheelTheme{
		SideCenter:     paint.Black,
		SideEdge:       paint.Black,
		SideText:       paint.White,
		SlotBorder:     paint.White,
		Rail:           paint.Black,
		Peg:            newColors(0xffffff),
		AmountPlate:    paint.Black,
		DollarPlate:    paint.NewColor(0xa00000),
		BonusPlate:     paint.NewColor(0x005c2a),
		AmountText:     paint.White,
		LabelPlates:    [3]color.RGBA(newColors(0x000000, 0x001a80, 0x202020)),
		EdgeBrightness: 0.6,
	},
	RoundWheel: stage.RoundWheelTheme{
		Rim:     newColors(0x000000),
		Hub:     newColors(0x000000),
		Groove:  paint.White,
		Divider: paint.White,
	},
	Podium: stage.PodiumTheme{
		Seats:    newColors(0x660000, 0x001a80, 0x003d1c, 0x3d0073, 0x4a2600, 0x00394a),
		Inactive: paint.Black,
		Screen:   newColors(0x000000),
	},
	Die: stage.DieTheme{
		Background: newColors(0x000000),
		Face:       newColors(0xffffff),
		Edge:       newColors(0xffffff),
		Pip:        newColors(0x000000),
		SinglePip:  newColors(0x000000),
	},
	Ball: stage.BallTheme{
		Background: newColors(0x000000),
		Label:      newColors(0xffffff),
		Text:       paint.Black,
	},
}
