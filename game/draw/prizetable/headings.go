package prizetable

import (
	"regexp"
	"strings"
	"unicode"

	"spinoff/game/list"
)

// heading is the meaning of a cell of the header.
type heading uint8

const (
	headingUnknown     heading = iota
	headingPrize               // the name
	headingItem                // the name, unless there is a headingPrize
	headingDescription         // the name, unless there is a headingItem
	headingQuantity
	headingNumber // a quantity, an amount of money or a row number
	headingEligible
	headingIgnored // numbers that are never a quantity
)

var headingsByText = indexHeadings(map[heading]string{
	headingPrize: `prize, prizes, prize name, name of prize, raffle prize, raffle prizes, prize list, price name,
		gewinn, gewinne, prijs, premio, prémio, prêmio, приз, 奖品, 景品, 賞品`,
	headingItem: `item, items, item name, name, gift, gifts, award, reward, product, title, prize title, what,
		preis, lot, cadeau, artikel, nom, nombre`,
	headingDescription: "description, prize description, item description",
	headingQuantity: `quantity, quantities, qty, quant, qnty, count, how many, units, pieces, pcs, copies, stock,
		available, winners, number of winners, no of winners, of winners, winner count, number of prizes, no of prizes,
		prize count, prize quantity, prize qty, number available, quantity available, qty available,
		anzahl, menge, stück, stückzahl, quantité, qté, cantidad, quantidade, quantità, aantal, количество, 数量`,
	headingNumber: "number, no, nr, num, n, amount, total, places",
	headingEligible: `eligible, eligibility, elegible, who is eligible, who s eligible, who can win, who,
		eligible for, eligible group, eligible entries, condition, conditions, restriction, restrictions, restricted to,
		limited to, open to, only for, only, for, criteria, rule, filter, where, berechtigt, bedingung, éligible`,
	headingIgnored: `value, prize value, total value, unit value, retail value, worth, price, unit price, cost,
		unit cost, total cost, rrp, budget, place, rank, position, order, draw order, tier, level, round, id, prize id,
		sku, code, year, wert, valeur, valor`,
})

var bracketsPattern = regexp.MustCompile(`[(\[].*[)\]]`)

func indexHeadings(textsByHeading map[heading]string) map[string]heading {
	headings := map[string]heading{}
	for current, texts := range textsByHeading {
		for text := range strings.SplitSeq(texts, ",") {
			headings[normalizeHeading(text)] = current
		}
	}
	return headings
}

// normalizeHeading drops letter case, spaces, punctuation and a remark in brackets.
func normalizeHeading(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, list.FoldName(bracketsPattern.ReplaceAllString(text, "")))
}

func parseHeading(cell string) heading {
	if cell == "#" {
		return headingNumber
	}
	return headingsByText[normalizeHeading(cell)]
}
