package themes

import (
	"image/color"

	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// gala is an engraved invitation: midnight, ivory and champagne, with thin lines and a serif.
var gala = stage.Theme{
	FrameStyle:  stage.FrameHairline,
	CornerScale: 0.12,
	MinContrast: minContrast,

	HeadingFont:   paint.Serif,
	BodyFont:      paint.Serif,
	LightFont:     paint.Serif,
	CondensedFont: paint.Serif,
	MonospaceFont: paint.Typewriter,

	PrimaryText:   paint.NewColor(0xf7f1e3),
	SecondaryText: paint.NewColor(0xc3bba8),
	PositiveText:  paint.NewColor(0x9fd8b4),
	NegativeText:  paint.NewColor(0xf0a79c),
	InactiveText:  paint.NewColor(0x9b9daa),
	Muted:         paint.NewColor(0x4b4f60),
	InverseText:   paint.NewColor(0x15182a),
	ContrastLight: paint.NewColor(0xf7f1e3),
	ContrastDark:  paint.NewColor(0x15182a),

	Accent:     paint.NewColor(0xe2c583),
	Marker:     paint.NewColor(0xb8964f),
	Highlight:  paint.NewColor(0xf7f1e3),
	Outline:    paint.NewColor(0xa88d55),
	Shadow:     paint.NewColor(0x07080f),
	DropShadow: paint.Black,
	Connector:  paint.NewColor(0x6b6a70),

	PanelFill:    newColors(0x171b2c, 0x10131f),
	PrimaryFill:  newColors(0x1d2a4d, 0x141c35),
	PositiveFill: newColors(0x14432f, 0x0c2b1f),
	AlertFill:    newColors(0x571625, 0x370d18),
	SpecialFill:  newColors(0x38224f, 0x231533),
	AccentFill:   newColors(0xf6ecd2, 0xe6d3a3),
	ReelFill:     newColors(0xf8f3e6, 0xf0e7d0),
	FieldFill:    newColors(0xf8f3e6),
	BadgeFill:    newColors(0xe9dfc6),
	DocumentFill: paint.White,
	DocumentText: paint.Black,

	Trim: stage.Shades{
		Light: paint.NewColor(0xf3e3b5),
		Base:  paint.NewColor(0xd0b06c),
		Dark:  paint.NewColor(0x94773c),
	},
	EngravedText: paint.NewColor(0x4f3c14),
	FrameFill:    newColors(0x2a2a33, 0x1a1a22),

	Confetti: newColors(0xf3e3b5, 0xd0b06c, 0xf7f1e3, 0xb3924e),
	Palette:  newColors(0x1d2a4d, 0xf3ebd6, 0x5e1a2a, 0xd0b06c, 0x14432f, 0xd9d9de),

	Backdrop: stage.BackdropTheme{
		Style: stage.BackdropBallroom, Margin: 16,
		Wall: newColors(0x0c0f1c, 0x090b14),
		Glow: paint.NewColor(0x2a3563), Star: paint.NewColor(0xe2c583),
	},
	BigWheel: stage.BigWheelTheme{
		SideCenter:     paint.NewColor(0x1d2a4d),
		SideEdge:       paint.NewColor(0x0c1020),
		SideText:       paint.NewColor(0xe2c583),
		SlotBorder:     paint.NewColor(0xb99b5c),
		Rail:           paint.NewColor(0x1a1a22),
		Peg:            newColors(0xf7f1e3, 0xd0b06c),
		AmountPlate:    paint.NewColor(0x12141f),
		DollarPlate:    paint.NewColor(0x7a1c2e),
		BonusPlate:     paint.NewColor(0x17553b),
		AmountText:     paint.NewColor(0xf7f1e3),
		LabelPlates:    [3]color.RGBA(newColors(0x1d2a4d, 0x141827, 0x222436)),
		EdgeBrightness: 0.1,
	},
	RoundWheel: stage.RoundWheelTheme{
		Rim:     newColors(0x171b2c, 0x0c0f1c),
		Hub:     newColors(0x171b2c, 0x0c0f1c),
		Groove:  paint.NewColor(0xb99b5c),
		Divider: paint.NewColor(0xb99b5c),
	},
	Podium: stage.PodiumTheme{
		Seats:    newColors(0x5e1a2a, 0x22335f, 0x17503a, 0x402759, 0x573c16, 0x17485a),
		Inactive: paint.NewColor(0x1c1e28),
		Screen:   newColors(0x07080f),
	},
	Die: stage.DieTheme{
		Background: newColors(0x171b2c, 0x10131f),
		Face:       newColors(0xfbf7ec, 0xf0e7d0),
		Edge:       newColors(0xe6d9b8, 0xb5a67e),
		Pip:        newColors(0x15182a),
		SinglePip:  newColors(0x8c2233),
	},
	Ball: stage.BallTheme{
		Background: newColors(0x171b2c, 0x10131f),
		Label:      newColors(0xfffdf7),
		Text:       paint.NewColor(0x15182a),
	},
}
