// Package stagetest provides the scenes on which the Stage and its layouts are tested.
package stagetest

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"spinoff/game/picture"
	"spinoff/game/wheel"
	"spinoff/ui/display"
)

// SmallViewport is that of the golden images. In DesignViewport, a unit is one pixel.
var (
	SmallViewport  = display.Viewport{Size: image.Pt(440, 295)}
	DesignViewport = display.Viewport{Size: image.Pt(880, 590)}
)

// NameFunc returns the name at index.
type NameFunc func(index int) string

// NewNameFunc returns names, and then repeats them with a numeric suffix.
func NewNameFunc(names ...string) NameFunc {
	return func(index int) string {
		if index < len(names) {
			return names[index]
		}
		return fmt.Sprint(names[index%len(names)], " ", index/len(names)+1)
	}
}

// Sources of names.
var (
	TypicalNames = NewNameFunc(
		"Ann", "Bo", "Carmen", "Dmitri", "Eve", "Farouk", "Grace Hopper", "Hana", "Ivo", "Jo", "Kwame", "Léa")
	RealisticNames = NewNameFunc("Priya Raman", "Tom Featherstonehaugh", "Li Wei", "María-José Fernández-Ortega",
		"Kwame Mensah", "Ingrid Sørensen", "Omar Haddad", "Siobhán O'Neill", "Jo Park", "Alexander Papadopoulos")
	EdgeCaseNames = NewNameFunc("Maximiliana Wolfeschlegel-Steinhausen Jr", "王小明", "محمد 12 علي", "🎉 Party 👍🏽",
		strings.Repeat("Lorem ipsum dolor s ", 10), strings.Repeat("W", 200), "", "さくら 김민준")
	EmptyNames NameFunc = func(int) string { return "" }
)

// Entries implements wheel.Entries without storing the labels. Weights and Colors repeat, and may be nil.
type Entries struct {
	Count   int
	GetName NameFunc
	Weights []float64
	Colors  []color.RGBA
	// Stocks repeats too. A negative element means no stock.
	Stocks []int
	// Pictures repeats too.
	Pictures []*picture.Picture
	// LabelCallCount counts the calls of Label.
	LabelCallCount int
}

// Len implements wheel.Entries.
func (e *Entries) Len() int { return e.Count }

// Label implements wheel.Entries.
func (e *Entries) Label(slot wheel.Slot) string {
	e.LabelCallCount++
	return e.GetName(int(slot))
}

// Weight implements wheel.Entries.
func (e *Entries) Weight(slot wheel.Slot) float64 {
	if e.Weights == nil {
		return 1
	}
	return e.Weights[int(slot)%len(e.Weights)]
}

// Colour implements wheel.Entries.
func (e *Entries) Colour(slot wheel.Slot) color.RGBA {
	if e.Colors == nil {
		return color.RGBA{}
	}
	return e.Colors[int(slot)%len(e.Colors)]
}

// GetStockLeft implements wheel.StockedEntries.
func (e *Entries) GetStockLeft(slot wheel.Slot) (count int, ok bool) {
	if e.Stocks == nil {
		return 0, false
	}
	count = e.Stocks[int(slot)%len(e.Stocks)]
	return count, count >= 0
}

// GetPicture implements wheel.PicturedEntries.
func (e *Entries) GetPicture(slot wheel.Slot) *picture.Picture {
	if e.Pictures == nil {
		return nil
	}
	return e.Pictures[int(slot)%len(e.Pictures)]
}

// NewFace returns a wheel of slotCount equally weighted names.
func NewFace(slotCount int, getName NameFunc) *wheel.Wheel {
	return wheel.New(&Entries{Count: slotCount, GetName: getName})
}
