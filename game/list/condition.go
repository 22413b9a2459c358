package list

import (
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"spinoff/game/message"
)

// Condition tests the value of one column: COLUMN=VALUE or, if IsNegated, COLUMN!=VALUE.
type Condition struct {
	Column string
	// Value may be empty, which matches an empty cell.
	Value     string
	IsNegated bool
}

// ParseCondition parses COLUMN=VALUE or COLUMN!=VALUE. The first equals sign in text is the operator.
func ParseCondition(text string) (Condition, error) {
	column, value, hasOperator := strings.Cut(text, "=")
	column, isNegated := strings.CutSuffix(column, "!")
	column = NormalizeWhitespace(column)
	if !hasOperator || column == "" {
		quotedText := strconv.Quote(AbbreviateText(text))
		return Condition{}, message.New("entries.condition_invalid").With("Text", quotedText).ToError()
	}
	return Condition{Column: column, Value: NormalizeWhitespace(value), IsNegated: isNegated}, nil
}

// Matches reports whether value satisfies c, ignoring letter case and surrounding space.
func (c Condition) Matches(value string) bool {
	return isEqualIgnoringCase(NormalizeWhitespace(value), c.Value) != c.IsNegated
}

// String returns c in the syntax of ParseCondition.
func (c Condition) String() string {
	if c.IsNegated {
		return c.Column + "!=" + c.Value
	}
	return c.Column + "=" + c.Value
}

// DescribeCondition returns c in words: "Contract is not Temp".
func (c Condition) DescribeCondition() message.Message {
	column := message.Name(c.Column)
	switch {
	case c.IsZero():
		return message.New("list.no_condition")
	case c.IsNegated:
		return message.New("list.condition_negated").With("Column", column).With("Value", DescribeValue(c.Value))
	}
	return message.New("list.condition").With("Column", column).With("Value", DescribeValue(c.Value))
}

// DescribeValue returns the value of a column for display, which is never empty.
func DescribeValue(value string) message.Message {
	if value == "" {
		return message.New("list.empty_value")
	}
	return message.Name(value)
}

// IsZero reports whether c is no condition.
func (c Condition) IsZero() bool { return c == Condition{} }

// MarshalText implements encoding.TextMarshaler.
func (c Condition) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler. It keeps text's spacing, since a receipt hashes it.
func (c *Condition) UnmarshalText(text []byte) error {
	if _, err := ParseCondition(string(text)); err != nil {
		return err
	}
	c.Column, c.Value, _ = strings.Cut(string(text), "=")
	c.Column, c.IsNegated = strings.CutSuffix(c.Column, "!")
	return nil
}

// isEqualIgnoringCase also ignores how accents are encoded. It does not allocate for text in NFC.
func isEqualIgnoringCase(a, b string) bool {
	return strings.EqualFold(norm.NFC.String(a), norm.NFC.String(b))
}
