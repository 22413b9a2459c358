package calculator_test

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"spinoff/game/scene"
	"spinoff/game/wheel"
	"spinoff/ui/display"
	"spinoff/ui/display/cg50"
	"spinoff/ui/display/golden"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/prime"
)

type testModel struct {
	name       string
	newDisplay func() display.Display
	screenSize image.Point
	// wheelBounds contains the five amounts of the dollar wheel, and its pointer.
	wheelBounds    image.Rectangle
	isOriginalPace bool
}

var testModels = []testModel{
	{
		name:        "prime",
		newDisplay:  prime.NewDisplay,
		screenSize:  image.Pt(320, 240),
		wheelBounds: image.Rect(28, 24, 211, 145),
	},
	{name: "cg50", newDisplay: cg50.NewDisplay, screenSize: image.Pt(384, 216), wheelBounds: image.Rect(72, 48, 180, 168)},
}

func runForEachModel(t *testing.T, test func(*testing.T, testModel)) {
	t.Helper()
	for _, m := range testModels {
		t.Run(m.name, func(t *testing.T) { test(t, m) })
	}
}

var defaultViewport = display.Viewport{Size: image.Pt(900, 630)}

// renderFramebuffer uses a viewport of the screen's own size, in which the frame is the framebuffer.
func (m testModel) renderFramebuffer(s scene.Scene) *image.RGBA {
	return m.newDisplay().RenderScene(s, display.Viewport{Size: m.screenSize, IsOriginalPace: m.isOriginalPace}).Image
}

func (m testModel) renderSheet(scenes []scene.Scene) *image.RGBA {
	const columnCount = 4
	cell := m.screenSize.Add(image.Pt(4, 4))
	sheet := image.NewRGBA(image.Rect(0, 0, columnCount*cell.X, (len(scenes)+columnCount-1)/columnCount*cell.Y))
	paint.FillRect(sheet, sheet.Rect, paint.Black)
	for i, s := range scenes {
		paint.BlendImage(sheet, m.renderFramebuffer(s), image.Pt(i%columnCount*cell.X+2, i/columnCount*cell.Y+2))
	}
	return sheet
}

func newSpinningScene() scene.Scene { return newWheelScene(func(*scene.Showdown) {}) }

func TestScreensMatchGoldenImage(t *testing.T) {
	runForEachModel(t, func(t *testing.T, m testModel) { golden.Check(t, m.name+"-cards", m.renderSheet(listScenes())) })
}

func TestDialogLeavesWheelUncovered(t *testing.T) {
	runForEachModel(t, func(t *testing.T, m testModel) {
		for _, m.isOriginalPace = range []bool{false, true} {
			for _, addDialog := range []func(*scene.Showdown){addQuestion, addAnnouncement} {
				actual := m.renderFramebuffer(newWheelScene(addDialog))
				expected := m.renderFramebuffer(newWheelScene(func(content *scene.Showdown) {
					addDialog(content)
					content.Dialog = nil
				}))
				for y := m.wheelBounds.Min.Y; y < m.wheelBounds.Max.Y; y++ {
					left, right := m.wheelBounds.Min.X, m.wheelBounds.Max.X
					if !slices.Equal(paint.GetRow(actual, y, left, right), paint.GetRow(expected, y, left, right)) {
						t.Fatalf("the dialog changes row %d of the wheel", y)
					}
				}
			}
		}
	})
}

func TestCloseUpFillsViewport(t *testing.T) {
	runForEachModel(t, func(t *testing.T, m testModel) {
		for _, size := range []image.Point{{680, 520}, {900, 630}, {1540, 990}, {1920, 1080}} {
			frame := m.newDisplay().RenderScene(newSpinningScene(), display.Viewport{Size: size})
			screen := frame.HitRegions[len(frame.HitRegions)-1].Bounds
			if !screen.In(frame.Image.Rect) || max(100*screen.Dx()/size.X, 100*screen.Dy()/size.Y) < 88 {
				t.Errorf("screen bounds in %v = %v, expected at least 88%% of one side", size, screen)
			}
		}
	})
}

func TestIntegerScaleBlendsNoPixels(t *testing.T) {
	runForEachModel(t, func(t *testing.T, m testModel) {
		const scale = 2
		expected := m.renderFramebuffer(newSpinningScene())
		viewport := display.Viewport{Size: m.screenSize.Mul(scale).Add(image.Pt(40, 40))}
		frame := m.newDisplay().RenderScene(newSpinningScene(), viewport)
		screen := frame.HitRegions[len(frame.HitRegions)-1].Bounds
		for y := range screen.Dy() {
			for x := range screen.Dx() {
				if frame.Image.RGBAAt(screen.Min.X+x, screen.Min.Y+y) != expected.RGBAAt(x/scale, y/scale) {
					t.Fatalf("pixel (%d, %d) differs from the framebuffer", x, y)
				}
			}
		}
	})
}

