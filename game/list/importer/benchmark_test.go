package importer

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"spinoff/game/list"
)

func benchmarkReadList(b *testing.B, fileName, content string, expectedCount int) {
	b.ReportAllocs()
	for b.Loop() {
		result, err := readContent(b, fileName, content, Options{})
		if err != nil || len(result.List.Entries) != expectedCount {
			b.Fatalf("entry count = %d, error = %v, expected %d entries", len(result.List.Entries), err, expectedCount)
		}
	}
}

func BenchmarkMillionLines(b *testing.B) {
	givenNames := strings.Fields("Maria Mark Grace Max Ann Bo Chloé Omar Summer Claire Thomas Yui")
	for _, format := range []struct{ fileName, header, row string }{
		{"plain.txt", "", "%[1]s Lee%[2]d\n"},
		{"weighted.csv", "Name,Tickets\n", "%[1]s Lee%[2]d,%[3]d\n"},
		{"tickets.csv", "Name,Tickets,Email\r\n", "%[1]s Lee%[2]d,%[3]d,person%[2]d@example.org\r\n"},
		{"quoted.csv", `"First name";"Last name";"Weight"` + "\n", `"%[1]s";"Lee%[2]d";"%[3]d,5"` + "\n"},
	} {
		b.Run(format.fileName, func(b *testing.B) {
			content := []byte(format.header)
			for index := range list.MaxEntryCount {
				content = fmt.Appendf(content, format.row, givenNames[index%len(givenNames)], index, index%50+1)
			}
			benchmarkReadList(b, format.fileName, string(content), list.MaxEntryCount)
		})
	}
}

// BenchmarkSingleLine takes time in proportion to the number of names, although each resembles a heading.
func BenchmarkSingleLine(b *testing.B) {
	for _, nameCount := range []int{4000, 40_000} {
		b.Run(strconv.Itoa(nameCount), func(b *testing.B) {
			var names []string
			for index := range nameCount {
				names = append(names, fmt.Sprintf("Name%c Lee", 'a'+index%26))
			}
			benchmarkReadList(b, "", strings.Join(names, ", "), nameCount)
		})
	}
}

// BenchmarkAttendanceLog takes time in proportion to the number of rows, although all have one name.
func BenchmarkAttendanceLog(b *testing.B) {
	for _, rowCount := range []int{60_000, 600_000} {
		b.Run(strconv.Itoa(rowCount), func(b *testing.B) {
			content := []byte("Name,Email,Join time\n")
			for index := range rowCount {
				content = fmt.Appendf(content, "Sam Lee,person%d@example.org,9:00\n", index)
			}
			benchmarkReadList(b, "log.csv", string(content), rowCount)
		})
	}
}
