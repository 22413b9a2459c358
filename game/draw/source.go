package draw

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/width"

	"spinoff/game/list"
	"spinoff/game/message"
)

// SourceKind is the mechanism that produces a public value.
type SourceKind string

// The kinds of source.
const (
	SourceDice    SourceKind = "dice"    // rolls of one die, in the order rolled
	SourceLottery SourceKind = "lottery" // distinct balls, in ascending order
)

// The limits of a source.
const (
	// MinOutcomeCount keeps an organiser from searching for a secret that suits most outcomes.
	MinOutcomeCount = 1 << 23
	maxNumberCount  = 20
	maxBallNumber   = 100
	dieFaceCount    = 6
)

// Source specifies a public value before it exists, so that each outcome has exactly one encoding.
type Source struct {
	Kind SourceKind `json:"kind"`
	// NumberCount is the number of rolls or balls, each in [1, MaxNumber].
	NumberCount int `json:"count"`
	MaxNumber   int `json:"maximum"`
	// Name identifies one draw of a lottery, and Date is the day that it states, as time.DateOnly.
	Name string `json:"name,omitzero"`
	Date string `json:"date,omitzero"`
}

// DefaultSource is ten rolls of one die.
var DefaultSource = Source{Kind: SourceDice, NumberCount: 10, MaxNumber: dieFaceCount}

var sourcePattern = regexp.MustCompile(`(?i)^(?:dice ?: ?(\d{1,4})|lottery ?: ?(\d{1,4}) ?/ ?(\d{1,4}) ?(?:: ?(.*))?)$`)

// ParseSource parses "dice:10" or "lottery:6/49:Lotto of 3 May 2027".
func ParseSource(text string) (Source, error) {
	match := sourcePattern.FindStringSubmatch(list.NormalizeWhitespace(text))
	if match == nil {
		return Source{}, message.New("draw_source.syntax_invalid").With("Text", quoteText(text)).ToError()
	}
	if match[1] == "" {
		return NewLotterySource(parseDigits(match[2]), parseDigits(match[3]), match[4])
	}
	source := Source{Kind: SourceDice, NumberCount: parseDigits(match[1]), MaxNumber: dieFaceCount}
	return source, source.validateShape()
}

// parseDigits returns the value of digits, which a pattern has matched. It saturates on overflow.
func parseDigits(digits string) int {
	value, _ := strconv.Atoi(digits)
	return value
}

// NewLotterySource returns a lottery that draws ballCount of the balls 1 to maxNumber. name must contain its date.
func NewLotterySource(ballCount, maxNumber int, name string) (Source, error) {
	name = list.NormalizeWhitespace(name)
	date, err := findDate(name)
	if err != nil {
		return Source{}, err
	}
	source := Source{
		Kind: SourceLottery, NumberCount: ballCount, MaxNumber: maxNumber, Name: name, Date: date.Format(time.DateOnly),
	}
	return source, source.validateShape()
}

func (s Source) validateShape() error {
	_, dateErr := time.Parse(time.DateOnly, s.Date)
	isDice := s.Kind == SourceDice && s.MaxNumber == dieFaceCount && s.Name == "" && s.Date == ""
	isLottery := s.Kind == SourceLottery && s.Name != "" && dateErr == nil
	switch {
	case !isDice && !isLottery:
		return message.New("draw_source.kind_invalid").ToError()
	case s.NumberCount < 1 || s.NumberCount > maxNumberCount:
		return message.New("draw_source.count_out_of_range").With("Maximum", maxNumberCount).ToError()
	case isLottery && (s.MaxNumber < s.NumberCount || s.MaxNumber > maxBallNumber):
		return message.New("draw_source.maximum_out_of_range").
			With("Minimum", s.NumberCount).With("Maximum", maxBallNumber).ToError()
	}
	if outcomeCount := s.countOutcomes(); outcomeCount.Cmp(big.NewInt(MinOutcomeCount)) < 0 {
		return message.New("draw_source.too_few_outcomes").
			With("Count", outcomeCount.Int64()).With("Minimum", MinOutcomeCount).ToError()
	}
	return sourceNameValidator.validateText(s.Name)
}

