package draw

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"spinoff/game/contextio"
	"spinoff/game/message"
)

// MaxReceiptSize limits a file's size in bytes. It fits the largest list with every entry drawn.
const MaxReceiptSize = 1 << 30

var (
	errTooLarge = message.New("receipt_errors.file_too_large").
			With("Maximum", strconv.Itoa(MaxReceiptSize>>20)).ToError()

	// allowUnpairedSurrogates decodes an escape such as \ud800 as U+FFFD. readDocument validates the bytes itself.
	allowUnpairedSurrogates = jsontext.AllowInvalidUTF8(true)
)

// OpenReceipt is ReadReceipt for the file at path.
func OpenReceipt(ctx context.Context, path string) (*Receipt, error) {
	return openFile(ctx, path, ReadReceipt)
}

// openFile calls read with the file at path. Its errors do not repeat path.
func openFile[T any](ctx context.Context, path string, read func(context.Context, io.Reader) (T, error)) (T, error) {
	var document T
	file, err := os.Open(path)
	if err == nil {
		defer func() { _ = file.Close() }()
		if info, err := file.Stat(); err == nil && info.Size() > MaxReceiptSize {
			return document, errTooLarge
		}
		document, err = read(ctx, file)
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return document, err
}

// ReadReceipt decodes a receipt, without verifying it.
func ReadReceipt(ctx context.Context, input io.Reader) (*Receipt, error) {
	return readDocument[Receipt](ctx, input, receiptFormat)
}

// document is a JSON file of a draw.
type document interface{ getFormat() (fileFormat, Version) }

func (h LockHeader) getFormat() (fileFormat, Version) { return h.Format, h.Version }

// readDocument decodes a file of expectedFormat strictly: no unknown or repeated member, and nothing after its end.
func readDocument[T document](ctx context.Context, input io.Reader, expectedFormat fileFormat) (*T, error) {
	text := transform.NewReader(input, transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator))
	detector := formatDetector{quotedName: []byte(strconv.Quote(string(expectedFormat)))}
	validator := newJSONValidator(ctx, io.TeeReader(text, &detector))
	var decoded T
	err := json.UnmarshalRead(validator, &decoded, json.RejectUnknownMembers(true), allowUnpairedSurrogates)
	// The format and the version may follow the error, and they decide how it is reported.
	_, validationErr := io.Copy(io.Discard, validator)
	if validationErr != nil && !detector.hasFormatName {
		_, _ = io.CopyN(contextio.NewWriter(ctx, &detector), text, maxTokenSize) // An error only ends the search.
	}
	err = cmp.Or(validationErr, convertUnmarshalError(err))
	pathError, isUnreadable := errors.AsType[*fs.PathError](err)
	format, version := decoded.getFormat()
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case isUnreadable:
		return nil, pathError
	case errors.Is(err, errTooLarge):
		return nil, errTooLarge
	case errors.Is(err, encoding.ErrInvalidUTF8):
		return nil, message.New("receipt_errors.file_not_utf8").ToError()
	case !detector.hasFormatName, err == nil && format != expectedFormat:
		return nil, expectedFormat.describeOtherFormat().ToError()
	case validationErr == nil && validator.version > int(CurrentVersion):
		return nil, message.New("receipt_errors.file_version_newer").
			With("Version", strconv.Itoa(validator.version)).ToError()
	case err == nil && (version == CurrentVersion || version == version1 && format == receiptFormat):
		return &decoded, nil
	case err == nil:
		err = message.New("receipt_errors.version_missing").ToError()
	}
	return nil, message.New("receipt_errors.file_damaged").WrapError(err)
}

// describeOtherFormat says that a file does not have the format f.
func (f fileFormat) describeOtherFormat() message.Message {
	switch f {
	case lockFormat:
		return message.New("receipt_errors.file_not_lock")
	case proofFormat:
		return message.New("receipt_errors.file_not_proof")
	default:
		return message.New("receipt_errors.file_not_receipt")
	}
}

// formatDetector is an io.Writer that searches for quotedName, to tell a damaged file from one of another format.
type formatDetector struct {
	quotedName    []byte
	hasFormatName bool
	// suffix is the end of the previous writes, where a match may have started.
	suffix []byte
}

func (d *formatDetector) Write(p []byte) (int, error) {
	if !d.hasFormatName {
		d.suffix = append(d.suffix, p...)
		d.hasFormatName = bytes.Contains(d.suffix, d.quotedName)
		d.suffix = slices.Delete(d.suffix, 0, max(len(d.suffix)-len(d.quotedName), 0))
	}
	return len(p), nil
}

// convertUnmarshalError returns err, an error in syntactically valid JSON, as a message that names no Go type.
func convertUnmarshalError(err error) error {
	syntaxError, isSyntaxError := errors.AsType[*jsontext.SyntacticError](err)
	if isSyntaxError && errors.Is(err, jsontext.ErrDuplicateName) {
		field := quoteText(syntaxError.JSONPointer.LastToken())
		return message.New("receipt_errors.json_duplicate_field").With("Field", field).ToError()
	}
	if carrier, ok := errors.AsType[message.Carrier](err); ok {
		return carrier
	}
	if timeError, ok := errors.AsType[*time.ParseError](err); ok {
		return message.New("receipt_errors.time_invalid").With("Text", quoteText(timeError.Value)).ToError()
	}
	semanticError, ok := errors.AsType[*json.SemanticError](err)
	switch {
	case !ok:
		return err
	case errors.Is(err, json.ErrUnknownName):
		return newUnknownFieldError(semanticError.JSONPointer.LastToken())
	}
	return describeTypeError(semanticError).ToError()
}

func newUnknownFieldError(name string) error {
	return message.New("receipt_errors.json_unknown_field").With("Field", quoteText(name)).ToError()
}

// describeTypeError names the field of err, and the kind of value that it cannot hold.
func describeTypeError(err *json.SemanticError) message.Message {
	pointer := err.JSONPointer
	if _, parseErr := strconv.Atoi(pointer.LastToken()); parseErr == nil {
		pointer = pointer.Parent() // The last token is an array index.
	}
	field := quoteText(pointer.LastToken())
	switch err.JSONKind {
	case jsontext.KindString:
		return message.New("receipt_errors.json_unexpected_string").With("Field", field)
	case jsontext.KindBeginArray:
		return message.New("receipt_errors.json_unexpected_array").With("Field", field)
	case jsontext.KindBeginObject:
		return message.New("receipt_errors.json_unexpected_object").With("Field", field)
	case jsontext.KindTrue, jsontext.KindFalse:
		return message.New("receipt_errors.json_unexpected_bool").With("Field", field)
	default:
		if len(err.JSONValue) > 0 {
			return message.New("receipt_errors.json_number_out_of_range").
				With("Field", field).With("Number", string(err.JSONValue))
		}
		return message.New("receipt_errors.json_unexpected_number").With("Field", field)
	}
}
