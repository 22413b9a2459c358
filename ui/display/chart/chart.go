// Package chart paints numeric data as charts whose text scales with the image.
package chart

import (
	"image"

	"spinoff/ui/display"
)

// Chart is implemented by each chart type, such as Lines, HeatMap and Bars.
type Chart interface {
	// Paint fills an opaque image of the viewport's size. It reuses dst if that has the size, and dst may be nil.
	Paint(dst *image.RGBA, viewport display.Viewport) *image.RGBA
}

// Titles holds the captions of a chart. Any field may be empty.
type Titles struct {
	Title string
	// Note is a paragraph below Title.
	Note string
	// X and Y are the axis titles.
	X, Y string
	// Empty is the placeholder text of a chart without data.
	Empty string
}

// GetTitle implements scene.Chart for each chart that embeds t.
func (t Titles) GetTitle() string { return t.Title }
