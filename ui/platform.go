package ui

import (
	"image"

	"spinoff/game/message"

	"fyne.io/fyne/v2"
)

// Platform is what Fyne's API does not provide.
type Platform struct {
	// ResolveScanCode returns the US name of the letter or full stop at a physical key, or fyne.KeyUnknown.
	ResolveScanCode func(scanCode int) fyne.KeyName
	// ShowOnOtherMonitor shows window in full screen on a monitor that presenter is not on.
	// If there is none, it does nothing and returns false.
	ShowOnOtherMonitor func(window, presenter fyne.Window) bool
	// WatchPointer calls onMoved for every mouse movement over window, which must have been shown.
	WatchPointer      func(window fyne.Window, onMoved func(fyne.Position))
	SetPointerVisible func(window fyne.Window, isVisible bool)
	// SetKeepAwake stops or allows the screen saver. It does not block.
	SetKeepAwake func(isKeptAwake bool)
	// ProbeGraphics returns the name of the OpenGL device, or an error if one of shaderSources does not compile on it.
	// It may be called only during a paint. If it is nil, there is no OpenGL.
	ProbeGraphics func(shaderSources []string) (deviceName string, err error)
	// NewBlitter returns a function that copies an image to origin in the window that is being painted, or nil if the
	// device cannot. Both may be called only during a paint of that window.
	NewBlitter func() func(img *image.RGBA, origin image.Point)
	// SystemCatalog is the catalog of the system's language. If it is nil, that is English.
	SystemCatalog *message.Catalog
	// HasSystemMenuBar is true where the menu bar is outside the window, and has its own Quit item.
	HasSystemMenuBar bool
	// HasMacFullScreen is true where full screen belongs to the green button and Ctrl+Cmd+F, and F11 to the system.
	HasMacFullScreen bool
	// FileAssociations is nil where the package declares the file types.
	FileAssociations FileAssociations
}
