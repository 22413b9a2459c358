package sound

import (
	"bytes"
	"encoding/binary"
)

func hasWAVSignature(header []byte) bool { return bytes.HasPrefix(header, []byte("RIFF")) }

// hasCompleteWAVChunks reports whether data is a WAV file that holds every chunk up to the end of its samples.
// The decoder allocates the size that a chunk declares, and does not detect truncation.
func hasCompleteWAVChunks(data []byte) bool {
	const fileHeaderSize, chunkHeaderSize = 12, 8
	if !hasWAVSignature(data) {
		return false
	}
	fileSize := int64(len(data))
	for offset := int64(fileHeaderSize); offset+chunkHeaderSize <= fileSize; {
		chunkSize := int64(binary.LittleEndian.Uint32(data[offset+4:]))
		if bytes.HasPrefix(data[offset:], []byte("data")) {
			return offset+chunkHeaderSize+chunkSize <= fileSize
		}
		offset += chunkHeaderSize + chunkSize + chunkSize%2
	}
	return false
}

// skipMP3Tags returns data without its leading ID3v2 tags and zero bytes.
func skipMP3Tags(data []byte) []byte {
	const tagHeaderSize = 10
	for {
		data = bytes.TrimLeft(data, "\x00")
		if len(data) < tagHeaderSize || !bytes.HasPrefix(data, []byte("ID3")) {
			return data
		}
		tagSize := tagHeaderSize + (int(data[6])<<21 | int(data[7])<<14 | int(data[8])<<7 | int(data[9]))
		data = data[min(tagSize, len(data)):]
	}
}

// hasMP3Signature reports whether data begins, after any zero bytes, with an ID3v2 tag or a frame's sync word.
// The decoder would search the whole of any other file for a sync word.
func hasMP3Signature(data []byte) bool {
	data = bytes.TrimLeft(data, "\x00")
	return bytes.HasPrefix(data, []byte("ID3")) || len(data) > 1 && data[0] == 0xff && data[1]&0xe0 == 0xe0
}

// mpeg2Bitrates is in kbit/s, by the bitrate index of an MPEG-2 Layer III frame. 0 marks an invalid index.
var mpeg2Bitrates = [16]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0}

// hasUnsupportedMP3Frames reports whether data is valid MP3 that go-mp3 0.3.4 cannot decode. It rejects MPEG-2.5,
// which is 8 to 12 kHz. At 22,050 Hz and some bitrates it omits a frame's padding byte, and outputs noise.
func hasUnsupportedMP3Frames(data []byte) bool {
	// The second byte of a Layer III header, without its protection bit.
	const mpeg25Header, mpeg2Header = 0xe2, 0xf2
	for data = skipMP3Tags(data); len(data) >= 4 && data[0] == 0xff; {
		version := data[1] &^ 1
		bitrate := 1000 * mpeg2Bitrates[data[2]>>4]
		is22050Hertz := version == mpeg2Header && data[2]&0x0c == 0
		if !is22050Hertz || bitrate == 0 {
			return version == mpeg25Header
		}
		paddingSize := int(data[2] >> 1 & 1)
		frameSize := 72*bitrate/22050 + paddingSize
		if decoderFrameSize := (144*bitrate/22050 + paddingSize) / 2; decoderFrameSize != frameSize {
			return true
		}
		data = data[min(frameSize, len(data)):]
	}
	return false
}
