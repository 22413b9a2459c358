package history

import (
	"spinoff/game/message"
	"spinoff/game/store"
)

// gameCache gives random access to the history, newest first, while holding only one page of it.
type gameCache struct {
	database *store.Store
	filter   store.Filter
	count    int

	page      []store.Game
	pageStart int
}

const pageSize = 300

func (c *gameCache) resetCache(count int) {
	c.count = count
	c.page = nil
}

// getGame returns the zero Game if index is out of range. A read error takes the place of the summary.
func (c *gameCache) getGame(index int) store.Game {
	if index >= c.count {
		return store.Game{}
	}
	if index < c.pageStart || index >= c.pageStart+len(c.page) {
		var err error
		c.pageStart = max(index-pageSize/2, 0)
		c.page, err = c.database.ListNewestGames(c.filter, c.pageStart, pageSize)
		if err != nil {
			return store.Game{Outcome: store.NewOutcome(false, message.DescribeError(err), struct{}{})}
		}
	}
	if index-c.pageStart >= len(c.page) {
		return store.Game{}
	}
	return c.page[index-c.pageStart]
}
