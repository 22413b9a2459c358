package sound

import (
	"io"
	"sync/atomic"
)

// Source returns a new reader of an MP3 or WAV file that ImportFile has accepted. It is called on another goroutine.
type Source func() io.Reader

// PlayMode selects what happens at the end of a track's file.
type PlayMode uint8

// The play modes.
const (
	PlayOnce PlayMode = iota
	PlayLooped
)

const (
	// A track is decoded at most queuedBlockCount blocks, or 370 ms, ahead of the mixer.
	blockFrameCount  = 1024
	queuedBlockCount = 16
	// fadeFrameCount is the 400 ms of a fade-out.
	fadeFrameCount = sampleRate * 2 / 5
	// minLoopFrameCount is the 100 ms below which a file is not repeated, as that would produce a tone.
	minLoopFrameCount = sampleRate / 10
)

// Track is one playback of a Source.
type Track struct {
	source   Source
	mode     PlayMode
	blocks   chan []frame
	finished chan struct{}
	isFading atomic.Bool

	// Only the mixer uses the remaining fields.
	pendingFrames   []frame
	hasStarted      bool
	fadedFrameCount int
}

func newTrack(source Source, mode PlayMode) *Track {
	return &Track{source: source, mode: mode, blocks: make(chan []frame, queuedBlockCount), finished: make(chan struct{})}
}

// FadeOut ends t with a short fade. t may be nil or finished.
func (t *Track) FadeOut() {
	if t != nil {
		t.isFading.Store(true)
	}
}

// WaitUntilFinished blocks until t has ended or faded out.
func (t *Track) WaitUntilFinished() { <-t.finished }

// markFinished must be called exactly once.
func (t *Track) markFinished() { close(t.finished) }

// decodeBlocks fills t.blocks until the file ends or t has finished. A decoding error counts as the end of the file.
func (t *Track) decodeBlocks() {
	defer close(t.blocks)
	for {
		frameCount := 0
		for block, err := range decodeFile(t.source()) {
			if err != nil {
				break
			}
			frameCount += len(block)
			select {
			case t.blocks <- block:
			case <-t.finished:
				return
			}
		}
		if t.mode != PlayLooped || frameCount < minLoopFrameCount {
			return
		}
	}
}

// mixFrames adds the next frames of t to output, and reports whether t has finished. It never waits for the decoder.
func (t *Track) mixFrames(output []frame) (isFinished bool) {
	isFading := t.isFading.Load()
	for i := range output {
		if isFading && (!t.hasStarted || t.fadedFrameCount == fadeFrameCount) {
			t.markFinished()
			return true
		}
		if len(t.pendingFrames) == 0 {
			select {
			case block, isOpen := <-t.blocks:
				if !isOpen {
					t.markFinished()
					return true
				}
				t.pendingFrames = block
				t.hasStarted = true
			default:
				return false
			}
		}
		if isFading {
			t.fadedFrameCount++
		}
		gain := 1 - float64(t.fadedFrameCount)/fadeFrameCount
		for channel, sample := range t.pendingFrames[0] {
			output[i][channel] += gain * sample
		}
		t.pendingFrames = t.pendingFrames[1:]
	}
	return false
}
