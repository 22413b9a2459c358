// Package teams splits people into teams under hard rules, balances the teams by kept columns,
// and plans rounds in which few pairs meet twice.
package teams

import (
	"slices"
	"strconv"

	"spinoff/game/list"
	"spinoff/game/message"
)

// The limits of a Request.
const (
	MaxPersonCount = 2_000
	MaxRoundCount  = 52
	// MaxEarlierRoundCount keeps the meeting count of a pair within a byte. Older rounds are ignored.
	MaxEarlierRoundCount = 200
)

// Team is the IDs of its members.
type Team []list.EntryID

// Round is one split of people into teams.
type Round []Team

// Split is the number of teams or, if IsBySize, the maximum size of a team. Sizes differ by at most one.
type Split struct {
	Number   int  `json:"number"`
	IsBySize bool `json:"by_size,omitzero"`
}

// CountTeams returns the number of teams for personCount people.
func (s Split) CountTeams(personCount int) (int, error) {
	switch {
	case personCount == 0:
		return 0, message.New("teams.no_people").ToError()
	case s.Number < 1 && s.IsBySize:
		return 0, message.New("draw_errors.empty_team").ToError()
	case s.Number < 1:
		return 0, message.New("draw_errors.no_teams").ToError()
	case s.IsBySize:
		return (personCount-1)/s.Number + 1, nil
	case s.Number > personCount:
		teams := message.New("draw_errors.team_count").With("Count", s.Number)
		return 0, message.New("draw_errors.too_few_people").With("Count", personCount).With("Teams", teams).ToError()
	}
	return s.Number, nil
}

// Request specifies the rounds to plan for the entries of List that are present.
type Request struct {
	List       list.List
	Split      Split
	RoundCount int
	// Rules and EarlierRounds may have IDs that are absent, removed or merged.
	Rules []Rule
	// BalancedColumns are names of List.Attributes.
	BalancedColumns []string
	// EarlierRounds are those whose pairs have already met, oldest first.
	EarlierRounds []Round
}

// Result is the answer to a Request. The larger teams of a round come first.
type Result struct {
	Rounds []Round
	// RepeatedPairCount counts each meeting in Rounds of a pair that has met before, there or in EarlierRounds.
	RepeatedPairCount int
	// MinRepeatedPairCount is a proved lower bound of RepeatedPairCount. It may not be attainable.
	MinRepeatedPairCount int
	// Columns is parallel to Request.BalancedColumns.
	Columns []ColumnBalance
}

// IsPlain reports whether r asks for nothing but one random round, which MaxPersonCount does not limit.
func (r Request) IsPlain() bool {
	hasActiveRule := slices.ContainsFunc(r.Rules, func(rule Rule) bool { return rule.IsActive(r.List) })
	return !hasActiveRule && r.RoundCount == 1 && len(r.BalancedColumns) == 0 && len(r.EarlierRounds) == 0
}

// ValidatePersonCount returns an error if personCount exceeds MaxPersonCount.
func ValidatePersonCount(personCount int) error {
	if personCount <= MaxPersonCount {
		return nil
	}
	return message.New("teams.too_many_people").With("Count", personCount).With("Maximum", MaxPersonCount).ToError()
}

// validateLimits returns the number of people who are present, and the number of their teams.
func (r Request) validateLimits() (personCount, teamCount int, err error) {
	personCount = len(r.List.Entries) - r.List.CountStatus(list.StatusAbsent)
	switch {
	case personCount > MaxPersonCount && !r.IsPlain():
		err = ValidatePersonCount(personCount)
	case r.RoundCount < 1 || r.RoundCount > MaxRoundCount:
		err = message.New("teams.round_count_invalid").With("Number", r.RoundCount).With("Maximum", MaxRoundCount).ToError()
	default:
		teamCount, err = r.Split.CountTeams(personCount)
	}
	return personCount, teamCount, err
}

// listAttributes returns the attribute of each of BalancedColumns.
func (r Request) listAttributes() (attributes []list.Attribute, err error) {
	for _, name := range r.BalancedColumns {
		attributeIndex, isFound := r.List.FindAttribute(name)
		if !isFound {
			return nil, message.New("teams.column_unknown").With("Column", strconv.Quote(list.AbbreviateText(name))).ToError()
		}
		attributes = append(attributes, r.List.Attributes[attributeIndex])
	}
	return attributes, nil
}
