package picture

import (
	"os"
	"runtime"
	"sync"

	"spinoff/game/message"
)

// maxSpoolMemorySize is the number of bytes beyond which a spool uses its file.
const maxSpoolMemorySize = 8 << 20

// spool holds pictures that are not stored yet. Its file is deleted when the process ends, or when the garbage
// collector closes it after the last of those pictures.
type spool struct {
	mutex                sync.Mutex
	file                 *os.File
	memorySize, fileSize int64
}

// addPicture returns a Picture of encoded. It is safe for concurrent use.
func (s *spool) addPicture(encoded Encoded) (*Picture, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	size := int64(len(encoded[VariantThumbnail]) + len(encoded[VariantFull]))
	if s.memorySize+size <= maxSpoolMemorySize {
		s.memorySize += size
		return NewFromEncoded(encoded), nil
	}
	var offsets, sizes [len(encoded)]int64
	for variant, data := range encoded {
		offsets[variant] = s.fileSize
		sizes[variant] = int64(len(data))
		if err := s.appendData(data); err != nil {
			return nil, message.New("picture.spool_failed").WrapError(err)
		}
	}
	file := s.file
	return New(encoded.ComputeHash(), func(variant Variant) ([]byte, error) {
		data := make([]byte, sizes[variant])
		_, err := file.ReadAt(data, offsets[variant])
		return data, err
	}), nil
}

func (s *spool) appendData(data []byte) (err error) {
	if s.file == nil {
		s.file, err = createSelfDeletingFile()
		if err != nil {
			return err
		}
	}
	_, err = s.file.WriteAt(data, s.fileSize)
	s.fileSize += int64(len(data))
	return err
}

// createSelfDeletingFile returns a temporary file that the operating system deletes when it is closed.
func createSelfDeletingFile() (*os.File, error) {
	file, err := os.CreateTemp("", "spinoff-pictures-")
	if err != nil {
		return nil, err
	}
	if runtime.GOOS != "windows" {
		return file, os.Remove(file.Name())
	}
	const fileFlagDeleteOnClose = 0x04000000
	if err := file.Close(); err != nil {
		return nil, err
	}
	return os.OpenFile(file.Name(), os.O_RDWR|fileFlagDeleteOnClose, 0)
}
