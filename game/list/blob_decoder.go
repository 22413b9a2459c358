package list

import (
	"encoding/binary"

	"spinoff/game/message"
)

var errCorruptBlob = message.New("list.saved_list_corrupt").ToError()

// blobDecoder consumes packed data. An invalid read returns zeros, and checkEnd then reports it.
type blobDecoder struct {
	data      string
	isCorrupt bool
}

// readBytes returns the next length bytes, which share the memory of the data.
func (d *blobDecoder) readBytes(length int) string {
	if length > len(d.data) {
		d.isCorrupt = true
		return string(make([]byte, length))
	}
	result := d.data[:length]
	d.data = d.data[length:]
	return result
}

// readUvarint returns the next variable-length integer, which must not exceed maxValue.
func (d *blobDecoder) readUvarint(maxValue uint64) uint64 {
	value, size := binary.Uvarint([]byte(d.data[:min(len(d.data), binary.MaxVarintLen64)]))
	if size <= 0 || value > maxValue {
		d.isCorrupt = true
		return 0
	}
	d.data = d.data[size:]
	return value
}

// readLength returns the next number of items, each of which occupies at least itemSize of the remaining bytes.
func (d *blobDecoder) readLength(itemSize int) int {
	return int(d.readUvarint(uint64(len(d.data) / itemSize)))
}

// readString is the inverse of appendString.
func (d *blobDecoder) readString() string { return d.readBytes(d.readLength(1)) }

func appendString(data []byte, text string) []byte {
	return append(binary.AppendUvarint(data, uint64(len(text))), text...)
}

// checkEnd returns an error unless every read was valid and all data has been consumed.
func (d *blobDecoder) checkEnd() error {
	if d.isCorrupt || d.data != "" {
		return errCorruptBlob
	}
	return nil
}
