package stage_test

import (
	"image"
	"slices"
	"testing"

	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage/stagetest"
)

func TestWheelsAndControlsSendTheirInputs(t *testing.T) {
	scenes := stagetest.NewScenes(stagetest.TypicalNames)
	st := newStage()
	for _, test := range []struct {
		sceneName, target string
		point             image.Point
		expected          scene.Input
		// isConditional is true if the input requires that the scene offers InputContinue.
		isConditional bool
	}{
		{"announcement", "wheel", image.Pt(180, 295), scene.InputContinue, true},
		{"announcement", "top of the wheel", image.Pt(180, 30), scene.InputContinue, true},
		{"announcement", "side panel", image.Pt(30, 295), scene.InputContinue, true},
		{"announcement", "button", image.Pt(620, 330), scene.InputContinue, false},
		{"announcement", "text", image.Pt(620, 130), scene.InputNone, false},
		{"announcement", "podium", image.Pt(620, 500), scene.InputNone, false},
		{"modal", "button", image.Pt(440, 350), scene.InputContinue, false},
		{"choice", "wheel beside a menu", image.Pt(180, 295), scene.InputNone, false},
		{"choice", "spin item", image.Pt(480, 335), scene.SelectItem(0), false},
		{"choice", "stay item", image.Pt(740, 335), scene.SelectItem(1), false},
		{"choice", "text", image.Pt(620, 110), scene.InputNone, false},
		{"title", "last item", image.Pt(620, 538), scene.SelectItem(4), false},
		{"title", "wheel beside a menu", image.Pt(180, 295), scene.InputNone, false},
		{"spin_ready", "wheel", image.Pt(200, 295), scene.InputContinue, true},
		{"spin_ready", "SPIN! sign", image.Pt(640, 295), scene.InputContinue, true},
		{"spin", "result sign", image.Pt(640, 295), scene.InputNone, false},
		{"prizes", "disc", image.Pt(200, 200), scene.InputContinue, true},
		{"prizes", "diagonal edge of the disc", image.Pt(112, 135), scene.InputContinue, true},
		{"prizes", "SPIN! sign", image.Pt(700, 295), scene.InputContinue, true},
		{"weighted", "result sign", image.Pt(700, 295), scene.InputNone, false},
		{"show_column", "first number", image.Pt(60, 40), scene.SelectItem(0), false},
		{"show_column", "middle column", image.Pt(280, 250), scene.SelectItem(4), false},
		{"show_chip", "middle column during a fall", image.Pt(280, 250), scene.InputNone, false},
		{"drum", "wheel", image.Pt(280, 295), scene.InputContinue, true},
	} {
		s := scenes[test.sceneName]
		if actual := st.RenderScene(s, stagetest.DesignViewport).GetInputAt(test.point); actual != test.expected {
			t.Errorf("%s, %s: input = %d, expected %d", test.sceneName, test.target, actual, test.expected)
		}
		if test.isConditional {
			s.AvailableInputs = nil
			if actual := st.RenderScene(s, stagetest.DesignViewport).GetInputAt(test.point); actual != scene.InputNone {
				t.Errorf("%s, %s: input = %d without AvailableInputs", test.sceneName, test.target, actual)
			}
		}
	}
}

func TestScenesWithoutWheelOrControlHaveNoHitRegions(t *testing.T) {
	st := newStage()
	for name, s := range stagetest.NewScenes(stagetest.TypicalNames) {
		switch s.Content.(type) {
		case scene.Showdown, scene.Spin, scene.PrizeWheel:
			if !slices.Contains([]string{"intro", "dollar", "spinoff", "final", "empty_wheel"}, name) {
				continue
			}
		}
		if name == "show_column" {
			continue
		}
		s.AvailableInputs = []scene.AvailableInput{{Input: scene.InputContinue}}
		if regions := st.RenderScene(s, smallViewport).HitRegions; len(regions) > 0 {
			t.Errorf("%s: HitRegions = %v, expected none", name, regions)
		}
	}
}

func TestCornersAndBackdropSendNoInput(t *testing.T) {
	backdrop := newStage().RenderScene(scene.Scene{}, smallViewport).Image
	last := backdrop.Rect.Max.Sub(image.Pt(1, 1))
	st := newStage()
	for name, s := range stagetest.NewScenes(stagetest.TypicalNames) {
		s.AvailableInputs = []scene.AvailableInput{{Input: scene.InputContinue}}
		frame := st.RenderScene(s, smallViewport)
		points := []image.Point{{}, {X: last.X}, {Y: last.Y}, last}
		for y := 1; y < last.Y; y += 3 {
			for x := 1; x < last.X; x += 3 {
				if isNeighbourhoodEqual(frame.Image, backdrop, x, y) {
					points = append(points, image.Pt(x, y))
				}
			}
		}
		for _, point := range points {
			if input := frame.GetInputAt(point); input != scene.InputNone {
				t.Errorf("%s: input at %v = %d, expected InputNone", name, point, input)
				break
			}
		}
	}
}

// isNeighbourhoodEqual reports whether a and b have the same 3×3 pixels around (x, y).
func isNeighbourhoodEqual(a, b *image.RGBA, x, y int) bool {
	for row := y - 1; row <= y+1; row++ {
		if !slices.Equal(paint.GetRow(a, row, x-1, x+2), paint.GetRow(b, row, x-1, x+2)) {
			return false
		}
	}
	return true
}
