package widgets

import (
	"context"
	"image"
	"image/png"
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display"
	"spinoff/ui/display/chart"
)

// ChartView shows a chart. It renders on another goroutine, as a large chart takes longer than a frame.
type ChartView struct {
	widget.BaseWidget
	chart    chart.Chart
	raster   *canvas.Raster
	viewport display.Viewport
	// frontBuffer is displayed while backBuffer is rendered.
	frontBuffer, backBuffer *image.RGBA
	isRendering, isStale    bool
}

// NewChartView returns a view without a chart.
func NewChartView() *ChartView {
	v := &ChartView{frontBuffer: image.NewRGBA(image.Rect(0, 0, 1, 1))}
	v.raster = canvas.NewRaster(func(width, height int) image.Image {
		if viewport := NewViewport(width, height); viewport != v.viewport {
			v.viewport = viewport
			v.SetChart(v.chart)
		}
		return v.frontBuffer
	})
	v.raster.ScaleMode = canvas.ImageScaleFastest
	v.ExtendBaseWidget(v)
	return v
}

// SetChart shows c, which must not be modified afterwards.
func (v *ChartView) SetChart(c chart.Chart) {
	v.chart = c
	v.isStale = v.isRendering || c == nil || v.viewport.Size.X*v.viewport.Size.Y == 0
	if v.isStale {
		return
	}
	v.isRendering = true
	go func(buffer *image.RGBA, viewport display.Viewport) {
		rendered := c.Paint(buffer, viewport)
		fyne.Do(func() {
			v.frontBuffer, v.backBuffer = rendered, v.frontBuffer
			v.isRendering = false
			v.raster.Refresh()
			if v.isStale {
				v.SetChart(v.chart)
			}
		})
	}(v.backBuffer, v.viewport)
}

// NewPNGWriter returns a function that writes the current chart in the light variant, at a size for printing.
func (v *ChartView) NewPNGWriter() func(context.Context, io.Writer) error {
	current := v.chart
	viewport := display.Viewport{Size: image.Pt(1600, 900), Localizer: GetLocalizer()}
	return func(_ context.Context, w io.Writer) error { return png.Encode(w, current.Paint(nil, viewport)) }
}

// AccessibilityLabel implements fyne.Accessible.
func (v *ChartView) AccessibilityLabel() string {
	var title string
	if titled, ok := v.chart.(scene.Chart); ok {
		title = titled.GetTitle()
	}
	return FormatMessage(message.New("accessibility.chart").With("Title", title))
}

// AccessibilityRole implements fyne.Accessible.
func (*ChartView) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// CreateRenderer implements fyne.Widget.
func (v *ChartView) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(v.raster) }
