// Package pricing holds the rules of the four pricing games.
package pricing

import (
	"math/rand/v2"

	"spinoff/game/money"
)

// The size of the peg board.
const (
	ColumnCount = 9
	MoveCount   = 12
)

// SlotValues is the cash for a chip that lands in each column.
var SlotValues = [ColumnCount]money.Amount{100, 500, 1000, 0, 10_000, 0, 1000, 500, 100}

// DrawPath returns a uniformly random contest.Event.Path.
func DrawPath(random *rand.Rand) uint16 { return uint16(random.UintN(1 << MoveCount)) }

// TracePath returns a chip's position in half columns before its first move and after each.
// At a wall it moves inwards, whatever the bit of path.
func TracePath(column int, path uint16) (positions [MoveCount + 1]int) {
	const lastPosition = 2 * (ColumnCount - 1)
	positions[0] = 2 * column
	for moveIndex := range MoveCount {
		position := positions[moveIndex]
		if position == 0 || position < lastPosition && path>>moveIndex&1 == 1 {
			positions[moveIndex+1] = position + 1
		} else {
			positions[moveIndex+1] = position - 1
		}
	}
	return positions
}

// FindSlot returns the column in which a chip that is dropped in column lands.
func FindSlot(column int, path uint16) int { return TracePath(column, path)[MoveCount] / 2 }

// CountLandings returns, for each slot, how many of the 4,096 paths from column end in it.
func CountLandings(column int) (pathCounts [ColumnCount]int) {
	for path := range uint16(1 << MoveCount) {
		pathCounts[FindSlot(column, path)]++
	}
	return pathCounts
}

// ComputeMeanValue returns the expected cash of a chip that is dropped in column.
func ComputeMeanValue(column int) (mean float64) {
	for slot, pathCount := range CountLandings(column) {
		mean += float64(pathCount) * float64(SlotValues[slot]) / (1 << MoveCount)
	}
	return mean
}
