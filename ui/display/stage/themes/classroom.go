package themes

import (
	"image/color"

	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

var classroomInk = paint.NewColor(0x10183f)

// classroom is dark text on paper. Every shape has a thick outline, which remains when a projector washes out its fill.
var classroom = stage.Theme{
	FrameStyle:   stage.FrameOutline,
	CornerScale:  1.25,
	ShadowOffset: 4,
	MinContrast:  7,

	HeadingFont:   paint.Schoolbook,
	BodyFont:      paint.Schoolbook,
	LightFont:     paint.Schoolbook,
	CondensedFont: paint.Condensed,
	MonospaceFont: paint.Typewriter,

	PrimaryText:   classroomInk,
	SecondaryText: paint.NewColor(0x323c6b),
	PositiveText:  paint.NewColor(0x05602b),
	NegativeText:  paint.NewColor(0xa50f1c),
	InactiveText:  paint.NewColor(0x4d5475),
	Muted:         paint.NewColor(0x4d5475),
	InverseText:   classroomInk,
	ContrastLight: paint.White,
	ContrastDark:  classroomInk,

	Accent:    paint.NewColor(0x0b3bb8),
	Marker:    paint.NewColor(0xe0202f),
	Highlight: paint.White,
	Outline:   classroomInk,
	Shadow:    paint.White,
	Connector: paint.NewColor(0x4d5475),

	PanelFill:    newColors(0xffffff),
	PrimaryFill:  newColors(0x9fdcff),
	PositiveFill: newColors(0x9beb9b),
	AlertFill:    newColors(0xffb3a3),
	SpecialFill:  newColors(0xdcc2ff),
	AccentFill:   newColors(0xffdf3d),
	ReelFill:     newColors(0xffffff),
	FieldFill:    newColors(0xffffff),
	BadgeFill:    newColors(0xffdf3d),
	DocumentFill: paint.White,
	DocumentText: paint.Black,

	Trim: stage.Shades{
		Light: paint.NewColor(0xffcf1f),
		Base:  paint.NewColor(0xf9b208),
		Dark:  paint.NewColor(0xe08e00),
	},
	EngravedText: classroomInk,
	FrameFill:    stage.Gradient{classroomInk},

	Confetti: newColors(0xe0202f, 0xf9b208, 0x1560e8, 0x14a349, 0x8a3fe0, 0xff7a1a),
	Palette:  newColors(0xff8a7a, 0xffdf3d, 0x1246c4, 0x8be68b, 0x6527b8, 0xffb14d, 0x7fd4ff, 0xffb8dc),

	Backdrop: stage.BackdropTheme{
		Style: stage.BackdropPaper, Margin: 10,
		Wall: newColors(0xfffdf4),
		Glow: paint.NewColor(0xdcecf7),
	},
	BigWheel: stage.BigWheelTheme{
		SideCenter:     paint.NewColor(0x7fd4ff),
		SideEdge:       paint.NewColor(0x7fd4ff),
		SideText:       classroomInk,
		SlotBorder:     classroomInk,
		Rail:           classroomInk,
		Peg:            newColors(0xffdf3d),
		AmountPlate:    paint.White,
		DollarPlate:    paint.NewColor(0xff9c8f),
		BonusPlate:     paint.NewColor(0x8be68b),
		AmountText:     classroomInk,
		LabelPlates:    [3]color.RGBA(newColors(0xffffff, 0xfff1a8, 0xd9f1ff)),
		EdgeBrightness: 0.7,
	},
	RoundWheel: stage.RoundWheelTheme{
		Rim:     newColors(0xffffff),
		Hub:     newColors(0xffffff),
		Groove:  classroomInk,
		Divider: classroomInk,
	},
	Podium: stage.PodiumTheme{
		Seats:    newColors(0xffa99c, 0x8fd8ff, 0x9beb9b, 0xdcc2ff, 0xffc470, 0xffb8dc),
		Inactive: paint.NewColor(0xe3e5ec),
		Screen:   newColors(0xffffff),
	},
	Die: stage.DieTheme{
		Background: newColors(0x9beb9b),
		Face:       newColors(0xffffff),
		Edge:       stage.Gradient{classroomInk},
		Pip:        stage.Gradient{classroomInk},
		SinglePip:  newColors(0xe0202f),
	},
	Ball: stage.BallTheme{
		Background: newColors(0xffffff),
		Label:      newColors(0xffffff),
		Text:       classroomInk,
	},
}
