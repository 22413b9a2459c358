package store

import (
	"testing"

	"spinoff/game/message"
)

// saveOutcome stores a game with outcome, and returns it as loaded.
func saveOutcome(t *testing.T, s *Store, outcome Outcome) Game {
	assertNoError(t, s.RunTransaction(func(tx *Tx) {
		testLog{Kind: spinKind}.AppendEvent(tx, testEvent{}, Outcome{}).AppendEvent(tx, testEvent{}, outcome)
	}))
	return requireValue(s.ListNewestGames(Filter{}, 0, 1))[0]
}

func TestSummaryMessageIsStoredWithoutChangingReport(t *testing.T) {
	s := openStore(t, t.TempDir())
	summary := message.Labelled(message.Name("<Ann>"), message.Integer(1000))
	outcome := NewOutcome(true, summary, testSetup{Players: []string{"<Ann>"}})
	stored := saveOutcome(t, s, outcome)
	assertEqual(t, "Outcome", stored.Outcome, outcome)
	if stored.Summary != "<Ann>: 1,000" || !stored.GetSummaryMessage().Equal(summary) {
		t.Errorf("Summary = %q, GetSummaryMessage() = %#v", stored.Summary, stored.GetSummaryMessage())
	}
	var report string
	assertNoError(t, s.db.QueryRow("SELECT report FROM games").Scan(&report))
	assertEqual(t, "the report column", report, `{"Players":["<Ann>"]}`)
}

func TestSummaryMessageFallsBackToText(t *testing.T) {
	s := openStore(t, t.TempDir())
	for name, summaryJSON := range map[string][]byte{
		"no message":      nil,
		"an unknown ID":   []byte(`{"id":"later.summary"}`),
		"other wording":   EncodeJSON(message.Name("Bo")),
		"an invalid type": []byte(`{"id":7}`),
	} {
		outcome := Outcome{Summary: "Ann", Report: EncodeJSON(testEvent{5}), summaryJSON: string(summaryJSON)}
		stored := saveOutcome(t, s, outcome)
		if actual := stored.GetSummaryMessage(); !actual.Equal(message.Verbatim("Ann")) {
			t.Errorf("%s: GetSummaryMessage() = %#v", name, actual)
		}
	}
}
