package contest

import (
	"math"
	"math/rand/v2"

	"spinoff/game/money"
)

// Estimate is a computer player's idea of a price. It is all that such a player learns about an item.
type Estimate float64

// EstimateSpread is the standard deviation of the logarithm of an Estimate.
const EstimateSpread = 0.25

// DrawEstimate returns price with a random log-normal error.
func DrawEstimate(price money.Amount, random *rand.Rand) Estimate {
	return Estimate(float64(price) * math.Exp(EstimateSpread*random.NormFloat64()))
}

// RoundToBid returns e as a person would say it: with two significant digits, and at least 1.
func (e Estimate) RoundToBid() money.Amount {
	unit := math.Pow(10, max(math.Floor(math.Log10(float64(e)))-1, 0))
	return money.Amount(max(math.Round(float64(e)/unit)*unit, 1))
}

// ComputeProbabilityBelow returns the probability, given e, that the price is less than amount.
func (e Estimate) ComputeProbabilityBelow(amount money.Amount) float64 {
	return math.Erfc(-math.Log((float64(amount)-0.5)/float64(e))/EstimateSpread/math.Sqrt2) / 2
}
