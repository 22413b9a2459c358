package uitest

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"spinoff/game/message"
	"spinoff/ui/widgets"
)

// ListOverflows resizes the main window to size, and describes each truncated catalog text, each text that lies
// outside a container, and a dialog that must scroll. It examines the top dialog or, without one, the content.
func (f *Fixture) ListOverflows(size fyne.Size) (overflows []string) {
	window := f.ListWindows()[0]
	window.Resize(size)
	root := window.Canvas().Overlays().Top()
	if root == nil {
		root = window.Content()
		widgets.UpdateLayout(root)
	}
	if minSize := window.Content().MinSize(); minSize.Width > size.Width || minSize.Height > size.Height {
		overflows = append(overflows, fmt.Sprintf("the window's minimum size is %v", minSize))
	}
	return appendOverflows(overflows, root, fyne.Position{}, clipBounds{end: fyne.NewPos(size.Components())})
}

// clipBounds is the intersection of the bounds of an object's ancestors.
type clipBounds struct{ start, end fyne.Position }

func appendOverflows(overflows []string, object fyne.CanvasObject, origin fyne.Position, clip clipBounds) []string {
	const tolerance = 3
	if !object.Visible() {
		return overflows
	}
	start := origin.Add(object.Position())
	end := start.Add(object.Size())
	var children []fyne.CanvasObject
	switch typed := object.(type) {
	case *widgets.Text:
		switch text := typed.AccessibilityLabel(); {
		case text == "":
		case typed.IsTruncated() && !hasUserText(typed.GetMessage()):
			return append(overflows, fmt.Sprintf("%s %q is truncated at %.0f", typed.GetMessage().ID, text, end.X-start.X))
		case start.X < clip.start.X-tolerance || end.X > clip.end.X+tolerance || end.Y > clip.end.Y+tolerance:
			return append(overflows, fmt.Sprintf("%s %q lies outside its container", typed.GetMessage().ID, text))
		}
		return overflows
	case *widgets.Entry:
		width := fyne.MeasureText(typed.PlaceHolder, 14, fyne.TextStyle{}).Width
		if !typed.MultiLine && width > end.X-start.X {
			return append(overflows, fmt.Sprintf("the placeholder %q is truncated", typed.PlaceHolder))
		}
		return overflows
	case *container.Scroll:
		if typed.Content.MinSize().Height > typed.Size().Height+tolerance {
			overflows = append(overflows, fmt.Sprintf("content with %q must scroll", collectTexts(nil, typed, nil)[0].text))
		}
		return appendOverflows(overflows, typed.Content, start, clipBounds{start, start.Add(typed.Content.Size())})
	case *widgets.List:
		// The last row may be partly visible.
		children = test.WidgetRenderer(typed).Objects()
		end.Y += typed.Size().Height
		clip.end.Y = end.Y
	case *fyne.Container:
		children = typed.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(typed).Objects()
	}
	clip.start.X = max(clip.start.X, start.X)
	clip.end.X = min(clip.end.X, end.X)
	for _, child := range children {
		overflows = appendOverflows(overflows, child, start, clip)
	}
	return overflows
}

func hasUserText(m message.Message) bool {
	return m.IsVerbatim() ||
		slices.ContainsFunc(m.Arguments, func(a message.Argument) bool { return hasUserText(a.Value) })
}
