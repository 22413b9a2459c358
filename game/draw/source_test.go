package draw

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/width"
	"pgregory.net/rapid"
)

func TestParseSource(t *testing.T) {
	lotto := func(name string) Source {
		return Source{Kind: SourceLottery, NumberCount: 6, MaxNumber: 49, Name: name, Date: "2027-05-03"}
	}
	assertEqual(t, "dice:10", must(ParseSource(" Dice: 10")), DefaultSource)
	for _, name := range []string{
		"Lotto of 3 May 2027", "Lotto, May 3rd, 2027", "Lotto 2027-05-03", "6 aus 49: 3.5.2027", "Lotto 3-May-2027 20:00",
		"Lotto of Monday the 3rd of May 2027",
	} {
		assertEqual(t, name, must(ParseSource("lottery:6/49:"+name)), lotto(name))
	}
	for text, expectedError := range map[string]string{
		"banana":                                 "is not a source",
		"dice:8":                                 "only 1,679,616 outcomes",
		"dice:0":                                 "from 1 to 20",
		"dice:21":                                "from 1 to 20",
		"lottery:6/45:Lotto of 3 May 2027":       "only 8,145,060 outcomes",
		"lottery:6/5:Lotto of 3 May 2027":        "highest number",
		"lottery:6/49":                           "the date of its draw",
		"lottery:6/49:Tonight's Lotto":           "the date of its draw",
		"lottery:6/49:Lotto of 31 April 2027":    "the date of its draw",
		"lottery:6/49:Lotto of 03/05/2027":       "more than one date",
		"lottery:6/49:3 May 2027 or 10 May 2027": "more than one date",
	} {
		assertErrorContains(t, getError(ParseSource(text)), expectedError)
	}
	assertEqual(t, "NumberCount", must(ParseSource("dice:9")).NumberCount, 9)
}

func TestLotteryBeforeTheDayOfTheLockIsRefused(t *testing.T) {
	rules := newWitnessedRules("Mug")
	rules.Source = must(ParseSource("lottery:6/49:Lotto of 30 April 2027"))
	assertErrorContains(t, rules.ValidateForPool(newRangePool("1-9")), "already known")
	rules.Source = must(ParseSource("lottery:6/49:Lotto of 1 May 2027"))
	assertEqual(t, "err on the same day", rules.ValidateForPool(newRangePool("1-9")), nil)
}

func TestInvalidPublicValuesAreRefused(t *testing.T) {
	lottery := must(ParseSource("lottery:6/49:Lotto of 3 May 2027"))
	for _, testCase := range []struct {
		source              Source
		text, expectedError string
	}{
		{DefaultSource, "", "needs 10 numbers, and has 0"},
		{DefaultSource, "4 1 6 6 2", "needs 10 numbers, and has 5"},
		{DefaultSource, testRolls + " 1", "and has 11"},
		{DefaultSource, "4166235127", "7 is not a number from 1 to 6"},
		{DefaultSource, "04166235126", "0 is not"},
		{DefaultSource, testRolls + " banana", `cannot contain "b"`},
		{DefaultSource, testRolls + "\u200b", `cannot contain "\u200b"`},
		{lottery, "1 2 3 4 5 5", "5 is given twice"},
		{lottery, "1 2 3 4 5 50", "50 is not a number from 1 to 49"},
		{lottery, "1 2 3 4 5 6 + 7", `cannot contain "+"`},
		{lottery, "1 2 3 4 5 99999999999999999999999", "is not a number"},
	} {
		assertErrorContains(t, getError(testCase.source.ParseValue(testCase.text)), testCase.expectedError)
	}
}

// The spellings include invisible characters and look-alikes, so each must be refused or give the same winners.
func TestAllAcceptedSpellingsOfAValueGiveOneResult(t *testing.T) {
	separators := []string{
		" ",
		",",
		", ",
		"-",
		";",
		"\t",
		"\n",
		"  ",
		"\u3000",
		"，",
		"\u200b",
		"\u00a0",
		" \u200d",
		" and ",
	}
	rapid.Check(t, func(property *rapid.T) {
		rules := newWitnessedRules("Bike", "Mug", "Mug")
		numbers := rapid.SliceOfN(rapid.IntRange(1, 6), 10, 10).Draw(property, "rolls")
		typedNumbers := numbers
		isLottery := rapid.Bool().Draw(property, "isLottery")
		if isLottery {
			rules.Source = must(ParseSource("lottery:6/49:Lotto of 3 May 2027"))
			typedNumbers = rapid.SliceOfNDistinct(rapid.IntRange(1, 49), 6, 6, rapid.ID).Draw(property, "balls")
			numbers = slices.Sorted(slices.Values(typedNumbers))
		}
		usedSeparators := separators[:rapid.IntRange(1, len(separators)).Draw(property, "separatorCount")]
		var spelling string
		for _, number := range typedNumbers {
			digits := strconv.Itoa(number)
			if isLottery && rapid.Bool().Draw(property, "hasLeadingZero") {
				digits = "0" + digits
			}
			if rapid.Bool().Draw(property, "isFullWidth") {
				digits = width.Widen.String(digits)
			}
			spelling += digits
			if isLottery || rapid.Bool().Draw(property, "hasSeparator") {
				spelling += rapid.SampledFrom(usedSeparators).Draw(property, "separator")
			}
		}
		drawWith := func(text string) (Outcome, error) {
			d := must(LockDraw(newRangePool("1-5000"), rules, newSeededRandom(1)))
			err := d.DrawWinners(t.Context(), text)
			return d.GetOutcome(), err
		}
		encoding := strings.Trim(fmt.Sprint(numbers), "[]")
		expected := must(drawWith(encoding))
		actual, err := drawWith(spelling)
		mayBeRefused := strings.ContainsAny(spelling, "\u200b\u00a0\u200da")
		if expected.PublicValue != encoding || err == nil && actual != expected || err != nil && !mayBeRefused {
			property.Fatalf("%q: outcome = %+v, err = %v, expected %+v", spelling, actual, err, expected)
		}
	})
}
