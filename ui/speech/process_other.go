//go:build !windows

package speech

import "syscall"

func newProcessAttributes() *syscall.SysProcAttr { return nil }
