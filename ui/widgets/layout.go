package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"spinoff/game/message"
)

// Gap is the default spacing between objects.
const Gap = 8

// expanderLayout marks a container that shares the surplus space of a row or a column.
type expanderLayout struct{ stackLayout }

type stackLayout = fyne.Layout

// NewExpander stacks objects in a container that takes the surplus space of its row or column.
// Without objects, it is a spacer.
func NewExpander(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(expanderLayout{layout.NewStackLayout()}, objects...)
}

func isExpander(object fyne.CanvasObject) bool {
	c, ok := object.(*fyne.Container)
	if ok {
		_, ok = c.Layout.(expanderLayout)
	}
	return ok
}

// boxLayout places objects one after another along an axis.
type boxLayout struct {
	isHorizontal bool
	gap          float32
}

// NewRow lays out objects from left to right.
func NewRow(objects ...fyne.CanvasObject) *fyne.Container { return NewSpacedRow(Gap, objects...) }

// NewSpacedRow is NewRow with a given gap.
func NewSpacedRow(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(boxLayout{true, gap}, objects...)
}

// NewColumn lays out objects from top to bottom.
func NewColumn(objects ...fyne.CanvasObject) *fyne.Container { return NewSpacedColumn(Gap, objects...) }

// NewSpacedColumn is NewColumn with a given gap.
func NewSpacedColumn(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(boxLayout{false, gap}, objects...)
}

// transposeSize converts between a size and the frame in which Width is the main axis.
func (l boxLayout) transposeSize(size fyne.Size) fyne.Size {
	if l.isHorizontal {
		return size
	}
	return fyne.NewSize(size.Height, size.Width)
}

func (l boxLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	total := fyne.NewSize(-l.gap, 0)
	for _, object := range objects {
		if object.Visible() {
			size := l.transposeSize(object.MinSize())
			total = fyne.NewSize(total.Width+l.gap+size.Width, max(total.Height, size.Height))
		}
	}
	return l.transposeSize(fyne.NewSize(max(total.Width, 0), total.Height))
}

func (l boxLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	size = l.transposeSize(size)
	surplus := size.Width - l.transposeSize(l.MinSize(objects)).Width
	var expanderCount, expanderLength, offset float32
	for _, object := range objects {
		if object.Visible() && isExpander(object) {
			expanderCount++
			expanderLength += l.transposeSize(object.MinSize()).Width
		}
	}
	if l.isHorizontal && surplus+expanderLength < 0 {
		l.compressRow(objects, size)
		return
	}
	for _, object := range objects {
		if !object.Visible() {
			continue
		}
		length := l.transposeSize(object.MinSize()).Width
		if isExpander(object) {
			length += surplus / expanderCount
		}
		object.Resize(l.transposeSize(fyne.NewSize(length, size.Height)))
		object.Move(fyne.NewPos(l.transposeSize(fyne.NewSize(offset, 0)).Components()))
		offset += length + l.gap
	}
}

// compressRow lays out a row that is narrower than its objects. It first reduces the gaps and the padding of buttons.
// Then each object loses the same fraction of its width, except that an icon or another narrow one keeps it.
func (l boxLayout) compressRow(objects []fyne.CanvasObject, size fyne.Size) {
	const rigidWidth, minGap = 44, 3
	getSparePadding := func(object fyne.CanvasObject) float32 {
		if _, isButton := object.(*Button); isButton {
			return 2 * (buttonPadding - minButtonPadding)
		}
		return 0
	}
	spareGap := max(0, l.gap-minGap)
	spareWidth, flexibleWidth, offset := -spareGap, float32(0), float32(0)
	for _, object := range objects {
		if object.Visible() {
			spareWidth += spareGap + getSparePadding(object)
			flexibleWidth += max(0, object.MinSize().Width-rigidWidth)
		}
	}
	deficit := l.MinSize(objects).Width - size.Width
	spareFraction := min(1, deficit/max(spareWidth, 1))
	flexibleFraction := min(1, max(0, deficit-spareWidth)/max(flexibleWidth, 1))
	for _, object := range objects {
		if object.Visible() {
			width := object.MinSize().Width
			width -= spareFraction*getSparePadding(object) + flexibleFraction*max(0, width-rigidWidth)
			object.Resize(fyne.NewSize(width, size.Height))
			object.Move(fyne.NewPos(offset, 0))
			offset += width + l.gap - spareFraction*spareGap
		}
	}
}

type centerLayout struct{ stackLayout }

