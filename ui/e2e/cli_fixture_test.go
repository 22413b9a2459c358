//go:build linux

package e2e

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// cliFixture is the Spinoff binary in an isolated environment, with an empty home directory and no X server.
type cliFixture struct {
	t                                           *testing.T
	binaryPath                                  string
	tempDirectory, homeDirectory, dataDirectory string
	environment                                 []string
	// credential is nil unless Spinoff runs as another user than the test.
	credential *syscall.Credential
	// memoryLimitKB, if not 0, limits the size of Spinoff's data segment.
	memoryLimitKB int
}

func newCLIFixture(t *testing.T) *cliFixture {
	t.Helper()
	if testing.Short() {
		t.Skip("builds and runs the binary")
	}
	t.Parallel()
	binaryPath, err := getBinaryPath()
	assertNoError(t, err)
	tempDirectory := t.TempDir()
	f := &cliFixture{
		t:             t,
		binaryPath:    binaryPath,
		tempDirectory: tempDirectory,
		homeDirectory: filepath.Join(tempDirectory, "users", "home"),
		dataDirectory: filepath.Join(tempDirectory, "data"),
	}
	assertNoError(t, os.MkdirAll(f.homeDirectory, 0o755))
	alsaConfigPath := filepath.Join(tempDirectory, "alsa.conf")
	assertNoError(t, os.WriteFile(alsaConfigPath, []byte("pcm.!default { type null }\n"), 0o644))
	// Only PATH is inherited, so that no test reaches the host's X server, D-Bus session or sound device.
	f.environment = []string{
		"PATH=" + os.Getenv("PATH"),
		"LANG=C.UTF-8",
		"HOME=" + f.homeDirectory,
		"ALSA_CONFIG_PATH=" + alsaConfigPath,
		"PULSE_SERVER=unix:" + filepath.Join(tempDirectory, "no-pulse"),
		"FYNE_SCALE=1",
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + filepath.Join(tempDirectory, "no-bus"),
		"GORACE=halt_on_error=1",
	}
	for _, name := range []string{"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "TMPDIR"} {
		directory := filepath.Join(tempDirectory, strings.ToLower(name))
		assertNoError(t, os.Mkdir(directory, 0o700))
		f.environment = append(f.environment, name+"="+directory)
	}
	return f
}

// writeFile creates a file in the home directory, and returns its path.
func (f *cliFixture) writeFile(name, content string) string {
	f.t.Helper()
	path := filepath.Join(f.homeDirectory, name)
	assertNoError(f.t, os.WriteFile(path, []byte(content), 0o644))
	return path
}

// waitForFile returns the content of a file in the home directory once it exists. Spinoff writes files atomically.
func (f *cliFixture) waitForFile(name string) string {
	f.t.Helper()
	var content []byte
	waitUntil(f.t, name+" exists", func() bool {
		content, _ = os.ReadFile(filepath.Join(f.homeDirectory, name))
		return content != nil
	})
	return string(content)
}

func (f *cliFixture) newCommand(ctx context.Context, program string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, program, args...)
	command.Env = f.environment
	command.Dir = f.homeDirectory
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return command
}

func (f *cliFixture) newSpinoffCommand(ctx context.Context, args ...string) *exec.Cmd {
	args = append([]string{f.binaryPath}, args...)
	if f.memoryLimitKB != 0 {
		// ulimit -v is unsuitable, as Go and Mesa reserve far more address space than they use.
		args = append([]string{"sh", "-c", `ulimit -d "$0" && exec "$@"`, strconv.Itoa(f.memoryLimitKB)}, args...)
	}
	command := f.newCommand(ctx, args[0], args[1:]...)
	command.SysProcAttr.Credential = f.credential
	return command
}

// runCommand runs Spinoff with args until it exits.
func (f *cliFixture) runCommand(args ...string) (stdout, stderr string, exitCode int) {
	f.t.Helper()
	ctx, cancel := context.WithTimeout(f.t.Context(), waitTimeout)
	defer cancel()
	var stdoutBuffer, stderrBuffer bytes.Buffer
	command := f.newSpinoffCommand(ctx, args...)
	command.Stdout = &stdoutBuffer
	command.Stderr = &stderrBuffer
	if err := command.Run(); command.ProcessState == nil {
		f.t.Fatal(err)
	}
	return stdoutBuffer.String(), stderrBuffer.String(), command.ProcessState.ExitCode()
}

// getCommandOutput is runCommand for a command that must succeed.
func (f *cliFixture) getCommandOutput(args ...string) string {
	f.t.Helper()
	stdout, stderr, exitCode := f.runCommand(args...)
	if exitCode != 0 {
		f.t.Fatalf("spinoff %q: exit code %d, expected 0:\n%s%s", args, exitCode, stdout, stderr)
	}
	return stdout
}

// assertCommandFails checks that the exit code is 1, and the only output a line on stderr that contains expectedText.
func (f *cliFixture) assertCommandFails(expectedText string, args ...string) {
	f.t.Helper()
	stdout, stderr, exitCode := f.runCommand(args...)
	if exitCode != 1 || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, expectedText) {
		f.t.Errorf("spinoff %q: exit code %d, expected 1 and one line containing %q; output:\n%.2000s%.2000s",
			args, exitCode, expectedText, stdout, stderr)
	}
}
