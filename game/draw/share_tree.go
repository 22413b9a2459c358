package draw

import (
	"math/bits"
	"slices"
)

// blockSize is the number of indexes that one element of a Fenwick tree covers. It keeps a tree small enough
// to have one for each condition.
const blockSize = 16

// shareTree holds the shares of each index of a pool. It finds the owner of a share, and changes an index's shares,
// in O(log n) for each condition.
type shareTree struct {
	pool   *Pool
	shares []uint64
	// trees holds a Fenwick tree for each conditionNumber, over the blocks' shares that satisfy it.
	// Element 0, which a Fenwick tree does not use, is the total.
	trees [][]uint64
}

func newShareTree(pool *Pool, conditionCount int) *shareTree {
	t := &shareTree{pool: pool, shares: make([]uint64, pool.Len()), trees: make([][]uint64, conditionCount+1)}
	for condition := range t.trees {
		t.trees[condition] = make([]uint64, (len(t.shares)+blockSize-1)/blockSize+1)
	}
	for index := range t.shares {
		shareCount := uint64(pool.getWeight(index) / pool.shareSize)
		t.shares[index] = shareCount
		t.trees[noCondition][index/blockSize+1] += shareCount
		for condition := range pool.getConditions(index).iterateNumbers() {
			t.trees[condition][index/blockSize+1] += shareCount
		}
	}
	for _, tree := range t.trees {
		for node := 1; node < len(tree); node++ {
			parent := node + node&-node
			if parent >= len(tree) {
				parent = 0
			}
			tree[parent] += tree[node]
		}
	}
	return t
}

func (t *shareTree) cloneTree() *shareTree {
	clone := &shareTree{pool: t.pool, shares: slices.Clone(t.shares)}
	for _, tree := range t.trees {
		clone.trees = append(clone.trees, slices.Clone(tree))
	}
	return clone
}

// drawIndex returns an index that satisfies condition, in proportion to its shares, or NoWinnerIndex.
func (t *shareTree) drawIndex(numbers *stream, condition conditionNumber) int {
	tree := t.trees[condition]
	if tree[0] == 0 {
		return NoWinnerIndex
	}
	share := numbers.readBelow(tree[0])
	block := 0
	for step := 1 << (bits.Len(uint(len(tree))) - 1); step > 0; step >>= 1 {
		if node := block + step; node < len(tree) && tree[node] <= share {
			block = node
			share -= tree[node]
		}
	}
	for index := block * blockSize; ; index++ {
		if condition != noCondition && !t.pool.getConditions(index).hasCondition(condition) {
			continue
		}
		if share < t.shares[index] {
			return index
		}
		share -= t.shares[index]
	}
}

func (t *shareTree) setShares(index int, shareCount uint64) {
	difference := shareCount - t.shares[index] // A decrease wraps around, and so does its addition.
	t.shares[index] = shareCount
	addToTree(t.trees[noCondition], index, difference)
	for condition := range t.pool.getConditions(index).iterateNumbers() {
		addToTree(t.trees[condition], index, difference)
	}
}

func addToTree(tree []uint64, index int, difference uint64) {
	tree[0] += difference
	for node := index/blockSize + 1; node < len(tree); node += node & -node {
		tree[node] += difference
	}
}

func (t *shareTree) removePerson(index int) {
	for personIndex := range t.pool.persons.iterateIndexes(index) {
		t.setShares(personIndex, 0)
	}
}
