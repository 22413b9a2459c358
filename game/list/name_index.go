package list

import (
	"bytes"
	"hash/maphash"
	"iter"
	"math/bits"
)

// NameIndex groups rows by their FoldName.
type NameIndex struct {
	getName func(row int) string
	seed    maphash.Seed
	// slots is an open-addressing hash table, which at a million names is several times faster and smaller than a map.
	// A slot holds row+1 in its low rowBitCount bits and part of the name's hash above, to avoid most comparisons.
	slots []uint32
	// firstRows holds the first row with each row's name, and nextRows the next one or 0. Both are nil without repeats.
	firstRows, nextRows []int32
	repeatCount         int
}

const (
	rowBitCount = 20 // enough for MaxEntryCount
	rowMask     = 1<<rowBitCount - 1
)

// NewNameIndex indexes rowCount rows, at most MaxEntryCount. The results of getName must not change.
func NewNameIndex(rowCount int, getName func(row int) string) *NameIndex {
	slotCount := 1 << bits.Len(uint(rowCount+rowCount/2))
	x := &NameIndex{getName: getName, seed: maphash.MakeSeed(), slots: make([]uint32, slotCount)}
	// Hashing a batch first lets the processor overlap the cache misses of its slots.
	var folder, otherFolder caseFolder
	var hashes [256]uint64
	for startRow := 0; startRow < rowCount; startRow += len(hashes) {
		batch := hashes[:min(len(hashes), rowCount-startRow)]
		for i := range batch {
			batch[i] = maphash.Bytes(x.seed, folder.foldText(getName(startRow+i)))
		}
		for i, hash := range batch {
			row := startRow + i
			slot := x.findSlot(hash, func(otherRow int) bool {
				return getName(otherRow) == getName(row) ||
					bytes.Equal(otherFolder.foldText(getName(otherRow)), folder.foldText(getName(row)))
			})
			if *slot == 0 {
				*slot = uint32(hash>>32)&^rowMask | uint32(row+1)
			} else {
				x.recordRepeat(rowCount, row, int32(*slot&rowMask)-1)
			}
		}
	}
	for row := len(x.firstRows) - 1; row > 0; row-- {
		if firstRow := x.firstRows[row]; int(firstRow) != row {
			x.nextRows[row] = x.nextRows[firstRow]
			x.nextRows[firstRow] = int32(row)
		}
	}
	return x
}

// findSlot returns the slot of the row for which hasName is true, or the empty slot for hash.
func (x *NameIndex) findSlot(hash uint64, hasName func(row int) bool) *uint32 {
	for probe := hash; ; probe++ {
		slot := &x.slots[probe&uint64(len(x.slots)-1)]
		if *slot == 0 || (*slot^uint32(hash>>32))>>rowBitCount == 0 && hasName(int(*slot&rowMask)-1) {
			return slot
		}
	}
}

func (x *NameIndex) recordRepeat(rowCount, row int, firstRow int32) {
	if x.firstRows == nil {
		x.firstRows = listIndexes(rowCount)
		x.nextRows = make([]int32, rowCount)
	}
	x.firstRows[row] = firstRow
	x.repeatCount++
}

// CountRepeats returns the number of rows that have the name of an earlier row.
func (x *NameIndex) CountRepeats() int { return x.repeatCount }

// GetFirstRow returns the first row with the name of row.
func (x *NameIndex) GetFirstRow(row int) int {
	if x.firstRows == nil {
		return row
	}
	return int(x.firstRows[row])
}

// hasLaterRow reports whether a row after row has its name.
func (x *NameIndex) hasLaterRow(row int) bool { return x.nextRows != nil && x.nextRows[row] != 0 }

// IterateRows yields every row with the name of row, in ascending order.
func (x *NameIndex) IterateRows(row int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for current := x.GetFirstRow(row); yield(current) && x.hasLaterRow(current); {
			current = int(x.nextRows[current])
		}
	}
}

// FindRow returns the first row with name.
func (x *NameIndex) FindRow(name string) (row int, ok bool) {
	folded := FoldName(name)
	slot := x.findSlot(maphash.String(x.seed, folded), func(row int) bool { return FoldName(x.getName(row)) == folded })
	return int(*slot&rowMask) - 1, *slot != 0
}
