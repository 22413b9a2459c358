package importer

import (
	"slices"
	"strings"
	"unicode/utf8"

	"spinoff/game/list"
)

// The separators of names within a line. A line is split at the first of these sets that it contains.
const (
	semicolons = ";；"
	commas     = ",，、"
	// listPunctuation is dropped from the end of a line.
	listPunctuation = semicolons + commas + " "
)

// SplitNames returns the names in typed or pasted text: one a line, or several that are separated by commas,
// semicolons and a final "and". It removes bullets, numbering and the addresses of mail recipients.
func SplitNames(text string) (names []string) {
	text = normalizeLineBreaks(strings.ReplaceAll(text, "\r", "\n"))
	text = unwrapRecipients(text)
	lines := listLines(text)
	if len(lines) == 1 && !getAmountPattern().MatchString(lines[0]) || assessSplit(lines) != splitNever {
		text = splitLines(text)
	}
	var cells []string
	for _, line := range listLines(text) {
		cells = append(cells, unquoteCell(list.NormalizeWhitespace(line)))
	}
	format := detectNameFormat(cells[:min(len(cells), maxSampleRowCount)])
	hasLabels := !isTrueForMost(cells, hasLabelSuffix)
	for _, cell := range cells {
		if name, _ := cutAddress(format.removeMarkers(cell)); name != "" && (!hasLabels || !hasLabelSuffix(cell)) {
			names = append(names, name)
		}
	}
	return names
}

// normalizeLineBreaks replaces the line breaks of word processors with "\n".
func normalizeLineBreaks(text string) string {
	for _, lineBreak := range []string{"\u2028", "\u2029", "\v"} {
		text = strings.ReplaceAll(text, lineBreak, "\n")
	}
	return text
}

