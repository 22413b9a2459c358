package desktop

/*
#cgo LDFLAGS: -framework AppKit
#include <stdbool.h>
#include <stdint.h>

void spinoffObserveSystemEvents(void);
*/
import "C"

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// observedEvents receives the callbacks of system_events_darwin.m, which run on the main thread.
var observedEvents *externalEvents

// observeSystemEvents must precede glfw.Init, during which macOS delivers the files of the launch.
func observeSystemEvents(events *externalEvents) {
	observedEvents = events
	// GLFW would change to the bundle's resources, which breaks the relative paths of a command line.
	glfw.InitHint(glfw.CocoaChdirResources, glfw.False)
	C.spinoffObserveSystemEvents()
}

//export spinoffHandleOpenedFile
func spinoffHandleOpenedFile(path *C.char) { observedEvents.handleOpenedFile(C.GoString(path)) }

//export spinoffHandleFullScreenChange
func spinoffHandleFullScreenChange(nsWindow C.uintptr_t, isFullScreen C.bool) {
	if observedEvents.app == nil {
		return
	}
	for _, window := range fyne.CurrentApp().Driver().AllWindows() {
		window.(driver.NativeWindow).RunNative(func(context any) {
			if context.(driver.MacWindowContext).NSWindow == uintptr(nsWindow) {
				observedEvents.app.HandleFullScreenChange(window, bool(isFullScreen))
			}
		})
	}
}
