package importer

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/orisano/gosax"
)

var errInvalidUTF8 = errors.New("XML text is not valid UTF-8")

// openPart opens the file at partPath, in which letter case is not significant.
func openPart(archive *zip.Reader, partPath string) (io.ReadCloser, error) {
	index := slices.IndexFunc(archive.File, func(file *zip.File) bool {
		return strings.EqualFold(strings.ReplaceAll(file.Name, `\`, "/"), partPath)
	})
	if index < 0 {
		return nil, fs.ErrNotExist
	}
	return archive.File[index].Open()
}

func readPart(archive *zip.Reader, partPath string) ([]byte, error) {
	file, err := openPart(archive, partPath)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(file)
}

func decodePart[T any](archive *zip.Reader, partPath string, value *T) error {
	content, err := readPart(archive, partPath)
	if err != nil {
		return err
	}
	return xml.Unmarshal(content, value)
}

// xmlElement is a start tag. Its slices are valid only during the call that receives it.
type xmlElement struct{ prefix, localName, attributes []byte }

// splitQualifiedName does not resolve the namespace prefix.
func splitQualifiedName(name []byte) (prefix, localName []byte) {
	if index := bytes.IndexByte(name, ':'); index >= 0 {
		return name[:index], name[index+1:]
	}
	return nil, name
}

// getAttribute returns the value of the attribute localName, or "" if that is missing or malformed.
func (e xmlElement) getAttribute(localName string) string {
	for rest := e.attributes; len(rest) > 0; {
		attribute, next, err := gosax.NextAttribute(rest)
		if err != nil || len(attribute.Value) < len(`""`) {
			break
		}
		if _, name := splitQualifiedName(attribute.Key); string(name) == localName {
			value := attribute.Value[1 : len(attribute.Value)-1]
			if bytes.IndexByte(value, '&') >= 0 {
				value, _ = gosax.Unescape(bytes.Clone(value)) // Unescape overwrites its argument.
			}
			return strings.ToValidUTF8(string(value), "\uFFFD")
		}
		rest = next
	}
	return ""
}

// xmlVisitor receives the content of a part in document order.
type xmlVisitor interface {
	startElement(element xmlElement) error
	addText(text []byte)
	endElement(localName []byte) error
}

// scanPart streams the part at partPath to visitor. It is several times as fast as encoding/xml.
func scanPart(ctx context.Context, archive *zip.Reader, partPath string, visitor xmlVisitor) error {
	file, err := openPart(archive, partPath)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	events := gosax.NewReaderSize(file, 64<<10)
	events.EmitSelfClosingTag = true
	for depth := 0; err == nil && ctx.Err() == nil; {
		var event gosax.Event
		if event, err = events.Event(); err != nil {
			break
		}
		switch event.Type() {
		case gosax.EventStart:
			depth++
			name, attributes := gosax.Name(event.Bytes)
			prefix, localName := splitQualifiedName(name)
			err = visitor.startElement(xmlElement{prefix, localName, attributes})
		case gosax.EventEnd:
			depth--
			name, _ := gosax.Name(event.Bytes)
			_, localName := splitQualifiedName(name)
			err = visitor.endElement(localName)
		case gosax.EventText, gosax.EventCData:
			err = visitText(event, visitor)
		case gosax.EventEOF:
			if depth != 0 {
				return io.ErrUnexpectedEOF
			}
			return nil
		}
	}
	return errors.Join(err, ctx.Err())
}

func visitText(event gosax.Event, visitor xmlVisitor) (err error) {
	text := event.Bytes
	if event.Type() == gosax.EventCData {
		text = bytes.TrimSuffix(bytes.TrimPrefix(text, []byte("<![CDATA[")), []byte("]]>"))
	} else if text, err = gosax.Unescape(text); err != nil {
		return err
	}
	if !utf8.Valid(text) {
		return errInvalidUTF8
	}
	visitor.addText(text)
	return nil
}
