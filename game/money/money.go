// Package money represents prices and winnings in whole units of one currency.
package money

import (
	"strings"

	"spinoff/game/message"
)

// Amount is a number of whole units, such as dollars.
type Amount int64

// MaxPrice is the limit on the price of an item.
const MaxPrice Amount = 1_000_000_000

// Currency is the text before and after an amount, with any space between them. Both may be empty.
type Currency struct {
	Prefix string `json:"prefix,omitzero"`
	Suffix string `json:"suffix,omitzero"`
}

// Dollar is the currency of the built-in items and of the command line.
var Dollar = Currency{Prefix: "$"}

// FormatAmount returns amount with the currency's symbol: $1,299 or 1,299 €.
func (c Currency) FormatAmount(amount Amount) message.Message {
	return c.AttachSymbol(message.Integer(amount))
}

// AttachSymbol returns digits with the currency's symbol. The locale places the dollar sign, and any other symbol
// stays where the user's prices had it.
func (c Currency) AttachSymbol(digits message.Message) message.Message {
	if c == Dollar {
		return message.Dollars(digits)
	}
	return message.Join("", useNoBreakSpaces(c.Prefix), digits, useNoBreakSpaces(c.Suffix))
}

// useNoBreakSpaces keeps symbol on the same line as its digits.
func useNoBreakSpaces(symbol string) message.Message {
	return message.Verbatim(strings.ReplaceAll(symbol, " ", "\u00a0"))
}
