package stage_test

import (
	"image"
	"image/color"
	"maps"
	"slices"
	"testing"

	"spinoff/game/scene"
	"spinoff/ui/display"
	"spinoff/ui/display/golden"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage/stagetest"
)

// measureGlyphContrast returns the fraction of a glyph's solid pixels that have a contrast below 4.5.
func measureGlyphContrast(dst *image.RGBA, mask *image.Alpha, origin image.Point, textColor color.RGBA) float64 {
	var solidCount, lowCount float64
	area := mask.Rect.Add(origin).Intersect(dst.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if mask.AlphaAt(x-origin.X, y-origin.Y).A < 0x80 {
				continue
			}
			solidCount++
			if paint.ComputeContrast(textColor, dst.RGBAAt(x, y)) < 4.5 {
				lowCount++
			}
		}
	}
	return lowCount / max(solidCount, 1)
}

func TestTextHasContrastInEveryThemeAndBranding(t *testing.T) {
	// A glyph may touch a star of the backdrop, or the edge of its neighbour.
	const maxLowFraction = 0.12
	t.Cleanup(func() { paint.TextObserver = nil })
	scenes := stagetest.NewScenes(stagetest.RealisticNames)
	for brandingName, branding := range stagetest.NewBrandings() {
		st := newStage()
		for sceneName, s := range scenes {
			glyphCount := 0
			lowTexts := map[string]bool{}
			paint.TextObserver = func(dst *image.RGBA, text string, mask *image.Alpha, origin image.Point, c color.RGBA) {
				glyphCount++
				// A translucent text is a shadow, and a lone dollar sign an ornament.
				if c.A == 0xff && text != "$" && measureGlyphContrast(dst, mask, origin, c) > maxLowFraction {
					lowTexts[text] = true
				}
			}
			st.RenderScene(s, display.Viewport{Size: image.Pt(640, 360), Branding: branding})
			if glyphCount == 0 || len(lowTexts) > 0 {
				t.Errorf("%s in %s: of %d glyphs, those of %q have too little contrast",
					sceneName, brandingName, glyphCount, slices.Sorted(maps.Keys(lowTexts)))
			}
		}
	}
}

func TestBrandingsMatchGoldenImages(t *testing.T) {
	scenes := stagetest.NewScenes(stagetest.TypicalNames)
	st := newStage()
	for name, branding := range stagetest.NewBrandings() {
		golden.Check(
			t,
			name,
			st.RenderScene(scenes["prizes"], display.Viewport{Size: smallViewport.Size, Branding: branding}).Image,
		)
	}
}

func TestKeyColorIsFlatAndNeverTouchesText(t *testing.T) {
	keyColor := paint.NewColor(0x00ff00)
	t.Cleanup(func() { paint.TextObserver = nil })
	for _, themeID := range display.ThemeIDs {
		st := newStage()
		viewport := display.Viewport{
			Size:     image.Pt(640, 360),
			Branding: display.Branding{ThemeID: themeID, KeyColor: keyColor},
		}
		for name, s := range stagetest.NewScenes(stagetest.TypicalNames) {
			var glyphPoints []image.Point
			paint.TextObserver = func(dst *image.RGBA, _ string, mask *image.Alpha, origin image.Point, _ color.RGBA) {
				if offset := slices.Index(mask.Pix, 0xff); offset >= 0 && dst.Rect.Size() == viewport.Size {
					glyphPoints = append(glyphPoints, origin.Add(mask.Rect.Min).Add(image.Pt(offset%mask.Stride, offset/mask.Stride)))
				}
			}
			img := st.RenderScene(s, viewport).Image
			for _, point := range glyphPoints {
				if img.RGBAAt(point.X-2, point.Y-2) == keyColor {
					t.Fatalf("%s in %s: the key colour touches the glyph at %v", name, themeID, point)
				}
			}
			if img.RGBAAt(0, 0) != keyColor || img.RGBAAt(639, 359) != keyColor {
				t.Errorf("%s in %s: the corners are %v and %v", name, themeID, img.RGBAAt(0, 0), img.RGBAAt(639, 359))
			}
		}
	}
}

func TestEveryScreenShowsEventTitle(t *testing.T) {
	t.Cleanup(func() { paint.TextObserver = nil })
	viewport := display.Viewport{Size: smallViewport.Size, Branding: display.Branding{Title: "Ball"}}
	scenes := stagetest.NewScenes(stagetest.TypicalNames)
	scenes["no content"] = scene.Scene{}
	for name, s := range scenes {
		hasTitle := false
		paint.TextObserver = func(_ *image.RGBA, text string, _ *image.Alpha, _ image.Point, _ color.RGBA) {
			hasTitle = hasTitle || text == "Ball"
		}
		newStage().RenderScene(s, viewport)
		if !hasTitle {
			t.Errorf("%s does not show the title", name)
		}
	}
}
