package show

import (
	"bytes"
	"image"
	"testing"

	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
	"spinoff/ui/display/stage/stagetest"
	"spinoff/ui/display/stage/themes"
)

// uploadingRenderer treats overlays as the GPU renderer does: it redraws one on a transparent image, and only when
// its version changes.
type uploadingRenderer struct {
	layers   stage.Layers
	overlays []*image.RGBA
	versions []uint64
	// buildCount counts the calls of SetLayers. uploadedPixelCount is that of the last frame.
	buildCount, uploadedPixelCount int
}

func (r *uploadingRenderer) SetLayers(layers stage.Layers, _ scene.Scene) {
	r.layers = layers
	r.overlays = make([]*image.RGBA, len(layers.Animated))
	r.versions = make([]uint64, len(layers.Animated))
	r.buildCount++
}

func (r *uploadingRenderer) RenderLayers(s scene.Scene) *image.RGBA {
	frame := image.NewRGBA(r.layers.Static.Rect)
	copy(frame.Pix, r.layers.Static.Pix)
	r.uploadedPixelCount = 0
	for i, layer := range r.layers.Animated {
		overlay := layer.(stage.OverlayLayer)
		if version := overlay.GetVersion(s); r.overlays[i] == nil || version != r.versions[i] {
			r.overlays[i], r.versions[i] = image.NewRGBA(overlay.GetBounds(s)), version
			overlay.DrawOverlay(r.overlays[i], s)
			r.uploadedPixelCount += len(r.overlays[i].Pix) / 4
		}
		paint.BlendImage(frame, r.overlays[i], image.Point{})
	}
	return frame
}

func getMaxDifference(a, b *image.RGBA) (difference uint8) {
	for i, value := range a.Pix {
		difference = max(difference, max(value, b.Pix[i])-min(value, b.Pix[i]))
	}
	return difference
}

func TestAnimationsUploadOnlySmallOverlays(t *testing.T) {
	const maxUploadedFraction, maxRoundingError = 0.15, 6
	viewport := stagetest.SmallViewport
	for name, frames := range typicalData.NewAnimations() {
		renderer := &uploadingRenderer{}
		uploading := stage.New(themes.BuildTheme, Layouts...)
		uploading.SetRenderer(renderer)
		software := stage.New(themes.BuildTheme, Layouts...)
		first := uploading.RenderScene(frames[0], viewport).Image
		last := first
		for i := 1; i < len(frames); i += 2 {
			last = uploading.RenderScene(frames[i], viewport).Image
			if fraction := float64(renderer.uploadedPixelCount) / float64(len(last.Pix)/4); fraction > maxUploadedFraction {
				t.Errorf("%s: frame %d uploads %.2f of the image, expected at most %v", name, i, fraction, maxUploadedFraction)
			}
			difference := getMaxDifference(last, software.RenderScene(frames[i], viewport).Image)
			if difference > maxRoundingError {
				t.Errorf("%s: frame %d differs from the software renderer's by %d", name, i, difference)
			}
		}
		if renderer.buildCount != 1 {
			t.Errorf("%s: the layers were built %d times, expected once", name, renderer.buildCount)
		}
		if bytes.Equal(first.Pix, last.Pix) {
			t.Errorf("%s: the last frame equals the first", name)
		}
	}
}
