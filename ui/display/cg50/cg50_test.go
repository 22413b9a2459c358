package cg50

import (
	"bytes"
	"image"
	"image/color"
	"testing"

	"spinoff/game/scene"
	"spinoff/game/wheel"
	"spinoff/ui/display"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/pixel"
)

func TestSingleSpinFollowsListing(t *testing.T) {
	expected := image.NewRGBA(image.Rect(0, 0, 384, 216))
	paint.FillRect(expected, expected.Rect, paint.White)
	locate := func(textColor color.RGBA, column, row int, text string) {
		pixel.Wide.Write(expected, text, image.Pt(18*(column-1), 24*row+20), textColor)
	}
	red := paint.NewColor(0xff0000)
	locate(paint.Black, 5, 2, "80")
	locate(paint.Black, 5, 3, "15")
	locate(red, 5, 4, "100")
	locate(red, 10, 4, "≪")
	locate(paint.Black, 5, 5, "5")
	locate(paint.Black, 5, 6, "90")

	s := scene.Scene{Content: scene.Spin{Wheel: scene.Wheel{Face: wheel.Dollar, Position: 0.5}}}
	actual := NewDisplay().RenderScene(s, display.Viewport{Size: expected.Rect.Max}).Image
	if gridOffset := expected.PixOffset(0, 24); !bytes.Equal(actual.Pix[gridOffset:], expected.Pix[gridOffset:]) {
		t.Error("the text grid differs from the output of the Locate commands")
	}
}
