package scene

import "spinoff/game/wheel"

// Wheel is the state of a wheel. Position.Slot() is under the pointer, and the next slot to arrive is one higher.
type Wheel struct {
	Face     *wheel.Wheel
	Position wheel.Position
	// Velocity is in slots a second, and 0 at rest.
	Velocity float64
}

// NewDollarWheel returns the dollar wheel at rest at position.
func NewDollarWheel(position wheel.Position) Wheel {
	return Wheel{Face: wheel.Dollar, Position: position}
}

// SpinPhase is the progress of one spin.
type SpinPhase uint8

// The phases of a spin.
const (
	SpinReady SpinPhase = iota
	SpinMoving
	SpinStopped
)
