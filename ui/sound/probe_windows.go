package sound

import "golang.org/x/sys/windows"

var waveOutGetNumDevs = windows.NewLazySystemDLL("winmm.dll").NewProc("waveOutGetNumDevs")

// hasOutputDevice reports whether Windows has an output. Without one, oto would discard all samples for good.
func hasOutputDevice() bool {
	if waveOutGetNumDevs.Find() != nil {
		return true
	}
	deviceCount, _, _ := waveOutGetNumDevs.Call()
	return uint32(deviceCount) > 0
}
