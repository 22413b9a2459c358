package itemtable

import (
	"regexp"
	"strings"
	"sync"

	"spinoff/game/message"
)

var (
	// getDelimiterPattern matches the punctuation between a typed name and its price.
	getDelimiterPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(` ?[,:=] | [-–—] |：`) })
	// getRecordPattern matches a name that is really several cells.
	getRecordPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^"|[;|]|,\S|,$`) })
)

// splitLine returns the name and the price of a line such as "Sofa, $1,299" or "Sofa 1.299,00 €". If the line does
// not end in a price, it is the only cell.
func splitLine(rowNumber int, line string) (cells []string, err error) {
	for _, match := range getDelimiterPattern().FindAllStringIndex(line, -1) {
		if name, price := line[:match[0]], line[match[1]:]; isPrice(price) && !getRecordPattern().MatchString(name) {
			return []string{name, price}, nil
		}
	}
	for offset := max(len(line)-maxPriceLength, 1); offset < len(line); offset++ {
		name, price := line[:offset-1], line[offset:]
		if line[offset-1] != ' ' || !isPrice(price) || getRecordPattern().MatchString(name) {
			continue
		}
		// In "Phone 15 799", the 15 may belong to the name.
		if first, rest, _ := strings.Cut(price, " "); hasDigit(rest) && strings.Trim(first, "0123456789") == "" {
			err = newRowError(rowNumber, message.New("items.line_ambiguous"))
		}
		return []string{name, price}, err
	}
	return []string{line}, nil
}
