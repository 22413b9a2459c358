package branding

import (
	"cmp"
	"context"
	"image/color"
	"io"
	"path/filepath"

	"fyne.io/fyne/v2"

	"spinoff/game"
	"spinoff/game/message"
	"spinoff/game/picture"
	"spinoff/game/store"
	"spinoff/ui/dialogs"
	"spinoff/ui/display"
	"spinoff/ui/widgets"
)

// The dimensions of the dialog.
const (
	labelWidth    = 130
	formWidth     = 410
	columnGap     = 20
	previewWidth  = 496
	previewHeight = previewWidth * 9 / 16
)

var themeLabels = map[display.ThemeID]message.Message{
	display.ThemeGameShow:     message.New("branding.theme_game_show"),
	display.ThemeGala:         message.New("branding.theme_gala"),
	display.ThemeClassroom:    message.New("branding.theme_classroom"),
	display.ThemeHighContrast: message.New("branding.theme_high_contrast"),
}

// lookDialog edits a draft of the look, which only its preview shows until it is saved.
type lookDialog struct {
	*dialogs.Dialog
	manager *Manager
	draft   display.Branding
	// isThemeChosen is false while the draft's theme may be that of --theme.
	isThemeChosen bool
	// themeFileName is the base name of the theme file that the draft came from, if any.
	themeFileName string

	themeSelect                            *widgets.Select[display.ThemeID]
	titleEntry                             *widgets.Entry
	logoRow                                fyne.CanvasObject
	logoRemoveButton                       *widgets.Button
	backgroundRemoveButton                 *widgets.Button
	accentField, backgroundField, keyField *colorField
	preview                                *preview
	note                                   *widgets.Paragraph
}

func showDialog(manager *Manager) *lookDialog {
	d := &lookDialog{
		manager: manager, preview: newPreview(), note: widgets.NewParagraph(widgets.StyleSmall, previewWidth),
	}
	d.note.MaxLineCount = 3
	previewColumn := widgets.NewColumn(widgets.NewFixedSize(previewWidth, previewHeight, d.preview.ChartView),
		widgets.NewFixedSize(previewWidth, 52, d.note.Container))
	d.Dialog = &dialogs.Dialog{
		Title:   message.New("branding.title"),
		Width:   formWidth + columnGap + previewWidth,
		Content: widgets.NewSpacedRow(columnGap, widgets.NewFixedSize(formWidth, 0, d.buildForm()), previewColumn),
		ExtraButtons: []fyne.CanvasObject{
			widgets.NewButton(message.New("branding.open_theme"), d.chooseThemeFile),
			widgets.NewButton(message.New("branding.export_theme"), d.exportTheme),
			widgets.NewButton(message.New("branding.reset"), d.resetDraft),
		},
		ConfirmLabel: message.New("dialogs.save"),
		OnConfirm:    d.saveDraft,
		OnDrop:       d.handleDrop,
	}
	d.setDraft(manager.current)
	manager.host.Dialogs.ShowDialog(d.Dialog)
	return d
}

func (d *lookDialog) buildForm() fyne.CanvasObject {
	getThemeLabel := func(id display.ThemeID) message.Message { return themeLabels[id] }
	d.themeSelect = widgets.NewSelect(widgets.NewOptions(getThemeLabel, display.ThemeIDs...), display.ThemeIDs[0],
		func(id display.ThemeID) {
			d.draft.ThemeID = id
			d.isThemeChosen = true
			d.showDraft()
		})
	d.titleEntry = widgets.NewEntry("", message.New("branding.title_placeholder"))
	d.titleEntry.OnChanged = func(text string) {
		title, err := parseTitle(text)
		if err != nil {
			d.SetError(err)
			return
		}
		d.draft.Title = title
		d.showDraft()
	}
	logoButtons, logoRemoveButton := d.buildPictureButtons(store.PictureLogo,
		message.New("branding.choose_logo"), message.New("branding.logo_title"))
	d.logoRemoveButton = logoRemoveButton
	d.logoRow = newFormRow(message.New("branding.logo"), logoButtons)
	backgroundButtons, backgroundRemoveButton := d.buildPictureButtons(store.PictureBackground,
		message.New("branding.choose_background"), message.New("branding.background_title"))
	d.backgroundRemoveButton = backgroundRemoveButton
	d.accentField = d.buildColorField(message.New("branding.accent_color"), accentPresets, &d.draft.AccentColor)
	d.backgroundField = d.buildColorField(
		message.New("branding.background_color"), backgroundPresets, &d.draft.BackgroundColor)
	d.keyField = d.buildColorField(message.New("branding.key_color"), keyPresets, &d.draft.KeyColor)
	return widgets.NewSpacedColumn(12,
		newFormRow(message.New("branding.theme"), d.themeSelect.Container),
		newFormRow(message.New("branding.event_title"), d.titleEntry),
		d.logoRow,
		newFormRow(message.New("branding.background"), backgroundButtons),
		newFormRow(d.accentField.label, d.accentField.Container),
		newFormRow(d.backgroundField.label, d.backgroundField.Container),
		newFormRow(d.keyField.label, d.keyField.Container),
	)
}

func newFormRow(label message.Message, control fyne.CanvasObject) fyne.CanvasObject {
	caption := widgets.NewFixedSize(labelWidth, 0, widgets.NewText(label, widgets.StyleCaption))
	return widgets.NewRow(caption, widgets.NewExpander(control))
}

