package importer

import (
	"strings"

	"spinoff/game/list"
)

// canReadPlainRows reports whether rows can consist of nothing but a name, a weight and an ID.
func (b *listBuilder) canReadPlainRows() bool {
	t := b.table
	c := b.indexes
	return len(c.names) == 1 && len(c.kept)+len(c.conditions)+len(c.statuses) == 0 &&
		max(c.color, c.enabled, c.drawn, c.joinTime, c.stock) == noIndex && b.format == nameFormat{} &&
		!t.isSheet && !t.hasPossibleCounts && !b.hasGroupLabels && b.options.HasGroupHeadings != ToggleYes &&
		(!t.isSingleColumn || c.weight == noIndex || t.hasCountColumn())
}

// readPlainRow is a fast path of readRow, for a row to which none of its rules can apply: the name starts with a
// letter and has no marker, count, address or summary word, and any weight is an integer.
// ok is false for any other row.
func (b *listBuilder) readPlainRow(current *row) (ok bool, err error) {
	t := b.table
	name := current.getCell(b.indexes.names[0])
	if name == "" || !isASCIILetter(name[0]) || current.number <= t.startNumber || len(b.pending) > 0 ||
		t.isListOutput && strings.HasSuffix(name, listOutputStockSuffix) ||
		!hasPlainEnding(name) || b.summaryWords.mayContainOuterWord(name) ||
		strings.IndexByte(name, '\'') >= 0 || strings.IndexByte(name, '@') >= 0 || name == "N/A" {
		return false, nil
	}
	weight := 1.0
	if t.isSingleColumn {
		if len(current.cells) > 1 || strings.EqualFold(name, b.header.getCell(0)) {
			return false, nil
		}
	} else {
		// A row with a weight is neither a header nor a lone cell.
		weight, ok = parseInteger(current.getCell(b.indexes.weight))
		if !ok || len(current.cells) != len(b.header.cells) || b.indexes.weight == b.indexes.names[0] {
			return false, nil
		}
		b.addToGroup(current, weight)
	}
	err = b.addEntry(current.number, list.Entry{Name: name, Weight: weight}, list.StatusActive)
	if t.indexes.id != noIndex {
		b.addIdentity(current.getCell(b.indexes.id))
	}
	return true, err
}

// hasPlainEnding reports whether name ends in an ASCII letter, or in digits that follow one other than x.
func hasPlainEnding(name string) bool {
	end := len(name) - 1
	for end > 0 && isDigit(name[end]) {
		end--
	}
	if end < len(name)-1 && end > 0 && name[end] == ' ' {
		end--
	}
	return isASCIILetter(name[end]) && (end == len(name)-1 || name[end] != 'x') && !strings.HasPrefix(name, "Err:")
}
