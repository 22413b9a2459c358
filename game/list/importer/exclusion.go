package importer

import (
	"strconv"

	"spinoff/game/message"
)

// Exclusion is a row that gave no entry that can win. There may be a million, so it holds no Message.
type Exclusion struct {
	RowNumber int
	// Text is the row's name or title, and never a contact detail. It may be empty.
	Text   string
	Reason ExclusionReason
}

// ExclusionReason is why a row was left out.
type ExclusionReason uint8

// The reasons. A row with ReasonDisabled, ReasonDrawn, ReasonZeroWeight or ReasonZeroStock is still an entry.
const (
	ReasonRuledLine ExclusionReason = iota
	ReasonAboveTable
	ReasonHeading
	ReasonRepeatedHeader
	ReasonTitle
	ReasonSummary
	ReasonFootnote
	ReasonNameMissing
	ReasonJoinTimeMissing
	ReasonRejoined
	ReasonGroupHeading
	ReasonHidden
	ReasonFiltered
	ReasonDisabled
	ReasonDrawn
	ReasonZeroWeight
	ReasonZeroStock
)

// exclusionMessages holds the variants of each reason's message. A variant that cannot occur is empty.
var exclusionMessages = [...]struct {
	// Each has the placeholder Row, and named also has Text.
	anonymous, named, allRows message.Message
}{
	ReasonRuledLine: {
		anonymous: message.New("importer.row_ruled_line"),
		allRows:   message.New("importer.row_ruled_line_all"),
	},
	ReasonAboveTable: {
		anonymous: message.New("importer.row_above_table"),
		named:     message.New("importer.row_above_table_named"),
		allRows:   message.New("importer.row_above_table_all"),
	},
	ReasonHeading: {
		anonymous: message.New("importer.row_heading"),
		named:     message.New("importer.row_heading_named"),
		allRows:   message.New("importer.row_heading_all"),
	},
	ReasonRepeatedHeader: {
		anonymous: message.New("importer.row_repeated_header"),
		named:     message.New("importer.row_repeated_header_named"),
		allRows:   message.New("importer.row_repeated_header_all"),
	},
	ReasonTitle: {
		anonymous: message.New("importer.row_title"),
		named:     message.New("importer.row_title_named"),
		allRows:   message.New("importer.row_title_all"),
	},
	ReasonSummary: {
		anonymous: message.New("importer.row_summary"),
		named:     message.New("importer.row_summary_named"),
		allRows:   message.New("importer.row_summary_all"),
	},
	ReasonFootnote: {
		anonymous: message.New("importer.row_footnote"),
		named:     message.New("importer.row_footnote_named"),
		allRows:   message.New("importer.row_footnote_all"),
	},
	ReasonNameMissing: {
		anonymous: message.New("importer.row_name_missing"),
		allRows:   message.New("importer.row_name_missing_all"),
	},
	ReasonJoinTimeMissing: {
		anonymous: message.New("importer.row_join_time_missing"),
		named:     message.New("importer.row_join_time_missing_named"),
		allRows:   message.New("importer.row_join_time_missing_all"),
	},
	ReasonRejoined: {
		anonymous: message.New("importer.row_rejoined"),
		named:     message.New("importer.row_rejoined_named"),
		allRows:   message.New("importer.row_rejoined_all"),
	},
	ReasonGroupHeading: {
		anonymous: message.New("importer.row_group_heading"),
		named:     message.New("importer.row_group_heading_named"),
		allRows:   message.New("importer.row_group_heading_all"),
	},
	ReasonHidden: {
		anonymous: message.New("importer.row_hidden"),
		named:     message.New("importer.row_hidden_named"),
		allRows:   message.New("importer.row_hidden_all"),
	},
	ReasonFiltered: {
		anonymous: message.New("importer.row_filtered"),
		named:     message.New("importer.row_filtered_named"),
		allRows:   message.New("importer.row_filtered_all"),
	},
	ReasonDrawn: {
		anonymous: message.New("importer.row_drawn"),
		named:     message.New("importer.row_drawn_named"),
	},
	ReasonDisabled: {
		anonymous: message.New("importer.row_disabled"),
		named:     message.New("importer.row_disabled_named"),
	},
	ReasonZeroWeight: {
		anonymous: message.New("importer.row_zero_weight"),
		named:     message.New("importer.row_zero_weight_named"),
	},
	ReasonZeroStock: {
		anonymous: message.New("importer.row_zero_stock"),
		named:     message.New("importer.row_zero_stock_named"),
	},
}

// GetNote returns the sentence that reports the row.
func (e Exclusion) GetNote() message.Message {
	variants := &exclusionMessages[e.Reason]
	if e.Text == "" {
		return variants.anonymous.With("Row", strconv.Itoa(e.RowNumber))
	}
	return variants.named.With("Row", strconv.Itoa(e.RowNumber)).With("Text", strconv.Quote(e.Text))
}

// newAllRowsExcludedError returns the error of a source without entries, which cites example.
func newAllRowsExcludedError(example Exclusion) error {
	explanation := exclusionMessages[example.Reason].allRows.With("Row", strconv.Itoa(example.RowNumber))
	return message.Labelled(message.FromError(errNoEntries), explanation).ToError()
}
