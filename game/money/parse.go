package money

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/width"

	"spinoff/game/message"
)

// MaxBid is the limit on a bid.
const MaxBid = 6 * MaxPrice

// DecimalSeparator is the character before the fraction of a number.
type DecimalSeparator string

// The decimal separators.
const (
	DecimalPoint DecimalSeparator = "."
	DecimalComma DecimalSeparator = ","
)

// Literal is an amount as it was written, before its decimal separator is known.
type Literal struct {
	Currency   Currency
	IsNegative bool
	// number has ASCII digits and the separators between them.
	number string
}

var (
	// getLiteralPattern matches a prefix, a number, the dash that stands for no cents in 12.-, and a suffix.
	getLiteralPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(\D*?)(\d(?:[\d.,' ]*\d)?)([.,:]-{1,2})?(\D*)$`)
	})
	// getIntegerPattern matches digits that are ungrouped, in threes, or grouped as in India: 1,29,999.
	getIntegerPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:\d+|[1-9]\d{0,2}(?:_\d{3})+|[1-9]\d?(?:_\d\d)+_\d{3})$`)
	})
)

// normalizeCharacter returns the ASCII form of a space, an apostrophe, a dash, or an Arabic or Devanagari digit.
func normalizeCharacter(r rune) rune {
	for _, zero := range "٠۰०" {
		if r >= zero && r <= zero+9 {
			return '0' + r - zero
		}
	}
	switch {
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Cf, r):
		return -1
	case strings.ContainsRune("’‘ʼ´`٬", r):
		return '\''
	case strings.ContainsRune("−–—", r):
		return '-'
	case r == '٫':
		return '.'
	}
	return r
}

// ParseLiteral splits text such as "$1,299.00" or "1.299,00 €". ok is false unless text is a number under some
// DecimalSeparator, with at most one currency.
func ParseLiteral(text string) (literal Literal, ok bool) {
	text = strings.TrimSpace(strings.Map(normalizeCharacter, width.Fold.String(text)))
	match := getLiteralPattern().FindStringSubmatch(text)
	if match == nil {
		return Literal{}, false
	}
	prefix, suffix := match[1], match[4]
	literal.number = match[2]
	// Accounts write a negative number in brackets.
	literal.IsNegative = strings.Contains(prefix+suffix, "-") ||
		strings.Contains(prefix, "(") && strings.Contains(suffix, ")")
	if literal.IsNegative {
		signRemover := strings.NewReplacer("-", "", "(", "", ")", "")
		prefix, suffix = signRemover.Replace(prefix), signRemover.Replace(suffix)
	}
	// The point of $.99 belongs to the number, and that of Rs.99 to the symbol.
	if symbol, hasPoint := strings.CutSuffix(prefix, "."); hasPoint && NewCurrency(symbol).Prefix == symbol {
		prefix, literal.number = symbol, "0."+literal.number
	}
	literal.Currency, ok = parseCurrency(prefix, suffix)
	return literal, ok && (literal.IsValid(DecimalPoint) || literal.IsValid(DecimalComma))
}

// parseCurrency returns the currency of the text around a number. Of "$5 USD", it keeps the prefix.
func parseCurrency(prefix, suffix string) (parsed Currency, ok bool) {
	before, after := strings.TrimSpace(prefix), strings.TrimSpace(suffix)
	switch {
	case before != "" && !IsSymbol(before), after != "" && !IsSymbol(after):
		return Currency{}, false
	case before != "":
		parsed = NewCurrency(before)
		return parsed, parsed.IsCompatible(Currency{Suffix: after})
	case after != "" && suffix[0] == ' ':
		return Currency{Suffix: " " + after}, true
	}
	return Currency{Suffix: after}, true
}

// splitNumber returns the digits before and after separator. ok is false if the grouping is invalid.
func (l Literal) splitNumber(separator DecimalSeparator) (integer, fraction string, ok bool) {
	integer, fraction, _ = strings.Cut(l.number, string(separator))
	if index := strings.IndexAny(integer, ".,' "); index >= 0 {
		integer = strings.ReplaceAll(integer, integer[index:index+1], "_")
	}
	ok = getIntegerPattern().MatchString(integer) && !strings.ContainsAny(fraction, ".,' ")
	return strings.ReplaceAll(integer, "_", ""), fraction, ok
}

// IsValid reports whether l is a number if separator is the decimal one. 1.299 is valid with either.
func (l Literal) IsValid(separator DecimalSeparator) bool {
	_, _, ok := l.splitNumber(separator)
	return ok
}

// FindGroupingReading returns the DecimalSeparator under which the only separator of a number such as 1.299 or 1,299
// groups thousands. isAmbiguous is false for any other number.
func (l Literal) FindGroupingReading() (separator DecimalSeparator, isAmbiguous bool) {
	isAmbiguous = l.IsValid(DecimalPoint) && l.IsValid(DecimalComma) && strings.ContainsAny(l.number, ".,")
	if strings.Contains(l.number, ".") {
		return DecimalComma, isAmbiguous
	}
	return DecimalPoint, isAmbiguous
}

// RoundAmount returns the magnitude of l, rounded half up and capped at MaxBid+1. It uses preferred as the decimal
// separator if l is valid with it, and otherwise the other one.
func (l Literal) RoundAmount(preferred DecimalSeparator) (amount Amount, isWhole bool) {
	for _, separator := range []DecimalSeparator{preferred, DecimalPoint, DecimalComma} {
		integer, fraction, ok := l.splitNumber(separator)
		if !ok {
			continue
		}
		value, _ := strconv.ParseInt(integer, 10, 64) // An overflow gives the maximum.
		amount = min(Amount(value), MaxBid+1)
		if fraction >= "5" && amount <= MaxBid {
			amount++
		}
		return amount, strings.Trim(fraction, "0") == ""
	}
	return 0, false
}

// ParseBid parses a whole amount in [1, MaxBid], with an optional currency symbol and thousands separators of any
// convention. Its errors are short enough for a one-line display.
func ParseBid(text string) (Amount, error) {
	if strings.TrimSpace(text) == "" {
		return 0, message.New("format.number_missing").ToError()
	}
	literal, ok := ParseLiteral(text)
	if !ok {
		return 0, message.New("format.number_invalid").ToError()
	}
	separator, _ := literal.FindGroupingReading()
	amount, isWhole := literal.RoundAmount(separator)
	switch {
	case !isWhole:
		return 0, message.New("format.number_not_whole").ToError()
	case literal.IsNegative || amount < 1:
		return 0, message.New("format.number_too_small").With("Minimum", 1).ToError()
	case amount > MaxBid:
		return 0, message.New("format.number_too_large").With("Maximum", int64(MaxBid)).ToError()
	}
	return amount, nil
}
