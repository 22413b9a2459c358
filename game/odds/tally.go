package odds

import "math"

// Tally holds the number of wins of each seat, or of landings on each slot, in GameCount games.
type Tally struct {
	GameCount int64   `json:"games"`
	WinCounts []int64 `json:"wins"`
}

// GetRate returns WinCounts[i] as a fraction of GameCount.
func (t Tally) GetRate(i int) float64 { return float64(t.WinCounts[i]) / float64(max(t.GameCount, 1)) }

// GetConfidenceInterval returns the 95% Wilson interval of GetRate(i). Unlike the normal approximation, it lies
// within [0, 1] for a small GameCount.
func (t Tally) GetConfidenceInterval(i int) (low, high float64) {
	const z = 1.959964
	if t.GameCount == 0 {
		return 0, 1
	}
	n, rate := float64(t.GameCount), t.GetRate(i)
	center := (rate*n + z*z/2) / (n + z*z)
	margin := z * math.Sqrt(rate*(1-rate)*n+z*z/4) / (n + z*z)
	return max(center-margin, 0), min(center+margin, 1)
}

// Simulation is an immutable snapshot of a run, and is safe to pass to another goroutine.
type Simulation struct {
	Tally
	// Exact holds the probabilities to which the rates converge.
	Exact []float64
	// Checkpoints are the tallies after 10, 13, 16, 20 … games, ten to each power of ten, ending with the latest.
	Checkpoints []Tally
}
