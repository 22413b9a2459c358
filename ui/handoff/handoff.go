// Package handoff passes a file's path from a second process to the process that has the data directory open.
// A request is a small file in a local directory, so no socket is opened.
package handoff

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// SendTimeout is the longest timeout for SendPath. An older request was left by a killed sender.
	SendTimeout  = 5 * time.Second
	pollInterval = 20 * time.Millisecond

	requestExtension = ".request"
)

// Queue holds the requests for one data directory.
type Queue struct {
	directory string
	// namePrefix identifies the data directory, as all queues share directory.
	namePrefix string
}

// OpenQueue returns the queue of dataDirectory, which must exist. The queue is in the user's cache directory, because
// dataDirectory may be on a network share, and open on another computer.
func OpenQueue(dataDirectory string) (Queue, error) {
	cacheDirectory, err := os.UserCacheDir()
	if err != nil {
		return Queue{}, err
	}
	dataDirectory, err = filepath.Abs(dataDirectory)
	if err != nil {
		return Queue{}, err
	}
	// Some Windows volumes cannot resolve links, and then both processes keep the path.
	if resolved, err := filepath.EvalSymlinks(dataDirectory); err == nil {
		dataDirectory = resolved
	}
	hash := sha256.Sum256([]byte(dataDirectory))
	q := Queue{directory: filepath.Join(cacheDirectory, "Spinoff", "requests"), namePrefix: fmt.Sprintf("%x-", hash[:8])}
	return q, os.MkdirAll(q.directory, 0o700)
}

// SendPath returns nil once a receiver has taken path. If none has after timeout, it withdraws the request.
func (q Queue) SendPath(path string, timeout time.Duration) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	// The rename hides a partly written request from the receiver.
	temporaryPath := filepath.Join(q.directory, q.namePrefix+rand.Text())
	requestPath := temporaryPath + requestExtension
	if err := errors.Join(os.WriteFile(temporaryPath, []byte(path), 0o600),
		os.Rename(temporaryPath, requestPath)); err != nil {
		_ = os.Remove(temporaryPath)
		return err
	}
	for deadline := time.Now().Add(timeout); time.Now().Before(deadline); time.Sleep(pollInterval) {
		if _, err := os.Stat(requestPath); errors.Is(err, fs.ErrNotExist) {
			return nil
		}
	}
	// Only one process can remove the request, which decides a race with the receiver.
	if errors.Is(os.Remove(requestPath), fs.ErrNotExist) {
		return nil
	}
	return fmt.Errorf("send path %q: no receiver within %v", path, timeout)
}

// ReceivePaths calls onPath on another goroutine for each pending and each later request, until stop is called.
func (q Queue) ReceivePaths(onPath func(path string)) (stop func(), err error) {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	if err := watcher.Add(q.directory); err != nil {
		return nil, errors.Join(err, watcher.Close())
	}
	go func() {
		for isWatching := true; isWatching; {
			q.takeRequests(onPath)
			select {
			case _, isWatching = <-watcher.Events:
			case _, isWatching = <-watcher.Errors: // Events were lost, which the next scan makes up for.
			}
		}
	}()
	return func() { _ = watcher.Close() }, nil
}

// takeRequests skips a request that it cannot read or remove, whose sender then times out.
func (q Queue) takeRequests(onPath func(path string)) {
	entries, _ := os.ReadDir(q.directory)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), q.namePrefix) || filepath.Ext(entry.Name()) != requestExtension {
			continue
		}
		requestPath := filepath.Join(q.directory, entry.Name())
		info, statErr := entry.Info()
		path, readErr := os.ReadFile(requestPath)
		if statErr == nil && readErr == nil && os.Remove(requestPath) == nil && time.Since(info.ModTime()) < SendTimeout {
			onPath(string(path))
		}
	}
}
