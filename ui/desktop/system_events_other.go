//go:build !darwin

package desktop

// observeSystemEvents is needed only on macOS.
func observeSystemEvents(*externalEvents) {}
