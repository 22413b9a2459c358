package sound

import "math"

// instrument is a sum of decaying sine waves under a linear envelope.
type instrument struct {
	partials []partial
	// attackSeconds and releaseSeconds are the envelope's ramps, which prevent a discontinuity at a note's ends.
	attackSeconds, releaseSeconds float64
}

// partial is a sine wave at frequencyRatio times the note's frequency. Its amplitude decays as exp(-decayRate × t).
type partial struct{ frequencyRatio, amplitude, decayRate float64 }

var (
	// woodblock has inharmonic partials with high decay rates.
	woodblock = instrument{[]partial{{0.31, 0.5, 110}, {1, 1, 170}, {1.59, 0.6, 260}, {2.83, 0.4, 420}}, 0.0004, 0.008}
	bell      = instrument{[]partial{{1, 1, 5}, {2, 0.35, 8}, {3, 0.12, 12}, {4.2, 0.08, 20}}, 0.003, 0.12}
	brass     = instrument{[]partial{{1, 1, 1.2}, {2, 0.6, 1.6}, {3, 0.4, 2.2}, {4, 0.22, 3}, {5, 0.12, 4}}, 0.018, 0.06}
)

// note is one tone. pitch is a MIDI note number, which changes by bendSemitones over the note's duration.
type note struct {
	instrument                    instrument
	pitch, bendSemitones          float64
	startSeconds, durationSeconds float64
	amplitude                     float64
}

func renderNotes(notes []note) clip {
	var samples clip
	for _, n := range notes {
		startIndex := int(n.startSeconds * sampleRate)
		endIndex := startIndex + int(n.durationSeconds*sampleRate)
		samples = append(samples, make(clip, max(0, endIndex-len(samples)))...)
		for _, p := range n.instrument.partials {
			n.addPartial(p, samples[startIndex:endIndex])
		}
	}
	return samples
}

// addPartial adds p to samples, which span the duration of n.
func (n note) addPartial(p partial, samples clip) {
	phaseStep := 2 * math.Pi * p.frequencyRatio * 440 * math.Exp2((n.pitch-a4)/12) / sampleRate
	bendFactor := math.Exp2(n.bendSemitones / 12 / float64(len(samples)))
	decayFactor := math.Exp(-p.decayRate / sampleRate)
	phase := 0.0
	amplitude := n.amplitude * p.amplitude
	for i := range samples {
		seconds := float64(i) / sampleRate
		envelope := min(seconds/n.instrument.attackSeconds, (n.durationSeconds-seconds)/n.instrument.releaseSeconds, 1)
		samples[i] += float32(amplitude * envelope * math.Sin(phase))
		phase += phaseStep
		phaseStep *= bendFactor
		amplitude *= decayFactor
	}
}