func TestFrameDoesNotDependOnPreviousFrame(t *testing.T) {
	runForEachModel(t, func(t *testing.T, m testModel) {
		reused := m.newDisplay()
		for i, s := range listScenes() {
			viewport := display.Viewport{Size: image.Pt(800, 560), IsWholeDeviceShown: i > 7}
			viewport.PressedKeyID = []display.KeyID{"", "7", display.KeyUp}[i%3]
			if !bytes.Equal(reused.RenderScene(s, viewport).Image.Pix, m.newDisplay().RenderScene(s, viewport).Image.Pix) {
				t.Errorf("scene %d differs on a reused display", i)
			}
		}
	})
}

func TestTinyViewportIsOpaque(t *testing.T) {
	runForEachModel(t, func(t *testing.T, m testModel) {
		for _, size := range []image.Point{{0, 0}, {1, 1}, {3, 900}, {900, 3}, {321, 217}, {400, 1500}} {
			for _, isWhole := range []bool{false, true} {
				viewport := display.Viewport{Size: size, IsWholeDeviceShown: isWhole}
				actual := m.newDisplay().RenderScene(newWheelScene(addQuestion), viewport).Image
				if !actual.Opaque() || actual.Rect.Dx() != max(size.X, 1) {
					t.Errorf("the image in %v has the bounds %v, or is not opaque", size, actual.Rect)
				}
			}
		}
	})
}

func TestWheelMovesByWholeSlots(t *testing.T) {
	runForEachModel(t, func(t *testing.T, m testModel) {
		renderAt := func(face *wheel.Wheel, position wheel.Position) []byte {
			content := scene.PrizeWheel{Phase: scene.SpinMoving, Wheel: scene.Wheel{Face: face, Position: position}}
			return m.renderFramebuffer(scene.Scene{Content: content}).Pix
		}
		prizes := wheel.New(wheel.Prizes)
		if !bytes.Equal(renderAt(prizes, 3), renderAt(prizes, 3.99)) ||
			bytes.Equal(renderAt(prizes, 3.99), renderAt(prizes, 4)) {
			t.Error("the image must change exactly when the slot does")
		}
		single := wheel.Labels{"A"}
		if !bytes.Equal(renderAt(wheel.New(single), 0.5), renderAt(wheel.New(slices.Repeat(single, 9)), 4.5)) {
			t.Error("a single entry must fill all five rows")
		}
	})
}

func TestClicksOnScreen(t *testing.T) {
	runForEachModel(t, func(t *testing.T, m testModel) {
		calculator := m.newDisplay()
		menu := calculator.RenderScene(newWheelScene(addQuestion), defaultViewport)
		for i, region := range menu.HitRegions[:2] {
			if actual := menu.GetInputAt(region.Bounds.Min); actual != scene.SelectItem(i) {
				t.Errorf("input of menu item %d = %d", i, actual)
			}
		}
		spinning := newSpinningScene()
		spinning.AvailableInputs = nil
		for name, testCase := range map[string]struct {
			scene    scene.Scene
			expected scene.Input
		}{
			"menu":    {newWheelScene(addQuestion), scene.InputNone},
			"message": {newWheelScene(addAnnouncement), scene.InputContinue},
			"spin":    {spinning, scene.InputNone},
		} {
			frame := calculator.RenderScene(testCase.scene, defaultViewport)
			if actual := frame.GetInputAt(image.Pt(140, 200)); actual != testCase.expected {
				t.Errorf("input of a click during a %s = %d, expected %d", name, actual, testCase.expected)
			}
		}
	})
}

func BenchmarkMovingFrame(b *testing.B) {
	for _, m := range testModels {
		b.Run(m.name, func(b *testing.B) {
			calculator := m.newDisplay()
			content := newSpinningScene().Content.(scene.Showdown)
			for b.Loop() {
				content.Wheel.Position = wheel.Dollar.Step(content.Wheel.Position.Slot(), 1).Middle()
				calculator.RenderScene(scene.Scene{Content: content}, display.Viewport{Size: image.Pt(1920, 1080)})
			}
		})
	}
}

func BenchmarkFirstFrame(b *testing.B) {
	for _, m := range testModels {
		b.Run(m.name, func(b *testing.B) {
			for s := listScenes()[0]; b.Loop(); {
				m.newDisplay().RenderScene(s, defaultViewport)
			}
		})
	}
}
