package cli

import (
	"math"

	"spinoff/game/message"
)

// percentWidth is the maximum rune count of formatProbability in English.
const percentWidth = len("100.0000%")

// roundProbability rounds to 6 decimals, so that JSON output does not depend on the processor's floating-point error.
func roundProbability(probability float64) float64 { return math.Round(probability*1e6) / 1e6 }

func roundProbabilities(probabilities []float64) []float64 {
	rounded := make([]float64, len(probabilities))
	for i, probability := range probabilities {
		rounded[i] = roundProbability(probability)
	}
	return rounded
}

// formatProbability returns probability as a percentage, with the precision of roundProbability.
func formatProbability(probability float64) message.Message {
	return message.New("format.percent").With("Number", message.Decimal(100*probability, 4))
}
