package onebid

import "sync"

// maxIrregularSize is the greatest range size whose win counts do not follow the recurrence in buildRebidTable.
const maxIrregularSize = 7

// rebidTable holds the value of a round without earlier bids, and so of a rebid, for each range size.
type rebidTable struct {
	// winCounts[size][seat] is the number of prices at which seat wins.
	winCounts [MaxRangeSize + 1][SeatCount]int
	// safeSpans[rebidSize] is the longest span that the fourth seat does not overbid. Bidding rank 1 wins it
	// rebidSize prices; overbidding wins it span - 1, plus its share of the rebid. It is non-decreasing.
	safeSpans [MaxRangeSize + 1]int
	// minRebidSizes[span] is the least rebid size at which span is safe, or MaxRangeSize + 1 if there is none.
	minRebidSizes [MaxRangeSize + 2]int
	// lowestBidSpans[size] is the longest span that is safe at a rebid size of size - span.
	lowestBidSpans [MaxRangeSize + 1]int
}

var getRebidTable = sync.OnceValue(buildRebidTable)

// buildRebidTable fills the table in ascending order of size, since a round depends only on smaller ones.
//
// A search of every size would take cubic time, so sizes above maxIrregularSize use a recurrence: the fourth seat
// wins the fewest prices at which the three spans above it are safe, and the other seats divide the rest equally,
// with any remainder going to the later ones. TestRebidTableMatchesSearch proves it by induction on size.
func buildRebidTable() *rebidTable {
	table := &rebidTable{}
	for span := 1; span < len(table.minRebidSizes); span++ {
		table.minRebidSizes[span] = MaxRangeSize + 1
	}
	fourthCount, lowestBidSpan := 0, 0
	for size := 1; size <= MaxRangeSize; size++ {
		if size <= maxIrregularSize {
			table.winCounts[size] = searchWinCounts(table, size)
		} else {
			for size-fourthCount > 3*table.safeSpans[fourthCount] {
				fourthCount++
			}
			remainingCount := size - fourthCount
			table.winCounts[size] = [SeatCount]int{
				remainingCount / 3, (remainingCount + 1) / 3, (remainingCount + 2) / 3, fourthCount,
			}
		}
		safeSpan := size - table.winCounts[size][fourthSeat]
		table.safeSpans[size] = safeSpan
		table.minRebidSizes[safeSpan] = min(table.minRebidSizes[safeSpan], size)
		if lowestBidSpan < table.safeSpans[size-lowestBidSpan-1] {
			lowestBidSpan++
		}
		table.lowestBidSpans[size] = lowestBidSpan
	}
	return table
}

// searchWinCounts solves a round of size prices without earlier bids. It reads table only at smaller sizes.
func searchWinCounts(table *rebidTable, size int) (winCounts [SeatCount]int) {
	search := roundSearch{size: size, rebids: table}
	var ranks bidRanks
	search.scanBids(&ranks, 0, nil)
	for seat := range winCounts {
		winCounts[seat] = search.countWins(&ranks, seat)
	}
	return winCounts
}
