package sharp

import (
	"bytes"
	"image"
	"slices"
	"testing"
	"time"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display"
	"spinoff/ui/display/golden"
	"spinoff/ui/display/paint"
)

var smallViewport = display.Viewport{Size: image.Pt(500, 340)}

func renderPixels(s scene.Scene) []byte { return NewDisplay().RenderScene(s, smallViewport).Image.Pix }

func TestCloseUpMatchesGoldenImage(t *testing.T) {
	s := scene.Scene{Caption: message.Verbatim("Your spin: $1,000, Zoë?")}
	golden.Check(t, "computer", NewDisplay().RenderScene(s, smallViewport).Image)
}

func TestListingScreensMatchGoldenImage(t *testing.T) {
	size := image.Pt(464, 110)
	newPrompt := func(text string) scene.Scene { return scene.Scene{Caption: message.Verbatim(text), AcceptsText: true} }
	newOutput := func(text string) scene.Scene { return scene.Scene{Caption: message.Verbatim(text)} }
	scenes := []scene.Scene{
		newOutput("SPIN!"),
		{Caption: message.Verbatim("LOST TURN"), Content: scene.PrizeWheel{Phase: scene.SpinMoving}},
		newOutput("YOUR SPIN: $1,000"), newOutput("RANDOM SAMPLE"), newPrompt("1 TO N. N?"), newPrompt("SIZE?"),
		newOutput("L(0): 9"), newOutput("RESULT IN ARRAY L"),
	}
	sheet := image.NewRGBA(image.Rect(0, 0, 2*size.X, len(scenes)/2*size.Y))
	for i, s := range scenes {
		frame := NewDisplay().RenderScene(s, display.Viewport{Size: size})
		paint.BlendImage(sheet, frame.Image, image.Pt(i%2*size.X, i/2*size.Y))
	}
	golden.Check(t, "listing", sheet)
}

func TestLineShowsCaptionAndTypedText(t *testing.T) {
	const longText = "Your spin: abcdefghijklmnopqrstuvwxyz"
	for _, test := range []struct {
		scene       scene.Scene
		expected    string
		isScrolling bool
	}{
		{
			scene.Scene{Caption: message.Verbatim("1 to N. N?"), AcceptsText: true, TypedText: "45"},
			"1 TO N. N? 45_", false,
		},
		{
			scene.Scene{Caption: message.Verbatim("1 to N. N?"), AcceptsText: true, TypedText: "1000000000000000"},
			" N. N? 1000000000000000_", false,
		},
		{scene.Scene{Caption: message.Verbatim("Size?"), TypedText: "45"}, "SIZE?", false},
		{scene.Scene{Caption: message.Verbatim(longText)}, "YOUR SPIN: ABCDEFGHIJKLM", true},
		{
			scene.Scene{Caption: message.Verbatim(longText), Elapsed: scrollDelay + 2*scrollInterval},
			"UR SPIN: ABCDEFGHIJKLMNO", true,
		},
		{scene.Scene{Caption: message.Verbatim(longText), Elapsed: time.Hour}, "CDEFGHIJKLMNOPQRSTUVWXYZ", false},
		{
			scene.Scene{
				Caption: message.Verbatim(longText), Elapsed: time.Hour, Content: scene.PrizeWheel{Phase: scene.SpinMoving},
			},
			"YOUR SPIN: ABCDEFGHIJKLM", false,
		},
	} {
		d := NewDisplay()
		d.RenderScene(scene.Scene{Caption: message.Verbatim("888888888888 李 888888888")}, smallViewport)
		frame := d.RenderScene(test.scene, smallViewport)
		// A caption loses its leading spaces, which typing does not.
		expected := scene.Scene{Caption: message.Verbatim(test.expected), Content: test.scene.Content}
		if test.scene.AcceptsText {
			expected = scene.Scene{AcceptsText: true, TypedText: test.expected[:len(test.expected)-1]}
		}
		if !bytes.Equal(frame.Image.Pix, renderPixels(expected)) || frame.IsAnimating != test.isScrolling {
			t.Errorf("%+v should show %q, isScrolling %v", test.scene, test.expected, test.isScrolling)
		}
	}
}

func TestAccentsAndDescendersFitInSevenRows(t *testing.T) {
	for r, expected := range map[rune]dotMatrix{
		'E': {0x1f, 0x10, 0x10, 0x1e, 0x10, 0x10, 0x1f},
		'É': {0x02, 0x1f, 0x10, 0x10, 0x1e, 0x10, 0x1f},
		'_': {6: 0x1f},
	} {
		if actual := getDotMatrix(r); actual != expected {
			t.Errorf("%c is %x", r, actual)
		}
	}
}

func TestAnotherScriptIsNeverBlank(t *testing.T) {
	// No machine has a font for the second.
	for _, name := range []string{"李明", "\U00050000"} {
		if bytes.Equal(renderPixels(scene.Scene{Caption: message.Verbatim(name)}), renderPixels(scene.Scene{})) {
			t.Errorf("nothing was drawn for %+q", name)
		}
	}
}

func TestKeys(t *testing.T) {
	hasKey := func(s scene.Scene, input scene.Input) bool {
		frame := NewDisplay().RenderScene(s, display.Viewport{Size: image.Pt(680, 520), IsWholeDeviceShown: true})
		return slices.ContainsFunc(frame.HitRegions, func(region display.HitRegion) bool {
			return region.Bounds.In(frame.Image.Rect) && frame.GetInputAt(region.Bounds.Min) == input
		})
	}
	for _, input := range []scene.Input{
		scene.TypeRune('0'), scene.TypeRune('9'), scene.TypeRune(','),
		scene.InputEnter, scene.InputDelete, scene.InputCancel,
	} {
		if !hasKey(scene.Scene{AcceptsText: true}, input) {
			t.Errorf("no key makes input %d", input)
		}
	}
	if !hasKey(scene.Scene{}, scene.TypeRune('R')) || !hasKey(scene.Scene{}, scene.InputContinue) {
		t.Error("without a prompt, a letter must type and SPC must continue")
	}
}

func TestTinyViews(t *testing.T) {
	for _, size := range []image.Point{{0, 0}, {1, 1}, {3, 900}, {900, 3}, {170, 100}} {
		if !NewDisplay().RenderScene(
			scene.Scene{Caption: message.Verbatim("SPIN!")},
			display.Viewport{Size: size},
		).Image.Opaque() {
			t.Errorf("in %v the image is not opaque", size)
		}
	}
}

func BenchmarkMovingFrame(b *testing.B) {
	d, captions := NewDisplay(), []string{"BONUS PRIZE", "$1,000"}
	for i := 0; b.Loop(); i++ {
		d.RenderScene(
			scene.Scene{Caption: message.Verbatim(captions[i%2])},
			display.Viewport{Size: image.Pt(1920, 1080)},
		)
	}
}
