package stage

import (
	"image"
	"math"
	"slices"

	"spinoff/game/wheel"
	"spinoff/ui/display/paint"
)

const (
	// SlotAngle gives every cylinder the curvature of the dollar wheel, which has 20 slots.
	SlotAngle = 2 * math.Pi / 20
	// MaxVisibleAngle is the angle from the pointer, in radians, beyond which the housing hides the cylinder.
	MaxVisibleAngle = 1.3
	// BlurVelocity is the velocity, in slots a second, above which no label can be read.
	BlurVelocity = 60
	// The dollar wheel caches all its tiles, and any other wheel slightly more than are visible.
	dollarTileCount  = 20
	defaultTileCount = 12
)

// CylinderTexture is the texture of a CylinderLayer: a tile for each slot. Tiles are drawn on demand and evicted in
// LRU order, so that the cost of a frame does not depend on the slot count.
type CylinderTexture struct {
	theme *Theme
	face  *wheel.Wheel
	size  image.Point
	// frame is the border, the rails and the pegs of a tile. It is transparent over the plate.
	frame    *image.RGBA
	pictures *pictureCache
	// rows holds the projection of each pixel row.
	rows        []cylinderRow
	tiles       []*tile
	accessCount int
}

type cylinderRow struct {
	// slotOffset is the distance from the pointer, and slotSpan the height of the row, both in slots.
	slotOffset, slotSpan float64
	// brightness is in [0, 256].
	brightness uint32
}

// updateTexture prepares t for face and size, and keeps whatever is still valid.
func (t *CylinderTexture) updateTexture(c *Canvas, face *wheel.Wheel, size image.Point) {
	theme := c.Theme
	if t.size != size {
		*t = CylinderTexture{size: size, rows: make([]cylinderRow, size.Y)}
		t.frame = image.NewRGBA(image.Rect(0, 0, size.X, max(1, int(t.GetSlotHeight()))))
		drawSlotFrame(t.frame, theme)
		edge := theme.BigWheel.EdgeBrightness
		for y := range t.rows {
			angle := math.Asin((float64(size.Y)/2 - float64(y) - 0.5) / t.GetRadius())
			brightness := edge + (1-edge)*math.Pow(math.Cos(angle), 1.5)
			t.rows[y] = cylinderRow{
				slotOffset: angle / SlotAngle,
				slotSpan:   1 / (t.GetSlotHeight() * math.Cos(angle)),
				brightness: uint32(256*brightness + 0.5),
			}
		}
	}
	t.theme = theme
	t.pictures = c.GetCache[pictureCache]()
	if t.face != face {
		t.face = face
		for _, cached := range t.tiles {
			cached.slot = -1
			cached.lastAccess = 0
		}
	}
}

// GetFace returns the wheel that t shows.
func (t *CylinderTexture) GetFace() *wheel.Wheel { return t.face }

// GetFrame returns what all tiles share. It has the size of a tile, and is transparent where the label shows.
func (t *CylinderTexture) GetFrame() *image.RGBA { return t.frame }

// GetEdgeBrightness returns BigWheelTheme.EdgeBrightness.
func (t *CylinderTexture) GetEdgeBrightness() float64 { return t.theme.BigWheel.EdgeBrightness }

// GetDimmedBrightness returns the brightness of the slots outside a spotlight, in [0, 1].
func (t *CylinderTexture) GetDimmedBrightness() float64 { return 0.52 + 0.4*t.GetEdgeBrightness() }

// DrawLabel returns the part of the tile of slot that has any content, with a margin in the colour of its plate,
// and without the frame. It reuses the buffer of previous, which may be nil.
func (t *CylinderTexture) DrawLabel(previous *image.RGBA, slot wheel.Slot, isBlurred bool) *image.RGBA {
	label := t.layOutLabel(slot, isBlurred)
	bounds := label.bounds.Pixels().Intersect(t.frame.Rect.Inset(2)).Inset(-2)
	var buffer []byte
	if previous != nil {
		buffer = previous.Pix[:0]
	}
	byteCount := 4 * bounds.Dx() * bounds.Dy()
	dst := &image.RGBA{Pix: slices.Grow(buffer, byteCount)[:byteCount], Stride: 4 * bounds.Dx(), Rect: bounds}
	label.drawLabel(dst, t.theme)
	return dst
}

// GetRadius returns the radius of the cylinder, in pixels.
func (t *CylinderTexture) GetRadius() float64 {
	return float64(t.size.Y) / 2 / math.Sin(MaxVisibleAngle)
}

// GetSlotHeight returns the height of the slot under the pointer, in pixels.
func (t *CylinderTexture) GetSlotHeight() float64 { return t.GetRadius() * SlotAngle }

func (t *CylinderTexture) getTile(slot wheel.Slot, isBlurred bool) *tile {
	t.accessCount++
	isBlurred = isBlurred && t.face.GetPicture(slot) != nil
	var evicted *tile
	for _, cached := range t.tiles {
		if cached.slot == slot && cached.isBlurred == isBlurred {
			cached.lastAccess = t.accessCount
			return cached
		}
		if evicted == nil || cached.lastAccess < evicted.lastAccess {
			evicted = cached
		}
	}
	if len(t.tiles) < defaultTileCount || t.face == wheel.Dollar && len(t.tiles) < dollarTileCount {
		evicted = newTile(t.size.X, t.frame.Rect.Dy())
		t.tiles = append(t.tiles, evicted)
	}
	evicted.slot = slot
	evicted.lastAccess = t.accessCount
	evicted.validLevelCount = 1
	evicted.isBlurred = isBlurred
	t.layOutLabel(slot, isBlurred).drawLabel(evicted.levels[0], t.theme)
	paint.BlendImage(evicted.levels[0], t.frame, image.Point{})
	return evicted
}
