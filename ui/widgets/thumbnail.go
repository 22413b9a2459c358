package widgets

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"spinoff/game/picture"
)

// Thumbnail shows a picture in a square.
type Thumbnail struct {
	*fyne.Container
	// placeholder is an icon that shows while there is no picture.
	placeholder fyne.CanvasObject
	image       *canvas.Image
	shown       *picture.Picture
}

// NewThumbnail returns an empty thumbnail whose side is size.
func NewThumbnail(size float32) *Thumbnail {
	margin := size / 6
	t := &Thumbnail{
		placeholder: NewPadded(margin, margin, NewIcon(theme.MediaPhotoIcon(), ColorSecondaryText)),
		image:       &canvas.Image{FillMode: canvas.ImageFillContain},
	}
	t.image.Hide()
	t.Container = container.NewCenter(NewFixedSize(size, size, container.NewStack(t.placeholder, t.image)))
	return t
}

// GetPicture returns the argument of the last SetPicture.
func (t *Thumbnail) GetPicture() *picture.Picture { return t.shown }

// SetPicture shows source, which may be nil.
func (t *Thumbnail) SetPicture(source *picture.Picture) {
	if source == t.shown {
		return
	}
	t.shown = source
	var decoded image.Image
	if thumbnail := source.GetImage(picture.VariantThumbnail); thumbnail != nil {
		decoded = thumbnail
	}
	t.image.Image = decoded
	SetVisible(decoded != nil, t.image)
	SetVisible(decoded == nil, t.placeholder)
	UpdateLayout(t.Container)
	t.image.Refresh()
}
