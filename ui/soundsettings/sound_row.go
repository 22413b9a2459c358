package soundsettings

import (
	"bytes"
	"context"
	"io"
	"path/filepath"

	"fyne.io/fyne/v2"

	"spinoff/game"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/ui/sound"
	"spinoff/ui/widgets"
)

// soundRow is the name and the buttons of the sound of one role.
type soundRow struct {
	*fyne.Container
	dialog *settingsDialog
	role   store.SoundRole
	// defaultName describes the synthesised sound that plays without a file.
	defaultName              message.Message
	nameText                 *widgets.Text
	playButton, removeButton *widgets.Button
}

func newSoundRow(d *settingsDialog, role store.SoundRole, defaultName, pickerTitle message.Message) *soundRow {
	r := &soundRow{dialog: d, role: role, defaultName: defaultName, nameText: widgets.NewEmptyText(widgets.StyleBody)}
	chooseButton := widgets.NewButton(message.New("sound.choose"), func() {
		d.stopPreview()
		d.manager.host.Files.OpenFile(pickerTitle, r.importFile)
	})
	r.playButton = widgets.NewButton(message.New("sound.play"), r.togglePreview)
	r.removeButton = widgets.NewButton(message.New("sound.remove"), func() { r.setFile(store.SoundFile{}) })
	r.Container = widgets.NewRow(
		widgets.NewExpander(r.nameText), chooseButton, widgets.NewFixedSize(64, 0, r.playButton), r.removeButton)
	return r
}

// getDraft returns the name and the source of the sound that Save would keep. Without one, source is nil.
func (r *soundRow) getDraft() (name string, source sound.Source) {
	file, isChanged := r.dialog.soundChanges[r.role]
	switch {
	case !isChanged:
		return r.dialog.manager.soundNames[r.role], r.dialog.manager.GetSoundSource(r.role)
	case file.Data == nil:
		return "", nil
	}
	return file.Name, func() io.Reader { return bytes.NewReader(file.Data) }
}

func (r *soundRow) refreshRow() {
	name, source := r.getDraft()
	r.nameText.SetMessage(message.Verbatim(name).Or(r.defaultName))
	r.removeButton.SetEnabled(source != nil)
	if r.dialog.previewRole == r.role {
		r.playButton.SetLabel(message.New("sound.stop"))
	} else {
		r.playButton.SetLabel(message.New("sound.play"))
	}
}

func (r *soundRow) setFile(file store.SoundFile) {
	r.dialog.soundChanges[r.role] = file
	r.dialog.stopPreview()
	r.dialog.SetError(nil)
}

func (r *soundRow) importFile(path string) {
	file := store.SoundFile{Name: filepath.Base(path)}
	r.dialog.manager.host.Jobs.RunJob(game.Job{
		Title: message.New("sound.opening"),
		Prepare: func(ctx context.Context) (err error) {
			file.Data, err = sound.ImportFile(ctx, path)
			return err
		},
		OnSuccess: func() { r.setFile(file) },
		OnError:   r.dialog.SetError,
	})
}

func (r *soundRow) togglePreview() {
	d := r.dialog
	if d.previewRole == r.role {
		d.stopPreview()
		return
	}
	if !d.preparePreview() {
		return
	}
	switch _, source := r.getDraft(); {
	case source != nil:
		d.startPreview(r.role, source)
	case r.role == store.SoundWinner:
		d.manager.player.PlayEffect(scene.EffectWin)
	default:
		d.manager.player.PlayTick()
	}
}
