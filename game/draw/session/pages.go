package session

import (
	"spinoff/game"
)

// The capacity of a page.
const (
	maxPageTicketCount = 100
	maxPageNameCount   = 40
	// maxPageMixedCount applies if the winners have different prizes, so that each needs a caption.
	maxPageMixedCount = 24
)

// getPage returns the places of pageIndex among places, and the number of pages.
func (d *drawState) getPage(places placeRange, pageIndex int) (page placeRange, pageCount int) {
	if places.isEmpty() {
		return places, 1
	}
	maxPageSize := maxPageTicketCount
	if d.HasList() {
		maxPageSize = maxPageNameCount
	}
	if d.Purpose == PurposeRaffle && !d.hasOnePrize(places) {
		maxPageSize = maxPageMixedCount
	}
	pageCount, pageSize := game.SplitIntoPages(places.countPlaces(), maxPageSize)
	page.first = places.first + pageIndex*pageSize
	page.last = min(page.first+pageSize-1, places.last)
	return page, pageCount
}

// hasOnePrize reports whether all of places, which must not be empty, have prizes of the same name.
func (d *drawState) hasOnePrize(places placeRange) bool {
	name := d.draw.GetPrize(places.first).Name
	for place := places.last; place > places.first; place-- {
		if d.draw.GetPrize(place).Name != name {
			return false
		}
	}
	return true
}

// countPages returns the number of pages of buildResultScene.
func (d *drawState) countPages(places placeRange) int {
	_, pageCount := d.getPage(places, 0)
	return pageCount
}
