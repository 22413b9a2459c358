package importer

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/picture"
)

const (
	// MaxFileSize is the limit, in bytes, on a file, and on a workbook once it is decompressed.
	MaxFileSize = 256 << 20
	// maxLineCount allows for blank lines and titles.
	maxLineCount = 5 * list.MaxEntryCount
	// signatureLength is the number of bytes that identify a file format.
	signatureLength = 64
)

var (
	errFileTooLarge = message.New("importer.file_too_large").With("Megabytes", MaxFileSize>>20).ToError()
	errTooManyLines = message.New("importer.too_many_lines").
			With("MaxEntries", list.MaxEntryCount).With("MaxLines", maxLineCount).ToError()
	errNoEntries = message.New("importer.no_entries").ToError()
)

var (
	getDocumentPattern   = compileLazily(`(?i)^\x{FEFF}?\s*(%PDF-|\{\\rtf|<!doctype |<html|<\?xml |<table)`)
	getJSONObjectPattern = compileLazily(`^\s*\{\s*"\w+"\s*:`)
)

// Source is an immutable file or pasted text.
type Source struct {
	title string
	// extension is in lower case, and empty for pasted text.
	extension string
	// content holds the undecoded bytes, unless the source is a workbook.
	content []byte
	// sheets is not empty if the source is a workbook.
	sheets []sheet
}

// OpenFile loads a text, CSV, TSV, xlsx, ods or .wheel file. Its errors do not repeat path.
func OpenFile(ctx context.Context, path string) (*Source, error) {
	content, err := readFile(path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, pathErr.Err
	}
	if err != nil {
		return nil, err
	}
	return parseContent(ctx, filepath.Base(path), content)
}

// ParseText returns the source for pasted or typed text.
func ParseText(ctx context.Context, text string) (*Source, error) {
	return parseContent(ctx, "", []byte(text))
}

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > MaxFileSize {
		return nil, errFileTooLarge
	}
	var content bytes.Buffer
	content.Grow(int(info.Size()) + bytes.MinRead)
	// A pipe reports no size, so the limit also applies while reading.
	_, err = io.Copy(&content, io.LimitReader(file, MaxFileSize+1))
	return content.Bytes(), err
}

func parseContent(ctx context.Context, fileName string, content []byte) (*Source, error) {
	extension := filepath.Ext(fileName)
	source := &Source{
		title:     list.NormalizeWhitespace(strings.TrimSuffix(fileName, extension)),
		extension: strings.ToLower(extension),
	}
	signature := string(content[:min(len(content), signatureLength)])
	switch {
	case len(content) > MaxFileSize:
		return nil, errFileTooLarge
	case strings.HasPrefix(signature, "PK\x03\x04"):
		sheets, err := loadWorkbook(ctx, content)
		if err != nil {
			return nil, err
		}
		source.sheets = sheets
	case strings.HasPrefix(signature, "\xd0\xcf\x11\xe0"):
		return nil, message.New("importer.legacy_office_file").ToError()
	case picture.HasPictureSignature(content) || picture.HasPictureExtension(fileName):
		return nil, message.New("importer.picture_file").ToError()
	case getDocumentPattern().MatchString(signature):
		return nil, message.New("importer.formatted_document").ToError()
	default:
		source.content = content
	}
	return source, nil
}

func truncateBytes(text string, maxLength int) string { return text[:min(len(text), maxLength)] }

// ReadList reads s under options. With an error, the Result still holds the choices and questions found so far.
// It is safe for concurrent use.
func (s *Source) ReadList(ctx context.Context, options Options) (Result, error) {
	r := newReader(s.title, options)
	var err error
	if len(s.sheets) > 0 {
		err = r.readWorkbook(ctx, s.sheets)
	} else {
		err = r.readText(ctx, s.content, s.extension)
	}
	slices.SortStableFunc(r.Questions, func(a, b Question) int { return int(a.Kind) - int(b.Kind) })
	return r.Result, err
}

// reader holds the state of one call of ReadList. Its stages fill in Result.
type reader struct {
	Result
	// explicit holds the caller's options, and Result.Options the effective ones.
	explicit Options
}

func newReader(title string, options Options) *reader {
	return &reader{Title: title, Options: options, explicit: options}
}

func (r *reader) addQuestion(kind QuestionKind, text message.Message) {
	r.Questions = append(r.Questions, Question{Kind: kind, Text: text})
}

func (r *reader) addRemark(remark message.Message) { r.Notes.Remarks = append(r.Notes.Remarks, remark) }

func (r *reader) readText(ctx context.Context, content []byte, extension string) error {
	if r.explicit.Sheet != "" {
		return message.New("importer.not_workbook_sheet").ToError()
	}
	text, err := r.decodeText(content)
	if err != nil {
		return err
	}
	isJSON := getJSONObjectPattern().MatchString(truncateBytes(text, signatureLength))
	if isJSON || extension == ".wheel" || extension == ".json" {
		return r.readWheelFile(text)
	}
	if strings.Count(text, "\n") > maxLineCount {
		return errTooManyLines
	}
	return r.readTable(ctx, r.findTextLayout(text, extension == ".csv" || extension == ".tsv"))
}
