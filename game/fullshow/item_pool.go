package fullshow

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"spinoff/game/item"
	"spinoff/game/money"
	"spinoff/game/pricing"
)

// itemPool hands out each item of a set at most once.
type itemPool struct {
	// available is in random order, with the items of earlier shows last.
	available []item.Item
	// smallLimit and middleLimit are the greatest prices of the cheapest 45%, and of all but the dearest fifth.
	smallLimit, middleLimit money.Amount
}

func newItemPool(items []item.Item, seenIDs []item.ID, random *rand.Rand) *itemPool {
	pool := &itemPool{available: slices.Clone(items)}
	if len(items) == 0 {
		return pool
	}
	slices.SortFunc(pool.available, comparePrices)
	pool.smallLimit = pool.available[(len(items)-1)*45/100].Price
	pool.middleLimit = pool.available[len(items)-1-len(items)/5].Price
	random.Shuffle(
		len(items),
		func(i, j int) { pool.available[i], pool.available[j] = pool.available[j], pool.available[i] },
	)
	recency := map[item.ID]int{}
	for index, id := range seenIDs {
		recency[id] = index + 1
	}
	slices.SortStableFunc(pool.available, func(a, b item.Item) int { return cmp.Compare(recency[a.ID], recency[b.ID]) })
	return pool
}

func comparePrices(a, b item.Item) int { return cmp.Compare(a.Price, b.Price) }

// takeItems removes and returns count items: first those that isSuitable accepts, and then the rest in order of
// compareFallbacks. They are shuffled, so that their order tells nothing.
func (p *itemPool) takeItems(
	count int, isSuitable func(item.Item) bool, compareFallbacks func(a, b item.Item) int, random *rand.Rand,
) []item.Item {
	unsuitable := slices.DeleteFunc(slices.Clone(p.available), isSuitable)
	slices.SortStableFunc(unsuitable, compareFallbacks)
	suitable := slices.DeleteFunc(slices.Clone(p.available), func(current item.Item) bool { return !isSuitable(current) })
	taken := append(suitable, unsuitable...)[:count:count]
	p.available = slices.DeleteFunc(p.available, func(current item.Item) bool { return slices.Contains(taken, current) })
	random.Shuffle(count, func(i, j int) { taken[i], taken[j] = taken[j], taken[i] })
	return taken
}

// itemStock is the items of one show, by range of prices.
type itemStock struct{ small, clock, middle, showcase []item.Item }

// takeStock returns items for needs. The pool must have enough.
func (p *itemPool) takeStock(needs itemNeeds, random *rand.Rand) (stock itemStock) {
	compareDescending := func(a, b item.Item) int { return comparePrices(b, a) }
	stock.showcase = p.takeItems(needs.showcaseCount,
		func(current item.Item) bool { return current.Price > p.middleLimit }, compareDescending, random)
	isSmall := pricing.HasTwoDigits
	if len(slices.DeleteFunc(slices.Clone(p.available), isSmall)) > len(p.available)-needs.smallCount {
		isSmall = func(current item.Item) bool { return current.Price <= p.smallLimit }
	}
	stock.small = p.takeItems(needs.smallCount, isSmall, comparePrices, random)
	stock.clock = p.takeItems(needs.clockCount,
		func(current item.Item) bool { return current.Price >= 100 && current.Price < 1000 }, keepOrder, random)
	stock.middle = p.takeItems(needs.middleCount,
		func(current item.Item) bool { return current.Price > p.smallLimit && current.Price <= p.middleLimit },
		keepOrder, random)
	return stock
}

func keepOrder(item.Item, item.Item) int { return 0 }

// popItems removes and returns the first count of items.
func popItems(items *[]item.Item, count int) []item.Item {
	first := (*items)[:count]
	*items = (*items)[count:]
	return first
}
