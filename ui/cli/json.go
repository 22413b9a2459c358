package cli

import (
	"bufio"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"fmt"
	"io"
)

// marshalOptions escape U+2028 and U+2029, and replace invalid UTF-8 in user text with U+FFFD.
var marshalOptions = json.JoinOptions(jsontext.EscapeForJS(true), jsontext.AllowInvalidUTF8(true))

// writeJSONLine writes value as one line of JSON.
func writeJSONLine[T any](output io.Writer, value T) error {
	line, err := json.Marshal(&value, marshalOptions)
	if err != nil {
		return err
	}
	_, err = output.Write(append(line, '\n'))
	return err
}

// jsonArrayWriter streams the elements of an array without allocating. output.Flush returns the first write error.
type jsonArrayWriter struct {
	output     *bufio.Writer
	hasElement bool
}

// startJSONArray writes prefix and the opening bracket. The caller writes the closing bracket.
func startJSONArray(output *bufio.Writer, prefix string) *jsonArrayWriter {
	_, _ = output.WriteString(prefix + "[")
	return &jsonArrayWriter{output: output}
}

// startElement returns the buffer to append the next element to, which is then passed to writeElement.
func (w *jsonArrayWriter) startElement() []byte {
	if w.hasElement {
		return append(w.output.AvailableBuffer(), ',')
	}
	w.hasElement = true
	return w.output.AvailableBuffer()
}

func (w *jsonArrayWriter) writeElement(element []byte) { _, _ = w.output.Write(element) }

// appendJSONString appends text, which must be valid UTF-8, to buffer as a JSON string.
// Unlike jsontext.AppendQuote, it escapes every control character as \u00XX.
func appendJSONString(buffer []byte, text string) []byte {
	buffer = append(buffer, '"')
	for i := range len(text) {
		switch character := text[i]; {
		case character == '"', character == '\\':
			buffer = append(buffer, '\\', character)
		case character < ' ':
			buffer = fmt.Appendf(buffer, `\u%04x`, character)
		default:
			buffer = append(buffer, character)
		}
	}
	return append(buffer, '"')
}
