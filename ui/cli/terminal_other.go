//go:build !windows

package cli

// AttachTerminal does nothing: outside Windows, a process inherits the terminal of its parent.
func AttachTerminal() {}