// NewCenter centres objects at their minimum size, but never makes one wider than the container.
func NewCenter(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(centerLayout{layout.NewStackLayout()}, objects...)
}

func (centerLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for _, object := range objects {
		objectSize := fyne.NewSize(min(object.MinSize().Width, size.Width), object.MinSize().Height)
		object.Resize(objectSize)
		object.Move(fyne.NewPos((size.Width-objectSize.Width)/2, (size.Height-objectSize.Height)/2))
	}
}

type equalRowLayout struct{}

// NewEqualRow returns a row of objects of equal width. If one needs more, each gets an equal share of the surplus.
func NewEqualRow(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(equalRowLayout{}, objects...)
}

func (equalRowLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return boxLayout{true, Gap}.MinSize(objects)
}

func (l equalRowLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if size.Width < l.MinSize(objects).Width {
		boxLayout{true, Gap}.compressRow(objects, size)
		return
	}
	var visibleCount, maxWidth, offset float32
	for _, object := range objects {
		if object.Visible() {
			visibleCount++
			maxWidth = max(maxWidth, object.MinSize().Width)
		}
	}
	for _, object := range objects {
		if !object.Visible() {
			continue
		}
		width := (size.Width+Gap)/visibleCount - Gap
		if width < maxWidth {
			width = object.MinSize().Width + (size.Width-l.MinSize(objects).Width)/visibleCount
		}
		object.Resize(fyne.NewSize(width, size.Height))
		object.Move(fyne.NewPos(offset, 0))
		offset += width + Gap
	}
}

// stackingRowLayout holds the width that its container will be given.
type stackingRowLayout struct{ width float32 }

// NewStackingRow is NewEqualRow for a known width. It becomes a column if its text would shrink by more than a tenth.
func NewStackingRow(width float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(stackingRowLayout{width}, objects...)
}

func (l stackingRowLayout) selectLayout(objects []fyne.CanvasObject) fyne.Layout {
	if 0.9*(equalRowLayout{}).MinSize(objects).Width > l.width {
		return boxLayout{gap: Gap / 2}
	}
	return equalRowLayout{}
}

func (l stackingRowLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return l.selectLayout(objects).MinSize(objects)
}

func (l stackingRowLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	l.selectLayout(objects).Layout(objects, size)
}

type fixedSizeLayout fyne.Size

// NewFixedSize overrides the minimum width and height of object. A dimension of 0 is not overridden.
func NewFixedSize(width, height float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(fixedSizeLayout{width, height}, object)
}

func (l fixedSizeLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	size := fyne.Size(l)
	if size.Width > 0 && size.Height > 0 {
		return size
	}
	natural := objects[0].MinSize()
	if size.Width == 0 {
		size.Width = natural.Width
	}
	if size.Height == 0 {
		size.Height = natural.Height
	}
	return size
}

func (fixedSizeLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

// NewPadded surrounds object with padding.
func NewPadded(horizontal, vertical float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(vertical, vertical, horizontal, horizontal), object)
}

// NewField returns control below its caption.
func NewField(caption message.Message, control fyne.CanvasObject) *fyne.Container {
	NameEntries(control, caption)
	return NewSpacedColumn(3, NewText(caption, StyleCaption), control)
}

// SetVisible shows or hides objects, refreshing only those that change.
func SetVisible(isVisible bool, objects ...fyne.CanvasObject) {
	for _, object := range objects {
		if isVisible && !object.Visible() {
			object.Show()
			RequestRepaint(object)
		} else if !isVisible && object.Visible() {
			object.Hide()
		}
	}
}

// SetOnlyChild makes child the only object of parent.
func SetOnlyChild(parent *fyne.Container, child fyne.CanvasObject) {
	if len(parent.Objects) != 1 || parent.Objects[0] != child {
		parent.Objects = []fyne.CanvasObject{child}
		parent.Refresh()
	}
}

// UpdateLayout lays out the containers below root again, after an object was shown or hidden.
func UpdateLayout(root fyne.CanvasObject) {
	if c, ok := root.(*fyne.Container); ok && c.Visible() {
		if c.Layout != nil {
			c.Layout.Layout(c.Objects, c.Size())
		}
		for _, child := range c.Objects {
			UpdateLayout(child)
		}
	}
}

// ContainsPosition reports whether position, which is relative to the window, is within the bounds of object.
func ContainsPosition(object fyne.CanvasObject, position fyne.Position) bool {
	offset := position.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(object))
	return offset.X >= 0 && offset.Y >= 0 && offset.X < object.Size().Width && offset.Y < object.Size().Height
}
