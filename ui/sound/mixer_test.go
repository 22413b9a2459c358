package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"
)

// readSamples reads frameCount frames from m, and returns their left channel.
func readSamples(m *mixer, frameCount int) clip {
	var samples clip
	for len(samples) < frameCount {
		buffer := make([]byte, (frameCount-len(samples))*bytesPerFrame)
		byteCount, _ := m.Read(buffer)
		for encoded := range slices.Chunk(buffer[:byteCount], bytesPerFrame) {
			samples = append(samples, math.Float32frombits(binary.LittleEndian.Uint32(encoded)))
		}
	}
	return samples
}

func measurePeak(samples clip) float64 {
	return float64(max(slices.Max(samples), -slices.Min(samples)))
}

// countCycles returns the number of downward zero crossings.
func countCycles(samples clip) (cycleCount int) {
	for i := 1; i < len(samples); i++ {
		if samples[i-1] >= 0 && samples[i] < 0 {
			cycleCount++
		}
	}
	return cycleCount
}

func TestMixerSumsClips(t *testing.T) {
	longClip := clip{0.01, 0.01, 0.01}
	shortClip := clip{0.02}
	for _, testCase := range []struct {
		name     string
		volume   float64
		isMuted  bool
		clips    []clip
		expected clip
	}{
		{"clips are summed and removed", 1, false, []clip{longClip, shortClip}, clip{0.03, 0.01, 0.01, 0}},
		{"a retriggered clip plays once", 1, false, []clip{shortClip, shortClip, shortClip}, clip{0.02, 0}},
		{"half volume", 0.5, false, []clip{shortClip}, clip{0.005}},
		{"output is limited to full scale", 7, false, []clip{{9}, {9}}, clip{1}},
		{"NaN volume", math.NaN(), false, []clip{shortClip}, clip{0}},
		{"muted", 1, true, []clip{shortClip}, clip{0}},
	} {
		var m mixer
		m.setVolume(testCase.volume)
		m.isMuted.Store(testCase.isMuted)
		for _, samples := range testCase.clips {
			m.addClip(samples)
		}
		isWithinTolerance := func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-4 }
		actual := readSamples(&m, len(testCase.expected))
		if !slices.EqualFunc(actual, testCase.expected, isWithinTolerance) || m.getRemainingClipDuration() != 0 {
			t.Errorf("%s: samples = %v with %v remaining, expected %v",
				testCase.name, actual, m.getRemainingClipDuration(), testCase.expected)
		}
	}
}

func TestDuckingRampsDownAndUp(t *testing.T) {
	const frameCount = sampleRate / 4
	var m mixer
	m.setVolume(1)
	m.addClip(slices.Repeat(clip{9}, sampleRate))
	for _, testCase := range []struct {
		isDucked                    bool
		expectedFirst, expectedLast float64
	}{{true, 1, 0.25}, {false, 0.25, 1}} {
		m.isDucked.Store(testCase.isDucked)
		samples := readSamples(&m, frameCount)
		first := float64(samples[0])
		last := float64(samples[frameCount-1])
		if math.Abs(first-testCase.expectedFirst) > 1e-3 || math.Abs(last-testCase.expectedLast) > 1e-3 {
			t.Errorf("samples go from %v to %v, expected %+v", first, last, testCase)
		}
	}
}
