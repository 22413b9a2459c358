// Package stage is the display for an audience: a set that scales to any size.
//
// Each game has a Layout in a package below this one. A Layout draws components on a Canvas, in the colours and fonts
// of a Theme. The result is a static layer and some animated layers, which are rebuilt only when the hash of the
// scene's static content changes. A Renderer composites them in every frame.
package stage

import (
	"image"

	"spinoff/game/scene"
	"spinoff/ui/display"
)

// Layout arranges the scenes of one game. Several Stages share it, so it has no state: see Canvas.GetCache.
type Layout interface {
	// AcceptsContent reports whether the other methods can handle a scene with content.
	AcceptsContent(content scene.Content) bool
	// HashStaticContent adds everything in s.Content that BuildLayers reads, except what only animated layers read.
	// It runs in every frame, and must not allocate.
	HashStaticContent(hasher *Hasher, s scene.Scene)
	// BuildLayers draws the static layer on canvas, and adds the animated layers and the hit regions to it.
	BuildLayers(canvas *Canvas, s scene.Scene)
}

// minPixelsPerUnit is the scale below which text is illegible, and only the backdrop is shown.
const minPixelsPerUnit = 0.12

// Stage implements display.Display.
type Stage struct {
	buildTheme func(display.Branding) Theme
	layouts    []Layout
	canvas     *Canvas
	renderer   Renderer
	hasher     Hasher
	// key identifies the inputs from which the current layers were built.
	key layersKey
}

type layersKey struct {
	viewport   display.Viewport
	staticHash uint64
}

// New returns a Stage that draws each scene with the first of layouts that accepts it, or else shows its Caption.
// It allocates no image until the first frame.
func New(buildTheme func(display.Branding) Theme, layouts ...Layout) *Stage {
	return &Stage{buildTheme: buildTheme, layouts: layouts, renderer: &softwareRenderer{}}
}

// SetRenderer replaces the software renderer.
func (st *Stage) SetRenderer(renderer Renderer) {
	st.renderer = renderer
	st.key = layersKey{}
}

// RenderScene implements display.Display.
func (st *Stage) RenderScene(s scene.Scene, viewport display.Viewport) display.Frame {
	layout, layoutIndex := st.findLayout(s.Content)
	key := layersKey{
		viewport: display.Viewport{
			Size:     image.Pt(max(viewport.Size.X, 1), max(viewport.Size.Y, 1)),
			Branding: viewport.Branding, Localizer: viewport.Localizer,
		},
		staticHash: st.hashScene(s, layout, layoutIndex),
	}
	if key != st.key {
		st.key = key
		st.buildLayers(s, layout)
	}
	return display.Frame{
		Image:       st.renderer.RenderLayers(s),
		HitRegions:  st.canvas.hitRegions,
		FindSlot:    st.canvas.findSlot,
		IsAnimating: st.canvas.effect.isActive(s) || !s.SuppressEffects && s.Elapsed < st.canvas.entranceDuration,
	}
}

func (st *Stage) buildLayers(s scene.Scene, layout Layout) {
	viewport := st.key.viewport
	if st.canvas == nil || st.canvas.viewport.Branding != viewport.Branding {
		st.canvas = NewCanvas(st.buildTheme(viewport.Branding))
	}
	canvas := st.canvas
	canvas.ResetLayers(s, viewport)
	if canvas.pixelsPerUnit >= minPixelsPerUnit {
		layout.BuildLayers(canvas, s)
		drawBrandStrip(canvas)
	}
	applyKeyColor(canvas)
	if canvas.pixelsPerUnit >= minPixelsPerUnit {
		addEffectLayers(canvas, s.Effect)
	}
	st.renderer.SetLayers(canvas.layers, s)
}

// findLayout returns the layout for content and its index, which is -1 for captionLayout.
func (st *Stage) findLayout(content scene.Content) (layout Layout, index int) {
	for i, layout := range st.layouts {
		if content != nil && layout.AcceptsContent(content) {
			return layout, i
		}
	}
	return captionLayout{}, -1
}

func (st *Stage) hashScene(s scene.Scene, layout Layout, layoutIndex int) uint64 {
	hasher := &st.hasher
	hasher.hash.Reset()
	continueInput, canContinue := s.FindInput(scene.InputContinue)
	hasher.AddValues(layoutIndex, int(s.Effect))
	hasher.AddValues(s.AcceptsText, canContinue)
	hasher.AddValues(s.TypedText)
	hasher.AddMessages(continueInput.Label)
	layout.HashStaticContent(hasher, s)
	return hasher.hash.Sum64()
}

// captionLayout shows the user's title and logo or, without them, the scene's Caption.
type captionLayout struct{}

func (captionLayout) AcceptsContent(scene.Content) bool { return true }

func (captionLayout) HashStaticContent(hasher *Hasher, s scene.Scene) { hasher.AddMessages(s.Caption) }

func (captionLayout) BuildLayers(c *Canvas, s scene.Scene) {
	if c.Theme.Title != "" || c.Theme.Logo != nil {
		DrawTitleCard(c, c.Theme.Title, c.ClaimBrandStrip())
		return
	}
	DrawLines(c, scene.NewLines(s.Caption), c.Bounds, 56)
}
