package wheel

import (
	"testing"

	"spinoff/game/message"
	"spinoff/game/message/messagetest"
)

func TestTheDollarWheelHasEveryAmountOnce(t *testing.T) {
	for amount := Cents(5); amount <= OneDollar; amount += 5 {
		slot := amount.Slot()
		if slot < 0 {
			t.Fatalf("%s is missing", amount)
		}
		besideDollar := Amounts[Dollar.Step(slot, 1)] == OneDollar || Amounts[Dollar.Step(slot, -1)] == OneDollar
		if amount.Green() != besideDollar {
			t.Errorf("%s: green is %t", amount, amount.Green())
		}
		for _, text := range []string{Dollar.Label(slot), amount.String(), amount.Decimal()} {
			if got, err := ParseCents(text); err != nil || got != amount {
				t.Errorf("%q reads as %d, %v", text, got, err)
			}
		}
	}
}

func TestParseCents(t *testing.T) {
	// An expected amount of 0 stands for an error.
	for text, expected := range map[string]Cents{
		"65c": 65, ".05": 5, "$0.40": 40, "": 0, "0": 0, "33": 0, "105": 0, "-5": 0, "five": 0,
	} {
		actual, err := ParseCents(text)
		if actual != expected || (err != nil) != (expected == 0) {
			t.Errorf("ParseCents(%q) = %d, %v, expected %d", text, actual, err, expected)
		}
		if err != nil {
			messagetest.AssertLocalized(t, message.FromError(err), text)
		}
	}
}
