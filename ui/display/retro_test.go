package display_test

import (
	"bytes"
	"image"
	"testing"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display"
	"spinoff/ui/display/cg50"
	"spinoff/ui/display/prime"
	"spinoff/ui/display/sharp"
	"spinoff/ui/display/teletype"
)

var retroDisplays = map[display.ID]func() display.Display{
	display.Sharp: sharp.NewDisplay, display.CG50: cg50.NewDisplay, display.Prime: prime.NewDisplay, display.Teletype: teletype.New,
}

func TestBackgroundAroundDeviceSendsNoInput(t *testing.T) {
	s := scene.Scene{
		Content:         scene.Spin{Wheel: scene.NewDollarWheel(0.5)},
		AvailableInputs: []scene.AvailableInput{{Input: scene.InputContinue}},
	}
	for id, newDisplay := range retroDisplays {
		for _, size := range []image.Point{{1300, 600}, {700, 900}} {
			viewport := display.Viewport{Size: size, IsWholeDeviceShown: true}
			frame := newDisplay().RenderScene(s, viewport)
			backgroundCount := 0
			for y := 0; y < size.Y; y += 5 {
				for x := 0; x < size.X; x += 5 {
					if frame.Image.RGBAAt(x, y) != viewport.GetBackgroundColor() {
						continue
					}
					backgroundCount++
					if input := frame.GetInputAt(image.Pt(x, y)); input != scene.InputNone {
						t.Fatalf("%s at %v: input at (%d, %d) = %d, expected InputNone", id, size, x, y, input)
					}
				}
			}
			if backgroundCount == 0 {
				t.Errorf("%s at %v: no background pixel was tested", id, size)
			}
		}
	}
}

func TestLocalizerChangeInvalidatesCaches(t *testing.T) {
	s := scene.Scene{
		Content: scene.Guess{Limit: 10, Low: 1, High: 10, ShowFlowchart: true, ShowNumberLine: true},
		Caption: message.New("playback.skip"),
	}
	for id, newDisplay := range retroDisplays {
		viewport := display.Viewport{Size: image.Pt(680, 520)}
		reused := newDisplay()
		english := bytes.Clone(reused.RenderScene(s, viewport).Image.Pix)
		viewport.Localizer = message.NewPseudoCatalog()
		actual := reused.RenderScene(s, viewport).Image.Pix
		if bytes.Equal(actual, english) || !bytes.Equal(actual, newDisplay().RenderScene(s, viewport).Image.Pix) {
			t.Errorf("%s does not use the new Localizer", id)
		}
	}
}
