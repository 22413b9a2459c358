package itemtable

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"spinoff/game/list/importer"
	"spinoff/game/message"
	"spinoff/game/money"
)

// priceParser parses the cells of the price column, which share one currency.
type priceParser struct {
	columnIndex int
	// provenSeparators holds each decimal separator that some cell needs in order to be a number.
	provenSeparators map[money.DecimalSeparator]bool
	// expectsDecimalComma is true for text that is split at semicolons, as spreadsheets with that comma save it.
	expectsDecimalComma bool
	// currencies are the distinct ones of the cells so far.
	currencies      []money.Currency
	headingCurrency money.Currency
}

func (t table) newPriceParser(prices column, rows []importer.RawRow) *priceParser {
	p := &priceParser{
		columnIndex: prices.index, provenSeparators: map[money.DecimalSeparator]bool{},
		expectsDecimalComma: t.separator == ';', headingCurrency: findHeadingCurrency(prices.title),
	}
	for _, row := range rows {
		// A sheet displays its numbers in a convention that its text cells need not share.
		literal, ok := money.ParseLiteral(getCell(row, p.columnIndex))
		isPoint := literal.IsValid(money.DecimalPoint)
		if ok && isPoint != literal.IsValid(money.DecimalComma) && row.StoredNumbers[p.columnIndex] == "" {
			separator := money.DecimalComma
			if isPoint {
				separator = money.DecimalPoint
			}
			p.provenSeparators[separator] = true
		}
	}
	return p
}

// getCurrency returns the first currency of the parsed cells, or else that of the heading.
func (p *priceParser) getCurrency() money.Currency {
	return cmp.Or(append(p.currencies, p.headingCurrency)...)
}

func (p *priceParser) parsePrice(row importer.RawRow) (price money.Amount, err error) {
	cell := getCell(row, p.columnIndex)
	literal, ok := money.ParseLiteral(cell)
	switch {
	case cell == "":
		return 0, message.New("items.price_missing").ToError()
	case !ok:
		return 0, newNotNumberError(cell)
	case literal.IsNegative:
		return 0, message.New("items.price_negative").With("Text", quoteText(cell)).ToError()
	}
	if err := p.addCurrency(literal.Currency); err != nil {
		return 0, err
	}
	if stored, parseErr := strconv.ParseFloat(row.StoredNumbers[p.columnIndex], 64); parseErr == nil {
		price, err = roundStoredNumber(stored, literal, cell)
	} else {
		price, err = p.roundLiteral(literal, cell)
	}
	switch {
	case err != nil:
		return 0, err
	case price < 1:
		return 0, message.New("items.price_zero").With("Text", quoteText(cell)).ToError()
	case price > money.MaxPrice:
		return 0, message.New("items.price_too_large").
			With("Text", quoteText(cell)).With("Maximum", int64(money.MaxPrice)).ToError()
	}
	return price, nil
}

func newNotNumberError(cell string) error {
	return message.New("items.price_invalid").With("Text", quoteText(cell)).ToError()
}

// roundStoredNumber returns the value of a sheet's cell. It fails if that is not what displayed shows, as for a date.
func roundStoredNumber(stored float64, displayed money.Literal, cell string) (money.Amount, error) {
	for _, separator := range []money.DecimalSeparator{money.DecimalPoint, money.DecimalComma} {
		amount, _ := displayed.RoundAmount(separator)
		if amount > money.MaxBid {
			return amount, nil
		}
		if math.Abs(stored-float64(amount)) < 1 {
			return money.Amount(math.Round(stored)), nil
		}
	}
	return 0, newNotNumberError(cell)
}

// roundLiteral settles a number such as 1.299 by the other cells, by its currency, or by the convention of the
// program's own amounts. It fails if those give no answer, or contradict each other.
func (p *priceParser) roundLiteral(literal money.Literal, cell string) (money.Amount, error) {
	separator, isAmbiguous := literal.FindGroupingReading()
	if isAmbiguous {
		opposite := money.DecimalPoint
		if separator == money.DecimalPoint {
			opposite = money.DecimalComma
		}
		isGrouping := p.provenSeparators[separator] || isGroupingCurrency(literal.Currency, separator)
		isFraction := p.provenSeparators[opposite]
		isDefault := separator == money.DecimalPoint && !p.expectsDecimalComma
		switch {
		case isFraction && !isGrouping:
			separator = opposite
		case isFraction, !isGrouping && !isDefault:
			return 0, message.New("items.price_ambiguous").With("Text", quoteText(cell)).ToError()
		}
	}
	amount, _ := literal.RoundAmount(separator)
	return amount, nil
}

// isGroupingCurrency reports whether three digits after a separator mean thousands in currency, with decimal as the
// decimal separator. They do unless it has thousandths, or is written with a decimal point, as in $1.299.
func isGroupingCurrency(currency money.Currency, decimal money.DecimalSeparator) bool {
	switch symbol := strings.ToUpper(currency.GetSymbol()); symbol {
	case "", "BHD", "IQD", "JOD", "KWD", "LYD", "OMR", "TND":
		return false
	case "$", "US$", "USD", "£", "GBP":
		return decimal == money.DecimalPoint
	}
	return true
}

func (p *priceParser) addCurrency(currency money.Currency) error {
	if currency.GetSymbol() == "" {
		return nil
	}
	isNew := true
	for _, earlier := range append(p.currencies, p.headingCurrency) {
		if !currency.IsCompatible(earlier) {
			return message.New("items.currencies_mixed").
				With("Symbol", currency.GetSymbol()).With("Expected", earlier.GetSymbol()).ToError()
		}
		isNew = isNew && earlier != currency
	}
	if isNew {
		p.currencies = append(p.currencies, currency)
	}
	return nil
}
