package sound

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/mp3"
	"github.com/gopxl/beep/v2/wav"
)

const (
	// The range of a file's sample rate, in hertz.
	minSampleRate = 4000
	maxSampleRate = 384_000
	// resampleQuality is half the number of points that beep interpolates.
	resampleQuality = 4
)

// fullReader fills the buffer of every Read but the last. The WAV decoder loses frame alignment after a short read.
type fullReader struct{ io.Reader }

func (r fullReader) Read(buffer []byte) (int, error) {
	byteCount, err := io.ReadFull(r.Reader, buffer)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = nil
	}
	return byteCount, err
}

// decodeFile yields the MP3 or WAV file in reader as non-empty blocks at sampleRate. An error is the last element.
func decodeFile(reader io.Reader) iter.Seq2[[]frame, error] {
	return func(yield func([]frame, error) bool) {
		streamer, err := openStreamer(reader)
		for err == nil {
			var block []frame
			block, err = readBlock(streamer)
			if err == nil && (len(block) == 0 || !yield(block, nil)) {
				return
			}
		}
		yield(nil, err)
	}
}

func openStreamer(reader io.Reader) (streamer beep.Streamer, err error) {
	defer recoverDecoderPanic(&err)
	// buffered is not an io.Seeker, so the MP3 decoder does not scan the whole file before the first frame.
	buffered := bufio.NewReader(reader)
	header, err := buffered.Peek(4)
	if err != nil {
		return nil, err
	}
	var format beep.Format
	if hasWAVSignature(header) {
		streamer, format, err = wav.Decode(fullReader{buffered})
	} else {
		streamer, format, err = mp3.Decode(io.NopCloser(buffered))
	}
	switch {
	case err != nil:
		return nil, err
	case format.SampleRate < minSampleRate || format.SampleRate > maxSampleRate:
		return nil, fmt.Errorf("sample rate %d out of range [%d, %d]", format.SampleRate, minSampleRate, maxSampleRate)
	case format.SampleRate != sampleRate:
		return beep.Resample(resampleQuality, format.SampleRate, sampleRate, streamer), nil
	}
	return streamer, nil
}

// readBlock returns no frames at the end of streamer.
func readBlock(streamer beep.Streamer) (block []frame, err error) {
	defer recoverDecoderPanic(&err)
	block = make([]frame, blockFrameCount)
	frameCount, _ := streamer.Stream(block)
	return block[:frameCount], streamer.Err()
}

// recoverDecoderPanic converts a panic to *err. Both decoders panic on some malformed files.
func recoverDecoderPanic(err *error) {
	if value := recover(); value != nil {
		*err = fmt.Errorf("decoder panic: %v", value)
	}
}
