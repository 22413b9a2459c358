package draw

import (
	"encoding/json/v2"
	"iter"
	"math/bits"
	"slices"
	"strconv"

	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/wheel"
)

// MaxConditionCount limits the distinct conditions of a draw's prizes.
const MaxConditionCount = 64

// conditionNumber is a position in Rules.ListConditions, counted from 1, or noCondition.
type conditionNumber int

const noCondition conditionNumber = 0

// ConditionSet has the bit n-1 set for each condition number n that an entry satisfies.
// In JSON it is the numbers in ascending order.
type ConditionSet uint64

func (s ConditionSet) hasCondition(number conditionNumber) bool {
	return number == noCondition || s>>(number-1)&1 != 0
}

func (s ConditionSet) iterateNumbers() iter.Seq[conditionNumber] {
	return func(yield func(conditionNumber) bool) {
		for rest := uint64(s); rest != 0 && yield(conditionNumber(bits.TrailingZeros64(rest)+1)); {
			rest &= rest - 1
		}
	}
}

func (s ConditionSet) appendJSON(buffer []byte) []byte {
	buffer = append(buffer, '[')
	start := len(buffer)
	for number := range s.iterateNumbers() {
		if len(buffer) > start {
			buffer = append(buffer, ',')
		}
		buffer = strconv.AppendInt(buffer, int64(number), 10)
	}
	return append(buffer, ']')
}

// MarshalJSON implements json.Marshaler.
func (s ConditionSet) MarshalJSON() ([]byte, error) { return s.appendJSON(nil), nil }

// UnmarshalJSON implements json.Unmarshaler.
func (s *ConditionSet) UnmarshalJSON(data []byte) error {
	var numbers []int
	isValid := json.Unmarshal(data, &numbers) == nil
	*s = 0
	for _, number := range numbers {
		isValid = isValid && number > bits.Len64(uint64(*s)) && number <= MaxConditionCount
		if isValid {
			*s |= 1 << (number - 1)
		}
	}
	if !isValid {
		return message.New("receipt_errors.conditions_invalid").With("Maximum", MaxConditionCount).ToError()
	}
	return nil
}

// ListConditions returns the distinct conditions of r's prizes, in order of first use.
// It stops after MaxConditionCount+1.
func (r Rules) ListConditions() (conditions []list.Condition) {
	for _, prize := range r.Prizes {
		if !prize.Condition.IsZero() && len(conditions) <= MaxConditionCount &&
			!slices.Contains(conditions, prize.Condition) {
			conditions = append(conditions, prize.Condition)
		}
	}
	return conditions
}

// findConditionNumber returns noCondition unless condition is one of conditions.
func findConditionNumber(conditions []list.Condition, condition list.Condition) conditionNumber {
	return conditionNumber(slices.Index(conditions, condition) + 1)
}

// evaluateConditions sets the conditions of p's entries from the kept columns of its list.
// A numbered ticket counts as an entry whose columns are all empty.
func (p *Pool) evaluateConditions(conditions []list.Condition) error {
	if len(conditions) == 0 {
		return nil
	}
	if p.source == nil {
		return message.New("draw_errors.condition_without_list").With("Condition", conditions[0].String()).ToError()
	}
	p.entries.conditions = make([]ConditionSet, p.entries.Len())
	for bitIndex, condition := range conditions {
		attributeIndex, ok := p.source.list.FindAttribute(condition.Column)
		if !ok {
			return newUnknownColumnError(p.source.list, condition)
		}
		attribute := p.source.list.Attributes[attributeIndex]
		for slot := range wheel.Slot(p.entries.Len()) {
			if condition.Matches(attribute.GetValue(p.source.selection.GetEntryID(slot))) {
				p.entries.conditions[slot] |= 1 << bitIndex
			}
		}
		if p.tickets != nil && condition.Matches("") {
			p.ticketConditions |= 1 << bitIndex
		}
		if !condition.IsNegated {
			continue
		}
		// A misspelt value would make everyone eligible, including those whom it is meant to exclude.
		isExcluded := func(entry list.Entry) bool { return !condition.Matches(attribute.GetValue(entry.ID)) }
		if condition.Value != "" && !slices.ContainsFunc(p.source.list.Entries, isExcluded) {
			return message.New("draw_errors.condition_value_unknown").With("Condition", condition.String()).
				With("Value", quoteText(condition.Value)).ToError()
		}
	}
	return nil
}

func newUnknownColumnError(l list.List, condition list.Condition) error {
	column := quoteText(condition.Column)
	if len(l.Attributes) == 0 {
		return message.New("draw_errors.condition_column_not_kept").With("Column", column).ToError()
	}
	return message.New("draw_errors.condition_column_unknown").With("Column", column).
		With("Columns", message.List(message.Names(l.ListAttributeNames()))).ToError()
}
