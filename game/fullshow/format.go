// Package fullshow plans a show, and sequences its games.
package fullshow

import (
	"math/rand/v2"
	"slices"

	"spinoff/game/onebid"
	"spinoff/game/pricing"
	"spinoff/game/showcase"
)

// Format is a whole programme, or one game by itself. Its values are stored.
type Format string

// The formats.
const (
	FormatFull        Format = "full"
	FormatHalf        Format = "half"
	FormatOneBid      Format = "one-bid"
	FormatClock       Format = "clock"
	FormatHigherLower Format = "higher-lower"
	FormatCliff       Format = "cliff"
	FormatPegBoard    Format = "peg-board"
	FormatShowdown    Format = "showdown"
	FormatShowcase    Format = "showcase"
)

// Formats lists every Format.
var Formats = []Format{
	FormatFull, FormatHalf, FormatOneBid, FormatClock, FormatHigherLower, FormatCliff, FormatPegBoard,
	FormatShowdown, FormatShowcase,
}

// pricingFormats are in descending order of their item counts.
var pricingFormats = []Format{FormatHigherLower, FormatCliff, FormatPegBoard, FormatClock}

// roundsPerShowdown is also the number of players in a Showdown.
const roundsPerShowdown = 3

// itemNeeds is the number of items in each range of prices.
type itemNeeds struct{ smallCount, clockCount, middleCount, showcaseCount int }

var itemNeedsByFormat = map[Format]itemNeeds{
	FormatOneBid:      {middleCount: 1},
	FormatClock:       {clockCount: pricing.ClockItemCount},
	FormatHigherLower: {smallCount: pricing.WindowCount, middleCount: 1},
	FormatCliff:       {smallCount: pricing.CliffItemCount, middleCount: 1},
	FormatPegBoard:    {smallCount: pricing.PegItemCount},
	FormatShowcase:    {showcaseCount: 2 * showcase.PackageSize},
}

func sumItemNeeds(games []Format) (total itemNeeds) {
	for _, game := range games {
		needs := itemNeedsByFormat[game]
		total.smallCount += needs.smallCount
		total.clockCount += needs.clockCount
		total.middleCount += needs.middleCount
		total.showcaseCount += needs.showcaseCount
	}
	return total
}

// IsSingleGame reports whether f is one game by itself.
func (f Format) IsSingleGame() bool { return f != FormatFull && f != FormatHalf }

// listGames returns the games of f in order. If random is nil, they are those that need the most items.
func (f Format) listGames(random *rand.Rand) (games []Format) {
	if f.IsSingleGame() {
		return []Format{f}
	}
	shuffleGames := func(games []Format) []Format {
		games = slices.Clone(games)
		if random != nil {
			random.Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })
		}
		return games
	}
	halves := [][]Format{shuffleGames(pricingFormats)[:roundsPerShowdown]}
	if f == FormatFull {
		// Two games that need few items are played in both halves.
		single := shuffleGames([]Format{FormatHigherLower, FormatCliff})
		halves = [][]Format{
			shuffleGames([]Format{single[0], FormatClock, FormatPegBoard}),
			shuffleGames([]Format{single[1], FormatClock, FormatPegBoard}),
		}
	}
	for _, half := range halves {
		for _, game := range half {
			games = append(games, FormatOneBid, game)
		}
		games = append(games, FormatShowdown)
	}
	return append(games, FormatShowcase)
}

// CountItems returns the number of items that a set must have for f.
func (f Format) CountItems() int {
	needs := sumItemNeeds(f.listGames(nil))
	return needs.smallCount + needs.clockCount + needs.middleCount + needs.showcaseCount
}

// CountPlayers returns the number of players that f calls.
func (f Format) CountPlayers() int {
	switch f {
	case FormatFull:
		return onebid.SeatCount - 1 + 2*roundsPerShowdown
	case FormatHalf:
		return onebid.SeatCount - 1 + roundsPerShowdown
	case FormatOneBid:
		return onebid.SeatCount
	case FormatShowdown:
		return roundsPerShowdown
	case FormatShowcase:
		return 2
	default:
		return 1
	}
}
