package odds

import (
	"math/bits"
	"math/rand/v2"
)

const (
	// Each turn draws a pair of spins, whether or not the second is used.
	spinPairCount = slotCount * slotCount
	// pairsPerDraw pairs are the base-400 digits of one uniform value in [0, drawRange).
	pairsPerDraw = 6
	drawRange    = uint64(
		spinPairCount,
	) * uint64(
		spinPairCount,
	) * uint64(
		spinPairCount,
	) * uint64(
		spinPairCount,
	) * uint64(
		spinPairCount,
	) * uint64(
		spinPairCount,
	)
	rejectionThreshold = (^uint64(0)%drawRange + 1) % drawRange
)

// drawSpinPairs fills turns with independent, uniformly distributed pairs of spins.
// len(turns) must be a multiple of pairsPerDraw.
//
// This is Lemire's method. The high word of draw×drawRange is uniform in [0, drawRange) after rejecting draws whose
// low word is below 2⁶⁴ mod drawRange (under 1 in 4,000). Six multiplications by 400 compute the same product, and
// each yields one digit of the high word.
func drawSpinPairs(source *rand.ChaCha8, turns []uint16) {
	for ; len(turns) >= pairsPerDraw; turns = turns[pairsPerDraw:] {
		draw := source.Uint64()
		for draw*drawRange < rejectionThreshold {
			draw = source.Uint64()
		}
		// Unrolled manually, since the compiler does not unroll loops and this is a third of the CPU time.
		batch := (*[pairsPerDraw]uint16)(turns)
		batch[0], draw = extractDigit(draw)
		batch[1], draw = extractDigit(draw)
		batch[2], draw = extractDigit(draw)
		batch[3], draw = extractDigit(draw)
		batch[4], draw = extractDigit(draw)
		batch[5], _ = extractDigit(draw)
	}
}

func extractDigit(draw uint64) (digit uint16, rest uint64) {
	high, low := bits.Mul64(draw, uint64(spinPairCount))
	return uint16(high), low
}
