package draw

import (
	"bytes"
	"context"
	"encoding/json/jsontext"
	"errors"
	"io"
	"strconv"

	"spinoff/game/list"
	"spinoff/game/message"
)

// Limits on a receipt's JSON, which bound the memory that decoding needs.
const (
	maxNestingDepth = 8
	maxElementCount = max(MaxPickCount, list.MaxEntryCount)
	// maxTokenSize includes the preceding whitespace. It exceeds the longest text of ranges with every byte escaped.
	maxTokenSize = 16 << 20
)

var errTokenTooLong = message.New("receipt_errors.json_token_too_long").With("Maximum", maxTokenSize>>20).ToError()

// jsonValidator is an io.Reader that passes a receipt on unchanged, and checks what json.UnmarshalRead does not:
// the limits, and that no member name contains an escape, which would hide it from a text search.
type jsonValidator struct {
	decoder *jsontext.Decoder
	// pending holds the bytes that decoder has fetched and Read has not yet returned.
	pending bytes.Buffer
	// err is the first error, or io.EOF at the end of valid input.
	err error
	// version is the value of the top-level member "version", or 0.
	version int
}

// readerFunc implements io.Reader.
type readerFunc func(p []byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func newJSONValidator(ctx context.Context, input io.Reader) *jsonValidator {
	v := &jsonValidator{}
	var byteCount int64
	fetchInput := func(p []byte) (int, error) {
		n, err := input.Read(p)
		byteCount += int64(n)
		switch {
		case ctx.Err() != nil:
			return 0, ctx.Err()
		case byteCount > MaxReceiptSize:
			return 0, errTooLarge
		case byteCount-v.decoder.InputOffset() > maxTokenSize:
			return 0, errTokenTooLong
		}
		v.pending.Write(p[:n])
		return n, err
	}
	// json.UnmarshalRead rejects duplicate names, without having to store them.
	v.decoder = jsontext.NewDecoder(readerFunc(fetchInput), jsontext.AllowDuplicateNames(true), allowUnpairedSurrogates)
	return v
}

func (v *jsonValidator) Read(p []byte) (int, error) {
	for v.pending.Len() == 0 && v.err == nil {
		v.err = v.validateToken()
	}
	if v.pending.Len() == 0 {
		return 0, v.err
	}
	return v.pending.Read(p)
}

// validateToken consumes one token. It returns io.EOF after the last.
func (v *jsonValidator) validateToken() error {
	var value jsontext.Value
	var err error
	if kind := v.decoder.PeekKind(); kind == jsontext.KindString || kind == jsontext.KindNumber {
		value, err = v.decoder.ReadValue()
	} else {
		_, err = v.decoder.ReadToken()
	}
	if err != nil {
		return v.convertDecoderError(err)
	}
	depth := v.decoder.StackDepth()
	containerKind, tokenCount := v.decoder.StackIndex(depth)
	switch {
	case depth == 0:
		return v.validateEnd()
	case depth > maxNestingDepth:
		return message.New("receipt_errors.json_too_deep").ToError()
	case tokenCount > maxElementCount:
		return message.New("receipt_errors.json_too_many_elements").ToError()
	case containerKind == jsontext.KindBeginObject && tokenCount%2 == 1:
		if bytes.IndexByte(value, '\\') >= 0 {
			return newUnknownFieldError(string(value[1 : len(value)-1]))
		}
	case depth == 1 && v.decoder.StackPointer() == "/version":
		// json.UnmarshalRead reports a value that is not an integer.
		if version, err := strconv.Atoi(string(value)); err == nil {
			v.version = version
		}
	}
	return nil
}

// validateEnd returns io.EOF if only whitespace follows the top-level value.
func (v *jsonValidator) validateEnd() error {
	_, err := v.decoder.ReadToken()
	if errors.Is(err, io.EOF) {
		return io.EOF
	}
	return message.New("receipt_errors.json_trailing_text").ToError()
}

// convertDecoderError returns a syntax error as a message, and the error of the input unwrapped.
func (v *jsonValidator) convertDecoderError(err error) error {
	syntaxError, isSyntaxError := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return message.New("receipt_errors.json_truncated").ToError()
	case !isSyntaxError:
		return errors.Unwrap(err)
	}
	unread := v.decoder.UnreadBuffer()
	start := min(max(syntaxError.ByteOffset-v.decoder.InputOffset(), 0), int64(len(unread)))
	line := bytes.SplitAfterN(unread[start:], []byte("\n"), 2)[0]
	excerpt := quoteText(string(bytes.ToValidUTF8(line, nil))) // The buffer may end inside a character.
	return message.New("receipt_errors.json_syntax").
		With("Offset", strconv.FormatInt(syntaxError.ByteOffset+1, 10)).With("Text", excerpt).ToError()
}
