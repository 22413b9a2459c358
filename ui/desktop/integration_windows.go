package desktop

import (
	"os"

	"golang.org/x/sys/windows"

	"spinoff/ui"
	"spinoff/ui/desktop/openwith"
)

// allowFocusTransfer lets another process take the focus, which Windows grants only to the one that the user started.
func allowFocusTransfer() {
	const anyProcess = uintptr(^uint32(0)) // ASFW_ANY
	_, _, _ = windows.NewLazySystemDLL("user32.dll").NewProc("AllowSetForegroundWindow").Call(anyProcess)
}

// newFileAssociations returns ui.Platform.FileAssociations.
func newFileAssociations() ui.FileAssociations {
	executablePath, err := os.Executable()
	if err != nil {
		return nil
	}
	return openwith.Registration{ClassesPath: openwith.UserClassesPath, ExecutablePath: executablePath}
}
