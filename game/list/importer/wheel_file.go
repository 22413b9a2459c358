package importer

import (
	jsonv1 "encoding/json"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"slices"
	"strconv"
	"strings"

	"spinoff/game/list"
	"spinoff/game/message"
)

// wheelFile is a file saved by Wheel of Names. Newer ones nest their wheels.
type wheelFile struct {
	savedWheel
	Wheels boundedArray[savedWheel] `json:"wheelConfigs"`
}

type savedWheel struct {
	Title   string                   `json:"title"`
	Entries boundedArray[wheelEntry] `json:"entries"`
}

// boundedArray is a JSON array whose decoding fails with errTooMany after MostEntries items, to bound memory use.
type boundedArray[T wheelEntry | savedWheel] []T

// UnmarshalJSONFrom implements json.UnmarshalerFrom.
func (a *boundedArray[T]) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	if decoder.PeekKind() != jsontext.KindBeginArray {
		return json.UnmarshalDecode(decoder, (*[]T)(a))
	}
	if _, err := decoder.ReadToken(); err != nil {
		return err
	}
	items := (*a)[:0]
	for decoder.PeekKind() != jsontext.KindEndArray {
		index := len(items)
		if index == list.MaxEntryCount {
			return list.ErrTooManyEntries
		}
		if index == cap(items) {
			// Doubling copies less than append's growth does.
			items = slices.Grow(items, min(index+1, list.MaxEntryCount-index))
		}
		items = items[:index+1]
		if err := json.UnmarshalDecode(decoder, &items[index]); err != nil {
			return err
		}
	}
	if len(items) == 0 {
		items = boundedArray[T]{} // nil stands for a missing key.
	}
	*a = items
	_, err := decoder.ReadToken()
	return err
}

type wheelEntry struct {
	Text    scalarText `json:"text"`
	Weight  scalarText `json:"weight"`
	Color   scalarText `json:"color"`
	Enabled *bool      `json:"enabled"`
	// Image is a data URI, and ImageName the name of the file that it was made from.
	Image     stringSpan `json:"image"`
	ImageName stringSpan `json:"imageName"`
}

// scalarText is a value saved sometimes as a string and sometimes as a number.
type scalarText string

// UnmarshalJSONFrom implements json.UnmarshalerFrom.
func (t *scalarText) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	if kind := decoder.PeekKind(); kind == jsontext.KindString || kind == jsontext.KindNull {
		return json.UnmarshalDecode(decoder, (*string)(t))
	}
	value, err := decoder.ReadValue()
	*t = scalarText(value)
	return err
}

// readWheelFile reads the first wheel in text. A wheel has no columns, so no option may name one.
func (r *reader) readWheelFile(text string) error {
	options := r.explicit
	isColumn := func(ref ColumnRef) bool { return ref != NoColumn && ref != ColumnRef{} }
	if len(options.NameColumns)+len(options.KeptColumns)+len(options.Conditions) > 0 ||
		isColumn(options.WeightColumn) || isColumn(options.IDColumn) || isColumn(options.StockColumn) {
		return message.New("importer.not_table").ToError()
	}
	var file wheelFile
	// Other programs write these files. The v1 options accept duplicate keys, keys in any case and lone surrogates.
	err := json.Unmarshal([]byte(text), &file, jsonv1.DefaultOptionsV1())
	_, isTypeError := errors.AsType[*jsonv1.UnmarshalTypeError](err)
	switch {
	case errors.Is(err, list.ErrTooManyEntries):
		return list.ErrTooManyEntries
	case strings.TrimSpace(text) == "":
		return errNoEntries
	case isTypeError:
		return message.New("importer.wheel_structure_invalid").ToError()
	case err != nil:
		return message.New("importer.wheel_syntax_invalid").WrapError(err)
	}
	if file.Entries == nil && len(file.Wheels) > 0 {
		if wheelCount := len(file.Wheels); wheelCount > 1 {
			r.addRemark(message.New("importer.first_wheel_only").With("Count", strconv.Itoa(wheelCount)))
		}
		file.savedWheel = file.Wheels[0]
	}
	if file.Entries == nil {
		return message.New("importer.wheel_entries_missing").ToError()
	}
	if title := list.NormalizeWhitespace(file.Title); title != "" {
		r.Title = list.AbbreviateText(title)
	}
	collector := newEntryCollector(len(file.Entries))
	var pictures embeddedPictures
	for index, saved := range file.Entries {
		if saved.Image != (stringSpan{}) {
			pictures.fileText = text
			pictures.items = append(pictures.items,
				embeddedPicture{rowNumber: index + 1, entryIndex: len(collector.list.Entries), uri: saved.Image})
			if list.NormalizeWhitespace(string(saved.Text)) == "" {
				saved.Text = scalarText(namePictureEntry(saved.ImageName.readString(text), index+1))
			}
		}
		if err := collector.addWheelEntry(index+1, saved, options.WeightColumn != NoColumn); err != nil {
			return err
		}
	}
	if err := r.setEntries(collector); err != nil {
		return err
	}
	r.embeddedPictures = pictures
	return nil
}

func (c *entryCollector) addWheelEntry(rowNumber int, saved wheelEntry, isWeighted bool) (err error) {
	entry := list.Entry{
		Name: list.NormalizeWhitespace(string(saved.Text)), Weight: 1, Color: list.ParseColor(string(saved.Color)),
	}
	if entry.Name == "" {
		c.addExclusion(rowNumber, "", ReasonNameMissing)
		return nil
	}
	if text := list.NormalizeWhitespace(string(saved.Weight)); text != "" && isWeighted {
		entry.Weight, err = list.ParseWeight(text)
		if err != nil {
			return wrapRowError(rowNumber, err)
		}
	}
	status := list.StatusActive
	if saved.Enabled != nil && !*saved.Enabled {
		status = list.StatusAbsent
	}
	return c.addEntry(rowNumber, entry, status)
}
