package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	sampleRate     = 44100
	channelCount   = 2
	bytesPerSample = 4
	bytesPerFrame  = channelCount * bytesPerSample
	// maxReadFrameCount limits one Read to 5 ms, which is therefore the timing resolution of a tick.
	maxReadFrameCount = sampleRate / 200
	// minRetriggerFrameCount is the 25 ms within which a second start of the same clip is discarded.
	minRetriggerFrameCount = sampleRate / 40
	// maxDuckingDepth is the fraction of the amplitude that ducking removes, and duckingStep its change per frame.
	maxDuckingDepth = 0.75
	duckingStep     = maxDuckingDepth / (0.15 * sampleRate)
)

func countFrames(duration time.Duration) int { return int(duration * sampleRate / time.Second) }

// frame is one sample for each channel, in [-1, 1].
type frame = [channelCount]float64

// clip is mono samples in [-1, 1].
type clip []float32

// clipCursor is the playback position in a clip.
type clipCursor struct {
	samples     clip
	sampleIndex int
}

// mixer sums the active clips and tracks into an infinite stream of stereo little-endian float32 samples.
type mixer struct {
	volumeBits        atomic.Uint64 // math.Float64bits of a volume in [0, 1]
	isMuted, isDucked atomic.Bool

	mutex        sync.Mutex
	cursors      []clipCursor
	tracks       []*Track
	duckingDepth float64
}

func (m *mixer) setVolume(volume float64) {
	if math.IsNaN(volume) {
		volume = 0
	}
	m.volumeBits.Store(math.Float64bits(min(max(volume, 0), 1)))
}

// getGain returns the square of the volume, which approximates perceived loudness, or 0 while m is muted.
func (m *mixer) getGain() float64 {
	if m.isMuted.Load() {
		return 0
	}
	volume := math.Float64frombits(m.volumeBits.Load())
	return volume * volume
}

func (m *mixer) addClip(samples clip) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	isRetrigger := func(cursor clipCursor) bool {
		return &cursor.samples[0] == &samples[0] && cursor.sampleIndex < minRetriggerFrameCount
	}
	if len(samples) > 0 && !slices.ContainsFunc(m.cursors, isRetrigger) {
		m.cursors = append(m.cursors, clipCursor{samples: samples})
	}
}

func (m *mixer) addTrack(track *Track) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.tracks = append(m.tracks, track)
}

// removeTracks ends every track at once.
func (m *mixer) removeTracks() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for _, track := range m.tracks {
		track.markFinished()
	}
	m.tracks = nil
}

func (m *mixer) hasTracks() bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return len(m.tracks) > 0
}

// getRemainingClipDuration returns the time until the last active clip ends.
func (m *mixer) getRemainingClipDuration() time.Duration {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	frameCount := 0
	for _, cursor := range m.cursors {
		frameCount = max(frameCount, len(cursor.samples)-cursor.sampleIndex)
	}
	return time.Duration(frameCount) * time.Second / sampleRate
}

// Read implements io.Reader.
func (m *mixer) Read(output []byte) (int, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	var buffer [maxReadFrameCount]frame
	frames := buffer[:min(len(output)/bytesPerFrame, maxReadFrameCount)]
	m.mixClips(frames)
	m.tracks = slices.DeleteFunc(m.tracks, func(track *Track) bool { return track.mixFrames(frames) })
	gain := m.getGain()
	depthStep := -duckingStep
	if m.isDucked.Load() {
		depthStep = duckingStep
	}
	output = output[:0]
	for _, mixed := range frames {
		m.duckingDepth = min(max(m.duckingDepth+depthStep, 0), maxDuckingDepth)
		for _, sample := range mixed {
			scaled := min(max(sample*gain*(1-m.duckingDepth), -1), 1)
			output = binary.LittleEndian.AppendUint32(output, math.Float32bits(float32(scaled)))
		}
	}
	return len(output), nil
}

// mixClips overwrites frames with the sum of the active clips, and advances them.
func (m *mixer) mixClips(frames []frame) {
	for i := range frames {
		var sum float32
		for _, cursor := range m.cursors {
			if cursor.sampleIndex+i < len(cursor.samples) {
				sum += cursor.samples[cursor.sampleIndex+i]
			}
		}
		// Soft clipping limits overlapping clips. It would distort a track, so those are added afterwards.
		sample := math.Tanh(float64(sum))
		frames[i] = frame{sample, sample}
	}
	for i := range m.cursors {
		m.cursors[i].sampleIndex += len(frames)
	}
	m.cursors = slices.DeleteFunc(m.cursors, func(c clipCursor) bool { return c.sampleIndex >= len(c.samples) })
}
