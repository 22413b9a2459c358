package list

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"strings"
)

// ParseColor parses #RRGGBB or #RGB. It returns the transparent color for any other text.
func ParseColor(text string) color.RGBA {
	digits, ok := strings.CutPrefix(text, "#")
	if !ok {
		return color.RGBA{}
	}
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if rgb, err := hex.DecodeString(digits); err == nil && len(rgb) == 3 {
		return color.RGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff}
	}
	return color.RGBA{}
}

// FormatColor returns c as #RRGGBB, or "" if it is transparent.
func FormatColor(c color.RGBA) string {
	if c.A == 0 {
		return ""
	}
	return fmt.Sprintf("#%02X%02X%02X", c.R, c.G, c.B)
}
