package importer

import (
	"context"
	"encoding/base64"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"path"
	"slices"
	"strconv"
	"strings"

	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/picture"
)

// stringSpan locates a JSON string, with its quotation marks, in the text of a file, so that it is not copied.
// It is zero for an empty string and for any other kind of value.
type stringSpan struct{ start, end uint32 }

// UnmarshalJSONFrom implements json.UnmarshalerFrom.
func (s *stringSpan) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	value, err := decoder.ReadValue()
	*s = stringSpan{}
	if value.Kind() == jsontext.KindString && len(value) > len(`""`) {
		s.end = uint32(decoder.InputOffset())
		s.start = s.end - uint32(len(value))
	}
	return err
}

// readString returns the value of s in text, or "".
func (s stringSpan) readString(text string) (value string) {
	// Ignore the error, which only the zero stringSpan causes.
	_ = json.Unmarshal([]byte(text[s.start:s.end]), &value, jsontext.AllowInvalidUTF8(true))
	return value
}

// embeddedPictures are the pictures of a .wheel file before they are decoded.
type embeddedPictures struct {
	fileText string
	items    []embeddedPicture
}

type embeddedPicture struct {
	rowNumber, entryIndex int
	uri                   stringSpan
}

// namePictureEntry returns the name of an entry that has only a picture: that of the picture's file, if it is known.
// Like Column.Name, the other name is English in every locale, so that the same file gives the same list.
func namePictureEntry(fileName string, rowNumber int) string {
	if picture.HasPictureExtension(fileName) {
		fileName = strings.TrimSuffix(fileName, path.Ext(fileName))
	}
	if name := list.NormalizeWhitespace(fileName); name != "" && list.ValidateName(name) == nil {
		return name
	}
	return "Picture " + strconv.Itoa(rowNumber)
}

// decodeDataURI returns the content of uri. Any other URI is refused, since Spinoff never uses the network.
func decodeDataURI(uri string) ([]byte, error) {
	header, payload, _ := strings.Cut(uri, ",")
	if !strings.HasPrefix(header, "data:") {
		return nil, message.New("importer.picture_not_embedded").ToError()
	}
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(payload, "=\r\n"))
	if err != nil {
		return nil, picture.ErrUnreadable
	}
	return data, nil
}

// DecodePictures sets r.List.Pictures to the pictures of a .wheel file, and adds a remark for each that is unreadable.
// ReadList leaves that undone, as it is slow.
func (r *Result) DecodePictures(ctx context.Context, progress *picture.Progress) error {
	embedded := r.embeddedPictures
	results, err := picture.ImportBatch(ctx, len(embedded.items), func(index int) ([]byte, error) {
		return decodeDataURI(embedded.items[index].uri.readString(embedded.fileText))
	}, progress)
	if err != nil {
		return err
	}
	pictures := list.Pictures{}
	r.Notes.Remarks = slices.Clip(r.Notes.Remarks)
	for index, item := range embedded.items {
		entry := r.List.Entries[item.entryIndex]
		pictures[entry.ID] = results[index].Picture
		if cause := results[index].Err; cause != nil {
			r.Notes.Remarks = append(r.Notes.Remarks, message.New("importer.picture_left_out").
				With("Row", strconv.Itoa(item.rowNumber)).With("Name", strconv.Quote(list.AbbreviateText(entry.Name))).
				With("Cause", message.FromError(cause)))
		}
	}
	r.List = r.List.ChangePictures(pictures)
	r.embeddedPictures = embeddedPictures{}
	return nil
}
