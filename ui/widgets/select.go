package widgets

import (
	"slices"

	"fyne.io/fyne/v2"

	"spinoff/game/message"
)

// Option is a value with its label.
type Option[T comparable] struct {
	Value T
	Label message.Message
}

// NewOptions returns an Option for each of values.
func NewOptions[T comparable](getLabel func(T) message.Message, values ...T) []Option[T] {
	options := make([]Option[T], len(values))
	for i, value := range values {
		options[i] = Option[T]{Value: value, Label: getLabel(value)}
	}
	return options
}

// Select is a MenuButton that selects one of its typed options, whose labels need not be distinct.
// widget.Select is not used, as it makes Fyne read the system's fonts: see buttonRenderer.
type Select[T comparable] struct {
	*MenuButton
	options []Option[T]
	value   T
}

// NewSelect returns a drop-down list. onSelected may be nil, and is called only for the user's changes.
func NewSelect[T comparable](options []Option[T], value T, onSelected func(T)) *Select[T] {
	s := &Select[T]{options: options}
	s.MenuButton = NewMenuButton(message.Message{}, func() []*fyne.MenuItem {
		items := make([]*fyne.MenuItem, len(s.options))
		for i, option := range s.options {
			items[i] = NewMenuItem(option.Label, func() {
				s.SetValue(option.Value)
				if onSelected != nil {
					onSelected(option.Value)
				}
			})
			items[i].Checked = option.Value == s.value
		}
		return items
	})
	s.SetValue(value)
	return s
}

// GetValue returns the selected value.
func (s *Select[T]) GetValue() T { return s.value }

// SetValue selects value without calling onSelected.
func (s *Select[T]) SetValue(value T) {
	s.value = value
	if index := slices.IndexFunc(s.options, func(o Option[T]) bool { return o.Value == value }); index >= 0 {
		s.SetLabel(s.options[index].Label)
	}
}

// ReplaceOptions replaces the options, and selects value without calling onSelected.
func (s *Select[T]) ReplaceOptions(options []Option[T], value T) {
	s.options = options
	s.SetValue(value)
}
