package gpu

import (
	"image"

	"fyne.io/fyne/v2/canvas"

	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// reelsObject shows a stage.ReelLayer. The next items of one tick are the current items of the following one,
// so a tick costs one upload.
type reelsObject struct {
	shader *canvas.Shader
	// items is indexed by the parity of the tick.
	items [2]reelItems
}

type reelItems struct {
	image *image.RGBA
	key   tickKey
}

type tickKey struct {
	stepNumber, tickCount int
	isValid               bool
}

func newReelsObject() *reelsObject { return &reelsObject{shader: newShader(shaderReels, "")} }

func (o *reelsObject) invalidateItems() {
	for i := range o.items {
		o.items[i].key = tickKey{}
	}
}

func (o *reelsObject) showReels(r *Renderer, layer stage.ReelLayer, s scene.Scene) {
	var bounds image.Rectangle
	for _, reel := range layer.Reels {
		bounds = bounds.Union(reel)
	}
	for tickCount := s.TickCount; tickCount <= s.TickCount+1; tickCount++ {
		parity := tickCount & 1
		items := &o.items[parity]
		key := tickKey{s.StepNumber, tickCount, true}
		if items.key == key {
			continue
		}
		*items = reelItems{newClearedImage(items.image, bounds), key}
		for i, reel := range layer.Reels {
			layer.DrawItem(paint.ClipImage(items.image, reel), paint.NewRect(reel), s, i, tickCount > s.TickCount)
		}
		o.shader.Textures[[...]string{"evenItems", "oddItems"}[parity]] = items.image
	}
	setUniform(o.shader, "isCurrentOdd", s.TickCount&1)
	setUniform(o.shader, "rowPitch", layer.RowPitch)
	setUniform(o.shader, "reelHeight", layer.Reels[0].Dy())
	setUniform(o.shader, "offset", layer.GetOffset(s))
	r.showObject(o.shader, bounds)
}
