package messagetest

import (
	"testing"

	"spinoff/game/message"
)

// failureRecorder is a testing.TB that records a failure instead of reporting it.
type failureRecorder struct {
	testing.TB
	hasFailed bool
}

func (r *failureRecorder) Error(...any)          { r.hasFailed = true }
func (r *failureRecorder) Errorf(string, ...any) { r.hasFailed = true }

func TestAssertLocalizedFailsOnLiteralsAndEmptyText(t *testing.T) {
	labelled := message.Labelled(message.Name("Ann"), message.New("format.number_invalid"))
	for _, testCase := range []struct {
		message         message.Message
		userTexts       []string
		expectedFailure bool
	}{
		{labelled, []string{"Ann"}, false},
		{labelled, nil, true},
		{message.Message{ID: "format.unknown"}, nil, true},
		{message.Message{}, nil, true},
	} {
		recorder := &failureRecorder{TB: t}
		AssertLocalized(recorder, testCase.message, testCase.userTexts...)
		if recorder.hasFailed != testCase.expectedFailure {
			t.Errorf("AssertLocalized(%q, %q): hasFailed = %t",
				testCase.message, testCase.userTexts, recorder.hasFailed)
		}
	}
}
