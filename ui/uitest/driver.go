package uitest

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

// fakeApp is Fyne's test application with the desktop behaviour that the user interface relies on:
// key presses, one UI goroutine, a running animation, and focus callbacks.
type fakeApp struct {
	fyne.App
	driver    *fakeDriver
	lifecycle *fakeLifecycle
}

func newFakeApp() *fakeApp {
	base := test.NewApp()
	app := &fakeApp{
		App:       base,
		driver:    &fakeDriver{Driver: base.Driver(), uiQueue: make(chan func(), 1000)},
		lifecycle: &fakeLifecycle{Lifecycle: base.Lifecycle()},
	}
	app.driver.paint.paintedObjects = map[fyne.CanvasObject]bool{}
	fyne.SetCurrentApp(app)
	return app
}

func (a *fakeApp) Driver() fyne.Driver       { return a.driver }
func (a *fakeApp) Lifecycle() fyne.Lifecycle { return a.lifecycle }

func (a *fakeApp) NewWindow(title string) fyne.Window {
	base := a.App.NewWindow(title)
	window := &fakeWindow{
		Window: base,
		canvas: &fakeCanvas{Canvas: base.Canvas(), paint: &a.driver.paint},
		driver: a.driver,
	}
	a.driver.windows = append(a.driver.windows, window)
	return window
}

type fakeLifecycle struct {
	fyne.Lifecycle
	onFocusGained func()
}

func (l *fakeLifecycle) SetOnEnteredForeground(callback func()) { l.onFocusGained = callback }

type fakeDriver struct {
	fyne.Driver
	uiQueue    chan func()
	windows    []fyne.Window
	animations []*fyne.Animation
	modifiers  fyne.KeyModifier
	paint      paintState

	hasLoadedSystemFonts bool
}

func (d *fakeDriver) RenderedTextSize(
	text string,
	size float32,
	style fyne.TextStyle,
	source fyne.Resource,
) (fyne.Size, float32) {
	d.hasLoadedSystemFonts = d.hasLoadedSystemFonts || source == nil
	return d.Driver.RenderedTextSize(text, size, style, source)
}

func (d *fakeDriver) DoFromGoroutine(callback func(), _ bool) { d.uiQueue <- callback }
func (d *fakeDriver) AllWindows() []fyne.Window               { return d.windows }
func (d *fakeDriver) CurrentKeyModifiers() fyne.KeyModifier   { return d.modifiers }
func (*fakeDriver) CreateSplashWindow() fyne.Window           { return nil }
func (*fakeDriver) HasSecondaryDisplay() bool                 { return false }

// CanvasForObject returns the main window's canvas, which holds every control, or nil if object has never been painted.
func (d *fakeDriver) CanvasForObject(object fyne.CanvasObject) fyne.Canvas {
	if !d.paint.paintedObjects[object] {
		return nil
	}
	return d.windows[0].Canvas()
}

// StartAnimation keeps only endless animations. The others are the decoration of Fyne's widgets.
func (d *fakeDriver) StartAnimation(animation *fyne.Animation) {
	if animation.RepeatCount == fyne.AnimationRepeatForever {
		d.animations = append(d.animations, animation)
	}
}

func (d *fakeDriver) StopAnimation(animation *fyne.Animation) {
	d.animations = slices.DeleteFunc(d.animations, func(other *fyne.Animation) bool { return other == animation })
}

type fakeWindow struct {
	fyne.Window
	canvas    *fakeCanvas
	driver    *fakeDriver
	onDropped func(fyne.Position, []fyne.URI)
}

func (w *fakeWindow) Canvas() fyne.Canvas { return w.canvas }

func (w *fakeWindow) SetOnDropped(callback func(fyne.Position, []fyne.URI)) { w.onDropped = callback }

func (w *fakeWindow) Close() {
	w.driver.windows = slices.DeleteFunc(w.driver.windows, func(other fyne.Window) bool { return other == w })
	w.Window.Close()
}

// fakeCanvas implements desktop.Canvas.
type fakeCanvas struct {
	fyne.Canvas
	onKeyDown, onKeyUp func(*fyne.KeyEvent)
	paint              *paintState
}

func (c *fakeCanvas) Refresh(fyne.CanvasObject) { c.SetDirty() }
func (c *fakeCanvas) SetDirty()                 { c.paint.isDirty = true }

func (c *fakeCanvas) OnKeyDown() func(*fyne.KeyEvent)            { return c.onKeyDown }
func (c *fakeCanvas) SetOnKeyDown(callback func(*fyne.KeyEvent)) { c.onKeyDown = callback }
func (c *fakeCanvas) OnKeyUp() func(*fyne.KeyEvent)              { return c.onKeyUp }
func (c *fakeCanvas) SetOnKeyUp(callback func(*fyne.KeyEvent))   { c.onKeyUp = callback }
