package stage

import (
	"hash/maphash"

	"spinoff/game/message"
	"spinoff/game/scene"
)

// Hasher accumulates the hash of a scene's static content. Unlike a copy to compare with, a hash needs no
// allocation, and detects a change that a session makes in place.
type Hasher struct{ hash maphash.Hash }

// AddValues adds values and their count.
func (h *Hasher) AddValues[T comparable](values ...T) {
	maphash.WriteComparable(&h.hash, len(values))
	for _, value := range values {
		maphash.WriteComparable(&h.hash, value)
	}
}

// AddMessages adds messages and their count.
func (h *Hasher) AddMessages(messages ...message.Message) {
	maphash.WriteComparable(&h.hash, len(messages))
	for _, m := range messages {
		m.WriteHash(&h.hash)
	}
}

// AddLines adds lines and their count.
func (h *Hasher) AddLines(lines []scene.Line) {
	maphash.WriteComparable(&h.hash, len(lines))
	for _, line := range lines {
		line.Text.WriteHash(&h.hash)
		maphash.WriteComparable(&h.hash, line.Tone)
	}
}

// AddWheel adds the identity of state.Face and, if the wheel is at rest, its position.
func (h *Hasher) AddWheel(state scene.Wheel) {
	h.AddValues(state.Face)
	if state.Velocity == 0 {
		h.AddValues(state.Position)
	} else {
		maphash.WriteComparable(&h.hash, 0)
	}
}
