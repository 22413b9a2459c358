package draw

import (
	"iter"

	"spinoff/game/list"
	"spinoff/game/message"
)

// OncePer is the unit that can win only once.
type OncePer string

// The units.
const (
	// OncePerName treats entries with the same name as one person. It is the default: that costs a namesake only
	// the chance of a later prize, while a second win cannot be undone.
	OncePerName OncePer = "name"
	// OncePerPerson treats entries as one person if they have the same name and the same identity key.
	// Version 1 does not have it.
	OncePerPerson OncePer = "person"
	// OncePerRow treats every entry as a different person, as shuffles and teams must.
	OncePerRow OncePer = "row"
	// OncePerTicket lets one person win again. Each win uses up one ticket.
	OncePerTicket OncePer = "ticket"
)

// GetDefaultOncePer returns OncePerPerson if p's list has namesakes and identity keys, and otherwise OncePerName.
func (p *Pool) GetDefaultOncePer() OncePer {
	if p.source != nil && p.source.list.IdentityKeys != nil && p.CountRepeats() > 0 {
		return OncePerPerson
	}
	return OncePerName
}

// DescribeRule returns o as a sentence.
func (o OncePer) DescribeRule() message.Message {
	switch o {
	case OncePerPerson:
		return message.New("draw.once_per_person")
	case OncePerRow:
		return message.New("draw.once_per_row")
	case OncePerTicket:
		return message.New("draw.once_per_ticket")
	default:
		return message.New("draw.once_per_name")
	}
}

// personGroups links the entries of each person. Any index beyond its slices is a person with one entry.
type personGroups struct {
	// firstIndexes holds the lowest index of each entry's person, and nextIndexes the next higher one or 0.
	firstIndexes, nextIndexes []int32
}

// newPersonGroups groups the entries that have the same number, other than 0. No number may exceed entryCount.
func newPersonGroups(numbers []int32, entryCount int) personGroups {
	if len(numbers) == 0 {
		return personGroups{}
	}
	groups := personGroups{firstIndexes: make([]int32, len(numbers)), nextIndexes: make([]int32, len(numbers))}
	// lastPositions holds 1 plus the last index with each number.
	lastPositions := make([]int32, entryCount+1)
	for index, number := range numbers {
		groups.firstIndexes[index] = int32(index)
		if lastIndex := lastPositions[number] - 1; number != 0 && lastIndex >= 0 {
			groups.firstIndexes[index] = groups.firstIndexes[lastIndex]
			groups.nextIndexes[lastIndex] = int32(index)
		}
		lastPositions[number] = int32(index + 1)
	}
	return groups
}

func (g personGroups) getFirstIndex(index int) int {
	if index < len(g.firstIndexes) {
		return int(g.firstIndexes[index])
	}
	return index
}

// iterateIndexes yields every index of the person at index, in ascending order.
func (g personGroups) iterateIndexes(index int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for current := g.getFirstIndex(index); yield(current) && getCell(g.nextIndexes, current) != 0; {
			current = int(g.nextIndexes[current])
		}
	}
}

// listNumbers returns the column Entry.Person, in which a person's number is its lowest index plus 1.
func (g personGroups) listNumbers() (numbers []int32) {
	for index, firstIndex := range g.firstIndexes {
		if g.nextIndexes[firstIndex] != 0 {
			numbers = appendCell(numbers, index, firstIndex+1)
		}
	}
	return numbers
}

// ListPersonEntryIDs returns the ID of every entry of the person at index. It is empty for a ticket.
func (p *Pool) ListPersonEntryIDs(index int64) (ids []list.EntryID) {
	if p.GetEntryID(index) == 0 {
		return nil
	}
	for entryIndex := range p.persons.iterateIndexes(int(index)) {
		ids = append(ids, p.GetEntryID(int64(entryIndex)))
	}
	return ids
}

