package guess

import (
	"slices"
	"strings"
	"testing"

	"spinoff/game/format"
	"spinoff/game/message/messagetest"
)

func TestLuckRangeMatchesEnumerationOfSecrets(t *testing.T) {
	for _, limit := range []int64{1, 2, 7, 21, 63, 101} {
		totals := []int{0}
		for gameCount := 1; gameCount <= 3; gameCount++ {
			var nextTotals []int
			for secret := range limit {
				tryCount := len(playBinarySearch(limit, secret+1).Tries)
				for _, total := range totals {
					nextTotals = append(nextTotals, total+tryCount)
				}
			}
			totals = slices.Sorted(slices.Values(nextTotals))
			tailCount := len(totals) / 40
			expected := [2]int{totals[tailCount], totals[len(totals)-1-tailCount]}
			low, high := computeLuckRange(limit, gameCount)
			if actual := [2]int{int(low*float64(gameCount) + 0.5), int(high*float64(gameCount) + 0.5)}; actual != expected {
				t.Errorf("limit %d, %d games: totals = %v, expected %v", limit, gameCount, actual, expected)
			}
		}
	}
}

func TestLuckRangeAtLimitsContainsOptimalAverage(t *testing.T) {
	low, high := computeLuckRange(format.MaxInteger, MaxGameCount)
	if average := ComputeOptimalAverage(format.MaxInteger); low >= average || high <= average || high-low > 1 {
		t.Errorf("range = [%v, %v], expected a width below 1 around %v", low, high, average)
	}
}

func TestDescribeLuckUsesGameCountOfBestTeam(t *testing.T) {
	class := newClassFixture()
	for expected, text := range map[string]string{
		"in 1 game, even halving takes 2.00 to 7.00": class.DescribeLuck().String(),
		"over 10 games": NewClass(class.Plan).DescribeLuck().String(),
	} {
		if !strings.Contains(text, expected) || !strings.Contains(text, "5.80") {
			t.Errorf("DescribeLuck() = %q, expected it to contain %q and 5.80", text, expected)
		}
	}
	messagetest.AssertLocalized(t, class.DescribeLuck())
}
