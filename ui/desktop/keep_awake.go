package desktop

import (
	"runtime"
	"sync"

	"fyne.io/fyne/v2"
)

// newKeepAwakeSetter returns ui.Platform.SetKeepAwake.
func newKeepAwakeSetter(driver fyne.Driver) func(bool) {
	// On Windows the request belongs to the calling thread, so it must come from the main one.
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return driver.SetDisableScreenBlanking
	}
	// Elsewhere it is a D-Bus call, which waits for a reply.
	return newAsyncSetter(driver.SetDisableScreenBlanking)
}

// newAsyncSetter returns a function for one goroutine that never blocks, and passes its values to setValue on another.
// A value that is replaced while setValue is busy is dropped.
func newAsyncSetter(setValue func(bool)) func(bool) {
	pending := make(chan bool, 1)
	startWorker := sync.OnceFunc(func() {
		go func() {
			for value := range pending {
				setValue(value)
			}
		}()
	})
	return func(value bool) {
		startWorker()
		select {
		case <-pending:
		default:
		}
		pending <- value
	}
}
