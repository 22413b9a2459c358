package desktop

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"

	"spinoff/ui"
	"spinoff/ui/handoff"
)

// sendFileToRunningInstance reports whether the process that has the data open has accepted options.FilePath.
func sendFileToRunningInstance(options ui.Options) bool {
	if options.FilePath == "" || options.RemovesPINs {
		return false
	}
	allowFocusTransfer()
	queue, err := handoff.OpenQueue(options.DataDirectory)
	return err == nil && queue.SendPath(options.FilePath, handoff.SendTimeout) == nil
}

// receiveFiles calls onFile on another goroutine for the file of each later process, until stop is called.
// If it cannot, such a process reports that the data is in use.
func receiveFiles(dataDirectory string, onFile func(path string)) (stop func()) {
	queue, err := handoff.OpenQueue(dataDirectory)
	if err == nil {
		stop, err = queue.ReceivePaths(onFile)
	}
	if err != nil {
		return func() {}
	}
	return stop
}

// raiseWindow brings window to the front, even if it is minimized.
func raiseWindow(window fyne.Window) {
	if native := getNativeWindow(window); native != nil && native.GetAttrib(glfw.Iconified) == glfw.True {
		native.Restore()
	}
	window.RequestFocus()
}
