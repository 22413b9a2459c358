package importer

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// nameFormat describes what is typed around the names of a list.
type nameFormat struct {
	// hasDashBullets is true if names follow "-", "*" or a check box. Other bullets are always removed.
	hasDashBullets bool
	hasNumbering   bool
	// hasBareNumbering is true if no punctuation follows the numbers: "1 Ann Lee".
	hasBareNumbering bool
}

const (
	bullets     = "•◦▪▫■□●○‣⁃∙·・☐☑➢➤►▶→\uF0B7\uF0A7"
	dashBullets = "-*+–—"
)

var (
	getNumberingPattern = compileLazily(
		`^(?:[#(（]?[\d０-９]{1,7}(?:[.:]? [-–] |[.:] |\.?[)）、．] ?|\.)|#\d{1,7} |\(?[a-z]\) |[①-⑳] ?)([^\d\s].*)$`)
	getEntityPattern        = compileLazily(`&#?\w+;$`)
	getBareNumberingPattern = compileLazily(`^(\d{1,7}) ([\p{Lu}\p{Lo}].*)$`)
	// getPossibleCountPattern matches "Ann (3)", "Ann - 3", "Ann: 3 tickets", "Ann X3" and "Ann 3".
	getPossibleCountPattern = compileLazily(`^(.*?\pL.*?)(?: ?[(\[（]| [-–—=] | ?[:：=] ?|, | X ?| ?\* ?| )` +
		`(\d{1,3}(?:[.,]\d{1,2})?(?: ?\pL+)?)[)\]）]?$`)
	getCountPrefixPattern = compileLazily(`^(\d{1,3}) ?[x×] (\pL.*)$`)
)

// detectNameFormat infers the format from the first cells of a list.
func detectNameFormat(cells []string) (format nameFormat) {
	cells = slices.DeleteFunc(slices.Clone(cells), hasLabelSuffix)
	dashCount := countMatches(cells, func(cell string) bool { return cutDashBullet(cell) != cell })
	format.hasDashBullets = dashCount > 0 && 2*dashCount >= len(cells)
	numberedCount := 0
	var bareNumbers []int
	var bareNames []string
	for _, cell := range cells {
		if cutNumbering(cell) != cell {
			numberedCount++
		} else if match := getBareNumberingPattern().FindStringSubmatch(cell); match != nil {
			number, _ := strconv.Atoi(match[1])
			bareNumbers = append(bareNumbers, number)
			bareNames = append(bareNames, strings.TrimSuffix(match[2], "s"))
		}
	}
	format.hasNumbering = numberedCount > 1 && 2*numberedCount >= len(cells)
	// "1 Point" and "2 Points" are not numbered names.
	format.hasBareNumbering = len(bareNumbers) > 2 && len(bareNumbers) >= len(cells)-1 && bareNumbers[0] == 1 &&
		isConsecutive(bareNumbers) && 4*countDistinct(bareNames) > 3*len(bareNames)
	return format
}

func isConsecutive(numbers []int) bool {
	for index, number := range numbers {
		if number != numbers[0]+index {
			return false
		}
	}
	return true
}

// removeMarkers returns cell without its bullet, its number and any trailing comma.
func (f nameFormat) removeMarkers(cell string) string {
	name := cell
	if first, size := utf8.DecodeRuneInString(name); first >= utf8.RuneSelf && strings.ContainsRune(bullets, first) {
		name = strings.TrimSpace(name[size:])
	}
	if f.hasDashBullets {
		name = cutDashBullet(name)
	}
	if f.hasNumbering {
		name = cutNumbering(name)
	}
	if f.hasBareNumbering {
		if number, rest, ok := strings.Cut(name, " "); ok && isDigits(number) {
			name = rest
		}
	}
	last, _ := utf8.DecodeLastRuneInString(name)
	if last == ',' || last >= '、' || last == ';' && !getEntityPattern().MatchString(name) {
		name = unquoteCell(strings.TrimRight(name, listPunctuation))
	}
	return name
}

