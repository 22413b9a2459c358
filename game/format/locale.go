package format

import (
	"regexp"
	"strings"

	"spinoff/game/message"
)

var (
	// decimalCommaPattern matches a number with a decimal comma, or with points between groups of three digits.
	decimalCommaPattern = regexp.MustCompile(`^[^\d.,]*([1-9]\d{0,2}([. ]\d{3})+(,\d+)?|\d*,\d+)[^\d.,]*$`)
	spaceNormalizer     = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "’", "'")
	decimalCommaReader  = strings.NewReplacer(".", "", ",", ".")
)

// NormalizeNumber converts text, a number typed in the locale of localizer, to the English form that parsers read:
// in German, 1.000,5 becomes 1000.5. Text that is not in the locale's form, such as 0.5, keeps its separators.
func NormalizeNumber(text string, localizer message.Localizer) string {
	text = spaceNormalizer.Replace(text)
	if usesDecimalComma(localizer) && decimalCommaPattern.MatchString(text) {
		return decimalCommaReader.Replace(text)
	}
	return text
}

// LocalizeDecimal returns text, a decimal number without grouping, with the decimal separator of localizer.
// It is the inverse of NormalizeNumber, for the initial text of a field.
func LocalizeDecimal(text string, localizer message.Localizer) string {
	if usesDecimalComma(localizer) {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}

func usesDecimalComma(localizer message.Localizer) bool {
	return strings.Contains(localizer.FormatMessage(message.Decimal(0.5, 1)), ",")
}
