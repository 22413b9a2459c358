package scene

import (
	"image/color"
	"testing"
)

func TestParseTicketSeparatesSeriesAndColor(t *testing.T) {
	pink := color.RGBA{R: 0xff, G: 0x9e, B: 0xc7, A: 0xff}
	blue := color.RGBA{R: 0x6f, G: 0xb7, B: 0xff, A: 0xff}
	for name, expected := range map[string]Ticket{
		"":              {},
		"0042":          {Number: "0042"},
		"A117":          {Number: "A117"},
		"AB-7":          {Number: "AB-7"},
		"Pink 154":      {Series: "Pink", Number: "154", Color: pink},
		"PINK-007":      {Series: "PINK", Number: "007", Color: pink},
		"rosa5":         {Series: "rosa", Number: "5", Color: pink},
		"Light blue 12": {Series: "Light blue", Number: "12", Color: blue},
		"Table 9":       {Series: "Table", Number: "9"},
		"Nobody left":   {Number: "Nobody left"},
	} {
		if actual := ParseTicket(name); actual != expected {
			t.Errorf("ParseTicket(%q) = %+v, expected %+v", name, actual, expected)
		}
	}
}
