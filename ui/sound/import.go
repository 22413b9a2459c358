package sound

import (
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"

	"spinoff/game/message"
)

// MaxFileMegabytes is the size limit of a sound file.
const MaxFileMegabytes = 50

// maxValidatedFrameCount is the 30 s, a longest spin, that validation decodes. A whole MP3 file could take a minute.
const maxValidatedFrameCount = 30 * sampleRate

// ImportFile returns the content of the MP3 or WAV file at path, once it is validated. Its errors name the file.
func ImportFile(ctx context.Context, path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, MaxFileMegabytes*1_000_000+1))
	if err != nil {
		return nil, err
	}
	if err := validateFile(ctx, data); err != nil {
		return nil, message.LabelError(message.Verbatim(filepath.Base(path)), err)
	}
	return data, nil
}

func validateFile(ctx context.Context, data []byte) error {
	if len(data) > MaxFileMegabytes*1_000_000 {
		return message.New("sound.file_too_large").With("Maximum", MaxFileMegabytes).ToError()
	}
	errUnreadable := message.New("sound.unreadable").ToError()
	if !hasCompleteWAVChunks(data) && !hasMP3Signature(data) {
		return errUnreadable
	}
	if hasUnsupportedMP3Frames(data) {
		return message.New("sound.mp3_unsupported").ToError()
	}
	frameCount := 0
	for block, err := range decodeFile(bytes.NewReader(data)) {
		if err != nil {
			return errUnreadable
		}
		frameCount += len(block)
		if frameCount >= maxValidatedFrameCount || ctx.Err() != nil {
			return ctx.Err()
		}
	}
	if frameCount == 0 {
		return errUnreadable
	}
	return nil
}
