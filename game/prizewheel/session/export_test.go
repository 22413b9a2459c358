package session

import (
	"strings"
	"testing"

	"spinoff/game/gametest"
	"spinoff/game/list"
	"spinoff/game/list/importer"
	"spinoff/game/wheel"
)

func TestResultsExportReadsBack(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openWithList(f, list.NewList("Total", "=1+1", "Cy"))
	spinToSlot(f, s, 0)
	s = resumeSession(f.Restart())
	f.AssertNoError(s.VoidSpin())
	spinToSlot(f, s, 1)
	var export strings.Builder
	f.AssertNoError(s.WriteResults(&export))
	source := gametest.Must(importer.ParseText(t.Context(), export.String()))
	result, err := source.ReadList(t.Context(), importer.Options{})
	f.AssertNoError(err)
	f.AssertEqual("the question count", len(result.Questions), 0)
	f.AssertEqual("the names", result.List.ListPresentNames(), []string{"Total", "=1+1"})
}
