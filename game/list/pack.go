package list

import (
	"encoding/binary"
	"image/color"
	"math"
)

// The formats in this file are stored data, and must never change. The hash of PackEntries identifies earlier draws.

// The flags in the low bits of an entry's 16-bit header. The other bits are the byte length of its name.
const (
	weightFlag = 1 << iota
	colorFlag
	flagBitCount = iota
)

// PackEntries encodes the number of entries, then each one's header and name, and its weight and color unless they are
// the defaults. It does not encode IDs.
func PackEntries(entries []Entry) []byte {
	size := 4
	for _, entry := range entries {
		size += 2 + len(entry.Name)
	}
	data := binary.BigEndian.AppendUint32(make([]byte, 0, size), uint32(len(entries)))
	for _, entry := range entries {
		header := uint16(len(entry.Name)) << flagBitCount
		if entry.Weight != 1 {
			header |= weightFlag
		}
		if entry.Color.A != 0 {
			header |= colorFlag
		}
		data = append(binary.BigEndian.AppendUint16(data, header), entry.Name...)
		if header&weightFlag != 0 {
			data = binary.BigEndian.AppendUint64(data, math.Float64bits(entry.Weight))
		}
		if header&colorFlag != 0 {
			data = append(data, entry.Color.R, entry.Color.G, entry.Color.B)
		}
	}
	return data
}

// UnpackEntries is the inverse of PackEntries, and assigns sequential IDs. The names share the memory of data.
func UnpackEntries(data string) ([]Entry, error) {
	decoder := blobDecoder{data: data}
	entryCount := binary.BigEndian.Uint32([]byte(decoder.readBytes(4)))
	if entryCount > MaxEntryCount {
		return nil, errCorruptBlob
	}
	entries := make([]Entry, entryCount)
	for index := range entries {
		header := binary.BigEndian.Uint16([]byte(decoder.readBytes(2)))
		entry := &entries[index]
		entry.ID = EntryID(index + 1)
		entry.Name = decoder.readBytes(int(header >> flagBitCount))
		entry.Weight = 1
		if header&weightFlag != 0 {
			entry.Weight = math.Float64frombits(binary.BigEndian.Uint64([]byte(decoder.readBytes(8))))
		}
		if header&colorFlag != 0 {
			rgb := decoder.readBytes(3)
			entry.Color = color.RGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff}
		}
	}
	if err := decoder.checkEnd(); err != nil {
		return nil, err
	}
	return entries, nil
}

const statusBitCount = 2

// PackStatuses run-length encodes statuses, so that each spin stores those of a million entries in a few bytes.
func PackStatuses(statuses []EntryStatus) (data []byte) {
	for start := 0; start < len(statuses); {
		end := start + 1
		for end < len(statuses) && statuses[end] == statuses[start] {
			end++
		}
		data = binary.AppendUvarint(data, uint64(end-start)<<statusBitCount|uint64(statuses[start]))
		start = end
	}
	return data
}

// UnpackStatuses is the inverse of PackStatuses for a list of entryCount entries.
func UnpackStatuses(data []byte, entryCount int) ([]EntryStatus, error) {
	statuses := make([]EntryStatus, 0, entryCount)
	for len(data) > 0 {
		run, size := binary.Uvarint(data)
		if size <= 0 || run>>statusBitCount > uint64(entryCount-len(statuses)) {
			return nil, errCorruptBlob
		}
		for range run >> statusBitCount {
			statuses = append(statuses, EntryStatus(run&(1<<statusBitCount-1)))
		}
		data = data[size:]
	}
	if len(statuses) != entryCount {
		return nil, errCorruptBlob
	}
	return statuses, nil
}
