package prizetable

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"spinoff/game/draw"
	"spinoff/game/format"
	"spinoff/game/list"
	"spinoff/game/list/importer"
	"spinoff/game/message"
)

var (
	// quantityPattern matches the number in "2", "2.0", "x2" and "2 pcs". "2.000" may mean two thousand.
	quantityPattern = regexp.MustCompile(
		`(?i)^[x×']? ?(\d+|\d{1,3}(?:[, '’]\d{3})+)(?:[.,]00?)? ?(?:[x×]|pcs?\.?|pieces?|winners?)?$`)
	quotedTextPattern = regexp.MustCompile(`^"(?:[^"]|"")*"$`)
	everyonePattern   = regexp.MustCompile(`(?i)^(?:[-–—*]*|n/?a|any(?:one|body)?|every(?:one|body)|` +
		`no (?:restriction|condition)s?|(?:open to )?all(?: staff| employees| entries| entrants| tickets)?|` +
		`alle|tous|todos|tutti|iedereen)$`)
	operatorReplacer = strings.NewReplacer("≠", "!=", "<>", "!=", "! =", "!=", "==", "=", "＝", "=")
)

// getCell returns the empty string if columnIndex is out of range.
func getCell(row importer.RawRow, columnIndex int) string {
	if columnIndex < 0 || columnIndex >= len(row.Cells) {
		return ""
	}
	return row.Cells[columnIndex]
}

func listFilledCells(row importer.RawRow) []string {
	return slices.DeleteFunc(slices.Clone(row.Cells), func(cell string) bool { return cell == "" })
}

func hasSeveralCells(row importer.RawRow) bool { return len(listFilledCells(row)) > 1 }

func isQuantity(cell string) bool { return quantityPattern.MatchString(width.Fold.String(cell)) }

func parseQuantity(cell string) (int, error) {
	if match := quantityPattern.FindStringSubmatch(width.Fold.String(cell)); match != nil {
		cell = strings.ReplaceAll(match[1], "’", "")
	}
	quantity, err := format.ParseInteger(cell, 1, draw.MaxPickCount)
	return int(quantity), err
}

func hasOperator(text string) bool { return strings.Contains(operatorReplacer.Replace(text), "=") }

// isCondition excludes a URL, whose query has an equals sign.
func isCondition(cell string) bool { return hasOperator(cell) && !strings.Contains(cell, "://") }

// parseEligibility returns the zero Condition for an empty cell or a word such as "Everyone".
// A cell in quotation marks is exactly in the syntax of list.ParseCondition.
func parseEligibility(cell string) (list.Condition, error) {
	if everyonePattern.MatchString(cell) {
		return list.Condition{}, nil
	}
	if text, isQuoted := unquoteText(cell); isQuoted {
		return list.ParseCondition(text)
	}
	condition, err := list.ParseCondition(operatorReplacer.Replace(cell))
	if err != nil || strings.HasSuffix(condition.Column, "<") || strings.HasSuffix(condition.Column, ">") {
		return list.Condition{}, message.New("prize_table.condition_invalid").With("Text", quoteText(cell)).ToError()
	}
	value, isQuoted := unquoteText(condition.Value)
	if !isQuoted && hasOperator(value) {
		return list.Condition{}, message.New("prize_table.several_conditions").With("Text", quoteText(cell)).ToError()
	}
	condition.Value = value
	return condition, nil
}

// unquoteText removes the quotation marks around text, in which a doubled one stands for itself.
func unquoteText(text string) (unquoted string, isQuoted bool) {
	if !quotedTextPattern.MatchString(text) {
		return text, false
	}
	return list.NormalizeWhitespace(strings.ReplaceAll(text[1:len(text)-1], `""`, `"`)), true
}
