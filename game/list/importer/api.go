// Package importer reads files and pasted text into lists.
//
// OpenFile and ParseText return a Source, and Source.ReadList(ctx, Options) reads it, any number of times, in stages:
//
//	bytes    source.go                           the file format
//	text     text.go                             the encoding and the line ends
//	grid     grid.go, lines.go, xlsx.go, ods.go  rows of cells
//	table    layout.go, columns.go, weights.go   the header, and the meaning of each column
//	entries  entries.go                          an entry or an Exclusion for each row
//
// The words that the stages recognise are in vocabulary.toml. A stage that finds evidence of a second reading
// continues with the likelier one and adds a Question, unless Options already holds the answer.
package importer

import (
	"spinoff/game/list"
	"spinoff/game/message"
)

// Toggle is a yes-or-no option that can be unset.
type Toggle uint8

// The values of a Toggle.
const (
	ToggleUnset Toggle = iota
	ToggleYes
	ToggleNo
)

// NewToggle returns ToggleYes or ToggleNo.
func NewToggle(isYes bool) Toggle {
	if isYes {
		return ToggleYes
	}
	return ToggleNo
}

// ColumnRef selects a column. It is comparable, and its zero value is unset.
type ColumnRef struct {
	// number counts from 1. It is 0 if selector is set, and -1 for NoColumn.
	number int
	// selector is a heading or a number, as typed.
	selector string
}

// NoColumn is the explicit choice of no weight column, no stock column or no ID column.
var NoColumn = ColumnRef{number: -1}

// NewColumnRef returns a reference to the column at index in Result.Columns.
func NewColumnRef(index int) ColumnRef { return ColumnRef{number: index + 1} }

// ParseColumnRef returns a reference to the column whose heading, or number from 1, is selector.
// An empty selector gives the zero value.
func ParseColumnRef(selector string) ColumnRef { return ColumnRef{selector: selector} }

// Options holds the user's explicit choices. The zero value of each field lets ReadList guess.
// Columns and Conditions are valid for one Sheet, Encoding, SplitsLines and IsLiteral, and Conditions for one
// HasHeader: reset them when one of those changes.
type Options struct {
	// Sheet is one of Result.SheetNames.
	Sheet string
	// Encoding is a WHATWG label, such as one of CommonEncodings.
	Encoding string
	// HasHeader is whether the first row of the table, or of a single column, holds headings.
	HasHeader Toggle
	// NameColumns are joined into one name, unless StacksNameColumns is ToggleYes.
	NameColumns []ColumnRef
	// StacksNameColumns reads each of NameColumns as a list of its own, one after another. With ToggleYes and no
	// NameColumns, it reads every column that could hold names.
	StacksNameColumns Toggle
	// WeightColumn and IDColumn may be NoColumn. IDColumn gives List.IdentityKeys.
	WeightColumn, IDColumn ColumnRef
	// StockColumn gives List.Stocks, and may be NoColumn. If it equals WeightColumn, the chances follow the stock left.
	StockColumn ColumnRef
	// KeptColumns become List.Attributes.
	KeptColumns []ColumnRef
	// Conditions exclude each row that fails any of them. They refer to a column by Column.Name.
	Conditions []list.Condition
	// IgnoresStatus answers QuestionStatus with no condition.
	IgnoresStatus bool
	// IncludesHiddenRows is whether the hidden rows of a sheet are read.
	IncludesHiddenRows Toggle
	// HasGroupHeadings is whether a table's rows that hold nothing but a name are headings. If it is unset, only rows
	// such as "Class 7A" are.
	HasGroupHeadings Toggle
	// SplitsLines is whether lines such as "Ann, Bo, Cy" hold several names each.
	SplitsLines Toggle
	// IsLiteral reads text as one entry a line, and keeps bullets, numbering, counts and titles as they are typed.
	IsLiteral bool
}

