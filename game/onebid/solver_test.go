package onebid

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"spinoff/game/money"
)

var isExhaustive = flag.Bool("exhaustive", false, "check the rebid table at every size up to MaxRangeSize")

// bruteForceSolver tries every bid of every seat, and judges every price with JudgeBids.
type bruteForceSolver struct {
	// rebidWinCounts caches the win counts of a round without earlier bids.
	rebidWinCounts map[PriceRange][SeatCount]int
	// getRebidWinCounts replaces the recursive search of rebids unless it is nil.
	getRebidWinCounts func(PriceRange) [SeatCount]int
}

func (s *bruteForceSolver) solveRebid(prices PriceRange) [SeatCount]int {
	if s.getRebidWinCounts != nil {
		return s.getRebidWinCounts(prices)
	}
	winCounts, isCached := s.rebidWinCounts[prices]
	if !isCached {
		_, winCounts = s.solveRound(prices, nil)
		s.rebidWinCounts[prices] = winCounts
	}
	return winCounts
}

func (s *bruteForceSolver) solveRound(
	prices PriceRange, bids []money.Amount,
) (bestBids [SeatCount]money.Amount, bestCounts [SeatCount]int) {
	seat := len(bids)
	if seat == SeatCount {
		if lowestBid := slices.Min(bids); lowestBid > prices.Min {
			bestCounts = s.solveRebid(PriceRange{prices.Min, min(lowestBid-1, prices.Max)})
		}
		for price := prices.Min; price <= prices.Max; price++ {
			if winnerNumber := JudgeBids(price, bids).WinnerNumber; winnerNumber > 0 {
				bestCounts[winnerNumber-1]++
			}
		}
		return [SeatCount]money.Amount(bids), bestCounts
	}
	bids = append(make([]money.Amount, 0, SeatCount), bids...)
	for bid := prices.Min; bid <= prices.Max; bid++ {
		if !slices.Contains(bids, bid) {
			if allBids, winCounts := s.solveRound(prices, append(bids, bid)); winCounts[seat] >= bestCounts[seat] {
				bestBids, bestCounts = allBids, winCounts
			}
		}
	}
	if bestBids[seat] == 0 {
		return s.solveRound(prices, append(bids, findFreeBidOutsideRange(prices, bids)))
	}
	return bestBids, bestCounts
}

func buildSolution(prices PriceRange, bids [SeatCount]money.Amount, winCounts [SeatCount]int) Solution {
	solution := Solution{Bids: bids}
	for seat, winCount := range winCounts {
		solution.WinProbabilities[seat] = float64(winCount) / float64(prices.GetSize())
	}
	return solution
}

func assertSolution(
	t *testing.T, prices PriceRange, earlierBids []money.Amount, bids [SeatCount]money.Amount, winCounts [SeatCount]int,
) {
	t.Helper()
	actual, err := Solve(t.Context(), prices, earlierBids)
	if expected := buildSolution(prices, bids, winCounts); err != nil || actual != expected {
		t.Fatalf("Solve(%v, %v) = %v, %v; expected %v", prices, earlierBids, actual, err, expected)
	}
}

// drawDistinctBids returns bidCount amounts from 1 to 3 above prices.Max.
func drawDistinctBids(random *rand.Rand, prices PriceRange, bidCount int) (bids []money.Amount) {
	for _, index := range random.Perm(int(prices.Max) + 3)[:bidCount] {
		bids = append(bids, money.Amount(index+1))
	}
	return bids
}