func cutDashBullet(cell string) string {
	first, size := utf8.DecodeRuneInString(cell)
	second, _ := utf8.DecodeRuneInString(cell[size:])
	if strings.ContainsRune(dashBullets, first) && (second == ' ' || unicode.IsLetter(second)) {
		cell = strings.TrimSpace(cell[size:])
	}
	for _, checkBox := range []string{"[ ] ", "[x] ", "[X] "} {
		cell = strings.TrimPrefix(cell, checkBox)
	}
	return cell
}

// cutNumbering returns the name in "1. Ann", "1) Ann" or "a) Ann", and any other cell unchanged.
func cutNumbering(cell string) string {
	// The common form is tested without a regular expression, which is slow for a million rows.
	if digits, name, ok := strings.Cut(cell, ". "); ok && isDigits(digits) {
		return name
	}
	if match := getNumberingPattern().FindStringSubmatch(cell); match != nil {
		return match[1]
	}
	return cell
}

// cutCount splits "Ann x3", "Ann ×2.5" or "Ann (x3)". If cell has no such count, name is cell.
func cutCount(cell string) (name, count string) {
	rest, isBracketed := strings.CutSuffix(cell, ")")
	start := len(rest)
	for start > 0 && (isDigit(rest[start-1]) || rest[start-1] == '.') {
		start--
	}
	if start == len(rest) || !isDigit(rest[start]) {
		return cell, ""
	}
	count = rest[start:]
	rest, isSpaced := strings.CutSuffix(rest[:start], " ")
	rest, isLetter := strings.CutSuffix(rest, "x")
	if !isLetter {
		var hasSign bool
		rest, hasSign = strings.CutSuffix(rest, "×")
		if !hasSign {
			return cell, ""
		}
	}
	if isBracketed {
		var hasBracket bool
		rest, hasBracket = strings.CutSuffix(rest, "(")
		if !hasBracket {
			return cell, ""
		}
	}
	name = strings.TrimSpace(rest)
	isInsideWord := isLetter && !isBracketed && name == rest
	if isInsideWord || !strings.ContainsFunc(name, unicode.IsLetter) ||
		isDigit(name[len(name)-1]) && (isSpaced || name == rest) { // A product, such as "Lego 2 x 4".
		return cell, ""
	}
	return name, count
}

// cutPossibleCount is cutCount, but also accepts a number that may instead be a part of the name.
func cutPossibleCount(cell string) (name, count string) {
	name, count = cutCount(cell)
	if count != "" || !hasDigit(cell) {
		return name, count
	}
	if match := getCountPrefixPattern().FindStringSubmatch(cell); match != nil {
		return match[2], match[1]
	}
	if match := getPossibleCountPattern().FindStringSubmatch(cell); match != nil && isCount(match[2]) {
		return strings.TrimSpace(match[1]), match[2]
	}
	return cell, ""
}

// findPossibleCount returns an example if names appear to carry counts that only cutPossibleCount accepts.
func findPossibleCount(names []string) (example string) {
	var stems []string
	var bareNumbers []int
	for _, name := range names {
		stem, count := cutPossibleCount(name)
		if _, certainCount := cutCount(name); count == "" || certainCount != "" || isGroupLabel(name) {
			continue
		}
		if number, err := strconv.Atoi(count); err == nil && (name == stem+" "+count || name == stem+" X"+count) {
			bareNumbers = append(bareNumbers, number)
		}
		if example == "" {
			example = name
		}
		stems = append(stems, stem)
	}
	switch {
	case 4*countDistinct(stems) <= 3*len(stems): // "Sam (1)", "Sam (2)"
		return ""
	case len(bareNumbers) == len(stems):
		// "Apollo 13" among other films is a name, and so are names that end in their row number.
		isRowNumber := len(bareNumbers) > 3 && isConsecutive(bareNumbers)
		if len(stems) < 2 || 3*len(stems) < 2*len(names) || isRowNumber {
			return ""
		}
	case 4*len(stems) < len(names):
		return ""
	}
	return example
}
