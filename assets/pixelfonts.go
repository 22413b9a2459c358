package assets

import _ "embed" // for the directives below

// The pixel fonts. A line is a code point, a colon and the glyph's rows from the top, all in
// hexadecimal, with each row padded on the right to whole digits. Lines are in code point order.
var (
	//go:embed fonts/Pixel-6x10.hex
	Pixel6x10 string
	//go:embed fonts/Pixel-8x16.hex
	Pixel8x16 string
	//go:embed fonts/Pixel-12x24.hex
	Pixel12x24 string
)
