package draw

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/boombuler/barcode/qr"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
	"spinoff/ui/display/stage/stagetest"
	"spinoff/ui/display/stage/themes"
)

func TestLockedPhaseIsLegibleAndDoesNotOverlap(t *testing.T) {
	type testCase struct {
		value scene.PublicValue
		// minSlotSize is in units.
		minSlotSize float64
	}
	tests := []testCase{{stagetest.NewDiceValue(0, 10), 68}, {stagetest.NewLotteryValue(0, 6), 78}}
	for numberCount := 1; numberCount <= 20; numberCount++ {
		tests = append(tests,
			testCase{scene.PublicValue{Source: stagetest.NewLongSource(), NumberCount: numberCount}, 42})
	}
	c := stage.NewCanvas(themes.BuildTheme(display.Branding{}))
	for _, size := range []image.Point{{880, 590}, {1024, 600}, {1024, 768}, {1920, 1080}} {
		c.ResetLayers(scene.Scene{}, display.Viewport{Size: size})
		bounds := stage.DrawHeader(c, message.Message{}, message.Message{}, c.Bounds)
		for _, test := range tests {
			numberCount := test.value.NumberCount
			fingerprint, panel, _ := splitLockedBounds(c, bounds)
			if _, code, _ := layOutFingerprint(c, fingerprint); c.ToUnits(min(code.W, code.H)) < 280 {
				t.Errorf("at %v: the QR code is %v, expected at least 280 units a side", size, code)
			}
			panel = panel.Inset(c.ToPixels(valuePanelPaddingX), c.ToPixels(valuePanelPaddingY))
			source := newSourceText(c, test.value, valuePanelFontSize, panel.W)
			if actual := strings.Join(source.lines, " "); actual != test.value.Source.String() {
				t.Errorf("at %v: source = %q, expected %q", size, actual, test.value.Source)
			}
			panel = source.drawAtTop(c, panel, 0)
			slots := layOutSlots(panel, numberCount)
			for i, slot := range slots {
				isOverlapping := slices.ContainsFunc(slots[:i], func(other paint.Rect) bool {
					return other.Pixels().Overlaps(slot.Pixels())
				})
				if isOverlapping || !slot.Pixels().In(panel.Pixels()) || c.ToUnits(slot.W) < test.minSlotSize {
					t.Fatalf("slot %d of %d at %v = %v in %v: isOverlapping = %t, minSlotSize = %v",
						i, numberCount, size, slot, panel, isOverlapping, test.minSlotSize)
				}
			}
		}
	}
}

func TestEachDieFaceHasItsNumberOfDistinctPips(t *testing.T) {
	for face := 1; face <= 6; face++ {
		pips := map[paint.Point]bool{}
		for _, offset := range pipOffsets[face] {
			pips[offset] = true
		}
		if len(pips) != face {
			t.Errorf("face %d has %d distinct pips", face, len(pips))
		}
	}
}

func TestNextSlotIsHighlightedOnlyWhileTextIsAccepted(t *testing.T) {
	for typedCount, expected := range map[int]bool{0: true, 9: true, 10: false} {
		content := scene.Draw{Phase: scene.DrawLocked, PublicValue: stagetest.NewDiceValue(typedCount, 10)}
		live := renderScene(scene.Scene{Content: content, AcceptsText: true})
		if isHighlighted := !bytes.Equal(live, renderScene(scene.Scene{Content: content})); isHighlighted != expected {
			t.Errorf("%d of 10 rolls: isHighlighted = %t, expected %t", typedCount, isHighlighted, expected)
		}
	}
}

func TestQRCodeHasModulesOfFingerprint(t *testing.T) {
	s := stagetest.NewScenes(stagetest.TypicalNames)["locked"]
	fingerprint := s.Content.(scene.Draw).Fingerprint
	code, err := qr.Encode(fingerprint, qr.M, qr.Auto)
	if err != nil {
		t.Fatal(err)
	}
	const moduleSize, quietSize = 4, 12
	moduleCount := code.Bounds().Dx()
	c := stage.NewCanvas(themes.BuildTheme(display.Branding{ThemeID: display.ThemeClassroom}))
	c.ResetLayers(s, stagetest.DesignViewport)
	sideLength := float64(moduleCount*moduleSize + 2*quietSize)
	drawQRCode(c, fingerprint, paint.Rect{X: 50, Y: 50, W: sideLength, H: sideLength})
	for y := range moduleCount {
		for x := range moduleCount {
			red, _, _, _ := code.At(x, y).RGBA()
			isDark := paint.IsDark(c.Image.RGBAAt(50+quietSize+x*moduleSize, 50+quietSize+y*moduleSize))
			if isDark != (red == 0) {
				t.Fatalf("module (%d, %d): isDark = %t", x, y, isDark)
			}
		}
	}
	if texts := listDrawnTexts(s, stagetest.DesignViewport); !strings.Contains(
		strings.ReplaceAll(strings.Join(texts, ""), " ", ""), fingerprint) {
		t.Errorf("texts = %q, expected the digits of %s", texts, fingerprint)
	}
}
