package handoff

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"
)

func assertNoError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func isolateCacheDirectory(t *testing.T) {
	directory := t.TempDir()
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(name, directory)
	}
}

func openQueue(t *testing.T, dataDirectory string) Queue {
	t.Helper()
	queue, err := OpenQueue(dataDirectory)
	assertNoError(t, err)
	return queue
}

func startReceiver(t *testing.T, queue Queue) <-chan string {
	t.Helper()
	paths := make(chan string, 100)
	stop, err := queue.ReceivePaths(func(path string) { paths <- path })
	assertNoError(t, err)
	t.Cleanup(stop)
	return paths
}

func assertQueueIsEmpty(t *testing.T, queue Queue) {
	t.Helper()
	if entries, err := os.ReadDir(queue.directory); err != nil || len(entries) > 0 {
		t.Errorf("queue entries = %v, %v, expected none", entries, err)
	}
}

func TestConcurrentSendersDeliverEachAbsolutePathOnce(t *testing.T) {
	isolateCacheDirectory(t)
	dataDirectory := t.TempDir()
	t.Chdir(dataDirectory)
	senderQueue := openQueue(t, ".")
	var expected, actual []string
	var senders sync.WaitGroup
	for index := range 10 {
		name := fmt.Sprintf("élèves %d.csv", index)
		expected = append(expected, filepath.Join(dataDirectory, name))
		senders.Go(func() {
			if err := senderQueue.SendPath(name, SendTimeout); err != nil {
				t.Error(err)
			}
		})
	}
	paths := startReceiver(t, openQueue(t, dataDirectory))
	if senders.Wait(); t.Failed() {
		return
	}
	for range expected {
		actual = append(actual, <-paths)
	}
	if slices.Sort(actual); !slices.Equal(actual, expected) {
		t.Errorf("paths = %q, expected %q", actual, expected)
	}
	assertQueueIsEmpty(t, senderQueue)
}

func TestReceiverOfOtherDataDirectoryIgnoresRequest(t *testing.T) {
	isolateCacheDirectory(t)
	startReceiver(t, openQueue(t, t.TempDir()))
	queue := openQueue(t, t.TempDir())
	if err := queue.SendPath("class.csv", 100*time.Millisecond); err == nil {
		t.Error("SendPath() = nil, expected a timeout")
	}
	assertQueueIsEmpty(t, queue)
}

func TestExpiredRequestIsDiscarded(t *testing.T) {
	isolateCacheDirectory(t)
	queue := openQueue(t, t.TempDir())
	requestPath := filepath.Join(queue.directory, queue.namePrefix+"expired"+requestExtension)
	assertNoError(t, os.WriteFile(requestPath, []byte("class.csv"), 0o600))
	assertNoError(t, os.Chtimes(requestPath, time.Time{}, time.Now().Add(-time.Hour)))
	queue.takeRequests(func(path string) { t.Errorf("received %q, expected no path", path) })
	assertQueueIsEmpty(t, queue)
}
