package uitest

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"spinoff/ui/widgets"
)

// paintState imitates the desktop driver, which paints only on request, and knows only the objects that it has painted.
type paintState struct {
	isDirty        bool
	paintedObjects map[fyne.CanvasObject]bool
	// overlay and texts are the main window's top overlay and visible texts at the last paint.
	overlay fyne.CanvasObject
	texts   []string
}

// forEachVisibleObject calls visit for root and its visible descendants.
func forEachVisibleObject(root fyne.CanvasObject, visit func(fyne.CanvasObject)) {
	if root == nil || !root.Visible() {
		return
	}
	visit(root)
	var children []fyne.CanvasObject
	switch typed := root.(type) {
	case *fyne.Container:
		children = typed.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(typed).Objects()
	}
	for _, child := range children {
		forEachVisibleObject(child, visit)
	}
}

// assertRepainted fails the test if the visible texts have changed without a request to paint. It then paints.
func (f *Fixture) assertRepainted() {
	f.Helper()
	state := &f.fakeApp.driver.paint
	overlay, texts := f.ListWindows()[0].Canvas().Overlays().Top(), f.ListTexts()
	if !state.isDirty && state.texts != nil && overlay == state.overlay && !slices.Equal(texts, state.texts) {
		f.Fatalf("no repaint was requested when the texts %q changed to %q", state.texts, texts)
	}
	for _, window := range f.ListWindows() {
		for _, root := range append(slices.Clip(window.Canvas().Overlays().List()), window.Canvas().Content()) {
			forEachVisibleObject(root, func(object fyne.CanvasObject) { state.paintedObjects[object] = true })
		}
	}
	state.isDirty = false
	state.overlay = overlay
	state.texts = texts
}

type objectBounds struct {
	position fyne.Position
	size     fyne.Size
}

func listBounds(root fyne.CanvasObject) (bounds []objectBounds) {
	forEachVisibleObject(root, func(object fyne.CanvasObject) {
		bounds = append(bounds, objectBounds{object.Position(), object.Size()})
	})
	return bounds
}

// assertDialogLaidOut fails the test if laying out the top dialog again would move or resize anything in it.
func (f *Fixture) assertDialogLaidOut() {
	f.Helper()
	forEachVisibleObject(f.ListWindows()[0].Canvas().Overlays().Top(), func(object fyne.CanvasObject) {
		f.Helper()
		if popUp, ok := object.(*widget.PopUp); ok {
			before := listBounds(popUp.Content)
			widgets.UpdateLayout(popUp.Content)
			if !slices.Equal(before, listBounds(popUp.Content)) {
				f.Fatalf("the layout of the dialog with the texts %q is stale", f.ListTexts())
			}
		}
	})
}
