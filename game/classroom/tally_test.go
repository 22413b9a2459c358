package classroom

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"spinoff/game/list"
	"spinoff/game/wheel"
)

func TestChanceRange(t *testing.T) {
	for _, test := range []struct {
		spinCount   int
		probability float64
		low, high   int
	}{
		{0, 0, 0, 0}, {200, 1.0 / 30, 2, 12}, {100, 0.5, 40, 60}, {10_000, 0.5, 4902, 5098}, {7, 1, 7, 7}, {1, 0.01, 0, 0},
	} {
		pupil := PupilTally{
			TurnCount: 3, ExposureCount: test.spinCount, ExpectedCount: float64(test.spinCount) * test.probability,
		}
		if low, high := pupil.GetChanceRange(); low != test.low+3 || high != test.high+3 {
			t.Errorf("the range of %+v with 3 turns is %d to %d", test, low, high)
		}
	}
}

func TestChanceRangeCoversChangingAttendance(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	class := newClass(30)
	outsideCount := 0
	for range 100 {
		tally := NewTally(class)
		for range 200 {
			wheelList := class.AddStatus(list.StatusAbsent, random.Perm(10)[:random.IntN(10)]...)
			selection := wheelList.SelectCandidates()
			tally.AddRandomSpin(selection.GetEntryID(wheel.Slot(random.IntN(selection.Len()))), time.Time{}, wheelList)
		}
		for _, pupil := range tally.Pupils {
			if low, high := pupil.GetChanceRange(); pupil.CountCalls() < low || pupil.CountCalls() > high {
				outsideCount++
			}
		}
	}
	if outsideCount < 30 || outsideCount > 150 {
		t.Errorf("%d of 3000 counts are outside their range, expected 1%% to 5%%", outsideCount)
	}
}

func TestTallyCSV(t *testing.T) {
	class := list.NewList("Ann", "=Bo", "Cy")
	tally := NewTally(class)
	callTime := time.Date(2027, 1, 8, 9, 0, 0, 0, time.UTC)
	tally.AddTurn(1, callTime)
	tally.AddTurn(99, callTime)
	tally.AddRandomSpin(1, callTime.AddDate(0, 0, 1), class.AddStatus(list.StatusAbsent, 2))
	var text strings.Builder
	if err := tally.WriteCSV(&text); err != nil {
		t.Fatal(err)
	}
	const expected = "\uFEFFName,Times called,Fair turns,Random spins,Last called,Chance low,Chance high\r\n" +
		"Ann,2,1,1,2027-01-09,1,2\r\n'=Bo,0,0,0,,0,1\r\nCy,0,0,0,,0,0\r\n"
	if text.String() != expected {
		t.Errorf("the export is %q, expected %q", text.String(), expected)
	}
}
