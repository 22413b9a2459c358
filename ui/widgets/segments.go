package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
)

// Segments is a segmented control: a few options side by side, one of them selected.
type Segments[T comparable] struct {
	*fyne.Container
	segments []segment[T]
	value    T
}

type segment[T comparable] struct {
	Option[T]
	text      *Text
	clickable *Clickable
}

var segmentStyle = StyleStrong.WithSize(12).AlignCenter()

// NewSegments returns a segmented control. onSelected may be nil, and is called only for the user's changes.
func NewSegments[T comparable](options []Option[T], value T, onSelected func(T)) *Segments[T] {
	s := &Segments[T]{}
	row := NewSpacedRow(2)
	for _, option := range options {
		text := NewLabel(option.Label, segmentStyle)
		clickable := NewClickable(option.Label, NewPadded(4, 5, text), func() {
			s.SetValue(option.Value)
			if onSelected != nil {
				onSelected(option.Value)
			}
		}).WithSelectionColor(ColorCard)
		s.segments = append(s.segments, segment[T]{option, text, clickable})
		row.Objects = append(row.Objects, NewExpander(clickable.Container))
	}
	s.Container = container.NewStack(NewBackground(theme.ColorNameButton, controlRadius+2), NewPadded(2, 2, row))
	s.SetValue(value)
	return s
}

// GetValue returns the selected value.
func (s *Segments[T]) GetValue() T { return s.value }

// SetValue selects value without calling onSelected.
func (s *Segments[T]) SetValue(value T) {
	s.value = value
	for _, segment := range s.segments {
		colorName := ColorSecondaryText
		if segment.Value == value {
			colorName = ColorAccent
		}
		segment.clickable.SetSelected(segment.Value == value)
		segment.text.SetStyledMessage(segment.Label, segmentStyle.WithColor(colorName))
	}
}
