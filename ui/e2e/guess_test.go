//go:build linux

package e2e

import (
	"fmt"
	"testing"
)

// playBinarySearch makes at most maxTryCount further guesses in round, whose number is in [1, limit].
// A zero round stands for a new one.
func (f *desktopFixture) playBinarySearch(round gameRecord, limit int64, maxTryCount int) gameRecord {
	f.t.Helper()
	minRoundID := round.ID
	if minRoundID == 0 {
		minRoundID = f.readLatestGame("guess").ID + 1
	}
	for tryCount := 0; tryCount < maxTryCount && !round.IsFinished; tryCount++ {
		low := int64(1)
		high := limit
		for _, try := range round.Tries {
			if try.Reply == "low" {
				low = try.Guess + 1
			} else {
				high = try.Guess - 1
			}
		}
		if low > high {
			f.t.Fatalf("replies %+v exclude every number", round.Tries)
		}
		tryIndex := len(round.Tries)
		guess := (low + high) / 2
		// This does not wait for the teletype, because type-ahead must never be lost.
		f.sendText(fmt.Sprintln(guess))
		round = f.waitForGame("a reply", "guess", func(g gameRecord) bool {
			return g.ID >= minRoundID && len(g.Tries) > tryIndex
		})
		assertEqual(f.t, "saved guess", round.Tries[tryIndex].Guess, guess)
	}
	return round
}

func TestBinarySearchFindsNumber(t *testing.T) {
	f := newDesktopFixture(t)
	f.openApp("--screen", "guess", "--pace", "original")
	f.sendText("1,000\nabc\n\n2.5\n1001\n")
	round := f.playBinarySearch(gameRecord{}, 1000, 10)
	if !round.IsFinished || round.Limit != 1000 || round.Number != round.Tries[len(round.Tries)-1].Guess {
		t.Errorf("round = %+v, expected limit 1000 and a correct guess within 10 tries", round)
	}
	assertEqual(t, "round count", len(f.readHistory()), 1)
}

func TestLessonResumesAfterKill(t *testing.T) {
	const limit, maxTryCount = 100, 7
	f := newDesktopFixture(t)
	f.openApp("--screen", "guess", "--pace", "instant")
	// At a text prompt, pasted text is imported as a list only if it has several lines.
	f.setClipboard("Owls\nFoxes")
	f.pressAndWaitForChange("ctrl+v")
	f.pressAndWaitForChange("ctrl+Return")
	started := f.waitForFirstGame("lesson")
	f.waitForStableFrame()
	firstRound := f.playBinarySearch(gameRecord{}, limit, maxTryCount)
	secondRound := f.playBinarySearch(gameRecord{}, limit, 1)
	f.killAndReopenApp("--pace", "instant")
	secondRound = f.playBinarySearch(secondRound, limit, maxTryCount)
	thirdRound := f.playBinarySearch(gameRecord{}, limit, maxTryCount)

	lesson := f.readLatestGame("lesson")
	assertEqual(t, "lesson ID", lesson.ID, started.ID)
	assertEqual(t, "teams", lesson.Teams, []teamRecord{
		{Name: "Owls", TryCounts: []int{len(firstRound.Tries), len(thirdRound.Tries)}},
		{Name: "Foxes", TryCounts: []int{len(secondRound.Tries)}},
	})
	assertEqual(t, "round count", len(f.readGames("guess")), 3)
}
