package importer

import (
	"testing"

	"spinoff/game/message"
	"spinoff/game/message/messagetest"
)

func TestExclusionMessages(t *testing.T) {
	testCases := map[ExclusionReason]struct {
		predicate        string
		hasText, isEntry bool
	}{
		ReasonRuledLine:       {predicate: "is only a ruled line"},
		ReasonAboveTable:      {predicate: "is above the table", hasText: true},
		ReasonHeading:         {predicate: "is a heading", hasText: true},
		ReasonRepeatedHeader:  {predicate: "is a repeated header", hasText: true},
		ReasonTitle:           {predicate: "is a title", hasText: true},
		ReasonSummary:         {predicate: "is a total or summary, not a name", hasText: true},
		ReasonFootnote:        {predicate: "is a note under the table", hasText: true},
		ReasonNameMissing:     {predicate: "has no name"},
		ReasonJoinTimeMissing: {predicate: "has no time of joining", hasText: true},
		ReasonRejoined:        {predicate: "is the same person, listed again", hasText: true},
		ReasonGroupHeading:    {predicate: "is the heading of a group", hasText: true},
		ReasonHidden:          {predicate: "is hidden in the sheet", hasText: true},
		ReasonFiltered:        {predicate: "does not pass the filter", hasText: true},
		ReasonDrawn:           {predicate: "has been drawn", hasText: true, isEntry: true},
		ReasonDisabled:        {predicate: "is switched off", hasText: true, isEntry: true},
		ReasonZeroWeight:      {predicate: "has the weight 0", hasText: true, isEntry: true},
		ReasonZeroStock:       {predicate: "has the stock 0", hasText: true, isEntry: true},
	}
	if len(testCases) != len(exclusionMessages) {
		t.Errorf("len(testCases) = %d, expected %d", len(testCases), len(exclusionMessages))
	}
	assertMessage := func(actual message.Message, expected string) {
		t.Helper()
		if actual.String() != expected {
			t.Errorf("message = %q, expected %q", actual, expected)
		}
		messagetest.AssertLocalized(t, actual, `"Ann"`)
	}
	for reason, testCase := range testCases {
		row := Exclusion{RowNumber: 1234, Reason: reason}
		assertMessage(row.GetNote(), "Row 1234 left out: it "+testCase.predicate+".")
		if !testCase.isEntry {
			assertMessage(message.FromError(newAllRowsExcludedError(row)),
				"there are no entries in it: every row was left out, such as row 1234, which "+testCase.predicate)
		}
		if testCase.hasText {
			row.Text = "Ann"
			assertMessage(row.GetNote(), `Row 1234 left out: "Ann" `+testCase.predicate+".")
		}
	}
}
