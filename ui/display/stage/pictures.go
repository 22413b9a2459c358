package stage

import (
	"image"
	"image/color"
	"math"
	"unicode/utf8"

	"golang.org/x/image/draw"

	"spinoff/game/picture"
	"spinoff/ui/display/paint"
)

// maxPictureCacheBytes is the size at which a pictureCache is cleared.
const maxPictureCacheBytes = 12 << 20

// pictureCache holds pictures at the sizes at which they were drawn, since decoding and scaling are slow.
type pictureCache struct {
	images    map[pictureKey]*image.RGBA
	byteCount int
}

type pictureKey struct {
	hash       string
	size       image.Point
	isPortrait bool
}

// getImage returns the cached result of scaleImage, or nil if the picture is no longer stored.
func (p *pictureCache) getImage(
	stored *picture.Picture, size image.Point, isPortrait bool, scaleImage func(source *image.RGBA) *image.RGBA,
) *image.RGBA {
	key := pictureKey{stored.GetHash(), size, isPortrait}
	scaled, isCached := p.images[key]
	if isCached || key.size.X <= 0 || key.size.Y <= 0 {
		return scaled
	}
	if p.images == nil || p.byteCount > maxPictureCacheBytes {
		*p = pictureCache{images: map[pictureKey]*image.RGBA{}}
	}
	source := stored.GetImage(picture.VariantThumbnail)
	if source != nil {
		widthScale, heightScale := getScales(source.Rect, key.size)
		if key.isPortrait && max(widthScale, heightScale) > 1 || min(widthScale, heightScale) > 1 {
			source = stored.GetImage(picture.VariantFull)
		}
	}
	if source != nil {
		scaled = scaleImage(source)
		p.byteCount += len(scaled.Pix)
	}
	p.images[key] = scaled
	return scaled
}

func getScales(source image.Rectangle, size image.Point) (widthScale, heightScale float64) {
	return float64(size.X) / float64(source.Dx()), float64(size.Y) / float64(source.Dy())
}

// getFitted returns all of source, scaled to fit in size.
func (p *pictureCache) getFitted(source *picture.Picture, size image.Point) *image.RGBA {
	return p.getImage(source, size, false, func(source *image.RGBA) *image.RGBA {
		scale := min(getScales(source.Rect, size))
		width := max(1, int(math.Round(float64(source.Rect.Dx())*scale)))
		height := max(1, int(math.Round(float64(source.Rect.Dy())*scale)))
		fitted := image.NewRGBA(image.Rect(0, 0, width, height))
		drawCropped(fitted, source, draw.Src)
		return fitted
	})
}

// getPortrait returns the middle of source in a circle of diameter pixels.
func (p *pictureCache) getPortrait(source *picture.Picture, diameter int) *image.RGBA {
	size := image.Pt(diameter, diameter)
	return p.getImage(source, size, true, func(source *image.RGBA) *image.RGBA {
		portrait := image.NewRGBA(image.Rectangle{Max: size})
		drawCropped(portrait, source, draw.Src)
		MaskCorners(portrait, float64(diameter)/2)
		return portrait
	})
}

// drawCropped covers dst with the middle of source. A tall source keeps more of its top, where a face is.
func drawCropped(dst, source *image.RGBA, operator draw.Op) {
	scale := max(getScales(source.Rect, dst.Rect.Size()))
	size := image.Pt(int(math.Round(float64(dst.Rect.Dx())/scale)), int(math.Round(float64(dst.Rect.Dy())/scale)))
	excess := source.Rect.Size().Sub(size)
	crop := image.Rectangle{Max: size}.Add(image.Pt(excess.X/2, excess.Y/3))
	// ApproxBiLinear is several times faster, and aliases only when it more than halves the size.
	var scaler draw.Scaler = draw.ApproxBiLinear
	if scale < 0.49 && dst.Rect.Dx() < picture.ThumbnailSize*2 {
		scaler = draw.BiLinear
	}
	scaler.Scale(dst, dst.Rect, source, crop, operator, nil)
}

// MaskCorners makes dst transparent outside a rounded rectangle of its own bounds.
func MaskCorners(dst *image.RGBA, radius float64) {
	size := dst.Rect.Size()
	for y := range min(int(math.Ceil(radius)), (size.Y+1)/2) {
		for x := range min(int(math.Ceil(radius)), (size.X+1)/2) {
			coverage := radius + 0.5 - math.Hypot(radius-float64(x)-0.5, radius-float64(y)-0.5)
			if coverage >= 1 {
				break
			}
			for _, point := range [...]image.Point{{x, y}, {size.X - 1 - x, y}, {x, size.Y - 1 - y}, size.Sub(image.Pt(x+1, y+1))} {
				point = point.Add(dst.Rect.Min)
				dst.SetRGBA(point.X, point.Y, paint.FadeColor(dst.RGBAAt(point.X, point.Y), coverage))
			}
		}
	}
}

