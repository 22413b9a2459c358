// Package soundtest makes WAV files for tests.
package soundtest

import (
	"encoding/binary"
	"math"
)

// Tone describes a PCM file of a sine wave at 440 Hz and half of full scale. Only its first channel is not silent.
type Tone struct {
	SampleRate, ChannelCount, BitDepth int
	Seconds                            float64
}

// EncodeWAV returns the file, whose header has 44 bytes.
func (t Tone) EncodeWAV() []byte {
	sampleSize := t.BitDepth / 8
	frameSize := t.ChannelCount * sampleSize
	frameCount := int(t.Seconds * float64(t.SampleRate))
	order := binary.LittleEndian
	data := order.AppendUint32([]byte("RIFF"), uint32(36+frameCount*frameSize))
	data = append(data, "WAVEfmt \x10\x00\x00\x00\x01\x00"...)
	data = order.AppendUint16(data, uint16(t.ChannelCount))
	data = order.AppendUint32(data, uint32(t.SampleRate))
	data = order.AppendUint32(data, uint32(t.SampleRate*frameSize))
	data = order.AppendUint16(data, uint16(frameSize))
	data = order.AppendUint16(data, uint16(t.BitDepth))
	data = order.AppendUint32(append(data, "data"...), uint32(frameCount*frameSize))
	for frameIndex := range frameCount {
		sample := uint32(int32((1 << 30) * math.Sin(2*math.Pi*440*float64(frameIndex)/float64(t.SampleRate))))
		for range t.ChannelCount {
			if t.BitDepth == 8 {
				sample += 1 << 31 // 8-bit samples are unsigned.
			}
			data = append(data, order.AppendUint32(nil, sample)[4-sampleSize:]...)
			sample = 0
		}
	}
	return data
}
