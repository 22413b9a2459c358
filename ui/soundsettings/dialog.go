package soundsettings

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"spinoff/game/format"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/game/wheel"
	"spinoff/ui/dialogs"
	"spinoff/ui/sound"
	"spinoff/ui/widgets"
)

const dialogWidth = 560

// settingsDialog edits a draft of the settings, which changes nothing until it is saved.
type settingsDialog struct {
	*dialogs.Dialog
	manager *Manager
	// soundChanges holds the chosen files, and the zero SoundFile for a removed one.
	soundChanges map[store.SoundRole]store.SoundFile
	// previewTrack plays the sound of previewRole. It is nil while no sound is being tried.
	previewTrack *sound.Track
	previewRole  store.SoundRole

	secondsEntry *widgets.Entry
	soundRows    []*soundRow
	speechCheck  *widgets.Check
}

// showDialog disables speech, with voiceProblem as the reason, unless that is empty.
func showDialog(manager *Manager, voiceProblem message.Message) {
	d := &settingsDialog{manager: manager, soundChanges: map[store.SoundRole]store.SoundFile{}}
	d.soundRows = []*soundRow{
		newSoundRow(d, store.SoundSpin, message.New("sound.spin_default"), message.New("sound.spin_picker_title")),
		newSoundRow(d, store.SoundWinner, message.New("sound.winner_default"), message.New("sound.winner_picker_title")),
	}
	fileNote := widgets.NewText(
		message.New("sound.file_note").With("Maximum", sound.MaxFileMegabytes), widgets.StyleSmall)
	content := widgets.NewSpacedColumn(16,
		widgets.NewField(message.New("sound.spin_length"), d.buildSpinLengthRow()),
		widgets.NewField(message.New("sound.spin_sound"), d.soundRows[0].Container),
		widgets.NewField(message.New("sound.winner_sound"), widgets.NewColumn(d.soundRows[1].Container, fileNote)),
		widgets.NewField(message.New("sound.voice"), d.buildSpeechRow(voiceProblem)),
	)
	d.Dialog = &dialogs.Dialog{
		Title: message.New("sound.title"), Width: dialogWidth, Content: content, InitialFocus: d.secondsEntry,
		ConfirmLabel: message.New("dialogs.save"), OnConfirm: d.saveDraft, OnDismiss: d.closeDialog, OnDrop: d.handleDrop,
	}
	d.refreshSoundRows()
	manager.host.Dialogs.ShowDialog(d.Dialog)
}

func (d *settingsDialog) buildSpinLengthRow() fyne.CanvasObject {
	text := ""
	if seconds := d.manager.settings.GetValue().SpinSeconds; seconds > 0 {
		text = strconv.Itoa(seconds)
	}
	d.secondsEntry = widgets.NewEntry(text, message.New("sound.spin_length_default"))
	note := message.New("sound.spin_length_note").
		With("Minimum", wheel.MinSpinSeconds).With("Maximum", wheel.MaxSpinSeconds)
	return widgets.NewRow(widgets.NewFixedSize(90, 0, d.secondsEntry),
		widgets.NewExpander(widgets.NewText(note, widgets.StyleSmall)))
}

func (d *settingsDialog) buildSpeechRow(voiceProblem message.Message) fyne.CanvasObject {
	hasVoice := voiceProblem.IsZero()
	d.speechCheck = widgets.NewCheck(message.New("sound.speak_winner"), hasVoice && d.manager.IsWinnerSpoken(), nil)
	tryButton := widgets.NewButton(message.New("sound.try_voice"), d.speakSample)
	tryButton.SetEnabled(hasVoice)
	if !hasVoice {
		d.speechCheck.Disable()
	}
	return widgets.NewColumn(widgets.NewRow(d.speechCheck, widgets.NewExpander(), tryButton),
		widgets.NewWrappedText(voiceProblem, widgets.StyleSmall, dialogWidth))
}

// preparePreview stops what is being tried, and reports whether sound is audible. If it is not, the dialog says so.
func (d *settingsDialog) preparePreview() (isAudible bool) {
	d.stopPreview()
	if d.manager.player.IsSilenced() {
		d.SetError(message.New("sound.muted").ToError())
		return false
	}
	d.SetError(nil)
	return true
}

func (d *settingsDialog) speakSample() {
	if !d.preparePreview() {
		return
	}
	result := d.manager.speaker.SpeakText(widgets.FormatMessage(message.New("sound.voice_sample")), 0)
	go func() {
		if err := <-result; err != nil {
			fyne.Do(func() { d.SetError(err) })
		}
	}()
}

func (d *settingsDialog) startPreview(role store.SoundRole, source sound.Source) {
	track := d.manager.player.PlayTrack(source, sound.PlayOnce)
	d.previewTrack = track
	d.previewRole = role
	d.refreshSoundRows()
	go func() {
		track.WaitUntilFinished()
		fyne.Do(func() {
			if d.previewTrack == track {
				d.stopPreview()
			}
		})
	}()
}

func (d *settingsDialog) stopPreview() {
	d.manager.speaker.StopSpeaking()
	d.previewTrack.FadeOut()
	d.previewTrack = nil
	d.previewRole = ""
	d.refreshSoundRows()
}

func (d *settingsDialog) refreshSoundRows() {
	for _, row := range d.soundRows {
		row.refreshRow()
	}
}

// handleDrop imports a file that is dropped on the row of a sound.
func (d *settingsDialog) handleDrop(position fyne.Position, paths []string) (isAccepted bool) {
	for _, row := range d.soundRows {
		if widgets.ContainsPosition(row.Container, position) {
			row.importFile(paths[0])
			return true
		}
	}
	d.SetError(message.New("sound.drop_missed").ToError())
	return true
}

func (d *settingsDialog) closeDialog() {
	d.stopPreview()
	d.Close()
}

func (d *settingsDialog) saveDraft() error {
	value := settings{IsWinnerSpoken: d.speechCheck.Checked}
	if d.speechCheck.Disabled() {
		value.IsWinnerSpoken = d.manager.IsWinnerSpoken()
	}
	if text := strings.TrimSpace(d.secondsEntry.Text); text != "" {
		seconds, err := format.ParseInteger(text, wheel.MinSpinSeconds, wheel.MaxSpinSeconds)
		if err != nil {
			return message.LabelError(message.New("sound.spin_length"), err)
		}
		value.SpinSeconds = int(seconds)
	}
	d.stopPreview()
	job := d.manager.newSaveJob(value, d.soundChanges, d.Close)
	job.OnError = d.SetError
	d.manager.host.Jobs.RunJob(job)
	return dialogs.ErrKeepOpen
}