// GetPortrait returns the middle of source in a circle of diameter pixels, or nil if source is nil or lost.
func (c *Canvas) GetPortrait(source *picture.Picture, diameter int) *image.RGBA {
	if source == nil {
		return nil
	}
	return c.GetCache[pictureCache]().getPortrait(source, diameter)
}

// DrawPortrait draws the middle of source in the largest circle in bounds.
func DrawPortrait(c *Canvas, source *picture.Picture, bounds paint.Rect) {
	if portrait := c.GetPortrait(source, int(min(bounds.W, bounds.H))); portrait != nil {
		drawCentered(c.Image, portrait, bounds)
	}
}

// DrawMonogram draws the initial of name in the largest circle in bounds, in place of a portrait.
func DrawMonogram(c *Canvas, name string, bounds paint.Rect) {
	theme := c.Theme
	radius := min(bounds.W, bounds.H) / 2
	paint.DrawCircle(c.Image, bounds.GetCenter(), radius, theme.Muted)
	_, length := utf8.DecodeRuneInString(name)
	theme.NewStyle(theme.HeadingFont, math.Floor(radius), theme.GetTextColor(theme.Muted)).
		DrawIn(c.Image, name[:length], bounds.GetCenter().Square(radius*0.7))
}

// IsPictureOpaque reports whether DrawPicture would draw source, which may be nil, without a transparent pixel.
func IsPictureOpaque(c *Canvas, source *picture.Picture, bounds paint.Rect) bool {
	if source == nil {
		return false
	}
	fitted := c.GetCache[pictureCache]().getFitted(source, image.Pt(int(bounds.W), int(bounds.H)))
	return fitted != nil && fitted.Opaque()
}

// DrawPicture draws all of source, centred in bounds. An opaque picture gets the edge of a panel.
func DrawPicture(c *Canvas, source *picture.Picture, bounds paint.Rect) {
	fitted := c.GetCache[pictureCache]().getFitted(source, image.Pt(int(bounds.W), int(bounds.H)))
	if fitted == nil {
		return
	}
	drawn := drawCentered(c.Image, fitted, bounds)
	if fitted.Opaque() {
		width := c.ToPixels(3)
		DrawEdge(c, drawn.Inset(-width, -width).SnapToPixels(), min(c.GetCornerRadius(3), width))
	}
}

func drawCentered(dst, source *image.RGBA, bounds paint.Rect) (drawn paint.Rect) {
	center := bounds.GetCenter()
	origin := image.Pt(int(math.Round(center.X)), int(math.Round(center.Y))).Sub(source.Rect.Size().Div(2))
	paint.BlendImage(dst, source, origin)
	return paint.NewRect(source.Rect.Add(origin))
}

// getMeanColor returns the opaque mean of a sample of the pixels of img, weighted by their opacity.
func getMeanColor(img *image.RGBA) color.RGBA {
	var sums [4]int
	step := 4 * (len(img.Pix)/4/4001 | 1)
	for offset := 0; offset < len(img.Pix); offset += step {
		for channel := range sums {
			sums[channel] += int(img.Pix[offset+channel])
		}
	}
	getMean := func(channel int) uint8 { return uint8(255 * sums[channel] / max(sums[3], 1)) }
	return color.RGBA{R: getMean(0), G: getMean(1), B: getMean(2), A: 0xff}
}

// The bounds on the luminance of a background picture, which give white or black text a contrast of 6.
const (
	maxDarkLuminance = 0.125
	minLightChannel  = 140
)

// drawBackgroundPicture covers dst with source. It compresses the highlights of a dark picture, or lifts the shadows
// of a light one, so that one text colour is legible on all of it.
func drawBackgroundPicture(dst, source *image.RGBA) {
	drawCropped(dst, source, draw.Over)
	pixels := paint.GetPixels(dst)
	if paint.GetLuminance(getMeanColor(dst)) > 0.45 {
		for i, pixel := range pixels {
			pixels[i] = paint.LerpPixels(pixel, ^paint.Pixel(0), minLightChannel+1)
		}
		return
	}
	var scales [256]uint32
	for i := range scales {
		luminance := float64(i+1) / float64(len(scales))
		compressed := maxDarkLuminance * math.Tanh(luminance/maxDarkLuminance) * (0.7 + 0.3*luminance)
		scales[i] = uint32(256 * min(1, math.Pow(compressed/luminance, 1/2.1)*1.04))
	}
	for i, pixel := range pixels {
		luminance := paint.GetLuminance(color.RGBA{R: uint8(pixel), G: uint8(pixel >> 8), B: uint8(pixel >> 16)})
		pixels[i] = pixel.Scale(scales[uint8(luminance*255)]) | alphaMask
	}
}
