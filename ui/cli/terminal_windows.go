package cli

import (
	"log"
	"os"

	"golang.org/x/sys/windows"
)

// attachParentProcess is ATTACH_PARENT_PROCESS, the argument of AttachConsole.
const attachParentProcess = uintptr(^uint32(0))

// replacedStreams keeps the original standard streams reachable. Their finalizers would close handle values that may
// have been reused for other files.
var replacedStreams []*os.File

// AttachTerminal attaches the process to the console of its parent, if there is one. An executable of the GUI
// subsystem does not inherit it.
func AttachTerminal() {
	deviceNames := map[**os.File]string{&os.Stdin: "CONIN$", &os.Stdout: "CONOUT$", &os.Stderr: "CONOUT$"}
	// Redirection is detected first: a handle that AttachConsole opens can reuse the value of an uninherited one.
	for stream := range deviceNames {
		if fileType := getFileType(*stream); fileType == windows.FILE_TYPE_DISK || fileType == windows.FILE_TYPE_PIPE {
			delete(deviceNames, stream)
		}
	}
	attachConsole := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")
	if result, _, _ := attachConsole.Call(attachParentProcess); result == 0 {
		return
	}
	for stream, deviceName := range deviceNames {
		if isNullDevice(*stream) {
			continue
		}
		// An inherited console is reopened too: os.File converts to UTF-16 only if it detected a console when opened.
		if file, err := os.OpenFile(deviceName, os.O_RDWR, 0); err == nil {
			replacedStreams = append(replacedStreams, *stream)
			*stream = file
		}
	}
	log.SetOutput(os.Stderr) // Fyne reports errors through the standard logger.
}

// getFileType returns FILE_TYPE_UNKNOWN on failure.
func getFileType(file *os.File) uint32 {
	fileType, _ := windows.GetFileType(windows.Handle(file.Fd()))
	return fileType
}

// isNullDevice reports whether file is a character device other than a console, such as NUL.
func isNullDevice(file *os.File) bool {
	var mode uint32
	return getFileType(file) == windows.FILE_TYPE_CHAR &&
		windows.GetConsoleMode(windows.Handle(file.Fd()), &mode) != nil
}
