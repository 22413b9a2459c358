package teams

import (
	"slices"

	"spinoff/game/message"
)

// The budgets of minimizeClash.
const (
	clashBudget     = 600_000_000
	clashStepBudget = 20_000_000
)

// ErrSearchExhausted reports that the search neither met the rules nor proved that they clash.
var ErrSearchExhausted = message.New("teams.search_exhausted").ToError()

// ClashError reports rules that are proved to have no solution. Its text names people and rules.
type ClashError struct {
	// RuleIndexes are indexes into Request.Rules, in ascending order. Without any one of them the others can be met,
	// unless deciding that exceeded the budget.
	RuleIndexes []int
	text        message.Message
}

func (e *ClashError) Error() string { return e.text.String() }

// GetMessage implements message.Carrier.
func (e *ClashError) GetMessage() message.Message { return e.text }

// minimizeClash removes ever shorter runs from rules, which are infeasible, as long as the rest is proved infeasible.
func (w *worker) minimizeClash(sizes teamSizes, rules []activeRule) []activeRule {
	workLimit := w.spentWork + clashBudget
	for runLength := len(rules); runLength > 1; {
		runLength = (runLength + 1) / 2
		for end := len(rules); end > 0 && w.hasWorkLeft(workLimit); end -= runLength {
			remaining := slices.Concat(rules[:max(0, end-runLength)], rules[end:])
			if _, result := w.decideRules(sizes, remaining, clashStepBudget); result == verdictInfeasible {
				rules = remaining
			}
		}
	}
	return rules
}

func newClashError(request Request, sizes teamSizes, rules []activeRule) *ClashError {
	const maxDescribedCount = 40
	clash := new(ClashError)
	var descriptions []message.Message
	for _, rule := range rules {
		clash.RuleIndexes = append(clash.RuleIndexes, rule.index)
		if len(descriptions) < maxDescribedCount {
			descriptions = append(descriptions, request.Rules[rule.index].DescribeRule(request.List))
		}
	}
	if omittedCount := len(rules) - len(descriptions); omittedCount > 0 {
		descriptions = append(descriptions, message.New("teams.more_rules").With("Count", omittedCount))
	}
	clash.text = message.New("teams.clash").With("Count", len(rules)).
		With("Reason", describeClashReason(sizes, rules)).With("Rules", message.Join("; ", descriptions...))
	return clash
}

func describeClashReason(sizes teamSizes, rules []activeRule) message.Message {
	size := message.Integer(sizes.getMaxSize())
	if sizes.getMinSize() < sizes.getMaxSize() {
		size = message.New("teams.size_range").With("Minimum", sizes.getMinSize()).With("Maximum", sizes.getMaxSize())
	}
	teams := message.New("teams.team_sizes").With("Count", sizes.teamCount).With("Size", size)
	switch c := newConstraints(sizes, rules); {
	case c.hasContradiction():
		return message.New("teams.reason_contradiction")
	case c.getMaxBlockSize() > sizes.getMaxSize():
		return message.New("teams.reason_too_large").With("Number", c.getMaxBlockSize()).With("Teams", teams)
	}
	return message.New("teams.reason_no_fit").With("Teams", teams)
}
