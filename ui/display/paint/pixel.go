package paint

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"
	"unsafe"
)

// Pixel is a colour's four bytes as one word, in the order an image.RGBA keeps them on the
// little-endian processors that Spinoff is built for. Inner loops work on two channels at a time.
type Pixel uint32

const evenChannels = 0x00ff00ff

// PackColor returns the colour as a pixel.
func PackColor(c color.RGBA) Pixel {
	return Pixel(c.R) | Pixel(c.G)<<8 | Pixel(c.B)<<16 | Pixel(c.A)<<24
}

func unpackColor(p Pixel) color.RGBA {
	return color.RGBA{R: uint8(p), G: uint8(p >> 8), B: uint8(p >> 16), A: uint8(p >> 24)}
}

// GetPixels returns the image's own memory as words. A row is Stride/4 of them.
func GetPixels(img *image.RGBA) []Pixel { return castToPixels(img.Pix) }

// GetRow returns the image's own pixels from x0 up to x1, which must lie within its bounds.
func GetRow(img *image.RGBA, y, x0, x1 int) []Pixel {
	at := img.PixOffset(x0, y)
	return castToPixels(img.Pix[at : at+4*(x1-x0)])
}

func castToPixels(bytes []byte) []Pixel {
	return unsafe.Slice((*Pixel)(unsafe.Pointer(unsafe.SliceData(bytes))), len(bytes)/4)
}

// LerpPixels returns the pixel that lies t 256ths of the way from a to b.
func LerpPixels(a, b Pixel, t uint32) Pixel {
	k, rest := Pixel(t), Pixel(256-t)
	even := (a&evenChannels*rest + b&evenChannels*k) >> 8 & evenChannels
	odd := (a>>8&evenChannels*rest + b>>8&evenChannels*k) &^ evenChannels
	return even | odd
}

// Scale returns the pixel with every channel, alpha too, multiplied by k 256ths.
func (p Pixel) Scale(k uint32) Pixel {
	return p&evenChannels*Pixel(k)>>8&evenChannels | p>>8&evenChannels*Pixel(k)&^evenChannels
}

// Over returns the pixel composited over another. An opaque one stays exactly opaque.
func (p Pixel) Over(under Pixel) Pixel { return p + under.Scale(256-uint32(p>>24)) }

func fillRow(row []Pixel, p Pixel) {
	switch {
	case len(row) == 0 || p == 0:
	case p>>24 == 0xff:
		row[0] = p
		for done := 1; done < len(row); done *= 2 {
			copy(row[done:], row[:done])
		}
	default:
		for x, under := range row {
			row[x] = p.Over(under)
		}
	}
}

func blendMaskRow(row []Pixel, cover []uint8, p Pixel) {
	row = row[:len(cover)]
	opaque := p>>24 == 0xff
	// Most of a large glyph's mask is empty or solid, so it is tested eight pixels at a time.
	for ; len(cover) >= 8; row, cover = row[8:], cover[8:] {
		switch block := binary.LittleEndian.Uint64(cover); {
		case block == 0:
		case block == math.MaxUint64 && opaque:
			*(*[8]Pixel)(row) = [8]Pixel{p, p, p, p, p, p, p, p}
		default:
			blendMaskPixels(row[:8], cover[:8], p, opaque)
		}
	}
	blendMaskPixels(row, cover, p, opaque)
}

func blendMaskPixels(row []Pixel, cover []uint8, p Pixel, isOpaque bool) {
	for x, a := range cover {
		switch {
		case a == 0:
		case a == 0xff && isOpaque:
			row[x] = p
		default:
			row[x] = p.Scale(uint32(a) + uint32(a>>7)).Over(row[x])
		}
	}
}
