package themes

import (
	"image/color"

	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// gameShow is a dark blue studio with brass trim and bulbs.
var gameShow = stage.Theme{
	FrameStyle:  stage.FrameBulbs,
	CornerScale: 1,
	MinContrast: minContrast,

	HeadingFont:   paint.ExtraBold,
	BodyFont:      paint.Bold,
	LightFont:     paint.Semibold,
	CondensedFont: paint.Condensed,
	MonospaceFont: paint.Typewriter,

	PrimaryText:   paint.White,
	SecondaryText: paint.NewColor(0xbcc3ee),
	PositiveText:  paint.NewColor(0x6cf2a0),
	NegativeText:  paint.NewColor(0xff8d85),
	InactiveText:  paint.NewColor(0x9aa1d6),
	Muted:         paint.NewColor(0x454b8a),
	InverseText:   paint.NewColor(0x1c1233),
	ContrastLight: paint.White,
	ContrastDark:  paint.NewColor(0x14121f),

	Accent:     paint.NewColor(0xffd23f),
	Marker:     paint.NewColor(0xe11d2e),
	Highlight:  paint.White,
	Outline:    paint.NewColor(0x090b24),
	Shadow:     paint.NewColor(0x090b24),
	DropShadow: paint.Black,
	Connector:  paint.NewColor(0x7d86d8),

	PanelFill:    newColors(0x1b2064, 0x0d1038),
	PrimaryFill:  newColors(0x3b55e6, 0x2230a0),
	PositiveFill: newColors(0x0a7d3a, 0x05522b),
	AlertFill:    newColors(0xd9202f, 0x7d0a1c),
	SpecialFill:  newColors(0x8a35e0, 0x45149a),
	AccentFill:   newColors(0xffe97d, 0xffc226),
	ReelFill:     newColors(0xcfd3e6, 0xffffff, 0xffffff, 0xcfd3e6),
	FieldFill:    newColors(0xffffff, 0xe6e8f7),
	BadgeFill:    newColors(0xffffff, 0xbcc3ee),
	DocumentFill: paint.White,
	DocumentText: paint.Black,

	Trim: stage.Shades{
		Light: paint.NewColor(0xfff1ac),
		Base:  paint.NewColor(0xf5b921),
		Dark:  paint.NewColor(0xb9740c),
	},
	EngravedText: paint.NewColor(0x7a4300),
	FrameFill:    newColors(0x8a4d08, 0x552a05),

	Confetti: newColors(0xe02a43, 0xffc928, 0x4f8dff, 0x4fd67a, 0xb070ff, 0xff9330, 0x2fd0dd, 0xff9ccb),
	Palette:  newColors(0xd9233c, 0xffc928, 0x1f63e0, 0x4fd67a, 0x8436d9, 0xff9330, 0x087f8c, 0xff9ccb),

	Backdrop: stage.BackdropTheme{
		Style:   stage.BackdropStudio,
		Wall:    newColors(0x080a2c, 0x171a6b, 0x2a177a, 0x3b1268),
		Glow:    paint.NewColor(0x2f7bff),
		Star:    paint.White,
		Horizon: paint.NewColor(0xff4fc3),
		Beams: []stage.Beam{
			{X: 0.04, Color: paint.NewColor(0xff6ad5)},
			{X: 0.3, Color: paint.NewColor(0x7fd4ff)},
			{X: 0.7, Color: paint.NewColor(0x7fd4ff)},
			{X: 0.96, Color: paint.NewColor(0xff6ad5)},
		},
	},
	Bulb: stage.BulbTheme{
		On:     newColors(0xffffff, 0xfff0b0),
		Off:    paint.NewColor(0xa8701c),
		Socket: paint.NewColor(0x6b3a06),
	},
	BigWheel: stage.BigWheelTheme{
		SideCenter:     paint.NewColor(0xff7a0a),
		SideEdge:       paint.NewColor(0x8a2400),
		SideText:       paint.NewColor(0xfff3c4),
		Glitter:        paint.NewColor(0xfff6d0),
		SlotBorder:     paint.NewColor(0xf0b429),
		Rail:           paint.NewColor(0x5a2d04),
		Peg:            newColors(0xffffff, 0xaab0c8),
		AmountPlate:    paint.NewColor(0x121218),
		DollarPlate:    paint.NewColor(0xd9192a),
		BonusPlate:     paint.NewColor(0x0a8239),
		AmountText:     paint.White,
		LabelPlates:    [3]color.RGBA(newColors(0x1d3fb8, 0x5527b0, 0x0c5f8f)),
		EdgeBrightness: 0.1,
	},
	RoundWheel: stage.RoundWheelTheme{
		Rim:     newColors(0xb3201f, 0x660a14),
		Hub:     newColors(0x660a14, 0xe11d2e),
		Groove:  paint.NewColor(0x2b1503),
		Divider: paint.NewColor(0xfff6dc),
	},
	Podium: stage.PodiumTheme{
		Seats:    newColors(0xe02a43, 0x1f63e0, 0x087f8c, 0x8436d9, 0xc25200, 0xc21f86),
		Inactive: paint.NewColor(0x33365c),
		Screen:   newColors(0x04040f, 0x11122b),
	},
	Die: stage.DieTheme{
		Background: newColors(0x0b7a43, 0x05482a),
		Face:       newColors(0xffffff, 0xfffdf6, 0xeee9da),
		Edge:       newColors(0xe9e5d8, 0xaea792),
		Pip:        newColors(0x05040a, 0x2e2a40),
		SinglePip:  newColors(0xa80f1e, 0xe8283a),
	},
	Ball: stage.BallTheme{
		Background: newColors(0x1b2064, 0x0d1038),
		Label:      newColors(0xffffff, 0xffffff, 0xdfe2f2),
		Text:       paint.NewColor(0x14121f),
	},
}
