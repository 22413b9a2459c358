package wheel

import (
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

type weights []float64

func (w weights) Len() int              { return len(w) }
func (weights) Label(Slot) string       { return "" }
func (w weights) Weight(s Slot) float64 { return w[s] }
func (weights) Colour(Slot) color.RGBA  { return color.RGBA{} }

// oneWithHalf has 60 entries, and the one at 17 weighs as much as all the others.
func oneWithHalf() *Wheel {
	w := slices.Repeat(weights{1}, 60)
	w[17] = 59
	return New(w)
}

// checkCounts is a chi-square test that allows 4.5 standard deviations.
func checkCounts(t *testing.T, counts []float64, want func(Slot) float64) {
	t.Helper()
	chiSquare, freedom := 0.0, float64(len(counts)-1)
	for slot, count := range counts {
		chiSquare += math.Pow(count-want(Slot(slot)), 2) / want(Slot(slot))
	}
	if chiSquare > freedom+4.5*math.Sqrt(2*freedom) {
		t.Errorf("chi-square is %.1f for %v", chiSquare, counts)
	}
}

// What is counted is the last frame, so that a fault in the animation would show as well as one in the draw.
func TestEverySlotIsEquallyLikelyFromEveryStart(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	for from := range Slot(Dollar.Len()) {
		counts := make([]float64, Dollar.Len())
		for range 20_000 {
			animation := PlanAnimation(Dollar, from.Middle(), Dollar.Land(chance), SpeedBrisk, TimingDefault, chance.Uint64())
			counts[animation.GetPosition(animation.GetDuration()).Slot()]++
		}
		checkCounts(t, counts, func(Slot) float64 { return 1000 })
	}
}

func TestLandingsFollowTheWeights(t *testing.T) {
	w, chance := oneWithHalf(), rand.New(rand.NewPCG(3, 4))
	if w.Chance(17) != 0.5 || w.Chance(0) != 1./118 {
		t.Errorf("chances %f and %f", w.Chance(17), w.Chance(0))
	}
	counts := make([]float64, w.Len())
	for range 236_000 {
		counts[w.Land(chance)]++
	}
	checkCounts(t, counts, func(s Slot) float64 { return 2000 * w.Weight(s) })
}

func TestAWheelIsRoundWhileItsSlicesCanBeRead(t *testing.T) {
	for name, c := range map[string]struct {
		wheel *Wheel
		round bool
	}{
		"one entry":         {New(Labels{"Mug"}), true},
		"72 entries":        {New(make(Labels, 72)), true},
		"73 entries":        {New(make(Labels, 73)), false},
		"60, one with half": {oneWithHalf(), true},
		"mostly slivers":    {New(weights{1, 1, 1, 1000}), false},
	} {
		if c.wheel.Round() != c.round {
			t.Errorf("%s: round is %t", name, !c.round)
		}
	}
}

var wheelGenerator = rapid.OneOf(
	rapid.SampledFrom([]*Wheel{Dollar, NewSteady(Prizes), oneWithHalf(), New(make(Labels, 1_000_000))}),
	rapid.Map(rapid.IntRange(1, 200), func(n int) *Wheel { return New(make(Labels, n)) }),
	rapid.Map(rapid.SliceOfN(rapid.Float64Range(0.01, 1000), 1, 80), func(w []float64) *Wheel { return New(weights(w)) }),
)

func TestAtTurnUndoesTurn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := wheelGenerator.Draw(t, "wheel")
		at := Position(
			rapid.IntRange(0, w.Len()-1).Draw(t, "slot"),
		) + Position(
			rapid.Float64Range(0.01, 0.99).Draw(t, "part"),
		)
		if got := w.AtTurn(w.Turn(at) + float64(rapid.IntRange(-2, 2).Draw(t, "turns"))); math.Abs(float64(got-at)) > 1e-6 {
			t.Errorf("%v came back as %v", at, got)
		}
	})
}

func TestStepGoesRound(t *testing.T) {
	if a, b := Dollar.Step(0, -1), Dollar.Step(19, 42); a != 19 || b != 1 {
		t.Errorf("got %d and %d", a, b)
	}
}

func BenchmarkLandAmongAMillionWeights(b *testing.B) {
	w, chance := New(append(slices.Repeat(weights{1}, 999_999), 2)), rand.New(rand.NewPCG(1, 2))
	for b.Loop() {
		w.Land(chance)
	}
}
