package guess

import (
	"cmp"
	"slices"

	"spinoff/game/message"
)

// tailProbability is the most that each side of computeLuckRange's range excludes.
const tailProbability = 0.025

// computeLuckRange returns the range of a binary search's average over gameCount games in [1, limit] that has a
// probability of at least 95%. It convolves the exact distribution of one game.
func computeLuckRange(limit int64, gameCount int) (low, high float64) {
	// Element i of a distribution is the probability that the total is i more than the number of games.
	var gameDistribution []float64
	for remainingCount, foundCount := limit, int64(1); remainingCount > 0; foundCount *= 2 {
		gameDistribution = append(gameDistribution, float64(min(foundCount, remainingCount))/float64(limit))
		remainingCount -= foundCount
	}
	distribution := []float64{1}
	for range gameCount {
		next := make([]float64, len(distribution)+len(gameDistribution)-1)
		for i, p := range distribution {
			if p < 1e-18 { // This keeps the loop short and free of subnormal numbers.
				continue
			}
			for j, q := range gameDistribution {
				next[i+j] += p * q
			}
		}
		distribution = next
	}
	lowIndex := countTailElements(distribution)
	slices.Reverse(distribution)
	highIndex := len(distribution) - 1 - countTailElements(distribution)
	return 1 + float64(lowIndex)/float64(gameCount), 1 + float64(highIndex)/float64(gameCount)
}

// countTailElements returns the length of the longest prefix of distribution whose sum is at most tailProbability.
func countTailElements(distribution []float64) (count int) {
	for sum := distribution[0]; sum <= tailProbability; sum += distribution[count] {
		count++
	}
	return count
}

// DescribeLuck explains how a team can beat the optimal average. It uses the game count of the team with the lowest
// average or, before any game, GamesPerTeam.
func (c Class) DescribeLuck() message.Message {
	var bestScores Scores
	for teamIndex := range c.Teams {
		scores := c.ListTeamScores(teamIndex)
		if len(scores) > 0 && (bestScores == nil || scores.ComputeAverage() < bestScores.ComputeAverage()) {
			bestScores = scores
		}
	}
	gameCount := cmp.Or(len(bestScores), c.GamesPerTeam)
	low, high := computeLuckRange(c.Limit, gameCount)
	return message.New("guess.luck").With("Average", formatAverage(ComputeOptimalAverage(c.Limit))).
		With("Count", gameCount).With("Low", formatAverage(low)).With("High", formatAverage(high))
}
