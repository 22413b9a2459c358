package list

import (
	"slices"
	"strconv"

	"spinoff/game/message"
)

// ErrTooManyAttributes reports that a list would exceed MaxAttributeCount.
var ErrTooManyAttributes = message.New("entries.too_many_attributes").With("Maximum", MaxAttributeCount).ToError()

// Attribute is a kept column. It is for the presenter, and must reach no scene and no receipt.
type Attribute struct {
	Name string
	// Values is indexed by EntryID-1. A value that is out of range is empty.
	Values []string
}

// GetValue returns the value of the entry with id.
func (a Attribute) GetValue(id EntryID) string { return getByID(a.Values, id) }

// FindAttribute returns the index of the attribute called name, ignoring letter case.
func (l List) FindAttribute(name string) (attributeIndex int, ok bool) {
	attributeIndex = slices.IndexFunc(l.Attributes, func(a Attribute) bool { return isEqualIgnoringCase(a.Name, name) })
	return attributeIndex, attributeIndex >= 0
}

// ListAttributeNames returns the name of each attribute.
func (l List) ListAttributeNames() (names []string) {
	for _, attribute := range l.Attributes {
		names = append(names, attribute.Name)
	}
	return names
}

// ListAttributeValues returns each attribute's value for the entry with id. They are empty if id is 0.
func (l List) ListAttributeValues(id EntryID) (values []string) {
	id = l.ResolveMerges(id)
	for _, attribute := range l.Attributes {
		values = append(values, attribute.GetValue(id))
	}
	return values
}

// AddAttribute returns l with an empty attribute called name.
func (l List) AddAttribute(name string) (List, error) {
	name = NormalizeWhitespace(name)
	_, isDuplicate := l.FindAttribute(name)
	switch {
	case name == "":
		return List{}, message.New("entries.attribute_name_missing").ToError()
	case isDuplicate:
		return List{}, message.New("entries.attribute_duplicate").With("Name", strconv.Quote(name)).ToError()
	case len(l.Attributes) >= MaxAttributeCount:
		return List{}, ErrTooManyAttributes
	}
	if err := ValidateName(name); err != nil {
		return List{}, err
	}
	l.Attributes = append(slices.Clip(l.Attributes), Attribute{Name: name, Values: make([]string, l.GetMaxID())})
	return l, nil
}

// RemoveAttribute returns l without the attribute at attributeIndex.
func (l List) RemoveAttribute(attributeIndex int) List {
	l.Attributes = slices.Concat(l.Attributes[:attributeIndex], l.Attributes[attributeIndex+1:])
	return l
}

// mergeAttributes returns copies of l's attributes with values up to maxID, followed by empty ones for the names
// that only other has. targets holds the index in attributes of each of other's attributes.
func (l List) mergeAttributes(other List, maxID EntryID) (attributes []Attribute, targets []int) {
	for _, attribute := range l.Attributes {
		attributes = append(attributes, Attribute{Name: attribute.Name, Values: resizeByID(attribute.Values, maxID)})
	}
	for _, attribute := range other.Attributes {
		target, ok := l.FindAttribute(attribute.Name)
		if !ok || slices.Contains(targets, target) {
			target = len(attributes)
			attributes = append(attributes, Attribute{Name: attribute.Name, Values: make([]string, maxID)})
		}
		targets = append(targets, target)
	}
	return attributes, targets
}
