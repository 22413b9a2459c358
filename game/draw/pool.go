// Package draw makes random samples, raffles, shuffles and teams by one method that anyone can verify from a receipt.
// docs/receipts.md defines that method. Released receipts depend on it, so any change to what is hashed or drawn
// needs a new Version.
package draw

import (
	"math"
	"strconv"
	"sync"

	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/wheel"
)

// NoWinnerIndex is the index of a place for which no eligible entry was left.
const NoWinnerIndex = -1

const (
	// maxShareCount keeps sums of shares from overflowing.
	maxShareCount = 1_000_000_000_000_000_000
	// maxMixedTicketCount limits the tickets of a pool that also has entries, since each then needs memory.
	maxMixedTicketCount = 1_000_000
)

// Pool is what a draw draws from: entries, then numbered tickets. Either may be missing. It is immutable.
// Indexes count from 0. LockDraw shuffles the entries, so a Draw's indexes refer to its own pool.
type Pool struct {
	entries EntryTable
	tickets *Tickets
	// ticketConditions are the conditions that every ticket satisfies.
	ticketConditions ConditionSet
	// shareSize is the largest power of ten, up to one ticket, that divides every weight.
	shareSize Weight
	// entryShareCount is the total weight of entries in shares.
	entryShareCount int64
	persons         personGroups
	// source is nil unless the entries come from a list.
	source *listSource
	// slots holds each entry's slot in source.selection. It is nil until the entries are shuffled.
	slots []int32
}

type listSource struct {
	list      list.List
	selection list.Selection
	// getNameIndex indexes the slots of selection.
	getNameIndex func() *list.NameIndex
}

func (s *listSource) getIdentityKey(slot int) uint64 {
	return s.list.GetIdentityKey(s.selection.GetEntryID(wheel.Slot(slot)))
}

// NewTicketPool returns a pool in which each of tickets wins at most once.
func NewTicketPool(tickets *Tickets) *Pool { return &Pool{tickets: tickets, shareSize: oneTicket} }

// NewWeightedPool returns the entries of l that can win, with their weights rounded to six decimals.
// tickets may be nil; each has the weight 1.
func NewWeightedPool(l list.List, tickets *Tickets) (*Pool, error) {
	selection := l.SelectCandidates()
	return newListPool(l, selection, tickets, func(slot wheel.Slot) Weight {
		return Weight(math.Round(selection.Weight(slot) * float64(oneTicket)))
	})
}

// NewUnweightedPool returns the present entries of l with equal chances, for a shuffle or a split into teams.
func NewUnweightedPool(l list.List) (*Pool, error) {
	l.IdentityKeys = nil // Its receipt opens every entry, and nobody wins.
	return newListPool(l, l.SelectPresent(), nil, func(wheel.Slot) Weight { return oneTicket })
}

func newListPool(
	l list.List, selection list.Selection, tickets *Tickets, getWeight func(wheel.Slot) Weight,
) (*Pool, error) {
	entries := EntryTable{names: make([]string, selection.Len()), weights: make([]Weight, selection.Len())}
	for slot := range wheel.Slot(selection.Len()) {
		entries.names[slot] = selection.Label(slot)
		entries.weights[slot] = getWeight(slot)
		if tickets != nil && tickets.HasTicket(entries.names[slot]) {
			return nil, message.New("draw_errors.name_is_ticket").With("Name", quoteText(entries.names[slot])).ToError()
		}
	}
	pool, err := newEntryPool(entries, tickets)
	if err != nil {
		return nil, err
	}
	pool.source = &listSource{list: l, selection: selection, getNameIndex: sync.OnceValue(func() *list.NameIndex {
		return list.NewNameIndex(selection.Len(), func(slot int) string { return selection.Label(wheel.Slot(slot)) })
	})}
	return pool, nil
}

