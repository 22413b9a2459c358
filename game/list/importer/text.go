package importer

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/editorconfig-checker/editorconfig-checker/v3/pkg/encoding"
	"golang.org/x/text/encoding/htmlindex"

	"spinoff/game/message"
)

// decodeText returns content as UTF-8 with no byte-order mark, in which every line ends in "\n" or "\r\n".
func (r *reader) decodeText(content []byte) (text string, err error) {
	if r.explicit.Encoding != "" {
		text, err = r.decodeNamedEncoding(content)
	} else {
		text, err = r.decodeUnnamedEncoding(content)
	}
	text = strings.TrimPrefix(text, "\uFEFF")
	if strings.Count(text, "\r") > strings.Count(text, "\r\n") {
		text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	}
	return text, err
}

func isUTF8Text(text string) bool { return utf8.ValidString(text) && !strings.Contains(text, "\x00") }

func (r *reader) decodeNamedEncoding(content []byte) (string, error) {
	r.IsLegacyEncoding = !isUTF8Text(string(content))
	quotedName := strconv.Quote(r.explicit.Encoding)
	namedEncoding, err := htmlindex.Get(r.explicit.Encoding)
	if err != nil {
		return "", message.New("importer.encoding_unsupported").With("Encoding", quotedName).ToError()
	}
	r.Options.Encoding = getCanonicalEncodingName(r.explicit.Encoding)
	text, err := namedEncoding.NewDecoder().String(string(content))
	hasInvalidBytes := strings.Count(text, "\uFFFD") > bytes.Count(content, []byte("\uFFFD"))
	if err != nil || hasInvalidBytes || !isUTF8Text(text) {
		return "", message.New("importer.encoding_mismatch").With("Encoding", quotedName).ToError()
	}
	return text, nil
}

func (r *reader) decodeUnnamedEncoding(content []byte) (string, error) {
	text, detectedName, err := encoding.Decode(content)
	if err != nil || !isUTF8Text(text) {
		r.IsLegacyEncoding = true
		r.addQuestion(QuestionEncoding, message.New("importer.question_encoding_unknown"))
		return "", message.New("importer.not_text").ToError()
	}
	if text != string(content) && !strings.HasPrefix(detectedName, "UTF") {
		r.IsLegacyEncoding = true
		r.Options.Encoding = getCanonicalEncodingName(detectedName)
		r.addRemark(message.New("importer.legacy_encoding").With("Encoding", r.Options.Encoding))
	}
	return text, nil
}

// getCanonicalEncodingName returns the WHATWG name for label, or label if there is none.
func getCanonicalEncodingName(label string) string {
	if namedEncoding, err := htmlindex.Get(label); err == nil {
		label, _ = htmlindex.Name(namedEncoding)
	}
	return label
}