func TestSolveReturnsKnownSolutions(t *testing.T) {
	type amounts = []money.Amount
	for _, testCase := range []struct {
		prices            PriceRange
		earlierBids, bids amounts
		winCounts         [SeatCount]int
	}{
		// The ninths of Berk, Hughson and Vandezande. Without rebids, 1 to 180 would give 136, 91, 46 and 1.
		{PriceRange{1, 180}, nil, amounts{141, 101, 61, 1}, [...]int{40, 40, 40, 60}},
		{PriceRange{1, 90}, nil, amounts{71, 51, 31, 1}, [...]int{20, 20, 20, 30}},
		{PriceRange{1, 100}, nil, amounts{79, 57, 35, 1}, [...]int{22, 22, 22, 34}},
		{PriceRange{501, 680}, nil, amounts{641, 601, 561, 501}, [...]int{40, 40, 40, 60}},
		// All are over at every price, so the rebid decides.
		{PriceRange{1, 90}, amounts{91, 92, 93, math.MaxInt64}, amounts{91, 92, 93, math.MaxInt64}, [...]int{20, 20, 20, 30}},
		// Fewer than four bids fit in the range.
		{PriceRange{1, 1}, nil, amounts{1, 2, 3, 4}, [...]int{1, 0, 0, 0}},
		{PriceRange{1, 3}, nil, amounts{3, 2, 1, 4}, [...]int{1, 1, 1, 0}},
		{PriceRange{2, 3}, nil, amounts{3, 2, 1, 4}, [...]int{1, 1, 0, 0}},
		{PriceRange{500, 500}, amounts{499}, amounts{499, 500, 498, 497}, [...]int{0, 1, 0, 0}},
	} {
		assertSolution(t, testCase.prices, testCase.earlierBids, [SeatCount]money.Amount(testCase.bids), testCase.winCounts)
	}
}

func TestSolveMatchesBruteForceOnSmallRanges(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	reference := bruteForceSolver{rebidWinCounts: map[PriceRange][SeatCount]int{}}
	for _, minPrice := range []money.Amount{1, 6} {
		for size := range money.Amount(20) {
			prices := PriceRange{minPrice, minPrice + size}
			for bidCount, sampleCount := range []int{1, 5, 60, 30, 10} {
				for range sampleCount {
					earlierBids := drawDistinctBids(random, prices, bidCount)
					bids, winCounts := reference.solveRound(prices, earlierBids)
					assertSolution(t, prices, earlierBids, bids, winCounts)
				}
			}
		}
	}
}

func TestSolveMatchesBruteForceForLastSeatsOnLargerRanges(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	reference := bruteForceSolver{getRebidWinCounts: func(prices PriceRange) [SeatCount]int {
		return getRebidTable().winCounts[prices.GetSize()]
	}}
	for range 60 {
		prices := PriceRange{1 + random.N[money.Amount](9), 30 + random.N[money.Amount](70)}
		earlierBids := drawDistinctBids(random, prices, 2+random.IntN(2))
		bids, winCounts := reference.solveRound(prices, earlierBids)
		assertSolution(t, prices, earlierBids, bids, winCounts)
	}
}

func TestBidOutsideRangeIsNeverBetter(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 3000 {
		prices := PriceRange{5, 5 + random.N[money.Amount](40)}
		earlierBids := drawDistinctBids(random, prices, random.IntN(SeatCount))
		seat := len(earlierBids)
		best, _ := Solve(t.Context(), prices, earlierBids)
		for _, bid := range []money.Amount{prices.Min - 1, prices.Max + 1} {
			other, err := Solve(t.Context(), prices, append(earlierBids, bid))
			if err == nil && other.WinProbabilities[seat] > best.WinProbabilities[seat] {
				t.Fatalf("prices %v after %v: %v is better than %v", prices, earlierBids, other, best)
			}
		}
	}
}

func TestThirdBidMatchesScan(t *testing.T) {
	assertThirdBid := func(size, first, second int) {
		search := roundSearch{size: size, rebids: getRebidTable()}
		ranks := bidRanks{first, second}
		search.scanBids(&ranks, thirdSeat, nil)
		if actual := search.findThirdBid(first, second); actual != ranks[thirdSeat] {
			t.Fatalf("size %d: findThirdBid(%d, %d) = %d, expected %d", size, first, second, actual, ranks[thirdSeat])
		}
	}
	for size := 1; size <= 60; size++ {
		for first := range size + 2 {
			for second := first + 1; second <= size+1; second++ {
				assertThirdBid(size, first, second)
			}
		}
		assertThirdBid(size, size+1, size+1)
	}
	random := rand.New(rand.NewPCG(5, 6))
	for range 2000 {
		size := 1 + random.IntN(MaxRangeSize)
		first := random.IntN(size + 1)
		assertThirdBid(size, first, first+1+random.IntN(size+1-first))
	}
}

