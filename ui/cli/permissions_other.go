//go:build !windows

package cli

import "os"

func restrictToOwner(file *os.File) error { return file.Chmod(0o600) }
