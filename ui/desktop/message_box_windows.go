package desktop

import "golang.org/x/sys/windows"

// showMessageBox shows an error without OpenGL, and returns when it is closed.
func showMessageBox(title, text string) {
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(text), windows.StringToUTF16Ptr(title),
		windows.MB_OK|windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
}
