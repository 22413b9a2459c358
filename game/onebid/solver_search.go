package onebid

import "spinoff/game/money"

// The indexes of the two seats whose best bid is computed without a scan.
const (
	thirdSeat  = 2
	fourthSeat = 3
)

// bidRanks holds each seat's bid as the rank of that price in the range, from 1 to the range's size.
// Rank 0 is the highest bid below the range. Rank size + 1 is a bid that cannot win, or one not yet made.
type bidRanks [SeatCount]int

// roundSearch is backward induction over one round. The span of a bid is the number of ranks from it to the next
// higher bid or the end of the range. The rebid size is the number of prices below the lowest bid.
type roundSearch struct {
	size   int
	rebids *rebidTable
}

// convertToRanks returns the ranks of bids in the range that starts at minPrice.
func (s roundSearch) convertToRanks(minPrice money.Amount, bids []money.Amount) bidRanks {
	ranks := bidRanks{s.size + 1, s.size + 1, s.size + 1, s.size + 1}
	seatBelowRange := -1
	for seat, bid := range bids {
		if bid >= minPrice {
			ranks[seat] = int(min(bid-minPrice, money.Amount(s.size))) + 1
		} else if seatBelowRange < 0 || bid > bids[seatBelowRange] {
			seatBelowRange = seat
		}
	}
	if seatBelowRange >= 0 {
		ranks[seatBelowRange] = 0
	}
	return ranks
}

// scanBids evaluates every free rank for seat, and sets ranks[seat:] to the best bids.
// Unless visit is nil, it receives each rank with the seat's win count, and returns false to abort the scan.
func (s roundSearch) scanBids(ranks *bidRanks, seat int, visit func(rank, winCount int) bool) {
	for laterSeat := seat; laterSeat < SeatCount; laterSeat++ {
		ranks[laterSeat] = s.size + 1
	}
	takenRanks, candidate, bestCount := *ranks, *ranks, -1
	for rank := s.size; rank >= 1; rank-- {
		if rank == takenRanks[0] || rank == takenRanks[1] || rank == takenRanks[2] {
			continue
		}
		candidate[seat] = rank
		switch seat {
		case 0:
			s.scanBids(&candidate, 1, nil)
		case 1:
			candidate[thirdSeat] = s.findThirdBid(candidate[0], candidate[1])
			fallthrough
		case thirdSeat:
			candidate[fourthSeat] = s.findFourthBid(candidate[0], candidate[1], candidate[thirdSeat])
		}
		winCount := s.countWins(&candidate, seat)
		if winCount > bestCount {
			*ranks, bestCount = candidate, winCount
		}
		if visit != nil && !visit(rank, winCount) {
			return
		}
	}
}

// countWins returns the number of prices at which seat wins, in this round or in a rebid.
func (s roundSearch) countWins(ranks *bidRanks, seat int) int {
	nextRank, lowestRank := s.size+1, s.size+1
	for _, rank := range ranks {
		if rank > ranks[seat] {
			nextRank = min(nextRank, rank)
		}
		lowestRank = min(lowestRank, rank)
	}
	return nextRank - max(ranks[seat], 1) + s.rebids.winCounts[max(lowestRank-1, 0)][seat]
}

// findFourthBid returns the best rank for the fourth seat: 1 above the bid with the longest span if that span
// exceeds the safe span, and otherwise 1.
func (s roundSearch) findFourthBid(first, second, third int) int {
	low, high := min(first, second, third), max(first, second, third)
	middle := first + second + third - low - high
	targetRank, longestSpan := high, s.size+1-high
	if high-middle > longestSpan {
		targetRank, longestSpan = middle, high-middle
	}
	if middle-low > longestSpan {
		targetRank, longestSpan = low, middle-low
	}
	switch {
	case longestSpan > max(s.rebids.safeSpans[max(low-1, 0)], 1):
		return targetRank + 1
	case low > 1:
		return 1
	}
	return s.size + 1
}

// findThirdBid returns the best rank for the third seat. While the fourth seat's reply is of one kind, the third
// seat's win count is monotonic in its span, so only the spans at which that reply changes are evaluated.
func (s roundSearch) findThirdBid(first, second int) int {
	low, high := min(first, second), max(first, second)
	lowSpan, highSpan, rebidSize := high-low, s.size+1-high, max(low-1, 0)
	safeSpan := s.rebids.safeSpans[rebidSize]
	bestRank, bestCount := s.size+1, 0
	// evaluateBid takes the longest span of the bids above rank, and the longest of those below it.
	evaluateBid := func(rank, span, spanAbove, spanBelow, rebidSize int) {
		winCount := span
		if max(span, spanAbove, spanBelow) > s.rebids.safeSpans[rebidSize] {
			if span > spanAbove && span >= spanBelow {
				winCount = 1 // The fourth seat bids rank + 1.
			}
			winCount += s.rebids.winCounts[rebidSize][thirdSeat]
		}
		if winCount > bestCount || winCount == bestCount && rank > bestRank {
			bestRank, bestCount = rank, winCount
		}
	}

	// Above an earlier bid, the candidates are the longest span that is not overbid, and the longest that leaves
	// the earlier bid more than safeSpan.
	if highSpan > 1 {
		for _, span := range [...]int{max(safeSpan, (highSpan-1)/2, lowSpan-1), highSpan - safeSpan - 1} {
			span = min(max(span, 1), highSpan-1)
			evaluateBid(s.size+1-span, span, 0, max(highSpan-span, lowSpan), rebidSize)
		}
	}
	if lowSpan > 1 {
		for _, span := range [...]int{max(safeSpan, (lowSpan-1)/2, highSpan), lowSpan - safeSpan - 1} {
			span = min(max(span, 1), lowSpan-1)
			evaluateBid(high-span, span, highSpan, lowSpan-span, rebidSize)
		}
	}
	// Below both, they are the longest span after which the fourth seat bids 1, the shortest that it overbids,
	// and the two longest after which it overbids another seat, which can tie.
	if rebidSize > 0 {
		spanAbove, lowestBidSpan := max(lowSpan, highSpan), s.rebids.lowestBidSpans[rebidSize]
		for _, span := range [...]int{
			min(lowestBidSpan, rebidSize-s.rebids.minRebidSizes[spanAbove]),
			max(lowestBidSpan, spanAbove) + 1,
			min(spanAbove, rebidSize),
			min(spanAbove, rebidSize) - 1,
		} {
			if span >= 1 && span <= rebidSize {
				evaluateBid(low-span, span, spanAbove, 0, rebidSize-span)
			}
		}
	}
	return bestRank
}
