package ui

import "fyne.io/fyne/v2"

// maxPreviewWidth limits the cost of the presenter's copy of the Stage, which grows with its area.
const maxPreviewWidth = 800

// previewLayout centres its objects in the shape of a projector's picture.
type previewLayout struct{}

func (previewLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (previewLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const margin, widthRatio, heightRatio = 12, 16, 9
	maxWidth := min(size.Width-2*margin, maxPreviewWidth)
	unit := float32(int(max(0, min(maxWidth/widthRatio, (size.Height-margin)/heightRatio))))
	preview := fyne.NewSize(unit*widthRatio, unit*heightRatio)
	for _, object := range objects {
		object.Resize(preview)
		object.Move(fyne.NewPos(float32(int(size.Width-preview.Width)/2), float32(int(size.Height-preview.Height)/2)))
	}
}