// Result is a Source as read under some Options.
type Result struct {
	// List is empty if ReadList returned an error. Entry IDs are index + 1. DecodePictures adds the pictures.
	List list.List
	// Title is a name for the list. It is empty for pasted text that has no title line.
	Title string
	Notes Notes
	// Options are the effective options: the explicit choices, and the likely answer in each other field that applies
	// to the source. Its column references equal a Column.Ref or NoColumn.
	Options Options
	// Questions are the open questions. List must not be used until the user has seen it, unless there are none.
	Questions []Question

	// SheetNames lists the visible sheets that hold anything. It is empty unless the source is a workbook.
	SheetNames []string
	// IsLegacyEncoding is true for text that is not Unicode. Options.Encoding then names the encoding, if it is known.
	IsLegacyEncoding bool
	// IsTable is false for a single column. Its last element of Columns stands for counts such as "x3" in the names.
	IsTable bool
	// Columns is empty for a .wheel file, and if the text could not be decoded.
	Columns []Column
	// HasHiddenRows is whether Options.IncludesHiddenRows applies.
	HasHiddenRows bool

	embeddedPictures embeddedPictures
}

// CommonEncodings lists the values of Options.Encoding that a preview offers.
var CommonEncodings = []string{
	"utf-8", "windows-1252", "windows-1250", "windows-1251", "windows-1253", "windows-1254", "windows-1255",
	"windows-1256", "windows-1257", "macintosh", "koi8-r", "gbk", "big5", "shift_jis", "euc-jp", "euc-kr",
	"utf-16le", "utf-16be",
}

// Column is a column of the source.
type Column struct {
	Ref ColumnRef
	// Name is the heading, or "Column 2" in every locale if the heading is empty or repeats an earlier one.
	// It names the column in a list.Condition and as a list.Attribute.
	Name string
	// Label is Name for display.
	Label message.Message
	// ListValues returns the column's first 100 distinct values, in order of appearance. It may scan every row.
	// Like a list.Condition, it ignores letter case.
	ListValues func() []string
}

// Question is evidence that the source has a second reading.
type Question struct {
	Kind QuestionKind
	// Text states the evidence, as a clause with no capital and no full stop.
	Text message.Message
}

// QuestionKind identifies the option that answers a Question.
type QuestionKind uint8

// The kinds, each with the fields of Options that answer it.
const (
	QuestionEncoding      QuestionKind = iota // Encoding
	QuestionSheet                             // Sheet
	QuestionSplit                             // SplitsLines
	QuestionNames                             // NameColumns, or StacksNameColumns = ToggleYes
	QuestionHeader                            // HasHeader
	QuestionWeights                           // WeightColumn
	QuestionGroupHeadings                     // HasGroupHeadings
	QuestionHiddenRows                        // IncludesHiddenRows
	QuestionStatus                            // Conditions on that column, or IgnoresStatus
)

// GetFlag returns the command-line flag that answers a question of kind k.
func (k QuestionKind) GetFlag() string {
	return [...]string{
		QuestionEncoding:      "--encoding",
		QuestionSheet:         "--sheet",
		QuestionSplit:         "--split-lines",
		QuestionNames:         "--name-column",
		QuestionHeader:        "--header",
		QuestionWeights:       "--weight-column",
		QuestionGroupHeadings: "--group-headings",
		QuestionHiddenRows:    "--hidden-rows",
		QuestionStatus:        "--where",
	}[k]
}

// Notes reports how a source was read. It holds no reference to the source or the list.
type Notes struct {
	// Remarks name the columns that were used, the repeated names, and every other assumption.
	Remarks []message.Message
	// Exclusions are the rows that gave no entry that can win, in order.
	Exclusions []Exclusion
}

// CountNotes returns the number of remarks and exclusions.
func (n Notes) CountNotes() int { return len(n.Remarks) + len(n.Exclusions) }

// GetNote returns the note at index, which is in [0, CountNotes). The remarks come first.
func (n Notes) GetNote(index int) message.Message {
	if index < len(n.Remarks) {
		return n.Remarks[index]
	}
	return n.Exclusions[index-len(n.Remarks)].GetNote()
}
