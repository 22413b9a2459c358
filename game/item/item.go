// Package item holds the things whose prices a show asks for.
package item

import (
	"spinoff/game/money"
	"spinoff/game/picture"
)

// ID identifies an item within its Set, for as long as that exists. It is stored, and is never 0.
type ID uint32

// Item is one thing with its price, which is in [1, money.MaxPrice].
type Item struct {
	ID    ID           `json:"id"`
	Name  string       `json:"name"`
	Price money.Amount `json:"price"`
}

// Set is the items from which a show is planned.
type Set struct {
	Currency money.Currency
	// HasMadeUpPrices is true for the built-in set.
	HasMadeUpPrices bool
	Items           []Item
	// Pictures has no element for an item without a picture.
	Pictures map[ID]*picture.Picture
}
