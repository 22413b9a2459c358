package branding

import (
	"image"
	"slices"

	"spinoff/game/message"
	"spinoff/game/picture"
	"spinoff/game/scene"
	"spinoff/game/wheel"
	"spinoff/ui/display"
	"spinoff/ui/registry"
	"spinoff/ui/widgets"
)

// preview shows a sample scene on a Stage of its own. It renders, and so decodes pictures, on another goroutine.
type preview struct {
	*widgets.ChartView
	sample scene.Scene

	// Only the view's one rendering goroutine uses the remaining fields.
	stage display.Display
	// reducedBackground is a small copy of background, so that an edit does not decode and scale the whole of that.
	background, reducedBackground *picture.Picture
}

func newPreview() *preview {
	content := scene.PrizeWheel{
		Title: widgets.FormatMessage(message.New("branding.sample_title")),
		Wheel: scene.Wheel{Face: wheel.New(wheel.Prizes), Position: wheel.Slot(0).Middle()},
		Phase: scene.SpinStopped,
	}
	return &preview{
		ChartView: widgets.NewChartView(),
		stage:     registry.GetDisplay(display.Stage).NewDisplay(),
		sample:    scene.Scene{Content: content, SuppressEffects: true},
	}
}

func (p *preview) showBranding(branding display.Branding) { p.SetChart(previewFrame{p, branding}) }

// reduceBackground returns a small copy of background, or background itself if that is nil or cannot be reduced.
func (p *preview) reduceBackground(background *picture.Picture) *picture.Picture {
	if background == p.background {
		return p.reducedBackground
	}
	p.background = background
	p.reducedBackground = background
	if decoded := background.GetImage(picture.VariantFull); decoded != nil {
		if encoded, err := picture.EncodeImage(decoded, picture.SizeSubject); err == nil {
			p.reducedBackground = picture.NewFromEncoded(encoded)
		}
	}
	return p.reducedBackground
}

// previewFrame is the chart.Chart of one look.
type previewFrame struct {
	preview  *preview
	branding display.Branding
}

// Paint implements chart.Chart. It returns a copy, since the Stage reuses its image while this one is displayed.
func (f previewFrame) Paint(_ *image.RGBA, viewport display.Viewport) *image.RGBA {
	viewport.Branding = f.branding
	viewport.Branding.Background = f.preview.reduceBackground(f.branding.Background)
	rendered := *f.preview.stage.RenderScene(f.preview.sample, viewport).Image
	rendered.Pix = slices.Clone(rendered.Pix)
	return &rendered
}
