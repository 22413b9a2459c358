package list

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"spinoff/game/message"
)

var (
	plainNumberPattern     = regexp.MustCompile(`^(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,3})?$`)
	ambiguousNumberPattern = regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d{3}$`)
	commaGroupedPattern    = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$`)
	pointGroupedPattern    = regexp.MustCompile(`^[1-9]\d{0,2}(\.\d{3})+(,\d+)?$`)
	spaceGroupedPattern    = regexp.MustCompile(`^[1-9]\d{0,2}([ '’]\d{3})+([.,]\d+)?$`)
	groupSeparatorRemover  = strings.NewReplacer(" ", "", "'", "", "’", "")
)

// ParseWeight parses a typed weight.
func ParseWeight(text string) (float64, error) {
	return ParseWeightCell(NormalizeWhitespace(text), false)
}

// ParseWeightCell parses and validates a weight such as 5, 1.5, 1,5, 1,000 or 25%. If mayUseDecimalComma is true,
// as in a file separated by semicolons, it rejects 1,000 and 1.000 as ambiguous.
func ParseWeightCell(text string, mayUseDecimalComma bool) (float64, error) {
	if weight, ok := parseSimpleWeight(text); ok {
		return weight, ValidateWeight(weight)
	}
	number, isNegative := strings.CutPrefix(strings.Replace(width.Fold.String(text), "−", "-", 1), "-")
	number = strings.TrimSpace(strings.TrimSuffix(strings.TrimPrefix(number, "+"), "%"))
	switch {
	case mayUseDecimalComma && ambiguousNumberPattern.MatchString(number):
		return 0, message.New("list.weight_ambiguous").With("Text", strconv.Quote(text)).ToError()
	case plainNumberPattern.MatchString(number):
	case commaGroupedPattern.MatchString(number):
		number = strings.ReplaceAll(number, ",", "")
	case pointGroupedPattern.MatchString(number):
		number = strings.ReplaceAll(number, ".", "")
	case spaceGroupedPattern.MatchString(number):
		number = groupSeparatorRemover.Replace(number)
	}
	number = strings.Replace(number, ",", ".", 1)
	if !plainNumberPattern.MatchString(number) {
		return 0, message.New("list.weight_not_number").With("Text", strconv.Quote(AbbreviateText(text))).ToError()
	}
	weight, _ := strconv.ParseFloat(number, 64) // An overflow yields infinity, which ValidateWeight rejects.
	if isNegative && weight > 0 {
		return 0, message.New("list.weight_negative").With("Weight", AbbreviateText(text)).ToError()
	}
	return weight, ValidateWeight(weight)
}

// parseSimpleWeight is the fast path, for digits with at most one separator that cannot be a group separator.
func parseSimpleWeight(text string) (weight float64, ok bool) {
	separatorOffset := -1
	for offset := range len(text) {
		if char := text[offset]; separatorOffset < 0 && (char == '.' || char == ',') {
			separatorOffset = offset
		} else if char < '0' || char > '9' {
			return 0, false
		}
	}
	if separatorOffset > 0 && len(text)-separatorOffset == len(",000") && text[0] != '0' {
		return 0, false
	}
	weight, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return weight, err == nil
}

// ValidateWeight returns an error unless weight is 0 or in [MinWeight, MaxWeight].
func ValidateWeight(weight float64) error {
	switch {
	case weight < 0, math.IsNaN(weight):
		return message.New("list.weight_invalid").ToError()
	case weight > MaxWeight:
		return message.New("list.weight_too_large").With("Maximum", MaxWeight).ToError()
	case weight > 0 && weight < MinWeight:
		return message.New("list.weight_too_small").With("Minimum", FormatWeight(MinWeight)).ToError()
	}
	return nil
}

// FormatWeight returns weight in decimal, without loss of precision.
func FormatWeight(weight float64) string { return strconv.FormatFloat(weight, 'f', -1, 64) }

// AppendWeight appends FormatWeight of weight to buffer, without allocating.
func AppendWeight(buffer []byte, weight float64) []byte {
	if integer := int64(weight); float64(integer) == weight {
		return strconv.AppendInt(buffer, integer, 10)
	}
	return strconv.AppendFloat(buffer, weight, 'f', -1, 64)
}
