package odds

import (
	"context"
	"io"
	"math/rand/v2"
	"strconv"
	"sync"

	"spinoff/game/csvexport"
	"spinoff/game/message"
	"spinoff/game/pricing"
)

const (
	// PegPathCount is the number of equally likely paths of a chip.
	PegPathCount = 1 << pricing.MoveCount
	// MaxChipCount is the limit on the chips of one call of PegSample.AddChips.
	MaxChipCount = 10_000_000
)

// PegColumn is the exact distribution of a chip that is dropped in one column. Its arrays are indexed by slot.
type PegColumn struct {
	PathCounts    [pricing.ColumnCount]int
	Probabilities [pricing.ColumnCount]float64
	MeanValue     float64
}

var getPegColumns = sync.OnceValue(func() (columns [pricing.ColumnCount]PegColumn) {
	for index := range columns {
		column := &columns[index]
		column.PathCounts, column.MeanValue = pricing.CountLandings(index), pricing.ComputeMeanValue(index)
		for slot, pathCount := range column.PathCounts {
			column.Probabilities[slot] = float64(pathCount) / PegPathCount
		}
	}
	return columns
})

// GetPegColumn returns the distribution of the column with columnIndex, counted from 0.
func GetPegColumn(columnIndex int) PegColumn { return getPegColumns()[columnIndex] }

// PegSample holds the landings of simulated chips that were dropped in one column.
type PegSample struct {
	ChipCount     int64
	LandingCounts [pricing.ColumnCount]int64
	// LastSlot is the landing of the last chip, if ChipCount is not 0.
	LastSlot int
}

// AddChips returns s with chipCount more chips dropped in columnIndex, or ctx.Err().
// It calls onProgress with the number completed.
func (s PegSample) AddChips(
	ctx context.Context, random *rand.Rand, columnIndex int, chipCount int64, onProgress func(completedCount int64),
) (PegSample, error) {
	if chipCount < 1 || chipCount > MaxChipCount {
		return s, message.New("peg_board_odds.chip_count_out_of_range").
			With("Maximum", MaxChipCount).With("Actual", chipCount).ToError()
	}
	next := s
	for completedCount := int64(0); completedCount < chipCount; completedCount += chunkGameCount {
		if err := ctx.Err(); err != nil {
			return s, err
		}
		onProgress(completedCount)
		for range min(chunkGameCount, chipCount-completedCount) {
			next.LastSlot = pricing.FindSlot(columnIndex, pricing.DrawPath(random))
			next.LandingCounts[next.LastSlot]++
		}
	}
	next.ChipCount += chipCount
	return next, nil
}

// GetRate returns the fraction of the chips that landed in slot, or 0 without chips.
func (s PegSample) GetRate(slot int) float64 {
	return float64(s.LandingCounts[slot]) / float64(max(s.ChipCount, 1))
}

// ComputeMeanValue returns the mean cash of the chips, or 0 without chips.
func (s PegSample) ComputeMeanValue() (mean float64) {
	for slot, value := range pricing.SlotValues {
		mean += s.GetRate(slot) * float64(value)
	}
	return mean
}

// PegBoardSample holds a PegSample for each column.
type PegBoardSample [pricing.ColumnCount]PegSample

// WriteCSV writes a row for each slot of each column.
func (s PegBoardSample) WriteCSV(w io.Writer) error {
	header := []string{
		"Column", "Slot", "Value", "Chips", "Landings", "Rate", "Paths", "Exact", "Simulated mean", "Exact mean",
	}
	return csvexport.WriteTable(w, header, csvexport.GenerateRows(len(s)*pricing.ColumnCount, func(rowIndex int) []string {
		columnIndex, slot := rowIndex/pricing.ColumnCount, rowIndex%pricing.ColumnCount
		sample, exact := s[columnIndex], GetPegColumn(columnIndex)
		var rate, mean string
		if sample.ChipCount > 0 {
			rate, mean = formatProbability(sample.GetRate(slot)), strconv.FormatFloat(sample.ComputeMeanValue(), 'f', 2, 64)
		}
		return []string{
			formatInteger(columnIndex + 1), formatInteger(slot + 1), formatInteger(pricing.SlotValues[slot]),
			formatInteger(sample.ChipCount), formatInteger(sample.LandingCounts[slot]), rate,
			formatInteger(exact.PathCounts[slot]), formatProbability(exact.Probabilities[slot]),
			mean, strconv.FormatFloat(exact.MeanValue, 'f', 2, 64),
		}
	}))
}
