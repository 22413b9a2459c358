package teams

import "slices"

func countPairs(personCount int) int { return personCount * (personCount - 1) / 2 }

// countSharedPairs returns the fewest pairs that share a team when personCount people are spread over teamCount teams.
func countSharedPairs(personCount, teamCount int) int {
	size, largeCount := personCount/teamCount, personCount%teamCount
	return largeCount*countPairs(size+1) + (teamCount-largeCount)*countPairs(size)
}

// computeLowerBound returns lower bounds of the repeats of roundCount rounds after earlier, and of their cost.
func (c *constraints) computeLowerBound(earlier *meetingTable, roundCount int) (repeatCount int, cost int64) {
	meetingCount := roundCount * countSharedPairs(c.personCount, c.teamCount)
	// pairCounts holds the number of pairs that are free to meet, by the meetings that they have had.
	var pairCounts [len(meetingCosts)]int
	for p := range person(c.personCount) {
		for other, earlierCount := range earlier.getRow(p)[:p] {
			if c.blockIndexes[other] == c.blockIndexes[p] {
				meetingCount -= roundCount
				for count := int(earlierCount); count < int(earlierCount)+roundCount; count++ {
					repeatCount += min(count, 1)
					cost += int64(meetingCosts[count])
				}
			} else if _, isApart := slices.BinarySearch(c.apartFrom[p], person(other)); !isApart {
				pairCounts[earlierCount]++
			}
		}
	}
	// At best, each other meeting goes to a pair that has met least.
	availableCount := 0
	for count := 0; meetingCount > 0 && count < len(pairCounts); count++ {
		availableCount += pairCounts[count]
		usedCount := min(availableCount, meetingCount)
		meetingCount -= usedCount
		repeatCount += usedCount * min(count, 1)
		cost += int64(usedCount) * int64(meetingCosts[count])
	}
	// A team of the first round that has more members than there are teams cannot be split up completely.
	overlapCount := 0
	for teamIndex := range c.teamCount {
		overlapCount += (roundCount - 1) * countSharedPairs(c.getSize(teamIndex), c.teamCount)
	}
	return max(repeatCount, overlapCount), max(cost, int64(overlapCount)*repeatCost)
}
