//go:build unix && !darwin

package desktop

import (
	"os"
	"path/filepath"

	"github.com/go-gl/glfw/v3.4/glfw"
	"golang.org/x/sys/unix"
)

// connectToDisplayServer reports whether there is a display server. Fyne would panic without one.
func connectToDisplayServer() bool {
	if canConnectToWayland() {
		return true // Fyne chooses between Wayland and XWayland.
	}
	glfw.InitHint(glfw.PlatformHint, int(glfw.PlatformX11))
	return glfw.Init() == nil
}

// canConnectToWayland reports whether a compositor listens at WAYLAND_DISPLAY, which outlives its session in tmux.
func canConnectToWayland() bool {
	path := os.Getenv("WAYLAND_DISPLAY")
	if path == "" {
		return false
	}
	if !filepath.IsAbs(path) {
		path = os.Getenv("XDG_RUNTIME_DIR") + "/" + path
	}
	socket, err := unix.Socket(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return false
	}
	defer func() { _ = unix.Close(socket) }()
	return unix.Connect(socket, &unix.SockaddrUnix{Name: path}) == nil
}
