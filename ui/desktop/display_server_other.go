//go:build windows || darwin

package desktop

// connectToDisplayServer reports whether there is a display server, which is part of these systems.
func connectToDisplayServer() bool { return true }
