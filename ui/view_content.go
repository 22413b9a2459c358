package ui

import (
	"reflect"
	"slices"
	"time"

	"spinoff/game/scene"
	"spinoff/ui/display"
)

// viewContent is a scene with everything else that determines its image.
type viewContent struct {
	displayID                          display.ID
	scene                              scene.Scene
	branding                           display.Branding
	isWholeDeviceShown, isOriginalPace bool
}

func (c viewContent) showOnView(view *displayView) {
	view.branding = c.branding
	view.isWholeDeviceShown = c.isWholeDeviceShown
	view.isOriginalPace = c.isOriginalPace
	view.showScene(c.displayID, c.scene)
}

// freezeScene returns s with every animation of a display finished, and sharing nothing that its session modifies.
func freezeScene(s scene.Scene) scene.Scene {
	s.Elapsed = time.Hour
	s.SuppressEffects = true
	if content, ok := s.Content.(scene.Guess); ok {
		content.Paper = slices.Clone(content.Paper)
		s.Content = content
	}
	return s
}

// haveSameContent reports whether a and b differ at most in their inputs, effects and timing.
func haveSameContent(a, b scene.Scene) bool {
	return a.Caption.Equal(b.Caption) && reflect.DeepEqual(a.Content, b.Content)
}
