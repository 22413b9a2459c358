package importer

import (
	"slices"
	"strconv"
	"sync"

	"spinoff/game/list"
	"spinoff/game/message"
)

// entryCollector accumulates a list and the rows that are excluded from it.
type entryCollector struct {
	list       list.List
	exclusions []Exclusion
	// identities holds the unhashed identity of each of the last entries, and spareIdentities the previous batch.
	identities, spareIdentities []string
	hashJobs                    sync.WaitGroup
}

func newEntryCollector(maxRowCount int) *entryCollector {
	capacity := min(maxRowCount, list.MaxEntryCount)
	return &entryCollector{list: list.List{
		Entries:  make([]list.Entry, 0, capacity),
		Statuses: make([]list.EntryStatus, 0, capacity),
	}}
}

func (c *entryCollector) addExclusion(rowNumber int, text string, reason ExclusionReason) {
	if len(c.exclusions) > list.MaxEntryCount {
		return
	}
	text, _ = cutAddress(text)
	if text != "" && !isReportable(text) {
		text = ""
	}
	c.exclusions = append(c.exclusions, Exclusion{RowNumber: rowNumber, Text: list.AbbreviateText(text), Reason: reason})
}

// addEntry appends entry with the next ID.
func (c *entryCollector) addEntry(rowNumber int, entry list.Entry, status list.EntryStatus) error {
	if len(c.list.Entries) == list.MaxEntryCount {
		return list.ErrTooManyEntries
	}
	if err := list.ValidateName(entry.Name); err != nil {
		return wrapRowError(rowNumber, err)
	}
	switch {
	case status&list.StatusAbsent != 0:
		c.addExclusion(rowNumber, entry.Name, ReasonDisabled)
	case status&list.StatusDrawn != 0:
		c.addExclusion(rowNumber, entry.Name, ReasonDrawn)
	case entry.Weight == 0:
		c.addExclusion(rowNumber, entry.Name, ReasonZeroWeight)
	}
	entry.ID = list.EntryID(len(c.list.Entries) + 1)
	c.list.Entries = append(c.list.Entries, entry)
	c.list.Statuses = append(c.list.Statuses, status)
	return nil
}

// addIdentity records the identity of the last entry. It must be called for every entry, or for none.
func (c *entryCollector) addIdentity(identity string) {
	const batchSize = 4096
	c.identities = append(c.identities, identity)
	if len(c.identities) == batchSize {
		c.hashIdentities()
	}
}

// hashIdentities appends the keys of c.identities to the list. They are valid once c.hashJobs is done.
// Hashing takes as long as the rest of a row, so it overlaps with reading the next batch.
func (c *entryCollector) hashIdentities() {
	if len(c.identities) == 0 {
		return
	}
	c.hashJobs.Wait()
	identities := c.identities
	c.identities = c.spareIdentities[:0]
	c.spareIdentities = identities
	start := len(c.list.IdentityKeys)
	keys := slices.Grow(c.list.IdentityKeys, cap(c.list.Entries)-start)[:start+len(identities)]
	c.list.IdentityKeys = keys
	c.hashJobs.Go(func() {
		for index, identity := range identities {
			keys[start+index] = list.HashIdentity(identity)
		}
	})
}

func wrapRowError(rowNumber int, cause error) error {
	return message.New("importer.row_invalid").With("Row", strconv.Itoa(rowNumber)).WrapError(cause)
}

// setEntries completes the result with the content of c and remarks.
func (r *reader) setEntries(c *entryCollector, remarks ...message.Message) error {
	c.hashIdentities()
	defer c.hashJobs.Wait()
	slices.SortStableFunc(c.exclusions, func(a, b Exclusion) int { return a.RowNumber - b.RowNumber })
	switch {
	case len(c.exclusions) > list.MaxEntryCount:
		return list.ErrTooManyEntries
	case len(c.list.Entries) == 0 && len(c.exclusions) > 0:
		return newAllRowsExcludedError(c.exclusions[len(c.exclusions)-1])
	case len(c.list.Entries) == 0:
		return errNoEntries
	}
	r.List = c.list
	r.Notes.Exclusions = c.exclusions
	r.Notes.Remarks = append(r.Notes.Remarks, remarks...)
	if repeats := r.List.DescribeRepeats(); !repeats.IsZero() {
		r.addRemark(repeats)
	}
	return nil
}

// maxExampleCount is the number of rows that a message enumerates.
const maxExampleCount = 10

// rowCounter counts rows, and keeps the numbers of the first maxExampleCount.
type rowCounter struct {
	examples []message.Message
	count    int
}

func (c *rowCounter) addRow(rowNumber int) {
	c.count++
	if c.count <= maxExampleCount {
		c.examples = append(c.examples, message.Verbatim(strconv.Itoa(rowNumber)))
	}
}

func (c *rowCounter) describeRows() message.Message {
	return message.ShortList(c.examples, maxExampleCount, c.count)
}
