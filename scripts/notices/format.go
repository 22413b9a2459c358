package main

import (
	"strings"
	"unicode/utf8"
)

const (
	width   = 100
	heading = "# "
)

// format sets each text once, under the titles of all that it covers.
func format(notices []notice) string {
	var texts []string
	covered := map[string][]string{}
	for _, n := range notices {
		key := words(n.text)
		if covered[key] == nil {
			texts = append(texts, n.text)
		}
		covered[key] = append(covered[key], n.title)
	}
	var sections []string
	for _, text := range texts {
		var section strings.Builder
		for _, line := range wrap(strings.Join(covered[words(text)], ", "), width-len(heading)) {
			section.WriteString(heading + line + "\n")
		}
		sections = append(sections, section.String()+"\n"+body(text)+"\n")
	}
	return strings.Join(sections, "\n")
}

// words drops the layout, in which copies of one licence often differ.
func words(text string) string { return strings.Join(strings.Fields(text), " ") }

func body(text string) string {
	var lines []string
	for line := range strings.Lines(strings.NewReplacer("\ufeff", "", "\f", "", "\t", "    ").Replace(text)) {
		// The About box would take a Markdown heading for one of ours.
		if rest, ok := strings.CutPrefix(strings.TrimLeft(line, "#"), " "); ok && line[0] == '#' {
			line = rest
		}
		for _, part := range wrap(strings.TrimRight(line, " \r\n"), width) {
			if strings.HasPrefix(part, heading) {
				part = strings.Replace(part, " ", "", 1)
			}
			lines = append(lines, part)
		}
	}
	return strings.Trim(strings.Join(lines, "\n"), "\n")
}

// wrap breaks a line at spaces, and inside a word only when that is too long by itself.
func wrap(line string, limit int) []string {
	var lines []string
	for utf8.RuneCountInString(line) > limit {
		runes := []rune(line)
		end := strings.LastIndexByte(string(runes[:limit+1]), ' ')
		if end < 0 || strings.TrimSpace(line[:end]) == "" {
			end = len(string(runes[:limit]))
		}
		lines = append(lines, strings.TrimRight(line[:end], " "))
		line = strings.TrimLeft(line[end:], " ")
	}
	return append(lines, line)
}
