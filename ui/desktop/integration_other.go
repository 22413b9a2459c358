//go:build !windows

package desktop

import "spinoff/ui"

// allowFocusTransfer is needed only on Windows.
func allowFocusTransfer() {}

// newFileAssociations returns nil, as the package declares the file types.
func newFileAssociations() ui.FileAssociations { return nil }
