package store

import (
	"strings"
	"testing"
)

func TestChangeIsRetriedAfterFailedSave(t *testing.T) {
	s := openStore(t, t.TempDir())
	settings := requireValue(LoadSettings(s, "window", testSettings{}))
	longValue := strings.Repeat("x", 3*pageSize)
	setValue := func(value *testSettings) { value.Pace = longValue }
	s.db.SetMaxOpenConns(1)
	requireValue(s.db.Exec("PRAGMA max_page_count = 1"))
	for range 2 {
		assertErrorContains(t, settings.ChangeValue(setValue), "is full")
	}
	requireValue(s.db.Exec("PRAGMA max_page_count = 1000"))
	assertNoError(t, settings.ChangeValue(setValue))
	if stored := requireValue(LoadSettings(s, "window", testSettings{})).GetValue(); stored.Pace != longValue {
		t.Errorf("after the retry, len(Pace) = %d, expected %d", len(stored.Pace), len(longValue))
	}

	// Once the value is saved, an unchanged value is not written again.
	assertNoError(t, s.Close())
	assertNoError(t, settings.ChangeValue(setValue))
}
