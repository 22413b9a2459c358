// Package branding stores the user's look of the Stage, edits it in a dialog, and exchanges it as a theme file.
package branding

import (
	"cmp"
	"context"
	"image"
	"runtime/debug"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"spinoff/game"
	"spinoff/game/message"
	"spinoff/game/picture"
	"spinoff/game/store"
	"spinoff/ui/action"
	"spinoff/ui/display"
	"spinoff/ui/screen"
)

// retentionDuration is how long decoded pictures are kept alive, so that every window can copy them.
const retentionDuration = 5 * time.Second

// Manager owns the current look. Its methods must be called on the UI goroutine.
type Manager struct {
	host     *screen.Host
	settings *store.Settings[settings]
	// current is the stored look, except that its theme is that of --theme until the user chooses one.
	current display.Branding
	// arePicturesReady is true once the pictures of current have been decoded, and isDecoding while they are.
	arePicturesReady, isDecoding bool
	// isStageShown is the argument of the last GetBranding.
	isStageShown bool
}

// NewManager loads the stored look. themeID, unless it is empty, replaces its theme for this run.
func NewManager(host *screen.Host, themeID display.ThemeID) (*Manager, error) {
	m := &Manager{host: host}
	err := m.LoadSettings()
	m.current.ThemeID = cmp.Or(themeID, m.current.ThemeID)
	return m, err
}

// LoadSettings replaces the current look with the stored one. It reads no image.
func (m *Manager) LoadSettings() error {
	loaded, err := store.LoadSettings(m.host.Env.Store, "stage", settings{})
	if err != nil {
		return err
	}
	pictures, err := m.host.Env.Store.LoadStagePictures()
	if err != nil {
		return err
	}
	m.settings = loaded
	m.current = loaded.GetValue().buildBranding(pictures)
	m.arePicturesReady = len(pictures) == 0
	return nil
}

// GetBranding returns the look to draw, which omits the pictures until they are decoded. The first call with
// isStageShown decodes them on another goroutine, and then refreshes the window.
func (m *Manager) GetBranding(isStageShown bool) display.Branding {
	m.isStageShown = isStageShown
	branding := m.current
	if m.arePicturesReady {
		return branding
	}
	if isStageShown && !m.isDecoding {
		m.isDecoding = true
		go func(branding display.Branding) {
			images := decodePictures(branding)
			fyne.Do(func() {
				m.isDecoding = false
				m.arePicturesReady = true
				retainImages(images)
				m.host.RefreshWindow()
			})
		}(branding)
	}
	branding.Logo = nil
	branding.Background = nil
	return branding
}

// decodePictures returns the images that the Stage draws for branding. They stay cached while they are referenced.
func decodePictures(branding display.Branding) []*image.RGBA {
	images := []*image.RGBA{branding.Logo.GetImage(picture.VariantFull)}
	if branding.KeyColor.A == 0 {
		images = append(images, branding.Background.GetImage(picture.VariantFull))
	}
	return images
}

// retainImages keeps images alive for retentionDuration. It then frees their memory, since an idle window allocates
// too little to start a garbage collection.
func retainImages(images []*image.RGBA) {
	if slices.ContainsFunc(images, func(decoded *image.RGBA) bool { return decoded != nil }) {
		time.AfterFunc(retentionDuration, func() {
			clear(images)
			debug.FreeOSMemory()
		})
	}
}

// newSaveJob returns a job that stores draft and makes it current, and then calls onSuccess.
// Unless isThemeChosen, the stored theme stays.
func (m *Manager) newSaveJob(draft display.Branding, isThemeChosen bool, onSuccess func()) game.Job {
	database := m.host.Env.Store
	value := newSettings(draft)
	if !isThemeChosen {
		value.ThemeID = m.settings.GetValue().ThemeID
	}
	var images []*image.RGBA
	isStageShown := m.isStageShown
	return game.Job{
		Title: message.New("dialogs.saving"),
		Commit: func() error {
			encoded, err := loadEncodedPictures(draft)
			if err != nil {
				return err
			}
			err = database.ReplaceStagePictures(encoded, func(tx *store.Tx) { m.settings.WriteValue(tx, value) })
			if err != nil {
				return err
			}
			// The stored pictures replace the draft's, which hold their files in memory. On an error, those stay.
			if pictures, err := database.LoadStagePictures(); err == nil {
				draft.Logo = pictures[store.PictureLogo]
				draft.Background = pictures[store.PictureBackground]
			}
			if isStageShown {
				images = decodePictures(draft)
			}
			return nil
		},
		OnSuccess: func() {
			m.settings.SetSavedValue(value)
			m.current = draft
			m.arePicturesReady = isStageShown
			retainImages(images)
			onSuccess()
		},
	}
}

// OpenFile previews path in the dialog if it is a theme file, and reports whether it is one.
func (m *Manager) OpenFile(path string) (isThemeFile bool) {
	if !isThemePath(path) {
		return false
	}
	m.host.Jobs.LoadValue(message.New("branding.opening_theme"),
		func(context.Context) (display.Branding, error) { return readThemeFile(path) },
		func(opened display.Branding) { showDialog(m).showThemeFile(path, opened) })
	return true
}

// ListActions implements action.Provider.
func (m *Manager) ListActions() []action.Action {
	return []action.Action{{
		ID: "stage look", Label: message.New("branding.menu_item"), Shortcuts: action.BindCommandKey(fyne.KeyT),
		MenuID: action.MenuOptions, MenuGroup: 3,
		RunAction: action.AdaptFunc(func() { showDialog(m) }),
	}}
}
