package scene

import (
	"slices"

	"spinoff/game/message"
)

// MaxSlideRowCount is the number of table rows on one slide. It does not depend on the size of a display.
const MaxSlideRowCount = 8

// Slide is a chart, or one page of a table, that the presenter has sent to the audience.
type Slide struct {
	Title message.Message
	// Chart, if not nil, replaces Columns and Rows.
	Chart   Chart
	Columns []SlideColumn
	// Rows has at most MaxSlideRowCount elements, each with one cell for each of Columns.
	Rows [][]message.Message
	// HighlightedRowIndexes are indexes into Rows. SplitRows does not adjust them.
	HighlightedRowIndexes []int
	// Note may be empty. It stands below the table or, if that has no rows, in their place.
	Note message.Message
	// PageIndex is the position of the slide among the PageCount slides that were sent together.
	// A single slide keeps the values that its sender has set, so that the sender can turn the pages itself.
	PageIndex, PageCount int
}

// Chart is one of the chart types of the displays.
type Chart interface{ GetTitle() string }

// SlideColumn is the heading of a table's column. A numeric column is aligned to the right.
type SlideColumn struct {
	Title     message.Message
	IsNumeric bool
}

func (Slide) isContent() {}

// SplitRows returns copies of s that have all of s.Rows, at most MaxSlideRowCount each. It returns at least one.
func (s Slide) SplitRows() []Slide {
	if len(s.Rows) == 0 {
		return []Slide{s}
	}
	var slides []Slide
	for rows := range slices.Chunk(s.Rows, MaxSlideRowCount) {
		page := s
		page.Rows = rows
		slides = append(slides, page)
	}
	return slides
}
