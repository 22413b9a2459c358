package guess

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"spinoff/game/format"
	"spinoff/game/message/messagetest"
)

func playBinarySearch(limit, secret int64) Round {
	r := Round{Limit: limit}
	for !r.IsWon() {
		n := r.ComputeCandidates().GetMidpoint()
		r.Tries = append(r.Tries, Try{n, CompareGuess(n, secret)})
	}
	return r
}

func TestKnownAverageAndWorstCases(t *testing.T) {
	if actual := fmt.Sprintf("%.2f", ComputeOptimalAverage(100)); actual != "5.80" {
		t.Errorf("ComputeOptimalAverage(100) = %s, expected 5.80", actual)
	}
	for limit, expected := range map[int64]int{1: 1, 10: 4, 63: 6, 64: 7, 100: 7, 1000: 10, format.MaxInteger: 50} {
		if actual := ComputeWorstCase(limit); actual != expected {
			t.Errorf("ComputeWorstCase(%d) = %d, expected %d", limit, actual, expected)
		}
	}
}

func TestBinarySearchIsOptimal(t *testing.T) {
	// Element n is the minimum, over every first guess at n numbers, of the total and of the maximum try count.
	minTotals, minWorstCases := []int{0}, []int{0}
	for n := 1; n <= 300; n++ {
		minTotals, minWorstCases = append(minTotals, math.MaxInt), append(minWorstCases, math.MaxInt)
		var scores Scores
		for lowerCount := range n {
			minTotals[n] = min(minTotals[n], n+minTotals[lowerCount]+minTotals[n-1-lowerCount])
			minWorstCases[n] = min(minWorstCases[n], 1+max(minWorstCases[lowerCount], minWorstCases[n-1-lowerCount]))
			scores = append(scores, len(playBinarySearch(int64(n), int64(lowerCount+1)).Tries))
		}
		average := ComputeOptimalAverage(int64(n))
		if average != scores.ComputeAverage() ||
			average != float64(minTotals[n])/float64(n) {
			t.Fatalf(
				"limit %d: average = %v, binary search average = %v, minimum total = %d",
				n,
				average,
				scores.ComputeAverage(),
				minTotals[n],
			)
		}
		if worstCase := ComputeWorstCase(int64(n)); worstCase != slices.Max(scores) || worstCase != minWorstCases[n] {
			t.Fatalf(
				"limit %d: worst case = %d, binary search maximum = %d, minimum = %d",
				n,
				worstCase,
				slices.Max(scores),
				minWorstCases[n],
			)
		}
	}
}

func TestBinarySearchNeverGetsPoorGrade(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		limit := rapid.Int64Range(1, format.MaxInteger).Draw(t, "limit")
		r := playBinarySearch(limit, rapid.Int64Range(1, limit).Draw(t, "secret"))
		if _, _, isContradictory := r.FindContradiction(); isContradictory || r.ComputeGrade() == GradePoor ||
			ComputeOptimalAverage(limit) > float64(ComputeWorstCase(limit)) {
			t.Errorf("%+v has the grade %d", r, r.ComputeGrade())
		}
	})
}

func TestComputeGrade(t *testing.T) {
	for tryCount, expected := range map[int]Grade{1: GradeVeryGood, 6: GradeVeryGood, 7: GradeGood, 8: GradePoor} {
		if actual := (Round{100, make([]Try, tryCount)}).ComputeGrade(); actual != expected {
			t.Errorf("try count %d: grade = %d, expected %d", tryCount, actual, expected)
		}
	}
}

func TestContradictionTriesExcludeEveryNumber(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := Round{Limit: rapid.Int64Range(1, 1000).Draw(t, "limit")}
		var low, high Try
		for isFound := false; !isFound; low, high, isFound = r.FindContradiction() {
			r.Tries = append(
				r.Tries,
				Try{r.ComputeCandidates().GetMidpoint(), rapid.SampledFrom([]Reply{ReplyTooLow, ReplyTooHigh}).Draw(t, "reply")},
			)
		}
		reportedTries := slices.DeleteFunc([]Try{low, high}, func(try Try) bool { return !slices.Contains(r.Tries, try) })
		if candidates := (Round{r.Limit, reportedTries}).ComputeCandidates(); candidates.Low <= candidates.High ||
			len(r.Tries) > ComputeWorstCase(r.Limit) {
			t.Errorf("round %+v: the tries %+v are not contradictory", r, reportedTries)
		}
	})
}

func TestQuestionsAreComputedForLimit(t *testing.T) {
	for limit, expectedParts := range map[int64][]string{
		1: {"within 1 guess.", "averages 1.00"},
		100: {
			"within 7 guesses", "100, then 50, then 25, then 12, then 6, then 3, then 1.", "averages 5.80",
			"Our average is 6.50, over 2 games", "4 for 10, 6 for 63, 7 for 64 and 10 for 1,000",
		},
		format.MaxInteger: {"within 50 guesses", "then …, then 3, then 1."},
	} {
		questions := ListQuestions(limit, Scores{6, 7})
		text := fmt.Sprint(questions)
		for _, part := range expectedParts {
			if !strings.Contains(text, part) {
				t.Errorf("limit %d: questions do not contain %q: %s", limit, part, text)
			}
		}
		for _, question := range questions {
			messagetest.AssertLocalized(t, question.Text)
			messagetest.AssertLocalized(t, question.Answer)
		}
	}
}
