package sharp

import (
	"image"

	"spinoff/game/scene"
	"spinoff/ui/display"
	"spinoff/ui/display/bezel"
	"spinoff/ui/display/paint"
)

// geometry measures the screen, which is the glass, in dots.
var geometry = bezel.Geometry{
	AspectRatio: 72.0 / 170, ScreenLeft: 18, ScreenTop: 16, ScreenWidth: 35, ScreenSize: image.Pt(glassWidth, glassHeight),
	MaxSnapLoss: 0.2,
}

var (
	faceColor   = paint.NewColor(0xf0f2ee)
	panelColor  = paint.NewColor(0xcbc9be)
	printColor  = paint.NewColor(0xe9e6da)
	legendColor = paint.NewColor(0x141312)

	greyKey = bezel.KeyStyle{
		FaceColor: paint.NewColor(0x9b9997), LegendColor: legendColor, ShiftedColor: paint.NewColor(0x8a3a22),
		Radius: 0.16, LegendSize: 0.66, ShiftedSize: 0.5, HasLegendsAbove: true,
	}
	brownKey = bezel.KeyStyle{
		FaceColor:   paint.NewColor(0x473e31),
		LegendColor: paint.White,
		Radius:      0.14,
		LegendSize:  0.62,
	}

	greenKey  = greyKey.WithColors(paint.NewColor(0x1f4f3c), paint.White)
	amberKey  = greyKey.WithColors(paint.NewColor(0xdf9a26), legendColor)
	redKey    = greyKey.WithColors(paint.NewColor(0xb8322a), paint.White)
	memoryKey = brownKey.WithColors(brownKey.FaceColor, paint.NewColor(0x7db8ee))
)

// keyBlock is a grid of keys. Its lengths are percentages of the body's size.
type keyBlock struct {
	left, right, keyWidth, keyHeight float64
	columnCount                      int
	rowTops                          []float64
}

var (
	letterBlock   = keyBlock{4, 61, 4, 6, 10, []float64{50, 62, 75, 87}}
	functionBlock = keyBlock{64, 97, 4, 6, 6, []float64{9, 20, 31}}
	digitBlock    = keyBlock{64, 97, 5, 9, 5, []float64{42, 57, 72, 86}}
)

// keyGroups are adjacent keys that share columnCount columns of one row.
var keyGroups = []struct {
	block                                   keyBlock
	rowIndex, firstColumnIndex, columnCount int
	style                                   bezel.KeyStyle
	keys                                    []bezel.Key
}{
	{letterBlock, 0, 0, 2, greenKey, bezel.ParseKeys("CAL", "BASIC")},
	{letterBlock, 0, 2, 7, greyKey, bezel.ParseKeys(
		"BRK¦ON¦¦Escape", "DEF", "↓¦¦¦Down", "↑¦¦¦Up", "◀¦DEL¦¦BackSpace Delete Left", "▶¦INS¦¦Right", "SML")},
	{letterBlock, 0, 9, 1, amberKey, bezel.ParseKeys("SHIFT")},
	{
		letterBlock,
		1,
		0,
		10,
		greyKey,
		bezel.ParseKeys("Q¦!", `W¦"`, "E¦#", "R¦$", "T¦%", "Y¦&", "U¦?", "I¦@", "O¦:", "P¦;"),
	},
	{letterBlock, 2, 0, 10, greyKey, bezel.ParseKeys(
		"A¦INPUT", "S¦IF", "D¦THEN", "F¦GOTO", "G¦FOR", "H¦TO", "J¦STEP", "K¦NEXT", "L¦LIST", ",¦RUN")},
	{letterBlock, 3, 0, 8, greyKey, bezel.ParseKeys(
		"Z¦PRINT", "X¦USING", "C¦GOSUB", "V¦RETURN", "B¦DIM", "N¦END", "M¦CSAVE", "SPC¦CLOAD¦¦Space")},
	{letterBlock, 3, 8, 2, greyKey, bezel.ParseKeys("ENTER¦¦¦Return")},

	{functionBlock, 0, 0, 5, greyKey, bezel.ParseKeys("hyp", "sin", "cos", "tan", "FSE")},
	{functionBlock, 0, 5, 1, redKey, bezel.ParseKeys("C·CE")},
	{functionBlock, 1, 0, 6, greyKey, bezel.ParseKeys("→HEX", "→DEG", "ln", "log", "1/x", "↕")},
	{functionBlock, 2, 0, 6, greyKey, bezel.ParseKeys("EXP", "y`x`", "√", "x`2`", "(", ")")},

	{digitBlock, 0, 0, 4, brownKey, bezel.ParseKeys("7", "8", "9", "÷¦¦¦/")},
	{digitBlock, 1, 0, 4, brownKey, bezel.ParseKeys("4", "5", "6", "×¦¦¦*")},
	{digitBlock, 2, 0, 4, brownKey, bezel.ParseKeys("1", "2", "3", "−¦¦¦-")},
	{digitBlock, 3, 0, 5, brownKey, bezel.ParseKeys("0", "+/−", ".", "+", "=")},
	{digitBlock, 0, 4, 1, memoryKey, bezel.ParseKeys("x→M")},
	{digitBlock, 1, 4, 1, memoryKey, bezel.ParseKeys("RM")},
	{digitBlock, 2, 4, 1, memoryKey, bezel.ParseKeys("M+")},
}

