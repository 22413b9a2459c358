package stage

import (
	"testing"
)

func TestPointerDeflectsOnlyIntoCurrentSlot(t *testing.T) {
	if deflection := computeDeflection(78, 2, 50); deflection <= 0 {
		t.Errorf("deflection before a peg = %v, expected > 0", deflection)
	}
	if deflection := computeDeflection(8, 72, 50); deflection >= 0 {
		t.Errorf("deflection after a peg = %v, expected < 0", deflection)
	}
	if deflection := computeDeflection(20, 60, 50); deflection != 0 {
		t.Errorf("deflection a quarter of a slot from a peg = %v, expected 0", deflection)
	}
}
