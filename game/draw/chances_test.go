package draw

import (
	"fmt"
	"io"
	"math"
	"strings"
	"testing"
)

// assertChances compares the frequencies of the results of drawResult with expected, by a chi-squared test that
// a fair method fails for about one seed in 100,000.
func assertChances(t *testing.T, expected map[string]float64, drawResult func(random io.Reader) *Draw) {
	t.Helper()
	const drawCount = 24_000
	actualCounts := map[string]float64{}
	random := newSeededRandom(2)
	for range drawCount {
		actualCounts[strings.Join(listWinnerNames(drawResult(random)), "")]++
	}
	chiSquared := 0.0
	for order, chance := range expected {
		deviation := actualCounts[order] - chance*drawCount
		chiSquared += deviation * deviation / (chance * drawCount)
		delete(actualCounts, order)
	}
	degreeCount := float64(len(expected) - 1)
	if limit := degreeCount + 5*math.Sqrt(2*degreeCount) + 12; chiSquared > limit || len(actualCounts) > 0 {
		t.Errorf("χ² = %.1f, expected at most %.1f; impossible results: %v", chiSquared, limit, actualCounts)
	}
}

func assertDrawChances(t *testing.T, pool *Pool, rules Rules, expected map[string]float64) {
	t.Helper()
	assertChances(t, expected, func(random io.Reader) *Draw { return runDraw(t, pool, rules, random) })
}

// listOrderings returns every ordered sample of pickCount of digits, with equal chances.
func listOrderings(digits string, pickCount int) map[string]float64 {
	if pickCount == 0 {
		return map[string]float64{"": 1}
	}
	chances := map[string]float64{}
	for i := range digits {
		for rest, chance := range listOrderings(digits[:i]+digits[i+1:], pickCount-1) {
			chances[digits[i:i+1]+rest] = chance / float64(len(digits))
		}
	}
	return chances
}

func TestEveryOrderedSampleIsEquallyLikely(t *testing.T) {
	assertDrawChances(t, newRangePool("1-5"), newRules("", "5*"), listOrderings("12345", 5))
	assertDrawChances(t, newRangePool("1-7, except 3"), newRules("", "3*"), listOrderings("124567", 3))
	assertDrawChances(t, parsePool("1|2|3|4|5"), newRules("", "5*"), listOrderings("12345", 5))
	mixed := must(NewWeightedPool(parseList("A|B"), must(ParseTickets("1-3"))))
	assertDrawChances(t, mixed, newRules("", "2*"), listOrderings("AB123", 2))
}

// The chances of two picks from A=1, B=2 and C=3.
var (
	oncePerPersonChances = map[string]float64{
		"AB": 1. / 6 * 2 / 5, "AC": 1. / 6 * 3 / 5, "BA": 2. / 6 * 1 / 4,
		"BC": 2. / 6 * 3 / 4, "CA": 3. / 6 * 1 / 3, "CB": 3. / 6 * 2 / 3,
	}
	oncePerTicketChances = map[string]float64{
		"AB": 2. / 30,
		"AC": 3. / 30,
		"BA": 2. / 30,
		"BB": 2. / 30,
		"BC": 6. / 30,
		"CA": 3. / 30,
		"CB": 6. / 30,
		"CC": 6. / 30,
	}
)

func TestWeightedDrawsMatchTheExactChances(t *testing.T) {
	for _, testCase := range []struct {
		entries  string
		oncePer  OncePer
		expected map[string]float64
	}{
		{"A=1|B=2|C=3", OncePerName, oncePerPersonChances},
		{"A=0.05|B=0.1|C=0.15", OncePerRow, oncePerPersonChances},
		{"C=2|A|B|C|B", OncePerName, oncePerPersonChances},
		{"A=1|B=2|C=3", OncePerTicket, oncePerTicketChances},
		{"A|B|B", OncePerRow, map[string]float64{"AB": 1. / 3, "BA": 1. / 3, "BB": 1. / 3}},
		{"A=0.5|B=1.5", OncePerTicket, map[string]float64{"AB": 1. / 4, "BA": 3. / 8, "BB": 3. / 8}},
	} {
		t.Run(testCase.entries+" per "+string(testCase.oncePer), func(t *testing.T) {
			assertDrawChances(t, parsePool(testCase.entries), newRules(testCase.oncePer, "2*"), testCase.expected)
		})
	}
}

