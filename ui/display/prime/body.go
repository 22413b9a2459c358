package prime

import (
	"image"

	"spinoff/game/scene"
	"spinoff/ui/display"
	"spinoff/ui/display/bezel"
	"spinoff/ui/display/paint"
)

var geometry = bezel.Geometry{
	AspectRatio: 2.13,
	ScreenLeft:  8,
	ScreenTop:   5,
	ScreenWidth: 84,
	ScreenSize:  image.Pt(width, height),
	MaxSnapLoss: 0.06,
}

var (
	bodyColor  = paint.NewColor(0x111214)
	steelColor = paint.NewColor(0x9a9490)

	whiteKey = bezel.KeyStyle{
		FaceColor:   paint.NewColor(0xf6f6f3),
		LegendColor: paint.NewColor(0x131416),
		ShiftedColor: paint.NewColor(
			0x1f63c4,
		),
		LetterColor: paint.NewColor(0xe0620f),
		Radius:      0.16,
		LegendSize:  0.46,
		ShiftedSize: 0.3,
	}
	greyKey  = whiteKey.WithColors(paint.NewColor(0xd2d3d4), whiteKey.LegendColor)
	blackKey = bezel.KeyStyle{
		FaceColor:   paint.NewColor(0x26272b),
		LegendColor: paint.White,
		ShiftedColor: paint.NewColor(
			0x5aa7f0,
		),
		LetterColor: paint.NewColor(0xfc8742),
		Radius:      0.16,
		LegendSize:  0.46,
		ShiftedSize: 0.32,
	}
	alphaKey = whiteKey.WithColors(paint.NewColor(0xfc8742), paint.White)
	shiftKey = whiteKey.WithColors(paint.NewColor(0x2b4cb0), paint.White)
)

// navigationColumns are the keys on the black part. Each column runs from the top, between two percentages of
// the width.
var navigationColumns = []struct {
	left, right float64
	keys        []bezel.Key
}{
	{8, 19, bezel.ParseKeys("Apps¦Info", "⌂¦Settings")},
	{22, 34, bezel.ParseKeys("Symb¦Setup", "Plot¦Setup", "Num¦Setup")},
	{66, 77, bezel.ParseKeys("Help¦User", "View¦Copy", "Menu¦Paste")},
	{81, 92, bezel.ParseKeys("Esc¦Clear¦¦Escape", "CAS¦Settings")},
}

// keyGroup is adjacent keys of one row on the steel, between two percentages of the width.
type keyGroup struct {
	rowIndex    int
	left, right float64
	style       bezel.KeyStyle
	keys        []bezel.Key
}

var keyGroups = []keyGroup{
	{0, 8, 20, whiteKey, bezel.ParseKeys("Vars¦Chars¦A")},
	{0, 22.4, 34.4, blackKey, bezel.ParseKeys("⌸¦Mem¦B")},
	{0, 36.8, 92, whiteKey, bezel.ParseKeys("⍠√¦Units¦C", "x t θ n¦Define¦D", "a b/c¦°′″¦E", "⌫¦Del¦¦BackSpace Delete")},
	{
		1,
		8,
		92,
		whiteKey,
		bezel.ParseKeys("x`y`¦`n`√¦F", "SIN¦ASIN¦G", "COS¦ACOS¦H", "TAN¦ATAN¦I", "LN¦e`x`¦J", "LOG¦10`x`¦K"),
	},
	{2, 8, 63.2, whiteKey, bezel.ParseKeys("x`2`¦√¦L", "+/−¦|x|¦M", "( )¦' '¦N", ",¦Eval¦O")},
	{2, 65.6, 92, whiteKey, bezel.ParseKeys("Enter¦≈¦¦Return")},
	{3, 8, 20, whiteKey, bezel.ParseKeys("EEX¦Sto▶¦P")},
	{3, 22.4, 77.6, greyKey, bezel.ParseKeys("7¦List¦Q", "8¦{ }¦R", "9¦!,∞,→¦S")},
	{3, 80, 92, whiteKey, bezel.ParseKeys("÷¦x`-1`¦T¦/")},
	{4, 8, 20, alphaKey, bezel.ParseKeys("ALPHA")},
	{4, 22.4, 77.6, greyKey, bezel.ParseKeys("4¦Matrix¦U", "5¦[ ]¦V", "6¦≤,≥,≠¦W")},
	{4, 80, 92, whiteKey, bezel.ParseKeys("×¦∠¦X¦*")},
	{5, 8, 20, shiftKey, bezel.ParseKeys("Shift")},
	{5, 22.4, 77.6, greyKey, bezel.ParseKeys("1¦Program¦Y", "2¦i¦Z", "3¦π¦#")},
	{5, 80, 92, whiteKey, bezel.ParseKeys("−¦Base¦:¦-")},
	{6, 8, 20, whiteKey, bezel.ParseKeys("On¦Off")},
	{6, 22.4, 77.6, greyKey, bezel.ParseKeys(`0¦Notes¦""`, ".¦=", "␣¦_¦¦Space")},
	{6, 80, 92, whiteKey, bezel.ParseKeys("+¦Ans¦;")},
}

// DrawDevice implements calculator.Model.
func (model) DrawDevice(c *bezel.Case) {
	c.PlaceBody(geometry)
	c.DrawShell(4, 17, bodyColor)
	steel := c.GetRect(1.5, 53, 98.5, 99.3)
	c.DrawPlate(steel, 0, 15.5, steelColor)
	c.DrawGrain(steel, steelColor)
	rim := c.GetLength(0.7)
	paint.DrawOutline(
		c.Image,
		paint.NewRect(c.ScreenBounds).Inset(-rim, -rim),
		rim,
		rim,
		paint.Black,
		paint.NewColor(0x34363c),
	)
	c.DrawCaption("Graphing Calculator", c.GetRect(8, 1, 92, 4))

	const navigationTop, navigationBottom, navigationKeyHeight = 41.0, 52.0, 3.1
	for _, column := range navigationColumns {
		keyHeight := navigationKeyHeight + 1.4*float64(3-len(column.keys))
		pitch := (navigationBottom - navigationTop - keyHeight) / float64(len(column.keys)-1)
		style := blackKey
		style.LegendSize *= navigationKeyHeight / keyHeight
		style.ShiftedSize *= navigationKeyHeight / keyHeight
		for i, key := range column.keys {
			top := navigationTop + float64(i)*pitch
			c.DrawKeys(c.GetRect(column.left, top, column.right, top+keyHeight), 0, style, key)
		}
	}
	rockerCenter := c.GetRect(0, navigationTop, 100, navigationBottom).GetCenter()
	c.DrawRocker(rockerCenter, c.GetLength(11.5), blackKey.FaceColor, paint.NewColor(0x6c6f76))

	const firstRowTop, rowPitch, keyHeight = 54.4, 5.56, 4.2
	for _, group := range keyGroups {
		top := firstRowTop + float64(group.rowIndex)*rowPitch
		c.DrawKeys(c.GetRect(group.left, top, group.right, top+keyHeight), c.GetLength(2.4), group.style, group.keys...)
	}
}

// MapKey implements calculator.Model. On cancels, as Esc does.
func (model) MapKey(s scene.Scene, id display.KeyID) scene.Input {
	if id == "On" {
		id = display.KeyEscape
	}
	return bezel.MapKey(s, id)
}
