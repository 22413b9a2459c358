package teams

import (
	"math"
	"slices"
	"strings"

	"spinoff/game/list"
)

// minNumericShare is the share of a column's non-empty cells that must be numbers for it to be numeric.
// Its other cells, such as "n/a", then count as empty.
const minNumericShare = 0.8

// ColumnBalance is how even the teams are in one column, in the least even round.
type ColumnBalance struct {
	Name      string
	IsNumeric bool
	// Spread is the largest difference between two teams in their means if IsNumeric, and else in a value's count.
	Spread float64
}

// IsUneven reports whether a value's count differs by more than one between two teams.
func (b ColumnBalance) IsUneven() bool { return !b.IsNumeric && b.Spread > 1 }

// countColumn is a column whose values are spread over the teams.
type countColumn struct {
	// valueIndexes is indexed by person, and ranges by its elements.
	valueIndexes []int16
	ranges       []countRange
	// requiredValues are the value indexes that every team must have.
	requiredValues []int16
}

// countRange is the number of people with one value that each team has if they are spread evenly.
type countRange struct{ minimum, maximum int }

// getPenalty is 0 within r, and convex outside it.
func (r countRange) getPenalty(count int) int {
	distance := max(0, r.minimum-count, count-r.maximum)
	return distance * (distance + 1) / 2
}

func newCountColumn[Value comparable](values []Value, teamCount int) countColumn {
	var column countColumn
	indexByValue := map[Value]int16{}
	var totals []int
	for _, value := range values {
		valueIndex, isKnown := indexByValue[value]
		if !isKnown {
			valueIndex = int16(len(totals))
			indexByValue[value] = valueIndex
			totals = append(totals, 0)
		}
		totals[valueIndex]++
		column.valueIndexes = append(column.valueIndexes, valueIndex)
	}
	for valueIndex, total := range totals {
		column.ranges = append(column.ranges, countRange{total / teamCount, (total + teamCount - 1) / teamCount})
		if total >= teamCount {
			column.requiredValues = append(column.requiredValues, int16(valueIndex))
		}
	}
	return column
}

func (c *countColumn) countValue(valueIndex int16, people []person) (count int) {
	for _, p := range people {
		if c.valueIndexes[p] == valueIndex {
			count++
		}
	}
	return count
}

func (c *countColumn) measureSpread(round *partition) (spread int) {
	counts := make([]int, len(c.ranges))
	maxCounts := make([]int, len(c.ranges))
	minCounts := slices.Repeat([]int{math.MaxInt}, len(c.ranges))
	for _, members := range round.teams {
		clear(counts)
		for _, p := range members {
			counts[c.valueIndexes[p]]++
		}
		for valueIndex, count := range counts {
			maxCounts[valueIndex] = max(maxCounts[valueIndex], count)
			minCounts[valueIndex] = min(minCounts[valueIndex], count)
		}
	}
	for valueIndex := range counts {
		spread = max(spread, maxCounts[valueIndex]-minCounts[valueIndex])
	}
	return spread
}

// meanColumn is a column whose mean is evened out between the teams.
type meanColumn struct {
	// scores holds each person's distance from the mean, in standard deviations.
	scores            []scoreSum
	standardDeviation float64
}

// scoreSum is a sum of scores and their number. It is zero for an empty cell.
type scoreSum struct{ total, count float64 }

func (s scoreSum) addSum(other scoreSum) scoreSum {
	return scoreSum{s.total + other.total, s.count + other.count}
}

func (s scoreSum) getMean() float64 { return s.total / max(s.count, 1) }

// parseNumber reads a number as a weight is read, with a sign. A comma is decimal if hasDecimalComma.
func parseNumber(cell string, hasDecimalComma bool) (number float64, ok bool) {
	digits, isNegative := strings.CutPrefix(strings.Replace(cell, "−", "-", 1), "-")
	number, err := list.ParseWeightCell(digits, hasDecimalComma)
	if err != nil && hasDecimalComma { // 1,250 is ambiguous by itself, and so is 1.250.
		digits = strings.Replace(strings.ReplaceAll(digits, ".", ""), ",", ".", 1)
		number, err = list.ParseWeightCell(digits, false)
	}
	if isNegative {
		number = -number
	}
	return number, err == nil
}

