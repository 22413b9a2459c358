// Package pixel holds the bitmap fonts of the imitation displays.
package pixel

import (
	"fmt"
	"image"
	"sort"
	"strconv"
	"strings"

	"spinoff/assets"
)

// Font is a bitmap font whose characters all fill the same cell.
type Font struct {
	// table is in the form that package assets describes. Its lines are equally long and in
	// order, so it is searched where it lies and costs nothing at start-up.
	table               string
	cell                image.Point
	baseline, capHeight int
	// columns, if set, gives the column of the table's glyph that each column of the cell repeats.
	columns []int
}

// The fonts, from the smallest.
var (
	Small  = &Font{table: assets.Pixel6x10, cell: image.Pt(6, 10), baseline: 8, capHeight: 7}
	Medium = &Font{table: assets.Pixel8x16, cell: image.Pt(8, 16), baseline: 12, capHeight: 10}
	Large  = &Font{table: assets.Pixel12x24, cell: image.Pt(12, 24), baseline: 19, capHeight: 15}
	// Wide is Large drawn out to 18 columns. One column of each stem is doubled, so that they
	// stay alike, and the bars are thickened to match.
	Wide = &Font{
		table: assets.Pixel12x24, cell: image.Pt(18, 24), baseline: 19, capHeight: 16,
		columns: []int{0, 0, 1, 2, 2, 3, 4, 4, 5, 6, 6, 7, 8, 8, 9, 10, 10, 11},
	}
)

// Glyph is a character's rows from the top. The highest bit of a row is its leftmost dot.
type Glyph [24]uint32

// Lit reports whether a dot is on.
func (g *Glyph) Lit(x, y int) bool { return g[y]<<x>>31 == 1 }

const codeDigits = len("0041:")

// Glyph returns the character's dots, if the font has it.
func (f *Font) Glyph(r rune) (Glyph, bool) {
	var g Glyph
	rows, ok := f.find(r)
	if !ok {
		return g, false
	}
	digits := len(rows) / f.cell.Y
	for y := range f.cell.Y {
		g[y] = f.widen(hexadecimal(rows[y*digits:][:digits]) << (32 - 4*digits))
		if f.columns != nil && y > 1 {
			// A gap of one row, as under the dot of an i, stays open.
			g[y-1] |= g[y] &^ g[y-2]
		}
	}
	return g, true
}

func (f *Font) find(r rune) (rows string, ok bool) {
	length := strings.IndexByte(f.table, '\n') + 1
	i, ok := sort.Find(len(f.table)/length, func(i int) int {
		return int(r) - int(hexadecimal(f.table[i*length:][:codeDigits-1]))
	})
	if !ok {
		return "", false
	}
	return f.table[i*length:][codeDigits : length-1], true
}

func (f *Font) widen(row uint32) uint32 {
	if f.columns == nil {
		return row
	}
	var wide uint32
	for to, from := range f.columns {
		wide |= row << from >> 31 << (31 - to)
	}
	return wide
}

func hexadecimal(digits string) uint32 {
	n, err := strconv.ParseUint(digits, 16, 32)
	if err != nil {
		panic(fmt.Sprintf("an embedded pixel font is damaged: %v", err))
	}
	return uint32(n)
}
