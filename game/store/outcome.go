package store

import (
	"bytes"
	"encoding/json"

	"spinoff/game/message"
)

// Outcome is the state of a game. It is written with each event, so that the history is readable without the rules.
type Outcome struct {
	IsFinished bool
	// Summary is in English. GetSummaryMessage returns it for display.
	Summary string
	// Report is a JSON object of the fields that scripts get.
	Report json.RawMessage
	// summaryJSON is the encoded message of Summary, or "". It is decoded on demand.
	summaryJSON string
}

// NewOutcome returns the Outcome with summary and report, which must be a struct with at least one encoded field.
func NewOutcome[T any](isFinished bool, summary message.Message, report T) Outcome {
	outcome := Outcome{IsFinished: isFinished, Summary: summary.String(), Report: EncodeJSON(report)}
	if !summary.Equal(message.Verbatim(outcome.Summary)) {
		outcome.summaryJSON = string(EncodeJSON(summary))
	}
	return outcome
}

// GetSummaryMessage returns Summary as a message. It is the verbatim text if no valid message was stored.
func (o Outcome) GetSummaryMessage() message.Message {
	var stored message.Message
	if o.summaryJSON == "" || json.Unmarshal([]byte(o.summaryJSON), &stored) != nil {
		return message.Verbatim(o.Summary)
	}
	return RestoreMessage(stored, o.Summary)
}

// RestoreMessage returns stored if it formats to english, the text that was saved beside it, and otherwise that text.
// The fallback covers rows that have no message, and messages whose ID or wording this version lacks.
func RestoreMessage(stored message.Message, english string) message.Message {
	if stored.String() == english {
		return stored
	}
	return message.Verbatim(english)
}

// DecodeReport returns the fields of Report.
func (o Outcome) DecodeReport[T any]() (report T, err error) {
	err = json.Unmarshal(o.Report, &report)
	return report, err
}

// EncodeJSON encodes fields as JSON without escaping HTML. It uses the v1 semantics, which define the stored bytes.
func EncodeJSON[T any](fields T) json.RawMessage {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(fields); err != nil {
		panic(err) // Only a type that JSON cannot represent fails.
	}
	return bytes.TrimSpace(buffer.Bytes())
}
