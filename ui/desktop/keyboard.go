package desktop

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// resolveScanCode implements ui.Platform.ResolveScanCode. GLFW's key codes are the ASCII of the US layout.
func resolveScanCode(scanCode int) fyne.KeyName {
	for _, key := range "ABCDEFGHIJKLMNOPQRSTUVWXYZ." {
		if glfw.GetKeyScancode(glfw.Key(key)) == scanCode {
			return fyne.KeyName(key)
		}
	}
	return fyne.KeyUnknown
}
