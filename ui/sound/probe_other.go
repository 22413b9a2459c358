//go:build !linux && !windows

package sound

// hasOutputDevice is always true, which leaves the choice of a device to oto.
func hasOutputDevice() bool { return true }
