package sound

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	"spinoff/ui/sound/soundtest"
)

var testTone = soundtest.Tone{SampleRate: 8000, ChannelCount: 1, BitDepth: 16, Seconds: 0.1}

// readTestMP3 returns 1 s of a 440 Hz tone at half of full scale, encoded by LAME in mono at 22,050 Hz.
func readTestMP3(t *testing.T) []byte {
	t.Helper()
	data, err := ImportFile(t.Context(), "testdata/tone.mp3")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func decodeChannels(t *testing.T, reader io.Reader) (left, right clip) {
	t.Helper()
	for block, err := range decodeFile(reader) {
		if err != nil {
			t.Fatal(err)
		}
		for _, decoded := range block {
			left = append(left, float32(decoded[0]))
			right = append(right, float32(decoded[1]))
		}
	}
	return left, right
}

func TestWAVFormatsDecodeToSameTone(t *testing.T) {
	for _, tone := range []soundtest.Tone{
		{SampleRate: 8000, ChannelCount: 1, BitDepth: 8, Seconds: 1},
		{SampleRate: 44100, ChannelCount: 2, BitDepth: 16, Seconds: 1},
		{SampleRate: 48000, ChannelCount: 6, BitDepth: 16, Seconds: 1},
		{SampleRate: 96000, ChannelCount: 2, BitDepth: 24, Seconds: 1},
	} {
		data := tone.EncodeWAV()
		if err := validateFile(t.Context(), data); err != nil {
			t.Errorf("%+v: %v", tone, err)
		}
		left, right := decodeChannels(t, iotest.HalfReader(bytes.NewReader(data)))
		if len(left) < sampleRate-10 || len(left) > sampleRate+10 || countCycles(left) != 440 {
			t.Errorf("%+v: %d frames with %d cycles, expected %d with 440", tone, len(left), countCycles(left), sampleRate)
		}
		expectedRightPeak := 0.0
		if tone.ChannelCount == 1 {
			expectedRightPeak = 0.5
		}
		if math.Abs(measurePeak(left)-0.5) > 0.02 || math.Abs(measurePeak(right)-expectedRightPeak) > 0.02 {
			t.Errorf("%+v: peaks = %v and %v, expected 0.5 and %v",
				tone, measurePeak(left), measurePeak(right), expectedRightPeak)
		}
	}
}

func TestMP3IsDecodedAndResampled(t *testing.T) {
	tag := []byte("ID3\x03\x00\x00\x00\x00\x00\x04\x00\x00\x00\x00")
	for _, data := range [][]byte{readTestMP3(t), slices.Concat(tag, readTestMP3(t))} {
		if err := validateFile(t.Context(), data); err != nil {
			t.Error(err)
		}
		left, _ := decodeChannels(t, bytes.NewReader(data))
		middle := left[sampleRate/4 : sampleRate*3/4]
		if cycleCount := countCycles(middle); cycleCount != 220 || math.Abs(measurePeak(middle)-0.5) > 0.1 {
			t.Errorf("500 ms have %d cycles with peak %v, expected 220 with 0.5", cycleCount, measurePeak(middle))
		}
	}
}

func TestImportFileRejectsInvalidFiles(t *testing.T) {
	patchWAV := func(offset int, replacement string) []byte {
		data := testTone.EncodeWAV()
		copy(data[offset:], replacement)
		return data
	}
	const damaged = "a.wav: this sound is damaged"
	for name, testCase := range map[string]struct {
		data          []byte
		expectedError string
	}{
		"empty":           {nil, damaged},
		"text":            {[]byte("Ann\nBo\n"), damaged},
		"JPEG":            {[]byte("\xff\xd8\xff\xe0\x00\x10JFIF"), damaged},
		"truncated WAV":   {testTone.EncodeWAV()[:500], damaged},
		"oversized chunk": {patchWAV(16, "\xff\xff\xff\x7f"), damaged},
		"floating point":  {patchWAV(20, "\x03"), damaged},
		"no sample rate":  {patchWAV(24, "\x00\x00"), damaged},
		"no frame size":   {patchWAV(32, "\x00"), damaged},
		"no samples":      {patchWAV(40, "\x00\x00"), damaged},
		"truncated MP3":   {readTestMP3(t)[:20], damaged},
		"overwritten MP3": {slices.Concat(readTestMP3(t)[:1000], bytes.Repeat([]byte("\xff\xfd\x90"), 1000)), damaged},
		"oversized file":  {make([]byte, MaxFileMegabytes*1_000_000+1), "larger than the limit of 50 MB"},
	} {
		path := filepath.Join(t.TempDir(), "a.wav")
		if err := os.WriteFile(path, testCase.data, 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := ImportFile(t.Context(), path); err == nil || !strings.Contains(err.Error(), testCase.expectedError) {
			t.Errorf("%s: error = %v, expected %q", name, err, testCase.expectedError)
		}
	}
}

func TestValidationStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := validateFile(ctx, testTone.EncodeWAV()); !errors.Is(err, context.Canceled) {
		t.Errorf("error = %v, expected context.Canceled", err)
	}
}

func TestCorruptedFileIsRejectedOrDecodesWithoutError(t *testing.T) {
	originals := [][]byte{testTone.EncodeWAV(), readTestMP3(t)}
	rapid.Check(t, func(t *rapid.T) {
		data := slices.Clone(originals[rapid.IntRange(0, 1).Draw(t, "fileIndex")])
		for range rapid.IntRange(1, 8).Draw(t, "changeCount") {
			data[rapid.IntRange(0, 400).Draw(t, "offset")] = rapid.Byte().Draw(t, "value")
		}
		if validateFile(t.Context(), data) != nil {
			return
		}
		for _, err := range decodeFile(bytes.NewReader(data)) {
			if err != nil {
				t.Fatalf("a validated file fails to decode: %v", err)
			}
		}
	})
}

func TestImportFileRejectsMP3ThatWouldDecodeWrongly(t *testing.T) {
	for _, path := range []string{"testdata/padded_22050.mp3", "testdata/mpeg_2_5.mp3"} {
		if _, err := ImportFile(t.Context(), path); err == nil || !strings.Contains(err.Error(), "convert it to 44.1 kHz") {
			t.Errorf("ImportFile(%q): error = %v, expected advice to convert the file", path, err)
		}
	}
}
