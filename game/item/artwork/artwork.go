// Package artwork renders the drawings of the built-in items. It gives all of them one style: a shaded edge on each
// outlined shape, and a white border that separates the drawing from any background.
package artwork

import (
	"bytes"
	"fmt"
	"image"
	"image/color"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"

	"spinoff/assets"
	"spinoff/game/picture"
)

const (
	// fullSize is the side of picture.VariantFull, in pixels.
	fullSize = 768
	// borderFraction is the width of the white border, as a fraction of the side.
	borderFraction = 0.022
)

// NewPicture returns the drawing assets/items/NAME.svg, which is rendered when it is first shown.
func NewPicture(name string) *picture.Picture {
	return picture.NewRendered("artwork/"+name, func(variant picture.Variant) (*image.RGBA, error) {
		if variant == picture.VariantThumbnail {
			return renderDrawing(name, picture.ThumbnailSize)
		}
		return renderDrawing(name, fullSize)
	})
}

// renderDrawing returns the drawing name on a transparent square whose side is size pixels.
func renderDrawing(name string, size int) (*image.RGBA, error) {
	data, err := assets.ItemPictures.ReadFile("items/" + name + ".svg")
	if err != nil {
		return nil, err
	}
	drawing, err := oksvg.ReadIconStream(bytes.NewReader(data), oksvg.StrictErrorMode)
	if err != nil {
		return nil, fmt.Errorf("parse drawing %q: %w", name, err)
	}
	scale := float64(size) / drawing.ViewBox.W
	transform := rasterx.Identity.Scale(scale, scale).Translate(-drawing.ViewBox.X, -drawing.ViewBox.Y)
	scanner := &shapeScanner{target: image.NewRGBA(image.Rect(0, 0, size, size))}
	dasher := rasterx.NewDasher(size, size, scanner)
	// oksvg does not transform the width of a line.
	for _, path := range drawing.SVGPaths {
		if isOutlined(path) {
			path.LineWidth = path.LineWidth*scale + 2*borderFraction*float64(size)
			path.SetFillColor(nil)
			path.SetLineColor(color.White)
			path.DrawTransformed(dasher, 1, transform)
		}
	}
	for _, path := range drawing.SVGPaths {
		path.LineWidth *= scale
		fill, outline := path, path
		fill.SetLineColor(nil)
		outline.SetFillColor(nil)
		scanner.isShaded = isOutlined(path)
		fill.DrawTransformed(dasher, 1, transform)
		scanner.isShaded = false
		outline.DrawTransformed(dasher, 1, transform)
	}
	return scanner.target, nil
}

// isOutlined relies on GetLineColor returning a colour of another type for a path without a stroke.
func isOutlined(path oksvg.SvgPath) bool {
	_, hasStroke := path.GetLineColor().(color.NRGBA)
	return hasStroke
}
