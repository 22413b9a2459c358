package uitest

import (
	"fyne.io/fyne/v2"

	"spinoff/ui"
)

// FakeDesktop is one monitor, a pointer and a screen saver.
type FakeDesktop struct {
	IsKeptAwake bool
	// IsPointerHidden has an element for each window whose pointer has ever been hidden.
	IsPointerHidden map[fyne.Window]bool

	pointerCallbacks map[fyne.Window]func(fyne.Position)
}

// newFakeDesktop sets the functions of platform.
func newFakeDesktop(platform *ui.Platform) *FakeDesktop {
	d := &FakeDesktop{IsPointerHidden: map[fyne.Window]bool{}, pointerCallbacks: map[fyne.Window]func(fyne.Position){}}
	platform.ResolveScanCode = resolveScanCode
	platform.ShowOnOtherMonitor = func(_, _ fyne.Window) bool { return false }
	platform.WatchPointer = func(window fyne.Window, onMoved func(fyne.Position)) { d.pointerCallbacks[window] = onMoved }
	platform.SetPointerVisible = func(window fyne.Window, isVisible bool) { d.IsPointerHidden[window] = !isVisible }
	platform.SetKeepAwake = func(isKeptAwake bool) { d.IsKeptAwake = isKeptAwake }
	return d
}

// MovePointer moves the pointer to (x, y) in KeyWindow, from the neighbouring point.
func (f *Fixture) MovePointer(x, y float32) {
	f.Helper()
	onMoved := f.Desktop.pointerCallbacks[f.KeyWindow]
	onMoved(fyne.NewPos(x-1, y))
	onMoved(fyne.NewPos(x, y))
	f.finishInput()
}