func TestDrawsWithEligibilityMatchTheExactChances(t *testing.T) {
	pool := parsePool("A=1:X|B=2:X|C=3|D=4:X")
	assertDrawChances(t, pool, newRules("", "Mug", "Bike:Team=X"), map[string]float64{
		"AB": .1 * 2 / 6, "AD": .1 * 4 / 6, "BA": .2 * 1 / 5, "BD": .2 * 4 / 5, "DA": .4 * 1 / 3, "DB": .4 * 2 / 3,
		"CA": .3 * 1 / 7, "CB": .3 * 2 / 7, "CD": .3 * 4 / 7,
	})
	// The reserve has the chances of a second pick from the team.
	assertChances(t, map[string]float64{
		"A": 2./7*1/5 + 4./7*1/3, "B": 1./7*2/6 + 4./7*2/3, "D": 1./7*4/6 + 2./7*4/5,
	}, func(random io.Reader) *Draw {
		return markAbsent(runDraw(t, pool, newRules("", "Bike:Team=X"), random), 1)
	})
}

func TestAddedPrizesMatchTheExactChances(t *testing.T) {
	for _, testCase := range []struct {
		pool     *Pool
		oncePer  OncePer
		expected map[string]float64
	}{
		{parsePool("A=1|B=2|C=3"), OncePerName, oncePerPersonChances},
		{parsePool("A=1|B=2|C=3"), OncePerTicket, oncePerTicketChances},
		{newRangePool("1-4"), OncePerTicket, listOrderings("1234", 2)},
	} {
		assertChances(t, testCase.expected, func(random io.Reader) *Draw {
			d := runDraw(t, testCase.pool, newRules(testCase.oncePer, "Mug"), random)
			addPrize(t, d, "Cake", false)
			return d
		})
	}
}

func TestUncommittedDrawMatchesTheExactChances(t *testing.T) {
	pool := parsePool("A=1|B=2|C=3")
	assertChances(t, oncePerPersonChances, func(random io.Reader) *Draw {
		d := must(NewUncommittedDraw(pool, newRules("", "2*"), random))
		drawLatestRound(t, d)
		return d
	})
}

func TestHalfTheWeightOfALongListWinsHalf(t *testing.T) {
	entries := []string{"37=36"}
	expected := map[string]float64{"37": 0.5}
	for i := range 36 {
		entries = append(entries, fmt.Sprint(i))
		expected[fmt.Sprint(i)] = 0.5 / 36
	}
	assertDrawChances(t, parsePool(strings.Join(entries, "|")), newRules("", "Mug"), expected)
}

// A plain remainder would be in the lowest third of this range half the time.
func TestNoModuloBias(t *testing.T) {
	const limit, sampleCount = 3 << 62, 30_000
	numbers := newStream(Hash{})
	lowCount := 0
	for range sampleCount {
		if numbers.readBelow(limit) < limit/3 {
			lowCount++
		}
	}
	if fraction := float64(lowCount) / sampleCount; math.Abs(fraction-1./3) > 0.015 {
		t.Errorf("fraction in the lowest third = %.3f", fraction)
	}
}

func TestDifferentPoolsHaveDifferentFingerprints(t *testing.T) {
	entriesByFingerprint := map[Hash]string{}
	for _, entries := range []string{"ab|c", "a|bc", "c|ab", "abc", "a1=2|b", "a=12|b", "a=1.2|b", "a|b=12"} {
		fingerprint := must(LockDraw(parsePool(entries), newRules("", "Mug"), newSeededRandom(3))).GetCommitment().Fingerprint
		if other, isDuplicate := entriesByFingerprint[fingerprint]; isDuplicate {
			t.Errorf("%q and %q have one fingerprint", entries, other)
		}
		entriesByFingerprint[fingerprint] = entries
	}
}
