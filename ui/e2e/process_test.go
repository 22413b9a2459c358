//go:build linux

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// process is a subprocess that is terminated when its test ends.
type process struct {
	*exec.Cmd
	// exited is closed once ProcessState is set.
	exited chan struct{}
}

func startProcess(t *testing.T, command *exec.Cmd) *process {
	t.Helper()
	assertNoError(t, command.Start())
	p := &process{Cmd: command, exited: make(chan struct{})}
	go func() {
		_ = command.Wait() // ProcessState holds the result.
		close(p.exited)
	}()
	t.Cleanup(func() {
		// On SIGTERM, an X server removes its socket.
		_ = p.Process.Signal(syscall.SIGTERM)
		select {
		case <-p.exited:
		case <-time.After(2 * time.Second):
			p.killAndWait()
		}
	})
	return p
}

func (p *process) killAndWait() {
	_ = p.Process.Kill()
	<-p.exited
}

func (p *process) isRunning() bool {
	select {
	case <-p.exited:
		return false
	default:
		return true
	}
}

// readStatusField returns a field of /proc/PID/status, which describes the main thread.
func (p *process) readStatusField(name string) string {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Process.Pid))
	_, value, _ := strings.Cut(string(status), "\n"+name+":")
	value, _, _ = strings.Cut(value, "\n")
	return strings.TrimSpace(value)
}

// countContextSwitches returns the number of times that the main thread has blocked, which it does after each
// iteration of Fyne's event loop. Unlike the clock, it does not advance while the process waits for a CPU.
func (p *process) countContextSwitches() int {
	count, _ := strconv.Atoi(p.readStatusField("voluntary_ctxt_switches"))
	return count
}
