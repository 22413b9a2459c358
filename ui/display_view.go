package ui

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"spinoff/game/scene"
	"spinoff/game/wheel"
	"spinoff/ui/display"
	"spinoff/ui/gpu"
	"spinoff/ui/registry"
	"spinoff/ui/widgets"
)

// displayView shows a scene on a display, one image pixel to a device pixel, and turns clicks into inputs.
type displayView struct {
	widget.BaseWidget
	sendInput func(scene.Input)
	focus     *focusTracker
	renderers *rendererChoice
	raster    *canvas.Raster
	// gpuRenderer replaces raster, unless it is nil.
	gpuRenderer *gpu.Renderer
	// blitImage is nil until blitFrame needs it.
	blitImage func(img *image.RGBA, origin image.Point)

	displayID display.ID
	display   display.Display
	scene     scene.Scene
	frame     display.Frame
	// renderPollsLeft counts down the timer ticks for which an unrendered scene is awaited.
	renderPollsLeft int

	isWholeDeviceShown, isOriginalPace bool
	pressedKeyID                       display.KeyID
	branding                           display.Branding

	scrollOffset                int
	pressTime                   time.Time
	isDragging, isOverHitRegion bool
}

func newDisplayView(focus *focusTracker, renderers *rendererChoice, sendInput func(scene.Input)) *displayView {
	v := &displayView{focus: focus, renderers: renderers, sendInput: sendInput}
	v.raster = &canvas.Raster{Generator: v.renderImage, ScaleMode: canvas.ImageScalePixels}
	v.ExtendBaseWidget(v)
	return v
}

func (v *displayView) CreateRenderer() fyne.WidgetRenderer { return viewRenderer{v} }

// AccessibilityLabel implements fyne.Accessible.
func (v *displayView) AccessibilityLabel() string {
	return widgets.FormatMessage(describeScene(v.scene))
}

// AccessibilityRole implements fyne.Accessible.
func (*displayView) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

func (v *displayView) showScene(displayID display.ID, current scene.Scene) {
	if displayID != v.displayID {
		v.displayID = displayID
		v.display = nil
		v.gpuRenderer = nil
		v.scrollOffset = 0
	}
	const halfSecondOfTicks = 30
	v.scene = current
	v.renderPollsLeft = halfSecondOfTicks
	v.requestFrame()
}

func (v *displayView) requestFrame() {
	if !v.renderOnGPU() {
		v.raster.Refresh()
	}
}

func (v *displayView) isAnimating() bool { return v.frame.IsAnimating }

// pollRendered reports whether the scene has been rendered, or will not be because the window is hidden.
func (v *displayView) pollRendered() bool {
	v.renderPollsLeft--
	return v.renderPollsLeft < 0
}

func (v *displayView) getDisplay() display.Display {
	if v.display == nil {
		v.display = registry.GetDisplay(v.displayID).NewDisplay()
	}
	return v.display
}

func (v *displayView) buildViewport(size image.Point) display.Viewport {
	viewport := widgets.NewViewport(size.X, size.Y)
	viewport.ScrollOffset = v.scrollOffset
	viewport.IsWholeDeviceShown = v.isWholeDeviceShown
	viewport.IsOriginalPace = v.isOriginalPace
	viewport.PressedKeyID = v.pressedKeyID
	viewport.Branding = v.branding
	return viewport
}

func (v *displayView) renderImage(width, height int) image.Image {
	viewport := v.buildViewport(image.Pt(width, height))
	if v.displayID == "" || width <= 0 || height <= 0 {
		return image.NewUniform(viewport.GetBackgroundColor())
	}
	v.frame = v.getDisplay().RenderScene(v.scene, viewport)
	v.renderPollsLeft = 0
	if v.displayID != display.Stage {
		return v.frame.Image
	}
	v.renderers.chooseRenderer()
	if v.renderers.usesGPU {
		fyne.Do(v.requestFrame)
	} else if v.blitFrame() {
		return &image.RGBA{} // Fyne draws nothing for an empty image.
	}
	return v.frame.Image
}