// findThirdBid's candidates are complete only if the table has these properties.
func TestRebidTableIsMonotonic(t *testing.T) {
	table := getRebidTable()
	for size := 2; size <= MaxRangeSize; size++ {
		if increment := table.safeSpans[size] - table.safeSpans[size-1]; increment < 0 || increment > 1 {
			t.Fatalf("safeSpans increases by %d at size %d, expected 0 or 1", increment, size)
		}
		thirdCount := table.winCounts[size][thirdSeat]
		if thirdCount < table.winCounts[size-1][thirdSeat] || thirdCount > table.winCounts[size-2][thirdSeat]+1 {
			t.Fatalf("winCounts[%d:%d] = %v: expected the third seat to gain 0 or 1",
				size-2, size+1, table.winCounts[size-2:size+1])
		}
	}
}

// The search of one size reads the table only at smaller sizes, so agreement at each size in turn proves the table.
func TestRebidTableMatchesSearch(t *testing.T) {
	maxSize := 200
	if *isExhaustive {
		maxSize = MaxRangeSize
	}
	table := getRebidTable()
	for size := 1; size <= maxSize; size++ {
		if expected := searchWinCounts(table, size); table.winCounts[size] != expected {
			t.Fatalf("winCounts[%d] = %v, expected %v", size, table.winCounts[size], expected)
		}
	}
}

func TestSolveAcceptsLargestRange(t *testing.T) {
	prices := PriceRange{money.MaxPrice - MaxRangeSize + 1, money.MaxPrice}
	winCounts := getRebidTable().winCounts[MaxRangeSize]
	var bids [SeatCount]money.Amount
	bid := prices.Max + 1
	for seat, winCount := range winCounts {
		bid -= money.Amount(winCount)
		bids[seat] = bid
	}
	assertSolution(t, prices, bids[:1], bids, winCounts)
}

func TestWinCurveMatchesSolveAtEveryBid(t *testing.T) {
	prices := PriceRange{11, 50}
	for _, earlierBids := range [][]money.Amount{{}, {30}, {5, 44}, {60, 20, 35}} {
		solution, curve, err := ComputeWinCurve(t.Context(), prices, earlierBids)
		seat := len(earlierBids)
		if err != nil || len(curve) != prices.GetSize() || slices.Max(curve) != solution.WinProbabilities[seat] {
			t.Fatalf("ComputeWinCurve(%v, %v) = %v, %v, %v", prices, earlierBids, solution, curve, err)
		}
		for index, actual := range curve {
			// Solve refuses a duplicate bid with the zero Solution.
			expected, _ := Solve(t.Context(), prices, append(earlierBids, prices.Min+money.Amount(index)))
			if actual != expected.WinProbabilities[seat] {
				t.Errorf("after %v: curve[%d] = %v, expected %v", earlierBids, index, actual, expected.WinProbabilities[seat])
			}
		}
	}
}

func TestSolveRefusesInvalidInput(t *testing.T) {
	for _, testCase := range []struct {
		prices       PriceRange
		earlierBids  []money.Amount
		expectedText string
	}{
		{PriceRange{0, 10}, nil, "from 1 to 1,000,000,000"},
		{PriceRange{1, math.MaxInt64}, nil, "from 1 to 1,000,000,000"},
		{PriceRange{11, 10}, nil, "11, is above the highest price, 10"},
		{PriceRange{1, MaxRangeSize + 1}, nil, "the solver’s limit is"},
		{PriceRange{1, 10}, []money.Amount{1, 2, 3, 4, 5}, "5 were given"},
		{PriceRange{1, 10}, []money.Amount{3, 0}, "at least 1, not 0"},
		{PriceRange{1, 10}, []money.Amount{3, 4, 3}, "3 is given twice"},
	} {
		_, err := Solve(t.Context(), testCase.prices, testCase.earlierBids)
		if err == nil || !strings.Contains(err.Error(), testCase.expectedText) {
			t.Errorf("Solve(%v, %v) returned error %v, expected %q",
				testCase.prices, testCase.earlierBids, err, testCase.expectedText)
		}
	}
}

func TestSolveReturnsErrorWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Solve(ctx, PriceRange{1, MaxRangeSize}, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("Solve returned error %v, expected context.Canceled", err)
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, maxPrice := range []money.Amount{2000, MaxRangeSize} {
		for _, earlierBids := range [][]money.Amount{nil, {1200}} {
			b.Run(fmt.Sprintf("prices=%d/earlier_bids=%d", maxPrice, len(earlierBids)), func(b *testing.B) {
				for b.Loop() {
					if _, err := Solve(b.Context(), PriceRange{1, maxPrice}, earlierBids); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