func newEntryPool(entries EntryTable, tickets *Tickets) (*Pool, error) {
	switch {
	case entries.Len() == 0:
		return nil, message.New("draw_errors.no_entries").ToError()
	case entries.Len() > list.MaxEntryCount:
		return nil, message.New("draw_errors.too_many_entries").With("Maximum", list.MaxEntryCount).ToError()
	case tickets != nil && tickets.Len() > maxMixedTicketCount:
		return nil, message.New("draw_errors.too_many_mixed_tickets").With("Maximum", maxMixedTicketCount).ToError()
	}
	pool := &Pool{entries: entries, tickets: tickets, shareSize: oneTicket}
	for index, weight := range entries.weights {
		if err := entries.validateEntry(index); err != nil {
			return nil, message.New("draw_errors.entry_invalid").With("Number", strconv.Itoa(index+1)).WrapError(err)
		}
		for weight%pool.shareSize != 0 {
			pool.shareSize /= 10
		}
	}
	for _, weight := range entries.weights {
		pool.entryShareCount += int64(weight / pool.shareSize)
		if pool.entryShareCount > maxShareCount {
			return nil, message.New("draw_errors.too_many_shares").ToError()
		}
	}
	return pool, nil
}

// Len returns the number of entries and tickets.
func (p *Pool) Len() int64 {
	if p.tickets == nil {
		return p.countEntries()
	}
	return p.countEntries() + p.tickets.Len()
}

func (p *Pool) countEntries() int64 { return int64(p.entries.Len()) }

// HasEntries reports whether the pool has entries, and not only tickets.
func (p *Pool) HasEntries() bool { return p.entries.Len() > 0 }

// GetTickets returns the pool's tickets, or nil.
func (p *Pool) GetTickets() *Tickets { return p.tickets }

// GetTicketIndex returns the index in GetTickets of index, and false if that is not a ticket.
func (p *Pool) GetTicketIndex(index int64) (ticketIndex int64, ok bool) {
	return index - p.countEntries(), index >= p.countEntries()
}

// GetName returns the name or ticket at index. It is empty for NoWinnerIndex, and for a sealed entry.
func (p *Pool) GetName(index int64) string {
	if ticketIndex, ok := p.GetTicketIndex(index); ok {
		return p.tickets.GetName(ticketIndex)
	}
	if index == NoWinnerIndex {
		return ""
	}
	return p.entries.names[index]
}

// GetEntryID returns the ID in its list of the entry at index, or 0 for a ticket and for NoWinnerIndex.
func (p *Pool) GetEntryID(index int64) list.EntryID {
	if index == NoWinnerIndex || index >= p.countEntries() {
		return 0
	}
	if p.slots != nil {
		index = int64(p.slots[index])
	}
	return p.source.selection.GetEntryID(wheel.Slot(index))
}

// CountRepeats returns the number of entries that have the name of an earlier one. The pool must come from a list.
func (p *Pool) CountRepeats() int { return p.source.getNameIndex().CountRepeats() }

func (p *Pool) getWeight(index int) Weight {
	if index < p.entries.Len() {
		return p.entries.weights[index]
	}
	return oneTicket
}

func (p *Pool) getConditions(index int) ConditionSet {
	if index < p.entries.Len() {
		return getCell(p.entries.conditions, index)
	}
	return p.ticketConditions
}

// DescribeSize returns the number of entries and tickets: "4,939 tickets".
func (p *Pool) DescribeSize() message.Message {
	switch {
	case p.tickets == nil:
		return p.describeEntryCount()
	case !p.HasEntries():
		return message.New("draw.ticket_count").With("Count", p.tickets.Len())
	}
	return message.New("draw.mixed_count").With("Entries", p.describeEntryCount()).With("Count", p.tickets.Len())
}

func (p *Pool) describeEntryCount() message.Message {
	switch {
	case p.shareSize != oneTicket:
		return message.New("draw.entry_count_weighted").With("Count", p.countEntries())
	case p.entryShareCount != p.countEntries():
		tickets := message.New("draw.ticket_count").With("Count", p.entryShareCount)
		return message.New("draw.entry_count_with_tickets").With("Count", p.countEntries()).With("Tickets", tickets)
	}
	return message.New("draw.entry_count").With("Count", p.countEntries())
}

// formatTickets returns the canonical text of the tickets, or "" if there are none.
func (p *Pool) formatTickets() string {
	if p.tickets == nil {
		return ""
	}
	return p.tickets.String()
}
