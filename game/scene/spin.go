package scene

import "spinoff/game/wheel"

// Spin is a single spin of the dollar wheel.
type Spin struct {
	Wheel Wheel
	Phase SpinPhase
	// PreviousResults are the last few results before this spin, newest first.
	PreviousResults []wheel.Cents
}

func (Spin) isContent() {}
