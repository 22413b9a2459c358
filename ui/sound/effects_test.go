package sound

import (
	"slices"
	"testing"

	"spinoff/game/scene"
)

func TestEffectsAreShortAudibleAndDistinct(t *testing.T) {
	var previousClips []clip
	for effect := scene.EffectNone; effect <= scene.EffectWin; effect++ {
		samples := synthesizeEffect(effect)
		if peak := measurePeak(samples); len(samples) > 2*sampleRate || peak < 0.15 || peak > 1 {
			t.Errorf("effect %d: %d samples with peak %.2f, expected at most 2 s and [0.15, 1]", effect, len(samples), peak)
		}
		if edgePeak := measurePeak(clip{samples[0], samples[len(samples)-1]}); edgePeak > 0.002 {
			t.Errorf("effect %d: first or last sample has magnitude %.3f, expected at most 0.002", effect, edgePeak)
		}
		if slices.ContainsFunc(previousClips, func(previous clip) bool { return slices.Equal(previous, samples) }) {
			t.Errorf("effect %d has the clip of an earlier effect", effect)
		}
		previousClips = append(previousClips, samples)
	}
}

func TestA4Is440Hertz(t *testing.T) {
	sine := instrument{[]partial{{1, 1, 0}}, 0.01, 0.01}
	if cycleCount := countCycles(renderNotes([]note{{sine, a4, 0, 0, 1, 1}})); cycleCount != 440 {
		t.Errorf("cycleCount = %d in 1 s, expected 440", cycleCount)
	}
}
