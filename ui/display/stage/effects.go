package stage

import (
	"image"
	"math"
	"time"

	"spinoff/game/scene"
	"spinoff/ui/display/paint"
)

const (
	chaseDuration = 2400 * time.Millisecond
	shakeDuration = 600 * time.Millisecond
	// chaseStepDuration makes each bulb blink less than three times a second, the limit for photosensitive viewers.
	chaseStepDuration = 130 * time.Millisecond
)

// effectState is what the visual effect of a scene acts on, and for how long.
type effectState struct {
	bulbCenters []paint.Point
	shakeBounds paint.Rect
	// duration is 0 if there is no effect.
	duration time.Duration
}

func (e *effectState) isActive(s scene.Scene) bool {
	return !s.SuppressEffects && s.Elapsed < e.duration
}

// AddEntrance requests frames for a decorative animation that starts delay after the step does.
// getProgress returns a value in [0, 1], which is 1 if effects are suppressed.
func (c *Canvas) AddEntrance(delay, duration time.Duration) (getProgress func(s scene.Scene) float64) {
	c.entranceDuration = max(c.entranceDuration, delay+duration)
	return func(s scene.Scene) float64 {
		if s.SuppressEffects {
			return 1
		}
		return min(max((s.Elapsed-delay).Seconds()/duration.Seconds(), 0), 1)
	}
}

// addEffectLayers adds the topmost layers, if effect is visual and the layout drew something for it to act on.
func addEffectLayers(c *Canvas, effect scene.EffectKind) {
	switch {
	case effect == scene.EffectBust && c.effect.shakeBounds.W > 0:
		c.effect.duration = shakeDuration
		addShakeLayer(c)
	case effect == scene.EffectSpinoff && len(c.effect.bulbCenters) > 0:
		c.effect.duration = chaseDuration
		addChaseLayer(c)
	case effect == scene.EffectDollar, effect == scene.EffectWin:
		c.effect.duration = confettiDuration
		addChaseLayer(c)
		colors := c.Theme.Confetti
		if effect == scene.EffectDollar {
			colors = c.Theme.Trim.GetGradient()
		}
		c.AddLayer(newConfettiLayer(c, colors))
	}
}

// addShakeLayer displaces shakeBounds horizontally by a decaying oscillation.
func addShakeLayer(c *Canvas) {
	amplitude := c.ToPixels(10)
	bounds := c.effect.shakeBounds.Inset(-amplitude, 0).Pixels().Intersect(c.Image.Rect)
	snapshot := image.NewRGBA(bounds)
	paint.CopyArea(snapshot, c.Image, bounds)
	getOffset := func(s scene.Scene) int {
		if !c.effect.isActive(s) {
			return 0
		}
		decay := 1 - s.Elapsed.Seconds()/shakeDuration.Seconds()
		return int(math.Round(amplitude * decay * math.Sin(s.Elapsed.Seconds()*42)))
	}
	c.AddLayer(OverlayLayer{
		Bounds:      bounds,
		GetVersion:  func(s scene.Scene) uint64 { return uint64(getOffset(s)) },
		DrawOverlay: func(dst *image.RGBA, s scene.Scene) { paint.BlendImage(dst, snapshot, image.Pt(getOffset(s), 0)) },
	})
}

// addChaseLayer turns off every third bulb, in a pattern that moves clockwise.
func addChaseLayer(c *Canvas) {
	const period = 3
	centers := c.effect.bulbCenters
	if len(centers) == 0 {
		return
	}
	radius := c.ToPixels(signBulbRadius)
	getFirstIndex := func(s scene.Scene) int {
		if !c.effect.isActive(s) {
			return len(centers)
		}
		return int(s.Elapsed/chaseStepDuration) % period
	}
	layer := OverlayLayer{
		GetVersion: func(s scene.Scene) uint64 { return uint64(getFirstIndex(s)) },
		DrawOverlay: func(dst *image.RGBA, s scene.Scene) {
			for i := getFirstIndex(s); i < len(centers); i += period {
				paint.DrawCircle(dst, centers[i], radius*1.5, c.Theme.Bulb.Socket)
				paint.DrawCircle(dst, centers[i], radius, c.Theme.Bulb.Off)
			}
		},
	}
	for _, center := range centers {
		layer.Bounds = layer.Bounds.Union(center.Square(radius*1.5 + 1).Pixels())
	}
	c.AddLayer(layer)
}
