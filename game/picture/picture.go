// Package picture imports the user's pictures, and decodes them for a display.
package picture

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"image"
	"image/draw"
	"sync"
	"weak"
)

// Variant selects one of the two stored sizes of a picture.
type Variant uint8

// The variants.
const (
	VariantThumbnail Variant = iota // at most ThumbnailSize pixels a side
	VariantFull
)

// ThumbnailSize is in pixels.
const ThumbnailSize = 256

// Encoded holds each Variant of a picture as an upright sRGB JPEG or PNG without metadata.
type Encoded [2][]byte

// ComputeHash returns the SHA-256 of VariantFull, in hexadecimal. It is stored, so it must never change.
func (e Encoded) ComputeHash() string {
	digest := sha256.Sum256(e[VariantFull])
	return hex.EncodeToString(digest[:])
}

// Picture is an immutable image that is loaded and decoded on demand. It is safe for concurrent use.
type Picture struct {
	hash     string
	loadData func(Variant) ([]byte, error)
	// renderImage, if not nil, replaces loading and decoding.
	renderImage func(Variant) (*image.RGBA, error)

	mutex sync.Mutex
	// decoded does not keep an image alive, since a display copies what it needs.
	decoded [2]weak.Pointer[image.RGBA]
}

// New returns a Picture whose loadData returns an element of the Encoded with hash.
func New(hash string, loadData func(Variant) ([]byte, error)) *Picture {
	return &Picture{hash: hash, loadData: loadData}
}

// NewFromEncoded returns a Picture that holds encoded in memory.
func NewFromEncoded(encoded Encoded) *Picture {
	return New(encoded.ComputeHash(), func(variant Variant) ([]byte, error) { return encoded[variant], nil })
}

// NewRendered returns a Picture that the program draws. key stands for its hash.
func NewRendered(key string, renderImage func(Variant) (*image.RGBA, error)) *Picture {
	return &Picture{hash: key, renderImage: renderImage, loadData: func(variant Variant) ([]byte, error) {
		rendered, err := renderImage(variant)
		if err != nil {
			return nil, err
		}
		var buffer bytes.Buffer
		err = writeImage(&buffer, rendered)
		return buffer.Bytes(), err
	}}
}

// GetHash returns the Encoded.ComputeHash of p, or "" if p is nil.
func (p *Picture) GetHash() string {
	if p == nil {
		return ""
	}
	return p.hash
}

// GetImage returns variant, which starts at (0, 0) and must not be modified.
// It returns nil if p is nil or no longer stored.
func (p *Picture) GetImage(variant Variant) *image.RGBA {
	if p == nil {
		return nil
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if cached := p.decoded[variant].Value(); cached != nil {
		return cached
	}
	loaded, err := p.loadImage(variant)
	if err != nil {
		return nil
	}
	p.decoded[variant] = weak.Make(loaded)
	return loaded
}

func (p *Picture) loadImage(variant Variant) (*image.RGBA, error) {
	if p.renderImage != nil {
		return p.renderImage(variant)
	}
	data, err := p.loadData(variant)
	if err != nil {
		return nil, err
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return convertToRGBA(decoded), nil
}

// LoadEncoded returns the stored form of p.
func (p *Picture) LoadEncoded() (encoded Encoded, err error) {
	for variant := range encoded {
		encoded[variant], err = p.loadData(Variant(variant))
		if err != nil {
			return Encoded{}, err
		}
	}
	return encoded, nil
}

func convertToRGBA(source image.Image) *image.RGBA {
	converted := image.NewRGBA(image.Rectangle{Max: source.Bounds().Size()})
	draw.Draw(converted, converted.Rect, source, source.Bounds().Min, draw.Src)
	return converted
}
