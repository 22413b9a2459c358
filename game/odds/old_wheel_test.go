package odds

import (
	"context"
	"errors"
	"testing"

	"spinoff/game/wheel"
)

func TestOldWheelFavoursSlotBeforeStart(t *testing.T) {
	if actual := wheel.Amounts[NewComparison(wheel.OneDollar.Slot()).GetFavouredSlot()]; actual != 5 {
		t.Errorf("favoured amount from $1.00 = %s, expected 5¢", actual)
	}
	for from := range wheel.Slot(slotCount) {
		c := NewComparison(from)
		for slot := range wheel.Slot(slotCount) {
			expected := 2. / 41
			if (slot+1)%20 == from {
				expected = 3. / 41
			}
			if !isClose(c.Old.Exact[slot], expected) || c.Fair.Exact[slot] != 0.05 {
				t.Errorf("from %d to %d: old %f, fair %f", from, slot, c.Old.Exact[slot], c.Fair.Exact[slot])
			}
		}
	}
}

func TestComparisonSimulationMatchesExactProbabilities(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	c, err := NewComparison(7).Simulate(ctx, Run{GameCount: MaxGameCount, Seed: 3}, func(c Comparison) {
		if c.Fair.GameCount == 500_000 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || c.Old.GameCount != 500_000 {
		t.Fatalf("stopped after %d spins with %v", c.Old.GameCount, err)
	}
	assertAgreement(t, "old", c.Old)
	assertAgreement(t, "fair", c.Fair)
}
