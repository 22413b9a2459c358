package lists

import (
	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/game/picture"
	"spinoff/ui/widgets"
)

// PictureField chooses, replaces and removes one picture in a dialog.
type PictureField struct {
	*fyne.Container
	// IsChanged is true once the user has chosen or removed a picture.
	IsChanged bool

	library                    *Library
	thumbnail                  *widgets.Thumbnail
	chooseButton, removeButton *widgets.Button
}

// NewPictureField returns a field that shows initial, which may be nil.
func (lib *Library) NewPictureField(initial *picture.Picture) *PictureField {
	const thumbnailSize = 44
	f := &PictureField{library: lib, thumbnail: widgets.NewThumbnail(thumbnailSize)}
	f.chooseButton = widgets.NewButton(message.Message{}, func() { lib.ChoosePicture(f.changePicture) })
	f.removeButton = widgets.NewButton(message.New("pictures.remove"), func() { f.changePicture(nil) })
	buttons := widgets.NewPadded(0, 6, widgets.NewRow(f.chooseButton, f.removeButton))
	f.Container = widgets.NewRow(f.thumbnail.Container, buttons)
	f.ShowPicture(initial)
	return f
}

// GetPicture returns the picture that is shown, or nil.
func (f *PictureField) GetPicture() *picture.Picture { return f.thumbnail.GetPicture() }

// ShowPicture shows shown, which may be nil, without setting IsChanged.
func (f *PictureField) ShowPicture(shown *picture.Picture) {
	f.thumbnail.SetPicture(shown)
	if shown == nil {
		f.chooseButton.SetLabel(message.New("pictures.choose"))
	} else {
		f.chooseButton.SetLabel(message.New("pictures.replace"))
	}
	widgets.SetVisible(shown != nil, f.removeButton)
	widgets.UpdateLayout(f.Container)
}

func (f *PictureField) changePicture(replacement *picture.Picture) {
	f.IsChanged = true
	f.ShowPicture(replacement)
}

// HandleDrop is a dialogs.Dialog.OnDrop for the field's dialog.
func (f *PictureField) HandleDrop(_ fyne.Position, paths []string) (isAccepted bool) {
	isAccepted = len(paths) == 1 && picture.HasPictureExtension(paths[0])
	if isAccepted {
		f.library.importPicture(paths[0], f.changePicture)
	}
	return isAccepted
}