func drawDevice(c *bezel.Case) {
	c.PlaceBody(geometry)
	c.DrawShell(1.2, 1.2, faceColor)
	c.DrawPlate(c.GetRect(2, 3, 9, 44), 0.4, 0.4, panelColor)
	c.DrawPlate(c.GetRect(2, 70, 62.3, 96), 0.4, 0.4, panelColor)
	c.DrawPlate(c.GetRect(62.8, 3, 98.2, 39.5), 0.4, 0.4, panelColor)
	drawPowerSwitch(c)
	drawPlate(c)
	for _, group := range keyGroups {
		block := group.block
		pitch := (block.right - block.left - block.keyWidth) / float64(block.columnCount-1)
		left := block.left + float64(group.firstColumnIndex)*pitch
		right := left + float64(group.columnCount-1)*pitch + block.keyWidth
		top := block.rowTops[group.rowIndex]
		c.DrawKeys(
			c.GetRect(left, top, right, top+block.keyHeight),
			c.GetLength(pitch-block.keyWidth),
			group.style,
			group.keys...)
	}
}

func drawPowerSwitch(c *bezel.Case) {
	style := paint.Style{Font: paint.Semibold, Size: c.GetLength(1.2), Color: legendColor, Align: paint.AlignCenter}
	bezel.DrawLegend(c.Image, style, "ON", c.GetRect(2, 8, 9, 13))
	bezel.DrawLegend(c.Image, style, "OFF", c.GetRect(2, 34, 9, 39))
	c.DrawPlate(c.GetRect(4.4, 14, 6.6, 33), 0.3, 0.3, brownKey.FaceColor)
	c.DrawPlate(c.GetRect(4.6, 14.5, 6.4, 24), 0.25, 0.25, greyKey.FaceColor)
}

// drawPlate draws the brown plate, the frame of the glass, and the names of the modes.
func drawPlate(c *bezel.Case) {
	c.DrawPlate(c.GetRect(10, 3, 60, 44), 0.6, 0.6, paint.NewColor(0x392c09))
	c.DrawPlate(c.GetRect(15.5, 12.5, 55.5, 39.5), 0.5, 0.5, paint.NewColor(0x4e5959))
	style := paint.Style{Font: paint.Semibold, Size: c.GetLength(1.4), Color: printColor}
	bezel.DrawLegend(c.Image, style, "POCKET COMPUTER", c.GetRect(18, 4.5, 53, 11))
	style = style.WithSize(c.GetLength(1)).WithAlignment(paint.AlignCenter)
	row := c.GetRect(0, 34, 100, 38)
	for i, mode := range modeNames {
		bar := paint.NewRect(c.ConvertScreenRect(getModeBar(i), geometry.ScreenSize))
		bezel.DrawLegend(c.Image, style, mode, paint.Rect{X: bar.X - bar.W/2, Y: row.Y, W: 2 * bar.W, H: row.H})
	}
}

// mapKey is a bezel.InputMapper. A character is typed even without a prompt, as the start of a command.
func mapKey(s scene.Scene, id display.KeyID) scene.Input {
	if character, isCharacter := id.GetCharacter(); isCharacter && !s.AnyKeyContinues {
		return scene.TypeRune(character)
	}
	if id == "C·CE" {
		id = display.KeyEscape
	}
	return bezel.MapKey(s, id)
}
