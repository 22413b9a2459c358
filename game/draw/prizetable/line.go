package prizetable

import (
	"regexp"
	"strconv"
	"strings"

	"spinoff/game/draw"
	"spinoff/game/list"
	"spinoff/game/message"
)

// The x must be separate from the name, as a "4x4 tour", "2 Xbox games" and a "BMW X5" are one prize each.
var (
	leadingQuantityPattern  = regexp.MustCompile(`^(\d[\d,]*) ?(?:[xX*](?: |$)|× ?)(.*)$`)
	trailingQuantityPattern = regexp.MustCompile(`^(.+?),?(?: [x*] ?| X | ?× ?| ?\([xX×] ?)(\d[\d,]*)\)?$`)
	measurementPattern      = regexp.MustCompile(` \d+ [x×] \d+$`)
	// quotedLinePattern matches the quantity, the quoted name and the condition.
	quotedLinePattern = regexp.MustCompile(`^(\d[\d,]*) ?[xX*×] ?("(?:[^"]|"")*")(?: ?[,;] ?(.*=.*))?$`)
	// trailingNumberPattern matches "Mug, 3" and "Voucher, 50", but neither "$1,000" nor "12,50".
	trailingNumberPattern = regexp.MustCompile(`^(.*\D ?,|.*\d, |.+;) ?(\d+)[,;]*$`)
	// conditionPatterns match a prize and its condition, in order of precedence.
	conditionPatterns = []*regexp.Regexp{
		regexp.MustCompile(`^([^=≠]+?) ?\(([^=≠(),]+(?:[=≠]|<>).*)\)$`),
		regexp.MustCompile(`^([^=≠]*[^=≠ ]) ?[,;]([^=≠,;]+(?:[=≠]|<>).*)$`),
		regexp.MustCompile(`(?i)^([^=≠]+) for ([^=≠]+(?:[=≠]|<>).*)$`),
	}
)

// parseLine parses "Bike", "3 x Mug" or "Mug x3", each with an optional condition after a comma.
// If isOnlyLine, a bare number is the quantity of an unnamed prize.
func parseLine(line string, isOnlyLine bool) (prize draw.Prize, err error) {
	var quantity, condition string
	if match := quotedLinePattern.FindStringSubmatch(line); match != nil {
		quantity = match[1]
		prize.Name, _ = unquoteText(match[2])
		condition = match[3]
	} else {
		var head string
		head, condition, err = cutCondition(line)
		if err != nil {
			return draw.Prize{}, err
		}
		prize.Name, quantity = cutQuantity(head)
		if isOnlyLine && strings.Trim(head, "0123456789,") == "" {
			prize.Name = ""
			quantity = head
		}
		if match := trailingNumberPattern.FindStringSubmatch(head); match != nil && quantity == "" {
			return draw.Prize{}, message.New("prize_table.number_ambiguous").With("Text", quoteText(head)).
				With("Counted", match[2]+" x "+list.AbbreviateText(strings.TrimRight(match[1], ",; "))).
				With("Single", "1 x "+list.AbbreviateText(head)).ToError()
		}
	}
	prize.Quantity = 1
	if quantity != "" {
		prize.Quantity, err = parseQuantity(quantity)
		if err != nil {
			return draw.Prize{}, message.New("prize_table.quantity_in_line").
				With("Line", quoteText(line)).WrapError(err)
		}
	}
	prize.Condition, err = parseEligibility(condition)
	return prize, err
}

// cutCondition splits line before its condition, which is empty if line has no operator.
func cutCondition(line string) (head, condition string, err error) {
	if !hasOperator(line) {
		return line, "", nil
	}
	for _, pattern := range conditionPatterns {
		if match := pattern.FindStringSubmatch(line); match != nil {
			return strings.TrimRight(match[1], ", "), strings.TrimSpace(match[2]), nil
		}
	}
	return "", "", message.New("prize_table.comma_missing").With("Text", quoteText(line)).ToError()
}

// cutQuantity splits text into a name and a quantity, which is empty if text has none.
func cutQuantity(text string) (name, quantity string) {
	if match := leadingQuantityPattern.FindStringSubmatch(text); match != nil {
		return match[2], match[1]
	}
	isMeasurement := measurementPattern.MatchString(text)
	if match := trailingQuantityPattern.FindStringSubmatch(text); match != nil && !isMeasurement {
		return match[1], match[2]
	}
	return text, ""
}

// formatLine returns the shortest line that parseLine reads as prize.
func formatLine(prize draw.Prize) string {
	var suffix string
	if !prize.Condition.IsZero() {
		suffix = ", " + prize.Condition.String()
	}
	countedName := strings.TrimSpace(strconv.Itoa(prize.Quantity) + " x " + prize.Name)
	for _, line := range []string{prize.Name + suffix, countedName + suffix} {
		if parsed, err := parseLine(line, true); err == nil && parsed == prize && line != "" {
			return line
		}
	}
	return formatQuotedLine(prize)
}

// formatQuotedLine returns a line in which no character of prize can be read as syntax.
func formatQuotedLine(prize draw.Prize) string {
	quoteField := func(text string) string { return `"` + strings.ReplaceAll(text, `"`, `""`) + `"` }
	line := strconv.Itoa(prize.Quantity) + " x " + quoteField(prize.Name)
	if !prize.Condition.IsZero() {
		line += ", " + quoteField(prize.Condition.String())
	}
	return line
}
