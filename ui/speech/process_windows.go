package speech

import (
	"syscall"

	"golang.org/x/sys/windows"
)

// newProcessAttributes prevents Windows from opening a console window for the engine.
func newProcessAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{HideWindow: true, CreationFlags: windows.CREATE_NO_WINDOW}
}