// buildColorField returns a field that edits target, a field of d.draft.
func (d *lookDialog) buildColorField(
	label message.Message, presets []widgets.Option[string], target *color.RGBA,
) *colorField {
	return newColorField(d.manager.host.Dialogs.GetCanvas(), label, presets, func(value color.RGBA) {
		*target = value
		d.showDraft()
	})
}

// buildPictureButtons returns the row of buttons that edit the picture of role, and its Remove button.
func (d *lookDialog) buildPictureButtons(
	role store.PictureRole, chooseLabel, pickerTitle message.Message,
) (row fyne.CanvasObject, removeButton *widgets.Button) {
	chooseButton := widgets.NewButton(chooseLabel, func() {
		d.manager.host.Files.OpenFile(pickerTitle, func(path string) { d.importPicture(role, path) })
	})
	removeButton = widgets.NewButton(message.New("branding.remove"), func() { d.setPicture(role, nil) })
	return widgets.NewRow(widgets.NewExpander(chooseButton), removeButton), removeButton
}

func (d *lookDialog) importPicture(role store.PictureRole, path string) {
	var imported *picture.Picture
	d.runJob(message.New("branding.opening_picture"), func() error {
		encoded, err := picture.ImportFile(path, maxPictureSizes[role])
		imported = picture.NewFromEncoded(encoded)
		return err
	}, func() { d.setPicture(role, imported) })
}

func (d *lookDialog) setPicture(role store.PictureRole, replacement *picture.Picture) {
	if role == store.PictureLogo {
		d.draft.Logo = replacement
	} else {
		d.draft.Background = replacement
	}
	d.showDraft()
}

// handleDrop opens a theme file. It imports any other file as the logo if it is on that row, or else as the background.
func (d *lookDialog) handleDrop(position fyne.Position, paths []string) (isAccepted bool) {
	switch path := paths[0]; {
	case isThemePath(path):
		d.openThemeFile(path)
	case widgets.ContainsPosition(d.logoRow, position):
		d.importPicture(store.PictureLogo, path)
	default:
		d.importPicture(store.PictureBackground, path)
	}
	return true
}

// runJob runs load as a cancellable job whose error appears in the dialog.
func (d *lookDialog) runJob(title message.Message, load func() error, onSuccess func()) {
	d.manager.host.Jobs.RunJob(game.Job{
		Title: title, Prepare: func(context.Context) error { return load() }, OnSuccess: onSuccess, OnError: d.SetError,
	})
}

// setDraft replaces the draft and the state of every control.
func (d *lookDialog) setDraft(draft display.Branding) {
	d.draft = draft
	d.themeSelect.SetValue(draft.ThemeID)
	d.titleEntry.SetText(draft.Title)
	d.accentField.setColor(draft.AccentColor)
	d.backgroundField.setColor(draft.BackgroundColor)
	d.keyField.setColor(draft.KeyColor)
	d.showDraft()
}

// showDraft updates what depends on the draft, and removes any error.
func (d *lookDialog) showDraft() {
	d.logoRemoveButton.SetEnabled(d.draft.Logo != nil)
	d.backgroundRemoveButton.SetEnabled(d.draft.Background != nil)
	d.preview.showBranding(d.draft)
	d.note.SetMessage(d.describeDraft())
	d.SetError(nil)
}

func (d *lookDialog) describeDraft() message.Message {
	switch {
	case d.themeFileName != "":
		return message.New("branding.note_theme_file").With("FileName", d.themeFileName)
	case d.draft.KeyColor.A != 0:
		return message.New("branding.note_key_color")
	case !d.manager.isStageShown:
		return message.New("branding.note_other_display")
	}
	return message.New("branding.note_contrast")
}

func (d *lookDialog) resetDraft() {
	d.isThemeChosen = true
	d.themeFileName = ""
	d.setDraft(display.Branding{ThemeID: display.ThemeIDs[0]})
}

// showThemeFile makes opened, the content of the theme file at path, the draft.
func (d *lookDialog) showThemeFile(path string, opened display.Branding) {
	d.isThemeChosen = true
	d.themeFileName = filepath.Base(path)
	d.setDraft(opened)
}

func (d *lookDialog) chooseThemeFile() {
	d.manager.host.Files.OpenFile(message.New("branding.open_theme_title"), d.openThemeFile)
}

func (d *lookDialog) openThemeFile(path string) {
	var opened display.Branding
	d.runJob(message.New("branding.opening_theme"), func() (err error) {
		opened, err = readThemeFile(path)
		return err
	}, func() { d.showThemeFile(path, opened) })
}

// validateFields returns an error if a field's text is invalid, and therefore not in the draft.
func (d *lookDialog) validateFields() error {
	_, err := parseTitle(d.titleEntry.Text)
	return cmp.Or(err, d.accentField.validateText(), d.backgroundField.validateText(), d.keyField.validateText())
}

func (d *lookDialog) exportTheme() {
	if err := d.validateFields(); err != nil {
		d.SetError(err)
		return
	}
	draft := d.draft
	now := d.manager.host.Env.GetTime()
	baseName := message.Verbatim(draft.Title).Or(themeLabels[draft.ThemeID])
	d.manager.host.Files.SaveFile(message.New("branding.export_theme_title"), baseName, themeExtension,
		func(_ context.Context, w io.Writer) error { return writeTheme(w, draft, now) })
}

func (d *lookDialog) saveDraft() error {
	if err := d.validateFields(); err != nil {
		return err
	}
	job := d.manager.newSaveJob(d.draft, d.isThemeChosen, d.Close)
	job.OnError = d.SetError
	d.manager.host.Jobs.RunJob(job)
	return dialogs.ErrKeepOpen
}
