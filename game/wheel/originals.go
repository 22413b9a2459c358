package wheel

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"spinoff/game/message"
)

// Cents is an amount on the dollar wheel, or a total of them.
type Cents int

// OneDollar is the best score, and the red slot.
const OneDollar Cents = 100

// Amounts are the dollar wheel's slots in the order they pass the pointer.
var Amounts = [20]Cents{100, 15, 80, 35, 60, 20, 40, 75, 55, 95, 50, 85, 30, 65, 10, 45, 70, 25, 90, 5}

// Dollar is the big wheel of the Showcase Showdown.
var Dollar = New(dollarLabels())

func dollarLabels() Labels {
	labels := make(Labels, len(Amounts))
	for s, amount := range Amounts {
		labels[s] = strconv.Itoa(int(amount))
	}
	return labels
}

// Prizes are the twelve spaces of the Sharp program.
var Prizes = Labels{
	"$ 500", "$ 650", "$ 600", "$ 800", "$ 750", "LOST TURN",
	"$ 900", "BONUS PRIZE", "$ 550", "$ 700", "$1,000", "BROKE",
}

// NewSteady makes a wheel that, at the original pace, steps evenly as the Sharp program does.
func NewSteady(entries Entries) *Wheel {
	w := New(entries)
	w.steady = true
	return w
}

// Slot returns the amount's place on the dollar wheel, or -1 if it has none.
func (c Cents) Slot() Slot { return Slot(slices.Index(Amounts[:], c)) }

// Green reports whether the amount is one of the two green slots beside the dollar.
func (c Cents) Green() bool { return c == 5 || c == 15 }

// Decimal writes the amount as the Prime's score table does: 0.65.
func (c Cents) Decimal() string { return fmt.Sprintf("%d.%02d", c/100, c%100) }

// String writes the amount as a host says it: 65¢ or $1.00.
func (c Cents) String() string {
	if c >= OneDollar {
		return "$" + c.Decimal()
	}
	return fmt.Sprintf("%d¢", int(c))
}

// Describe is String in the reader's locale.
func (c Cents) Describe() message.Message {
	if c >= OneDollar {
		return message.Dollars(c.DescribeDecimal())
	}
	return message.Cents(int(c))
}

// DescribeDecimal is Decimal in the reader's locale.
func (c Cents) DescribeDecimal() message.Message { return message.Decimal(float64(c)/100, 2) }

// ParseCents reads one landing of the dollar wheel, typed as 65, 65¢, 0.65 or $1.00.
func ParseCents(text string) (Cents, error) {
	typed := strings.TrimFunc(strings.TrimRight(strings.TrimSpace(text), "¢c"), func(r rune) bool {
		return r == '$' || unicode.IsSpace(r)
	})
	if amount, ok := spellings()[typed]; ok {
		return amount, nil
	}
	return 0, message.New("wheel.amount_invalid").With("Text", strconv.Quote(text)).ToError()
}

var spellings = sync.OnceValue(func() map[string]Cents {
	amounts := map[string]Cents{}
	for _, amount := range Amounts {
		for _, text := range []string{strconv.Itoa(int(amount)), amount.Decimal(), strings.TrimPrefix(amount.Decimal(), "0")} {
			amounts[text] = amount
		}
	}
	return amounts
})
