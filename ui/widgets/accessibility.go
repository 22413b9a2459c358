package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"spinoff/game/message"
)

// WalkObjects calls visit for root, and for each object in its containers and scroll containers. It skips those below
// an object for which visit returns false.
func WalkObjects(root fyne.CanvasObject, visit func(fyne.CanvasObject) bool) {
	if root == nil || !visit(root) {
		return
	}
	switch parent := root.(type) {
	case *container.Scroll:
		WalkObjects(parent.Content, visit)
	case *fyne.Container:
		for _, child := range parent.Objects {
			WalkObjects(child, visit)
		}
	}
}

// joinLabels returns the accessible labels of the visible objects below root that isIncluded accepts.
func joinLabels(root fyne.CanvasObject, isIncluded func(fyne.Accessible) bool) string {
	var labels []string
	WalkObjects(root, func(object fyne.CanvasObject) bool {
		accessible, ok := object.(fyne.Accessible)
		if ok && object.Visible() && accessible.AccessibilityRole() != fyne.AccessibleRoleContainer &&
			isIncluded(accessible) {
			if label := accessible.AccessibilityLabel(); label != "" {
				labels = append(labels, label)
			}
		}
		return object.Visible()
	})
	return strings.Join(labels, " ")
}

// joinTexts returns the content of each visible Text below root.
func joinTexts(root fyne.CanvasObject) string {
	return joinLabels(root, func(accessible fyne.Accessible) bool {
		_, isText := accessible.(*Text)
		return isText
	})
}

// DescribeObjects returns everything that a screen reader can say about the objects below root.
func DescribeObjects(root fyne.CanvasObject) string {
	return joinLabels(root, func(accessible fyne.Accessible) bool {
		button, isButton := accessible.(*Button)
		return !isButton || button.content == nil // The content has its own labels.
	})
}

// NameEntries gives name to each Entry below root that has none.
func NameEntries(root fyne.CanvasObject, name message.Message) {
	WalkObjects(root, func(object fyne.CanvasObject) bool {
		if entry, ok := object.(*Entry); ok {
			entry.accessibleName = entry.accessibleName.Or(name)
		}
		return true
	})
}

// HiddenText is text for screen readers alone. Fyne's bridge descends only into a fyne.Container,
// so the content of a pop-up reaches it only in this way.
type HiddenText struct {
	widget.BaseWidget
	getText func() string
}

// NewHiddenText returns an object that draws nothing. The bridge calls getText at each repaint.
func NewHiddenText(getText func() string) *HiddenText {
	t := &HiddenText{getText: getText}
	t.ExtendBaseWidget(t)
	return t
}

// CreateRenderer implements fyne.Widget.
func (*HiddenText) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}

// AccessibilityLabel implements fyne.Accessible.
func (t *HiddenText) AccessibilityLabel() string { return t.getText() }

// AccessibilityRole implements fyne.Accessible.
func (*HiddenText) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
