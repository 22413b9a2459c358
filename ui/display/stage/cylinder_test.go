package stage_test

import (
	"image"
	"image/color"
	"testing"

	"spinoff/game/scene"
	"spinoff/game/wheel"
	"spinoff/ui/display"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
	"spinoff/ui/display/stage/stagetest"
	"spinoff/ui/display/stage/themes"
)

func getColorDistance(a, b color.RGBA) uint8 {
	getDifference := func(x, y uint8) uint8 { return max(x, y) - min(x, y) }
	return max(getDifference(a.R, b.R), getDifference(a.G, b.G), getDifference(a.B, b.B), getDifference(a.A, b.A))
}

func TestCylinderShowsCurrentSlotBelowNextSlot(t *testing.T) {
	const plateX, pointerY, slotHeight = 121, 295, 88
	theme := new(themes.BuildTheme(display.Branding{}))
	st := newStage()
	for slot, amount := range wheel.Amounts {
		content := scene.Spin{Wheel: scene.NewDollarWheel(wheel.Position(slot) + 0.2)}
		img := st.RenderScene(scene.Scene{Content: content}, stagetest.DesignViewport).Image
		expected := stage.GetAmountColor(theme, amount)
		if actual := img.RGBAAt(plateX, pointerY); getColorDistance(actual, expected) >= 20 {
			t.Errorf("slot %d: colour at the pointer = %v, expected %v", slot, actual, expected)
		}
		expected = paint.MixColors(stage.GetAmountColor(theme, wheel.Amounts[(slot+1)%len(wheel.Amounts)]), paint.Black, 0.06)
		if actual := img.RGBAAt(plateX, pointerY-slotHeight); getColorDistance(actual, expected) >= 20 {
			t.Errorf("slot %d: colour one slot above the pointer = %v, expected %v", slot, actual, expected)
		}
	}
}

func TestFindSlotReturnsSlotAtPoint(t *testing.T) {
	st := newStage()
	for _, test := range []struct {
		slotCount int
		point     image.Point
		expected  wheel.Slot
		isOnWheel bool
	}{
		{12, image.Pt(460, 295), 0, true},
		{12, image.Pt(272, 100), 3, true},
		{12, image.Pt(100, 295), 6, true},
		{12, image.Pt(800, 295), 0, false},
		{500, image.Pt(280, 295), 0, true},
		{500, image.Pt(280, 207), 1, true},
		{500, image.Pt(280, 383), 499, true},
		{500, image.Pt(800, 295), 0, false},
	} {
		s := stagetest.NewPrizeWheelScene(stagetest.NewFace(test.slotCount, stagetest.TypicalNames), 0.5, scene.SpinReady)
		slot, isOnWheel := st.RenderScene(s, stagetest.DesignViewport).FindSlot(test.point)
		if isOnWheel != test.isOnWheel || isOnWheel && slot != test.expected {
			t.Errorf("%+v: FindSlot = %d, %t", test, slot, isOnWheel)
		}
	}
}