// blitFrame copies a large frame into the window under software OpenGL, and reports whether that suffices, as it does
// in motion. A still frame is copied too, so that a spin finds the buffers ready. It must be called during a paint.
func (v *displayView) blitFrame() bool {
	// A smaller view may be the presenter's preview, which skips frames.
	const minPixelCount = 500_000
	size := v.frame.Image.Rect.Size()
	if !v.renderers.isSoftwareDevice || size.X*size.Y < minPixelCount {
		return false
	}
	if v.blitImage == nil {
		v.blitImage = v.renderers.platform.NewBlitter()
	}
	driver := fyne.CurrentApp().Driver()
	parent := driver.CanvasForObject(v)
	if v.blitImage == nil || parent == nil {
		return false
	}
	v.blitImage(v.frame.Image, image.Pt(parent.PixelCoordinateForPosition(driver.AbsolutePositionForObject(v))))
	if !v.scene.IsResultPending && !v.frame.IsAnimating {
		return false
	}
	// Fyne has no texture of this frame, so its next paint must ask for one again.
	v.raster.Refresh()
	return true
}

// showPressedKey draws the key id down, or none if id is empty.
func (v *displayView) showPressedKey(id display.KeyID) {
	hasChanged := id != v.pressedKeyID
	v.pressedKeyID = id
	if hasChanged && v.displayID != display.Stage {
		v.raster.Refresh()
	}
}

// getKeyInput returns the input of the drawn key id, or scene.InputNone.
func (v *displayView) getKeyInput(id display.KeyID) scene.Input {
	for _, region := range v.frame.HitRegions {
		if region.KeyID == id {
			return region.Input
		}
	}
	return scene.InputNone
}

// convertToPixel returns the pixel of the frame at position, which is relative to v.
func (v *displayView) convertToPixel(position fyne.Position) image.Point {
	scale := float32(v.frame.Image.Rect.Dx()) / v.Size().Width
	return image.Pt(int(position.X*scale), int(position.Y*scale))
}

func (v *displayView) getRegionAt(position fyne.Position) display.HitRegion {
	if v.frame.Image == nil {
		return display.HitRegion{}
	}
	return v.frame.GetRegionAt(v.convertToPixel(position))
}

// findSlotAt returns the slot of the wheel at position, which is relative to the window.
func (v *displayView) findSlotAt(position fyne.Position) (slot wheel.Slot, ok bool) {
	if v.frame.FindSlot == nil {
		return 0, false
	}
	return v.frame.FindSlot(v.convertToPixel(position.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(v))))
}

func (v *displayView) getInputAt(position fyne.Position) scene.Input {
	return v.getRegionAt(position).Input
}

func (v *displayView) MouseDown(event *desktop.MouseEvent) {
	v.pressTime = v.focus.getTime()
	v.showPressedKey(v.getRegionAt(event.Position).KeyID)
}

func (v *displayView) MouseUp(*desktop.MouseEvent) { v.showPressedKey("") }

func (v *displayView) Tapped(event *fyne.PointEvent) {
	if input := v.getInputAt(event.Position); input != scene.InputNone && !v.focus.isFocusClick(v.pressTime) {
		v.sendInput(input)
	}
}

// Dragged treats a flick, or a click that moved, as a click at its start.
func (v *displayView) Dragged(event *fyne.DragEvent) {
	if !v.isDragging {
		v.isDragging = true
		v.Tapped(&fyne.PointEvent{Position: event.Position.Subtract(event.Dragged)})
	}
}

func (v *displayView) DragEnd() {
	v.isDragging = false
	v.showPressedKey("")
}

func (v *displayView) Scrolled(event *fyne.ScrollEvent) {
	if event.Scrolled.DY > 0 {
		v.scrollBack(2)
	} else if event.Scrolled.DY < 0 {
		v.scrollBack(-2)
	}
}

// canScrollBack reports whether the display has scrollback in the direction of lineCount.
func (v *displayView) canScrollBack(lineCount int) bool {
	return v.frame.MaxScrollOffset > 0 && (lineCount > 0 || lineCount < 0 && v.scrollOffset > 0)
}

func (v *displayView) scrollBack(lineCount int) {
	if offset := min(max(v.scrollOffset+lineCount, 0), v.frame.MaxScrollOffset); offset != v.scrollOffset {
		v.scrollOffset = offset
		v.raster.Refresh()
	}
}

func (v *displayView) MouseIn(event *desktop.MouseEvent) { v.MouseMoved(event) }

func (v *displayView) MouseMoved(event *desktop.MouseEvent) {
	v.isOverHitRegion = v.getInputAt(event.Position) != scene.InputNone
}

func (v *displayView) MouseOut() { v.showPressedKey("") }

func (v *displayView) Cursor() desktop.Cursor {
	if v.isOverHitRegion {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}
