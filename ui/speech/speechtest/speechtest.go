// Package speechtest replaces the system's speech programs with a shell script, for tests.
package speechtest

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

// waitTimeout is the deadline of WaitForLog.
const waitTimeout = 30 * time.Second

// script logs its arguments and its input. The input "Slow" blocks it until it is killed, and "Fail" makes it fail.
const script = `#!/bin/sh
input=$(/bin/cat)
printf '%s|%s\n' "$*" "$input" >>"${0%/*}/log"
case $input in
*Slow*) exec /bin/sleep 60 ;;
*Fail*) exit 3 ;;
esac
`

// FakeEngine is a directory that is the whole of PATH.
type FakeEngine struct {
	t         *testing.T
	directory string
}

// InstallFakeEngine makes programNames, of which there may be none, the only programs on PATH.
func InstallFakeEngine(t *testing.T, programNames ...string) FakeEngine {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("the fake engine is a shell script")
	}
	engine := FakeEngine{t, t.TempDir()}
	for _, name := range programNames {
		if err := os.WriteFile(filepath.Join(engine.directory, name), []byte(script), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", engine.directory)
	return engine
}

// ReadLog returns "ARGUMENTS|INPUT\n" for each run so far.
func (e FakeEngine) ReadLog() string {
	data, _ := os.ReadFile(filepath.Join(e.directory, "log")) // There is no log before the first run.
	return string(data)
}

// WaitForLog fails the test unless the log comes to contain expected.
func (e FakeEngine) WaitForLog(expected string) {
	e.t.Helper()
	deadline := time.Now().Add(waitTimeout)
	for !strings.Contains(e.ReadLog(), expected) {
		if time.Now().After(deadline) {
			e.t.Fatalf("log = %q, expected it to contain %q", e.ReadLog(), expected)
		}
		time.Sleep(5 * time.Millisecond)
	}
}
