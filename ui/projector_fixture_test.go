package ui_test

import (
	"image"
	"reflect"
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/game/scene"
	"spinoff/ui"
	"spinoff/ui/uitest"
)

// projectorFixture is an application whose projector window is open.
type projectorFixture struct{ *uitest.Fixture }

func newProjectorFixture(t *testing.T, options ui.Options) projectorFixture {
	t.Helper()
	f := projectorFixture{uitest.NewFixture(t, options)}
	f.PressCommandKey(fyne.KeyP)
	f.AssertTexts("LIVE")
	return f
}

// captureProjector lays out the projector's scene anew, so that no cache hides a change of its data.
func (f projectorFixture) captureProjector() image.Image {
	window := f.ListWindows()[1]
	window.Resize(fyne.NewSize(200, 120))
	window.Canvas().Capture()
	window.Resize(fyne.NewSize(480, 270))
	return window.Canvas().Capture()
}

func (f projectorFixture) assertProjectorShows(description string, expected image.Image) {
	f.Helper()
	f.AssertEqual("the projector is unchanged "+description, reflect.DeepEqual(f.captureProjector(), expected), true)
}

func (f projectorFixture) getAudienceScene() scene.Scene {
	_, current := f.App.GetAudienceScene()
	return current
}

// getAudienceContent fails the test unless the projector shows content of type T.
func (f projectorFixture) getAudienceContent[T scene.Content]() T {
	f.Helper()
	content, ok := f.getAudienceScene().Content.(T)
	if !ok {
		f.Fatalf("the projector shows %T, expected %T", f.getAudienceScene().Content, content)
	}
	return content
}