// numberNamesakes returns equal numbers for the rows of names that have the same name and the same getKey.
// It returns nil if no name is repeated.
func numberNamesakes(names *list.NameIndex, rowCount int, getKey func(row int) uint64) []int32 {
	if names.CountRepeats() == 0 {
		return nil
	}
	type personKey struct {
		firstRow int
		key      uint64
	}
	numbers := make([]int32, rowCount)
	// otherNumbers holds the persons whose key differs from that of their first namesake.
	otherNumbers := map[personKey]int32{}
	for row := range numbers {
		person := personKey{names.GetFirstRow(row), getKey(row)}
		if person.key == getKey(person.firstRow) {
			numbers[row] = int32(person.firstRow + 1)
			continue
		}
		if otherNumbers[person] == 0 {
			otherNumbers[person] = int32(row + 1)
		}
		numbers[row] = otherNumbers[person]
	}
	return numbers
}

func getZeroKey(int) uint64 { return 0 }

// groupPersons sets the persons of p, which must not be shuffled, from its list.
func (p *Pool) groupPersons(oncePer OncePer) {
	if p.source == nil || oncePer == OncePerRow {
		return
	}
	getKey := getZeroKey
	if oncePer != OncePerName {
		getKey = p.source.getIdentityKey
	}
	p.setPersons(numberNamesakes(p.source.getNameIndex(), p.entries.Len(), getKey))
}

// identifyNamesakes sets the identity of each entry of p, which must not be shuffled, that has a namesake with another.
func (p *Pool) identifyNamesakes() {
	if p.source == nil || p.source.list.IdentityKeys == nil || p.CountRepeats() == 0 {
		return
	}
	names := p.source.getNameIndex()
	identities := make([]IdentityKey, p.entries.Len())
	// isAmbiguous is indexed by the first slot with a name.
	isAmbiguous := make([]bool, len(identities))
	for slot := range identities {
		identities[slot] = IdentityKey(p.source.getIdentityKey(slot))
		firstSlot := names.GetFirstRow(slot)
		isAmbiguous[firstSlot] = isAmbiguous[firstSlot] || identities[slot] != identities[firstSlot]
	}
	for slot, identity := range identities {
		if isAmbiguous[names.GetFirstRow(slot)] {
			p.entries.identities = appendCell(p.entries.identities, slot, identity)
		}
	}
}

// HasIdentity reports whether the entry at index is told apart from a namesake by its ID.
func (p *Pool) HasIdentity(index int64) bool {
	return index != NoWinnerIndex && getCell(p.entries.identities, int(index)) != 0
}

// setPersons groups the entries by numbers, and renumbers them so that the numbers disclose no earlier order.
func (p *Pool) setPersons(numbers []int32) {
	p.persons = newPersonGroups(numbers, p.entries.Len())
	p.entries.persons = p.persons.listNumbers()
}

// groupVersion1Persons groups the entries by name, which version 1 implies instead of recording it.
func (p *Pool) groupVersion1Persons(oncePer OncePer) {
	if oncePer != OncePerRow {
		names := p.entries.names
		nameIndex := list.NewNameIndex(len(names), func(row int) string { return names[row] })
		p.persons = newPersonGroups(numberNamesakes(nameIndex, len(names), getZeroKey), len(names))
	}
}

// hasValidPersons reports whether the person numbers of t agree with oncePer and with the names that are open.
func (t *EntryTable) hasValidPersons(oncePer OncePer) bool {
	for _, number := range t.persons {
		if number < 0 || int(number) > t.Len() || number != 0 && oncePer == OncePerRow {
			return false
		}
	}
	if t.persons == nil && oncePer != OncePerName {
		return true
	}
	var openIndexes []int32
	for index := range t.Len() {
		if !t.isSealed(index) {
			openIndexes = append(openIndexes, int32(index))
		}
	}
	names := list.NewNameIndex(len(openIndexes), func(row int) string { return t.names[openIndexes[row]] })
	firstRowsByNumber := map[int32]int{}
	for row, index := range openIndexes {
		number := getCell(t.persons, int(index))
		firstRow := names.GetFirstRow(row)
		isSeparateFromNamesake := number == 0 || number != getCell(t.persons, int(openIndexes[firstRow]))
		if oncePer == OncePerName && firstRow != row && isSeparateFromNamesake {
			return false
		}
		if expectedRow, ok := firstRowsByNumber[number]; ok && expectedRow != firstRow {
			return false
		}
		if number != 0 {
			firstRowsByNumber[number] = firstRow
		}
	}
	return true
}
