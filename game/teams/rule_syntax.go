package teams

import (
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"spinoff/game/list"
	"spinoff/game/message"
)

// RuleParser reads the names of a typed rule, ignoring letter case and spacing.
type RuleParser struct {
	entries []list.Entry
	// idsByKey holds the entries with each getNameKey, in the order of the list.
	idsByKey map[string][]list.EntryID
}

// NewRuleParser returns a parser for the entries of source.
func NewRuleParser(source list.List) RuleParser {
	parser := RuleParser{entries: source.Entries, idsByKey: map[string][]list.EntryID{}}
	for _, entry := range source.Entries {
		key := getNameKey(entry.Name)
		parser.idsByKey[key] = append(parser.idsByKey[key], entry.ID)
	}
	return parser
}

func getNameKey(name string) string {
	return list.FoldName(list.NormalizeWhitespace(strings.ReplaceAll(name, ",", " , ")))
}

// ParseRule parses names separated by commas. A name with a comma needs double quotes only if each of its parts is
// a name too. NAME#2 is the second of several entries called NAME.
func (p RuleParser) ParseRule(kind RuleKind, text string) (Rule, error) {
	reader := csv.NewReader(strings.NewReader(list.NormalizeWhitespace(text)))
	reader.LazyQuotes = true
	reader.TrimLeadingSpace = true
	fields, _ := reader.Read() // With LazyQuotes, only an empty text fails, and it has no fields.
	fields = slices.DeleteFunc(fields, func(field string) bool { return strings.TrimSpace(field) == "" })
	isUnknown := func(name string) bool { return len(p.findIDs(name)) == 0 }
	maxFieldCount := 1
	if slices.ContainsFunc(fields, isUnknown) {
		maxFieldCount = 4
	}
	rule := Rule{Kind: kind}
	for len(fields) > 0 {
		fieldCount := min(len(fields), maxFieldCount)
		for fieldCount > 1 && isUnknown(strings.Join(fields[:fieldCount], ",")) {
			fieldCount--
		}
		name := strings.TrimSpace(strings.Join(fields[:fieldCount], ","))
		fields = fields[fieldCount:]
		switch ids := p.findIDs(name); {
		case len(ids) == 0:
			return Rule{}, p.newUnknownNameError(name)
		case len(ids) > 1:
			return Rule{}, message.New("teams.name_ambiguous").With("Name", name).With("Count", len(ids)).ToError()
		case slices.Contains(rule.IDs, ids[0]):
			return Rule{}, message.New("teams.name_repeated").With("Name", name).ToError()
		default:
			rule.IDs = append(rule.IDs, ids[0])
		}
	}
	if len(rule.IDs) < 2 {
		return Rule{}, ErrRuleTooShort
	}
	return rule, nil
}

// ErrRuleTooShort reports a rule with fewer than two people.
var ErrRuleTooShort = message.New("teams.rule_too_short").ToError()

func (p RuleParser) findIDs(name string) []list.EntryID {
	if ids := p.idsByKey[getNameKey(name)]; ids != nil {
		return ids
	}
	baseName, suffix, _ := strings.CutLast(name, "#")
	namesakes := p.idsByKey[getNameKey(baseName)]
	if number, err := strconv.Atoi(strings.TrimSpace(suffix)); err == nil && number >= 1 && number <= len(namesakes) {
		return namesakes[number-1 : number]
	}
	return nil
}

// newUnknownNameError suggests the names that contain name.
func (p RuleParser) newUnknownNameError(name string) error {
	const maxSuggestionCount = 4
	key := getNameKey(name)
	var suggestions []message.Message
	for _, entry := range p.entries {
		if strings.Contains(getNameKey(entry.Name), key) {
			suggestions = append(suggestions, message.Verbatim(strconv.Quote(entry.Name)))
		}
	}
	quotedName := strconv.Quote(list.AbbreviateText(name))
	if len(suggestions) == 0 {
		return message.New("teams.name_unknown").With("Name", quotedName).ToError()
	}
	return message.New("teams.name_partial").With("Name", quotedName).
		With("Names", message.ShortList(suggestions, maxSuggestionCount, len(suggestions))).ToError()
}
