package teams

import (
	"slices"

	"spinoff/game/list"
	"spinoff/game/message"
)

// RuleKind is what a Rule demands. Its values are stored.
type RuleKind string

// The kinds of rule.
const (
	KeepApart    RuleKind = "apart"    // no two of the people share a team
	KeepTogether RuleKind = "together" // all of the people share a team
)

// Rule is a hard constraint on those of IDs who are present. It must reach no scene, stored game or export.
type Rule struct {
	Kind RuleKind       `json:"kind"`
	IDs  []list.EntryID `json:"ids"`
}

// IsActive reports whether at least two of r's entries are present in source.
func (r Rule) IsActive(source list.List) bool {
	isAbsent := func(index int) bool { return !source.IsPresent(index) }
	return len(slices.DeleteFunc(source.FindEntryIndexes(r.IDs...), isAbsent)) > 1
}

// DescribeRule returns r with the current names of its entries in source: "keep Ann and Bo apart".
func (r Rule) DescribeRule(source list.List) message.Message {
	const maxNameCount = 12
	var names []message.Message
	for _, index := range source.FindEntryIndexes(r.IDs...) {
		names = append(names, message.Name(source.Entries[index].Name))
	}
	people := message.ShortList(names, maxNameCount, len(names))
	if r.Kind == KeepApart {
		return message.New("teams.rule_apart").With("Names", people)
	}
	return message.New("teams.rule_together").With("Names", people)
}

// CountViolations returns the number of people in round who would have to leave their teams for each of rules to hold,
// summed over rules. source resolves merged IDs.
func CountViolations(rules []Rule, source list.List, round Round) (violationCount int) {
	teamIndexByID := map[list.EntryID]int{}
	for teamIndex, team := range round {
		for _, id := range team {
			teamIndexByID[source.ResolveMerges(id)] = teamIndex
		}
	}
	for _, rule := range rules {
		isCounted := map[list.EntryID]bool{}
		memberCounts := map[int]int{}
		maxMemberCount := 0
		for _, id := range rule.IDs {
			id = source.ResolveMerges(id)
			if teamIndex, isPresent := teamIndexByID[id]; isPresent && !isCounted[id] {
				isCounted[id] = true
				memberCounts[teamIndex]++
				maxMemberCount = max(maxMemberCount, memberCounts[teamIndex])
			}
		}
		if rule.Kind == KeepApart {
			violationCount += len(isCounted) - len(memberCounts)
		} else {
			violationCount += len(isCounted) - maxMemberCount
		}
	}
	return violationCount
}

// activeRule is a Rule that has at least two people who are present.
type activeRule struct {
	// index is that in Request.Rules.
	index  int
	kind   RuleKind
	people []person
}

func (p population) resolveRules(rules []Rule) (active []activeRule) {
	for index, rule := range rules {
		if people := p.resolveIDs(rule.IDs); len(people) > 1 {
			active = append(active, activeRule{index, rule.Kind, people})
		}
	}
	return active
}

// teamSizes describes the sizes of the teams of one round.
type teamSizes struct{ personCount, teamCount int }

func (s teamSizes) getSize(teamIndex int) int {
	return (s.personCount + s.teamCount - 1 - teamIndex) / s.teamCount
}

func (s teamSizes) getMinSize() int { return s.getSize(s.teamCount - 1) }
func (s teamSizes) getMaxSize() int { return s.getSize(0) }

// constraints are rules in a form that does not depend on their order.
type constraints struct {
	teamSizes
	// blocks partitions the people into the sets that must share a team. blockIndexes is its inverse.
	blocks       [][]person
	blockIndexes []int
	// apartFrom holds, for each person, those who must be in other teams.
	apartFrom [][]person
}

func newConstraints(sizes teamSizes, rules []activeRule) *constraints {
	c := &constraints{
		teamSizes: sizes, blockIndexes: make([]int, sizes.personCount), apartFrom: make([][]person, sizes.personCount),
	}
	roots := make([]person, sizes.personCount)
	for p := range roots {
		roots[p] = person(p)
	}
	findRoot := func(p person) person {
		for roots[p] != p {
			roots[p] = roots[roots[p]]
			p = roots[p]
		}
		return p
	}
	for _, rule := range rules {
		for index, p := range rule.people {
			if rule.kind == KeepApart {
				c.apartFrom[p] = append(append(c.apartFrom[p], rule.people[:index]...), rule.people[index+1:]...)
				continue
			}
			first, second := findRoot(rule.people[0]), findRoot(p)
			roots[max(first, second)] = min(first, second)
		}
	}
	for p := range person(sizes.personCount) {
		slices.Sort(c.apartFrom[p])
		c.apartFrom[p] = slices.Compact(c.apartFrom[p])
		if root := findRoot(p); root == p {
			c.blockIndexes[p] = len(c.blocks)
			c.blocks = append(c.blocks, nil)
		} else {
			c.blockIndexes[p] = c.blockIndexes[root]
		}
		c.blocks[c.blockIndexes[p]] = append(c.blocks[c.blockIndexes[p]], p)
	}
	return c
}

func (c *constraints) getBlock(p person) []person { return c.blocks[c.blockIndexes[p]] }

func (c *constraints) getMaxBlockSize() (maxSize int) {
	for _, block := range c.blocks {
		maxSize = max(maxSize, len(block))
	}
	return maxSize
}

// hasContradiction reports whether two people must be both together and apart.
func (c *constraints) hasContradiction() bool {
	for p, others := range c.apartFrom {
		if slices.ContainsFunc(others, func(other person) bool { return c.blockIndexes[other] == c.blockIndexes[p] }) {
			return true
		}
	}
	return false
}

// buildConflictGraph returns, for each block, the blocks that must be in other teams.
func (c *constraints) buildConflictGraph() [][]int {
	graph := make([][]int, len(c.blocks))
	for blockIndex, block := range c.blocks {
		for _, p := range block {
			for _, other := range c.apartFrom[p] {
				graph[blockIndex] = append(graph[blockIndex], c.blockIndexes[other])
			}
		}
		slices.Sort(graph[blockIndex])
		graph[blockIndex] = slices.Compact(graph[blockIndex])
	}
	return graph
}
