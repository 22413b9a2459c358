package uitest

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"spinoff/game/message"
	"spinoff/ui/widgets"
)

// pointerOnlyTypes take clicks without taking the focus.
var pointerOnlyTypes = []string{
	"*ui.displayView",    // Each of its regions has a key.
	"*ui.blankCover",     // Any key removes it.
	"*widgets.scrollBar", // Its list scrolls by keys.
	"*widget.OverlayContainer", "*widget.PopUp",
}

// listControls returns the visible objects below object that take the focus, or that take clicks.
func listControls(object fyne.CanvasObject) (controls []fyne.CanvasObject) {
	if object == nil || !object.Visible() {
		return nil
	}
	_, isFocusable := object.(fyne.Focusable)
	_, isTappable := object.(fyne.Tappable)
	if isFocusable || isTappable && !slices.Contains(pointerOnlyTypes, fmt.Sprintf("%T", object)) {
		controls = append(controls, object)
	}
	var children []fyne.CanvasObject
	switch typed := object.(type) {
	case *widget.PopUpMenu:
		return nil
	case *widgets.Entry:
	case *container.Scroll:
		children = []fyne.CanvasObject{typed.Content}
	case *fyne.Container:
		children = typed.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(typed).Objects()
	}
	for _, child := range children {
		controls = append(controls, listControls(child)...)
	}
	return controls
}

// listActiveControls returns the controls of the main window's top overlay or, if there is none, of its content.
func (f *Fixture) listActiveControls() []fyne.CanvasObject {
	c := f.ListWindows()[0].Canvas()
	if overlay := c.Overlays().Top(); overlay != nil {
		return listControls(overlay)
	}
	return listControls(c.Content())
}

// assertKeyboardOperable fails the test if a control takes only clicks, or has no label for a screen reader.
func (f *Fixture) assertKeyboardOperable() {
	f.Helper()
	for _, control := range f.listActiveControls() {
		if _, isFocusable := control.(fyne.Focusable); !isFocusable {
			f.Fatalf("a %T takes clicks but not the focus, among %q", control, f.ListTexts())
		}
		if _, isList := control.(*widgets.List); isList {
			continue // An empty list without a placeholder has no label.
		}
		if accessible, ok := control.(fyne.Accessible); !ok || accessible.AccessibilityLabel() == "" {
			f.Fatalf("a %T has no accessible label, among %q", control, f.ListTexts())
		}
	}
}

// AssertTabReachesEveryControl moves the focus through one whole cycle, and returns the number of enabled controls.
func (f *Fixture) AssertTabReachesEveryControl() int {
	f.Helper()
	unreached := slices.DeleteFunc(f.listActiveControls(), func(control fyne.CanvasObject) bool {
		disableable, ok := control.(fyne.Disableable)
		return ok && disableable.Disabled()
	})
	controlCount := len(unreached)
	for range controlCount {
		f.PressKeys(fyne.KeyTab)
		focused, _ := f.KeyWindow.Canvas().Focused().(fyne.CanvasObject)
		unreached = slices.DeleteFunc(unreached, func(control fyne.CanvasObject) bool { return control == focused })
	}
	for _, control := range unreached {
		f.Errorf("Tab does not reach %q", control.(fyne.Accessible).AccessibilityLabel())
	}
	return controlCount
}

// GetFocusedLabel returns the accessible label of the focused control, or "".
func (f *Fixture) GetFocusedLabel() string {
	if focused, ok := f.KeyWindow.Canvas().Focused().(fyne.Accessible); ok {
		return focused.AccessibilityLabel()
	}
	return ""
}

// TabToControl presses Tab until the accessible label of the focused control contains the English text label.
func (f *Fixture) TabToControl(label string) {
	f.Helper()
	for range f.listActiveControls() {
		f.PressKeys(fyne.KeyTab)
		if containsText([]string{f.GetFocusedLabel()}, label) {
			return
		}
	}
	f.Fatalf("Tab reaches no control labelled %q among %q", label, f.ListTexts())
}

// HasAccessibleText reports whether the labels that Fyne's bridge reads from the main window contain expected.
// Like the bridge, it descends only into containers.
func (f *Fixture) HasAccessibleText(expected string) bool {
	var labels []string
	widgets.WalkObjects(f.ListWindows()[0].Content(), func(object fyne.CanvasObject) bool {
		_, isContainer := object.(*fyne.Container)
		if accessible, ok := object.(fyne.Accessible); ok && object.Visible() && !isContainer {
			labels = append(labels, accessible.AccessibilityLabel())
		}
		return isContainer && object.Visible()
	})
	return strings.Contains(message.AccentLetters(strings.Join(labels, "\n")), message.AccentLetters(expected))
}
