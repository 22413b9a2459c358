package scene

import (
	"image/color"
	"strings"
	"unicode/utf8"
)

// Ticket is the name of a numbered ticket, in its parts.
type Ticket struct {
	// Series is a word such as "Pink". A code of one or two letters, as in A117, is part of Number instead.
	Series, Number string
	// Color is transparent unless Series names a colour.
	Color color.RGBA
}

// ticketColors holds the paper colours of tickets, with their names in English, Spanish, French, German and Portuguese.
var ticketColors = []struct {
	rgb   uint32
	names string
}{
	{0xff9ec7, "pink rosa rose rosado"},
	{0x6fb7ff, "blue azul bleu bleue blau"},
	{0x74d680, "green verde vert verte grün"},
	{0xffe34d, "yellow amarillo jaune gelb amarelo"},
	{0xd21f2c, "red rojo rouge rot vermelho"},
	{0xffa040, "orange naranja laranja"},
	{0x7a3cc4, "purple violet morado violeta violett roxo"},
	{0xcfb0f2, "lilac lavender mauve lila lilas lilás"},
	{0xffffff, "white blanco blanc blanche weiss weiß branco"},
	{0x16161a, "black negro noir noire schwarz preto"},
	{0xb8bcc4, "grey gray silver gris plata argent grau silber cinza prata"},
	{0xe3b83c, "gold oro dorado or ouro dourado"},
	{0x7a4a24, "brown marrón marron brun braun marrom castanho"},
	{0xecd9ae, "buff cream beige tan crema crème creme bege"},
	{0xffb59a, "peach salmon coral"},
	{0x4fd6cc, "teal turquoise aqua cyan mint turquesa türkis"},
	{0x1b2f6b, "navy"},
	{0xb6e83c, "lime"},
}

// ParseTicket splits name. It does not allocate.
func ParseTicket(name string) Ticket {
	const maxCodeLength = 2
	prefix := strings.TrimRight(name, "0123456789")
	series := strings.TrimRight(prefix, " -")
	if utf8.RuneCountInString(series) <= maxCodeLength && prefix == series || prefix == name {
		return Ticket{Number: name}
	}
	ticket := Ticket{Series: series, Number: name[len(prefix):]}
	// The colour of "Light blue" or "Blue book" is that of its first word that names one.
	for word := range strings.FieldsSeq(series) {
		for _, known := range ticketColors {
			for colorName := range strings.FieldsSeq(known.names) {
				if strings.EqualFold(word, colorName) {
					ticket.Color = color.RGBA{R: uint8(known.rgb >> 16), G: uint8(known.rgb >> 8), B: uint8(known.rgb), A: 0xff}
					return ticket
				}
			}
		}
	}
	if utf8.RuneCountInString(series) <= maxCodeLength {
		return Ticket{Number: name}
	}
	return ticket
}