// validateAt also rejects a lottery that was drawn before the day of lockTime, whose numbers are already known.
func (s Source) validateAt(lockTime time.Time) error {
	if err := s.validateShape(); err != nil {
		return err
	}
	if s.Kind == SourceLottery && s.Date < lockTime.Format(time.DateOnly) {
		return message.New("draw_source.date_past").With("Name", quoteText(s.Name)).ToError()
	}
	return nil
}

// ValidateDrawnBy returns an error for a lottery whose date has not yet begun in any time zone at now.
func (s Source) ValidateDrawnBy(now time.Time) error {
	const maxUTCOffset = 14 * time.Hour
	if s.Kind == SourceLottery && s.Date > now.UTC().Add(maxUTCOffset).Format(time.DateOnly) {
		return message.New("draw_source.date_future").With("Name", quoteText(s.Name)).ToError()
	}
	return nil
}

func (s Source) countOutcomes() *big.Int {
	if s.Kind == SourceLottery {
		return new(big.Int).Binomial(int64(s.MaxNumber), int64(s.NumberCount))
	}
	return new(big.Int).Exp(big.NewInt(int64(s.MaxNumber)), big.NewInt(int64(s.NumberCount)), nil)
}

// DescribeSource returns s for the audience and the receipt: "10 rolls of one die, in the order rolled".
func (s Source) DescribeSource() message.Message {
	if s.Kind == SourceLottery {
		return message.New("draw_source.lottery").
			With("Name", s.Name).With("Count", s.NumberCount).With("Maximum", s.MaxNumber)
	}
	return message.New("draw_source.dice").With("Count", s.NumberCount)
}

func isValueSeparator(r rune) bool { return strings.ContainsRune(" \t\r\n,;-–", r) }

// SplitNumbers returns the numbers of text, which may be incomplete, in the order typed.
// It returns an error for any character other than a digit or a separator.
func (s Source) SplitNumbers(text string) (numbers []int, err error) {
	for field := range strings.FieldsFuncSeq(width.Fold.String(text), isValueSeparator) {
		if index := strings.IndexFunc(field, func(r rune) bool { return r < '0' || r > '9' }); index >= 0 {
			character := fmt.Sprintf("%+q", fmt.Sprintf("%.1s", field[index:]))
			return nil, message.New("draw_source.character_invalid").With("Character", character).ToError()
		}
		if s.Kind == SourceLottery {
			numbers = append(numbers, parseDigits(field))
			continue
		}
		for _, digit := range field {
			numbers = append(numbers, int(digit-'0'))
		}
	}
	return numbers, nil
}

// ValidateNumber returns an error unless s can produce number.
func (s Source) ValidateNumber(number int) error {
	if number < 1 || number > s.MaxNumber {
		return message.New("draw_source.number_out_of_range").
			With("Number", strconv.Itoa(number)).With("Maximum", s.MaxNumber).ToError()
	}
	return nil
}

// ParseValue returns the only encoding of the outcome that text spells: its numbers, separated by single spaces.
func (s Source) ParseValue(text string) (string, error) {
	numbers, err := s.SplitNumbers(text)
	if err != nil {
		return "", err
	}
	if s.Kind == SourceLottery {
		slices.Sort(numbers)
	}
	fields := make([]string, len(numbers))
	for i, number := range numbers {
		fields[i] = strconv.Itoa(number)
		if err := s.ValidateNumber(number); err != nil {
			return "", err
		}
		if s.Kind == SourceLottery && i > 0 && number == numbers[i-1] {
			return "", message.New("draw_source.number_repeated").With("Number", fields[i]).ToError()
		}
	}
	if len(numbers) != s.NumberCount {
		return "", message.New("draw_source.count_differs").
			With("Actual", len(numbers)).With("Expected", s.NumberCount).ToError()
	}
	return strings.Join(fields, " "), nil
}