// isDecimalCommaNumber reports whether cell is a number whose comma cannot separate thousands.
func isDecimalCommaNumber(cell string) bool {
	_, isNumber := parseNumber(cell, true)
	_, fraction, hasComma := strings.Cut(strings.TrimRight(cell, "% "), ",")
	return isNumber && hasComma && len(fraction) != 3 && !strings.ContainsAny(fraction, ".,")
}

// newMeanColumn reports false unless cells are numeric.
func newMeanColumn(cells []string) (column meanColumn, isNumeric bool) {
	hasDecimalComma := slices.ContainsFunc(cells, isDecimalCommaNumber)
	column.scores = make([]scoreSum, len(cells))
	var sum scoreSum
	nonEmptyCount := 0.0
	for index, cell := range cells {
		if cell == "" {
			continue
		}
		nonEmptyCount++
		if number, ok := parseNumber(cell, hasDecimalComma); ok {
			column.scores[index] = scoreSum{number, 1}
			sum = sum.addSum(column.scores[index])
		}
	}
	if sum.count == 0 || sum.count < minNumericShare*nonEmptyCount {
		return meanColumn{}, false
	}
	variance := 0.0
	for index := range column.scores {
		score := &column.scores[index]
		score.total -= score.count * sum.getMean()
		variance += score.total * score.total / sum.count
	}
	column.standardDeviation = max(math.Sqrt(variance), list.MinWeight)
	for index := range column.scores {
		column.scores[index].total /= column.standardDeviation
	}
	return column, true
}

func (c *meanColumn) sumScores(people []person) (sum scoreSum) {
	for _, p := range people {
		sum = sum.addSum(c.scores[p])
	}
	return sum
}

// meanRange is an interval of team means, in standard deviations from the overall mean.
type meanRange struct{ minimum, maximum float64 }

// measureRange ignores a team that has only empty cells.
func (c *meanColumn) measureRange(round *partition) meanRange {
	means := meanRange{math.Inf(1), math.Inf(-1)}
	for _, members := range round.teams {
		if sum := c.sumScores(members); sum.count > 0 {
			means = meanRange{min(means.minimum, sum.getMean()), max(means.maximum, sum.getMean())}
		}
	}
	return means
}

// addColumn adds attribute to the objectives, and returns the function that measures its balance in p.rounds.
func (p *planner) addColumn(attribute list.Attribute, ids []list.EntryID) (measureBalance func() ColumnBalance) {
	cells := make([]string, len(ids))
	for index, id := range ids {
		cells[index] = list.FoldName(list.NormalizeWhitespace(attribute.GetValue(id)))
	}
	means, isNumeric := newMeanColumn(cells)
	counts := newCountColumn(cells, p.teamCount)
	if isNumeric {
		p.meanColumns = append(p.meanColumns, means)
		// The empty cells are spread, so that every mean rests on about as many numbers.
		hasNumbers := make([]bool, len(ids))
		for index, score := range means.scores {
			hasNumbers[index] = score.count > 0
		}
		counts = newCountColumn(hasNumbers, p.teamCount)
	}
	if len(counts.ranges) > 1 && len(counts.ranges) < len(ids) { // Any partition is even in any other column.
		p.countColumns = append(p.countColumns, counts)
	}
	return func() ColumnBalance {
		balance := ColumnBalance{Name: attribute.Name, IsNumeric: isNumeric}
		for _, round := range p.rounds {
			if isNumeric {
				extremes := means.measureRange(round)
				balance.Spread = max(balance.Spread, (extremes.maximum-extremes.minimum)*means.standardDeviation)
			} else {
				balance.Spread = max(balance.Spread, float64(counts.measureSpread(round)))
			}
		}
		return balance
	}
}
