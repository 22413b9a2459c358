//go:build linux

package e2e

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strconv"
	"sync"
	"testing"
	"time"
)

const repositoryRoot = "../.."

// waitTimeout is the deadline for each polled condition and each subprocess.
const waitTimeout = 90 * time.Second

// buildDirectory is empty unless buildBinary has created it.
var buildDirectory string

func TestMain(m *testing.M) {
	m.Run()
	if buildDirectory != "" {
		_ = os.RemoveAll(buildDirectory)
	}
}

var getBinaryPath = sync.OnceValues(func() (string, error) {
	if path := os.Getenv("SPINOFF_BINARY"); path != "" {
		return filepath.Abs(path)
	}
	return buildBinary()
})

func buildBinary() (path string, err error) {
	buildDirectory, err = os.MkdirTemp("", "spinoff-e2e-")
	if err != nil {
		return "", err
	}
	path = filepath.Join(buildDirectory, "spinoff")
	command := exec.Command("go", "build", "-C", repositoryRoot, "-buildvcs=false", "-o", path, ".")
	if output, err := command.CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, output)
	}
	// TestStressMonkey may run the binary as another user.
	return path, errors.Join(os.Chmod(buildDirectory, 0o755), os.Chmod(path, 0o755), registerCacheInputs())
}

// registerCacheInputs walks the sources of the binary. Go's test cache tracks only the files that the test process
// accesses, and would otherwise report a cached result for a changed binary.
func registerCacheInputs() (err error) {
	visit := func(_ string, _ fs.DirEntry, err error) error { return err }
	sourcePaths := []string{"main.go", "go.mod", "FyneApp.toml", "assets", "game", "ui", "docs/check_receipt.py"}
	for _, sourcePath := range sourcePaths {
		err = errors.Join(err, filepath.WalkDir(filepath.Join(repositoryRoot, sourcePath), visit))
	}
	return err
}

func requirePrograms(t *testing.T, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			t.Fatalf("%s is not on the PATH: install it, as scripts/test does on Debian, or pass -short", program)
		}
	}
}

// getEnvInt returns the positive integer in the environment variable name, or defaultValue if it is unset.
func getEnvInt(t *testing.T, name string, defaultValue int) int {
	t.Helper()
	text := os.Getenv(name)
	if text == "" {
		return defaultValue
	}
	value, err := strconv.Atoi(text)
	if err != nil || value < 1 {
		t.Fatalf("%s = %q, expected a positive integer", name, text)
	}
	return value
}

func newSeededRandom(t *testing.T) *rand.Rand {
	t.Helper()
	seed := getEnvInt(t, "SPINOFF_SEED", 1)
	t.Logf("seed %d", seed)
	return rand.New(rand.NewPCG(uint64(seed), 0))
}

func assertNoError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func assertEqual[T any](t *testing.T, description string, actual, expected T) {
	t.Helper()
	if !reflect.DeepEqual(actual, expected) {
		t.Fatalf("%s:\n  actual %+v\nexpected %+v", description, actual, expected)
	}
}

// waitUntil polls condition, and fails the test if it is still false after waitTimeout.
func waitUntil(t *testing.T, description string, condition func() bool) {
	t.Helper()
	for deadline := time.Now().Add(waitTimeout); !condition(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("timeout after %s waiting until %s", waitTimeout, description)
		}
	}
}
