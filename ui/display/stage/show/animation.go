package show

import (
	"image"
	"math"

	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// progressFunc returns how far an animation has advanced in s, in [0, 1].
type progressFunc func(s scene.Scene) float64

// newMotionInterval returns the progress of ShowFrame.Motion from start to end.
func newMotionInterval(start, end float64) progressFunc {
	return func(s scene.Scene) float64 { return clampFraction((getFrame(s).Motion - start) / (end - start)) }
}

func clampFraction(value float64) float64 { return min(max(value, 0), 1) }

func easeInOut(progress float64) float64 { return progress * progress * (3 - 2*progress) }

func easeOut(progress float64) float64 {
	remainder := 1 - progress
	return 1 - remainder*remainder*remainder
}

func interpolate(start, end, progress float64) float64 { return start + (end-start)*progress }

// addProgressLayer adds an overlay that is redrawn only while its progress changes.
func addProgressLayer(
	c *stage.Canvas, bounds paint.Rect, getProgress progressFunc, drawOverlay func(dst *image.RGBA, progress float64),
) {
	c.AddLayer(stage.OverlayLayer{
		Bounds:      bounds.Pixels(),
		GetVersion:  func(s scene.Scene) uint64 { return math.Float64bits(getProgress(s)) },
		DrawOverlay: func(dst *image.RGBA, s scene.Scene) { drawOverlay(dst, getProgress(s)) },
	})
}

// renderSprite returns what drawSprite draws on c within bounds, and leaves the static layer unchanged.
// The sprite starts transparent, so its text needs an opaque fill.
func renderSprite(c *stage.Canvas, bounds paint.Rect, drawSprite func()) *image.RGBA {
	static := c.Image
	sprite := image.NewRGBA(bounds.Pixels())
	c.Image = sprite
	drawSprite()
	c.Image = static
	return sprite
}

// spriteCache holds the last sprite of the kind T.
type spriteCache[T any] struct {
	bounds paint.Rect
	sprite *image.RGBA
}

// drawCachedSprite draws a sprite that depends only on bounds and the theme. T identifies its cache.
func drawCachedSprite[T any](c *stage.Canvas, bounds paint.Rect, drawSprite func()) {
	cache := c.GetCache[spriteCache[T]]()
	if cache.sprite == nil || cache.bounds != bounds {
		*cache = spriteCache[T]{bounds, renderSprite(c, bounds, drawSprite)}
	}
	paint.BlendImage(c.Image, cache.sprite, image.Point{})
}

// blendClipped draws the part of sprite that lies in clip after a translation by offset.
func blendClipped(dst, sprite *image.RGBA, clip paint.Rect, offset paint.Point) {
	origin := image.Pt(int(math.Round(offset.X)), int(math.Round(offset.Y)))
	paint.BlendImage(paint.ClipImage(dst, clip.SnapToPixels().Pixels()), sprite, origin)
}

// blendHalves draws cover with its halves moved apart. At an openness of 1, both have left its bounds.
func blendHalves(dst, cover *image.RGBA, openness float64) {
	bounds := paint.NewRect(cover.Rect)
	distance := math.Round(openness * bounds.W / 2)
	left, right := stage.SplitLeft(bounds, bounds.W/2-distance, 2*distance)
	blendClipped(dst, cover, left, paint.Point{X: -distance})
	blendClipped(dst, cover, right, paint.Point{X: distance})
}