// listLines returns the trimmed lines of text that are not blank.
func listLines(text string) (lines []string) {
	for line := range strings.Lines(text) {
		if list.NormalizeWhitespace(line) != "" {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	return lines
}

// splitVerdict is whether lines hold several names each.
type splitVerdict uint8

const (
	splitNever splitVerdict = iota
	splitLikely
	splitCertain
)

func assessSplit(lines []string) splitVerdict {
	lines = slices.DeleteFunc(slices.Clone(lines), hasLabelSuffix)
	switch {
	case len(lines) == 0:
		return splitNever
	case isTrueForAll(lines, isRecipientLine) && slices.ContainsFunc(lines, hasSeveralItems):
		return splitCertain
	case len(lines) == 1:
		return assessSingleLine(lines[0])
	}
	return assessSeveralLines(lines)
}

// unwrapRecipients joins the lines of a list of mail recipients that was wrapped inside a recipient.
// It returns any other text unchanged.
func unwrapRecipients(text string) string {
	if len(text) > maxSampleSize || strings.Count(text, ">, ")+strings.Count(text, ">; ") < 2 {
		return text
	}
	var unwrapped strings.Builder
	for _, line := range listLines(text) {
		unwrapped.WriteString(line)
		lastWord := line[strings.LastIndexByte(line, ' ')+1:]
		if strings.ContainsAny(lastWord, "@;:") {
			unwrapped.WriteByte('\n')
		} else {
			unwrapped.WriteByte(' ')
		}
	}
	if !isTrueForAll(listLines(unwrapped.String()), isRecipientLine) {
		return text
	}
	return unwrapped.String()
}

func hasSeveralItems(line string) bool { return len(splitLine(line)) > 1 }

// isRecipientLine reports whether line was copied from the address field of a mail program.
func isRecipientLine(line string) bool {
	if !strings.Contains(line, "@") {
		return false
	}
	items := slices.DeleteFunc(splitLine(line), hasLabelSuffix)
	hasAddress := func(item string) bool {
		_, address := cutAddress(item)
		return address != "" && strings.HasSuffix(item, ">")
	}
	isRecipient := func(item string) bool { return hasAddress(item) || isEmailAddress(item) }
	// An item with no address may be a surname, as in: Lee, Bo <bo@example.org>.
	return isTrueForAll(items, isRecipient) ||
		countMatches(items, hasAddress) > 1 && !slices.ContainsFunc(items, func(item string) bool {
			return !isRecipient(item) && classifyCell(item).isTyped()
		}) && hasAddress(items[0])
}

func assessSingleLine(line string) splitVerdict {
	items := slices.DeleteFunc(splitLine(line), hasLabelSuffix)
	if len(items) < 2 || getAmountPattern().MatchString(line) {
		return splitNever
	}
	kind := classifyCell(items[0])
	isUniform := isTrueForAll(items, func(item string) bool { return classifyCell(item) == kind })
	hasSpace := func(item string) bool { return strings.Contains(item, " ") }
	switch {
	case !isUniform && len(items) > 3 && isProse(line):
		return splitLikely
	case !isUniform, kind > kindNumber, len(items) == 2 && kind == kindNumber:
		return splitNever
	case len(items) > 2, !strings.ContainsAny(line, ",\t"), isTrueForAll(items, hasSpace) && isProse(line):
		return splitCertain
	}
	return splitLikely // "Ray, Dee" may be one person.
}

func assessSeveralLines(lines []string) splitVerdict {
	isWrapped := isTrueForAll(lines[:len(lines)-1], func(line string) bool {
		return strings.TrimRight(line, listPunctuation) != line
	})
	// CSV records whose last cell is empty also end in a comma, but all have equally many.
	isRagged := isWrapped && strings.Count(lines[0], ",") != strings.Count(lines[len(lines)-1], ",")
	var itemCounts []int
	for _, line := range lines {
		items := splitLine(line)
		hasTypedItem := slices.ContainsFunc(items, func(item string) bool { return classifyCell(item).isTyped() })
		if len(items) > 1 && (hasTypedItem || !isProse(line) && !isRagged) {
			return splitNever
		}
		itemCounts = append(itemCounts, len(items))
	}
	hasEnumerationComma := isTrueForMost(lines, func(line string) bool { return strings.Contains(line, "、") })
	maxItemCount := slices.Max(itemCounts)
	longLineCount := countMatches(itemCounts, func(itemCount int) bool { return itemCount > 2 })
	switch {
	case maxItemCount > 2 && (isWrapped || hasEnumerationComma):
		return splitCertain
	case 2*longLineCount >= len(lines), maxItemCount > 3,
		isWrapped && 2*countMatches(lines, hasSeveralItems) >= len(lines):
		return splitLikely
	}
	return splitNever
}

// isProse reports whether line is punctuated as a sentence is, unlike a CSV record.
func isProse(line string) bool {
	return strings.Contains(line, ", ") || strings.Contains(line, "; ") || strings.ContainsAny(line, "，、；")
}

// splitLines returns text with each item of each line on a line of its own.
func splitLines(text string) string {
	var split strings.Builder
	for line := range strings.Lines(text) {
		split.WriteString(strings.Join(splitLine(strings.TrimSpace(line)), "\n"))
		split.WriteByte('\n')
	}
	return split.String()
}

// splitLine returns the items of line, with their quotation marks. A leading label such as "To:" is an item.
func splitLine(line string) (items []string) {
	for _, separators := range []string{semicolons, "\t", commas, "|"} {
		items = items[:0]
		for _, field := range splitOutsideQuotes(line, separators) {
			if item := list.NormalizeWhitespace(field); item != "" {
				items = append(items, item)
			}
		}
		if len(items) > 1 {
			break
		}
	}
	if len(items) < 2 || !isProse(line) {
		return items
	}
	items = splitFinalConjunction(items)
	hasColon := func(item string) bool { return strings.Contains(item, ": ") || strings.Contains(item, "：") }
	if hasColon(items[0]) && !slices.ContainsFunc(items[1:], hasColon) {
		label, name, _ := strings.Cut(strings.Replace(items[0], "：", ": ", 1), ": ")
		return slices.Replace(items, 0, 1, label+":", name)
	}
	return items
}

// getAbbreviationPattern matches a final full stop that belongs to a name.
var getAbbreviationPattern = compileLazily(`[ .](\pL|[JS]r|Inc|Ltd|Co)\.$`)

// splitFinalConjunction splits the last item of "Ann, Bo and Cy", unless an earlier item is a pair too.
func splitFinalConjunction(items []string) []string {
	lastIndex := len(items) - 1
	last := strings.TrimSuffix(items[lastIndex], "。")
	items[lastIndex] = last
	if strings.ContainsAny(last, `"<(`) {
		return items
	}
	if !getAbbreviationPattern().MatchString(last) {
		last = strings.TrimSuffix(last, ".")
	}
	for _, conjunction := range getVocabulary().conjunctions {
		infix := " " + conjunction + " "
		if name, ok := strings.CutPrefix(last, infix[1:]); ok {
			items[lastIndex] = name
			return items
		}
		before, after, ok := strings.CutLast(last, infix)
		if ok && !slices.ContainsFunc(items[:lastIndex], func(item string) bool { return strings.Contains(item, infix) }) {
			return append(items[:lastIndex], before, after)
		}
	}
	// These conjunctions have no spaces and also occur in names, so each side must be long enough for a name.
	for _, conjunction := range []string{"和", "と"} {
		before, after, _ := strings.Cut(last, conjunction)
		if utf8.RuneCountInString(before) > 1 && utf8.RuneCountInString(after) > 1 && !strings.Contains(last, " ") {
			return append(items[:lastIndex], before, after)
		}
	}
	return items
}

// hasLabelSuffix reports whether text ends in a colon, as a title or a group heading does.
func hasLabelSuffix(text string) bool {
	return strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：")
}
