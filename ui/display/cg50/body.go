package cg50

import (
	"image"

	"spinoff/game/scene"
	"spinoff/ui/display"
	"spinoff/ui/display/bezel"
	"spinoff/ui/display/paint"
)

var geometry = bezel.Geometry{
	AspectRatio: 188.5 / 89, ScreenLeft: 10, ScreenTop: 9, ScreenWidth: 80, ScreenSize: image.Pt(width, height),
	MaxSnapLoss: 0.06,
}

var (
	darkLegendColor = paint.NewColor(0x17191d)

	// The shifted legends' yellow is darkened, to be legible on the white body.
	blackKey = bezel.KeyStyle{
		FaceColor: paint.NewColor(0x24262b), LegendColor: paint.White, ShiftedColor: paint.NewColor(0xb08400),
		LetterColor: paint.NewColor(0xd0202c), Radius: 0.25, LegendSize: 0.52, ShiftedSize: 0.36, HasLegendsAbove: true,
	}
	silverKey = blackKey.WithColors(paint.NewColor(0xc3c7ce), darkLegendColor)
	whiteKey  = bezel.KeyStyle{
		FaceColor: paint.White, LegendColor: darkLegendColor, ShiftedColor: blackKey.ShiftedColor,
		LetterColor: blackKey.LetterColor, Radius: 0.2, LegendSize: 0.52, ShiftedSize: 0.26, HasLegendsAbove: true,
	}
	blueColor = paint.NewColor(0x1f5fc0)
)

// keyGroups are adjacent keys of one row. Their edges are percentages of the body's size.
var keyGroups = []struct {
	left, top, right, bottom float64
	style                    bezel.KeyStyle
	keys                     []bezel.Key
}{
	{9, 37, 91, 40, silverKey, bezel.ParseKeys("F1¦Trace", "F2¦Zoom", "F3¦V-Window", "F4¦Sketch", "F5¦G-Solv", "F6¦G↔T")},
	{9, 43.5, 20.2, 46.7, blackKey.WithColors(blackKey.FaceColor, paint.NewColor(0xffd21f)), bezel.ParseKeys("SHIFT")},
	{23.2, 43.5, 62.7, 46.7, blackKey, bezel.ParseKeys("OPTN", "VARS¦PRGM", "MENU¦SET UP")},
	{
		9,
		49.6,
		20.2,
		52.8,
		blackKey.WithColors(blackKey.FaceColor, paint.NewColor(0xff5a62)),
		bezel.ParseKeys("ALPHA¦A-LOCK"),
	},
	{23.2, 49.6, 62.7, 52.8, blackKey, bezel.ParseKeys("x`2`¦√¦r", "^¦`x`√¦θ", "EXIT¦QUIT¦¦Escape")},
	{9, 55.7, 91, 58.9, blackKey, bezel.ParseKeys(
		"X,θ,T¦∠¦A", "log¦10`x`¦B", "ln¦e`x`¦C", "sin¦sin`-1`¦D", "cos¦cos`-1`¦E", "tan¦tan`-1`¦F")},
	{9, 61.8, 91, 65, blackKey, bezel.ParseKeys("⍠¦a b/c¦G", "S↔D¦d/c¦H", "(¦`3`√¦I", ")¦x`-1`¦J", ",¦¦K", "→¦¦L")},
	{9, 68, 57, 72.5, whiteKey, bezel.ParseKeys("7¦CAPTURE¦M", "8¦CLIP¦N", "9¦PASTE¦O")},
	{60, 68, 91, 72.5, whiteKey.WithColors(blueColor, paint.White), bezel.ParseKeys(
		"DEL¦INS¦UNDO¦BackSpace Delete", "AC`/ON`¦OFF¦¦AC")},
	{9, 75.2, 91, 79.7, whiteKey, bezel.ParseKeys("4¦CATALOG¦P", "5¦FORMAT¦Q", "6¦¦R", "×¦{¦S¦*", "÷¦}¦T¦/")},
	{9, 82.4, 91, 86.9, whiteKey, bezel.ParseKeys("1¦List¦U", "2¦Mat¦V", "3¦¦W", "+¦[¦X", "−¦]¦Y¦-")},
	{9, 89.6, 74, 94.1, whiteKey, bezel.ParseKeys("0¦i¦Z", ".¦=¦SPACE", "×10`x`¦π¦\"", "(−)¦Ans")},
	{77, 89.6, 91, 94.1, whiteKey.WithColors(paint.White, blueColor), bezel.ParseKeys("EXE¦↵¦¦Return Space")},
}

// DrawDevice implements calculator.Model.
func (model) DrawDevice(c *bezel.Case) {
	c.PlaceBody(geometry)
	c.DrawShell(9, 13, paint.NewColor(0xeceef0))
	c.DrawPlate(c.GetRect(4, 2, 96, 33.5), 6.5, 3, paint.NewColor(0x17191e))
	rim := c.GetLength(0.7)
	paint.DrawOutline(
		c.Image,
		paint.NewRect(c.ScreenBounds).Inset(-rim, -rim),
		rim,
		rim,
		paint.Black,
		paint.NewColor(0x34363c),
	)
	c.DrawCaption("COLOUR GRAPHING", c.GetRect(10, 4, 90, 7.5))
	for _, group := range keyGroups {
		c.DrawKeys(c.GetRect(group.left, group.top, group.right, group.bottom), c.GetLength(3), group.style, group.keys...)
	}
	c.DrawRocker(c.GetRect(67, 42.5, 91, 53).GetCenter(), c.GetLength(11), silverKey.FaceColor, darkLegendColor)
}

// MapKey implements calculator.Model. EXIT closes a message box, and F1 and F6 answer a question.
func (model) MapKey(s scene.Scene, id display.KeyID) scene.Input {
	content, _ := s.Content.(scene.Showdown)
	dialog := content.Dialog
	isQuestion := dialog != nil && len(dialog.Items) == len(answerLabels)
	_, isShow := s.Content.(scene.ShowContent)
	isShowChoice := isShow && len(s.AvailableInputs) == 2
	switch {
	case s.AnyKeyContinues:
	case id == display.KeyEscape && dialog != nil && !dialog.IsMenu() && s.HasInput(scene.InputContinue) &&
		!s.HasInput(scene.InputCancel):
		return scene.InputContinue
	case id == "F1" && isQuestion:
		return scene.SelectItem(0)
	case id == "F6" && isQuestion:
		return scene.SelectItem(1)
	case id == "F1" && isShowChoice:
		return s.AvailableInputs[0].Input
	case id == "F6" && isShowChoice:
		return s.AvailableInputs[1].Input
	case id == "AC":
		id = display.KeyEscape
	}
	return bezel.MapKey(s, id)
}
