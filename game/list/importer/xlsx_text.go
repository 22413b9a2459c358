package importer

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/xuri/excelize/v2"
)

// richText joins the runs of a shared or inline string, without their phonetic guides.
type richText struct {
	text                   []byte
	isInText, isInPhonetic bool
}

func (t *richText) trackElement(localName []byte, isStart bool) {
	switch string(localName) {
	case "t":
		t.isInText = isStart
	case "rPh":
		t.isInPhonetic = isStart
	}
}

func (t *richText) addText(text []byte) {
	if t.isInText && !t.isInPhonetic {
		t.text = append(t.text, text...)
	}
}

var getEscapePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`) })

// takeText returns the text with escapes such as _x000D_ decoded, and clears it.
func (t *richText) takeText() string {
	text := string(t.text)
	t.text = t.text[:0]
	if !strings.Contains(text, "_x") {
		return text
	}
	return getEscapePattern().ReplaceAllStringFunc(text, func(escape string) string {
		code, _ := strconv.ParseUint(escape[2:6], 16, 16)
		return string(rune(code))
	})
}

// sharedStringScanner reads a workbook's table of strings.
type sharedStringScanner struct {
	richText
	texts []string
}

func (s *sharedStringScanner) startElement(element xmlElement) error {
	s.trackElement(element.localName, true)
	return nil
}

func (s *sharedStringScanner) endElement(localName []byte) error {
	s.trackElement(localName, false)
	if string(localName) == "si" {
		s.texts = append(s.texts, s.takeText())
	}
	return nil
}

const (
	scratchSheetName = "Sheet1"
	scratchCellName  = "A1"
	// maxCachedValueCount bounds the cache for a column of distinct numbers.
	maxCachedValueCount = 1 << 16
)

type styledValue struct {
	styleIndex int
	value      string
}

// cellFormatter applies a workbook's number formats, through one cell of an empty workbook that has its styles.
type cellFormatter struct {
	book           *excelize.File
	displayedTexts map[styledValue]string
	// isTextUnchanged records for each style whether it displays text as it is stored.
	isTextUnchanged map[int]bool
}

// newCellFormatter takes the content of the styles part, which may be empty.
func newCellFormatter(styles []byte, isDate1904 bool) (*cellFormatter, error) {
	book := excelize.NewFile()
	if len(styles) > 0 {
		book.Pkg.Store("xl/styles.xml", styles)
		book.Styles = nil
	}
	formatter := &cellFormatter{book: book, displayedTexts: map[styledValue]string{}, isTextUnchanged: map[int]bool{}}
	return formatter, book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &isDate1904})
}

// formatScratchCell returns the displayed text of the scratch cell in a style. An unknown style is the default.
func (f *cellFormatter) formatScratchCell(styleIndex int) (string, error) {
	if f.book.SetCellStyle(scratchSheetName, scratchCellName, scratchCellName, styleIndex) != nil {
		_ = f.book.SetCellStyle(scratchSheetName, scratchCellName, scratchCellName, 0)
	}
	return f.book.GetCellValue(scratchSheetName, scratchCellName)
}

func (f *cellFormatter) formatNumber(number styledValue) (string, error) {
	if text, isCached := f.displayedTexts[number]; isCached || number.value == "" {
		return text, nil
	}
	setErr := f.book.SetCellDefault(scratchSheetName, scratchCellName, number.value)
	text, err := f.formatScratchCell(number.styleIndex)
	if len(f.displayedTexts) < maxCachedValueCount {
		f.displayedTexts[number] = text
	}
	return text, errors.Join(setErr, err)
}

// formatDate returns date unchanged unless it is an RFC 3339 time with a style.
func (f *cellFormatter) formatDate(date styledValue) (string, error) {
	timestamp, parseErr := time.Parse(time.RFC3339, date.value)
	if isTimestamp := parseErr == nil; !isTimestamp || date.styleIndex == 0 {
		return date.value, nil
	}
	setErr := f.book.SetCellValue(scratchSheetName, scratchCellName, timestamp)
	text, err := f.formatScratchCell(date.styleIndex)
	return text, errors.Join(setErr, err)
}

func (f *cellFormatter) formatText(text styledValue) (string, error) {
	isUnchanged, isKnown := f.isTextUnchanged[text.styleIndex]
	if isUnchanged || text.styleIndex == 0 || text.value == "" {
		return text.value, nil
	}
	setErr := f.book.SetCellStr(scratchSheetName, scratchCellName, text.value)
	displayed, err := f.formatScratchCell(text.styleIndex)
	if !isKnown {
		f.isTextUnchanged[text.styleIndex] = displayed == text.value
	}
	return displayed, errors.Join(setErr, err)
}
