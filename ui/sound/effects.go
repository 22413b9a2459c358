package sound

import (
	"slices"

	"spinoff/game/scene"
)

// Pitches, as MIDI note numbers.
const (
	g3, a3, c4, e4, g4, a4, b4 = 55, 57, 60, 64, 67, 69, 71
	c5, d5, e5, g5, c6, e6, g6 = 72, 74, 76, 79, 84, 88, 91
)

// synthesizeEffect returns the clip of effect or, for EffectNone, the tick.
func synthesizeEffect(effect scene.EffectKind) clip {
	switch effect {
	case scene.EffectLanding:
		return renderNotes([]note{{bell, g5, 0, 0, 0.4, 0.2}, {bell, c6, 0, 0.09, 0.6, 0.22}})
	case scene.EffectDollar:
		return renderNotes(slices.Concat(
			buildSequence(bell, 0, 0.07, 0.6, 0.16, c5, e5, g5, c6, g5, c6, e6, g6),
			buildChord(0.49, 0.8, c4, g4, e5),
		))
	case scene.EffectBust:
		return renderNotes([]note{{brass, c4, -0.5, 0, 0.24, 0.2}, {brass, a3, -5, 0.27, 0.7, 0.22}})
	case scene.EffectSpinoff:
		return renderNotes(slices.Concat(
			buildSequence(brass, 0, 0.11, 0.1, 0.18, g4, g4, a4, b4),
			buildChord(0.44, 0.55, g3, g4, d5),
		))
	case scene.EffectWin:
		return renderNotes(slices.Concat(
			buildSequence(brass, 0, 0.13, 0.12, 0.18, g4, c5, e5, d5, e5),
			buildChord(0.65, 1.1, c4, e4, c5, g5),
			buildSequence(bell, 0.65, 0.08, 0.7, 0.07, c6, e6, g6),
		))
	default:
		return renderNotes([]note{{woodblock, c6, 0, 0, 0.035, 0.25}})
	}
}

// buildSequence returns a note for each of pitches, whose start times are intervalSeconds apart.
func buildSequence(
	timbre instrument, startSeconds, intervalSeconds, durationSeconds, amplitude float64, pitches ...float64,
) []note {
	notes := make([]note, len(pitches))
	for i, pitch := range pitches {
		notes[i] = note{timbre, pitch, 0, startSeconds + float64(i)*intervalSeconds, durationSeconds, amplitude}
	}
	return notes
}

func buildChord(startSeconds, durationSeconds float64, pitches ...float64) []note {
	return buildSequence(brass, startSeconds, 0, durationSeconds, 0.1, pitches...)
}
