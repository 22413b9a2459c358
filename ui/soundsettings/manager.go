// Package soundsettings stores the spin length, the user's sounds and the speech option, and edits them in a dialog.
package soundsettings

import (
	"context"
	"io"
	"maps"
	"time"

	"fyne.io/fyne/v2"

	"spinoff/game"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/game/wheel"
	"spinoff/ui/action"
	"spinoff/ui/screen"
	"spinoff/ui/sound"
	"spinoff/ui/speech"
)

// settings is stored under the key "sound".
type settings struct {
	// SpinSeconds is 0 for the default length.
	SpinSeconds    int  `json:"spin_seconds"`
	IsWinnerSpoken bool `json:"speak_winner"`
}

// Manager owns the settings, and sets Env.SpinDuration. Its methods must be called on the UI goroutine.
type Manager struct {
	// OnDialogOpen, if set, is called before the dialog opens, and must stop the tracks that read a stored sound.
	OnDialogOpen func()

	host       *screen.Host
	player     *sound.Player
	speaker    *speech.Speaker
	settings   *store.Settings[settings]
	soundNames map[store.SoundRole]string
}

// NewManager loads the stored settings. The dialog tries sounds on player, and the voice on speaker.
func NewManager(host *screen.Host, player *sound.Player, speaker *speech.Speaker) (*Manager, error) {
	m := &Manager{host: host, player: player, speaker: speaker}
	return m, m.LoadSettings()
}

// LoadSettings replaces the current settings with the stored ones. It reads no audio data.
func (m *Manager) LoadSettings() error {
	loaded, err := store.LoadSettings(m.host.Env.Store, "sound", settings{})
	if err != nil {
		return err
	}
	soundNames, err := m.host.Env.Store.LoadSoundNames()
	if err != nil {
		return err
	}
	m.settings = loaded
	m.soundNames = soundNames
	m.applySpinDuration()
	return nil
}

func (m *Manager) applySpinDuration() {
	m.host.Env.SpinDuration = 0
	if seconds := m.settings.GetValue().SpinSeconds; seconds > 0 {
		m.host.Env.SpinDuration = time.Duration(min(max(seconds, wheel.MinSpinSeconds), wheel.MaxSpinSeconds)) * time.Second
	}
}

// GetSoundSource returns the user's sound for role, or nil if there is none.
func (m *Manager) GetSoundSource(role store.SoundRole) sound.Source {
	if m.soundNames[role] == "" {
		return nil
	}
	database := m.host.Env.Store
	return func() io.Reader { return database.OpenSound(role) }
}

// IsWinnerSpoken reports whether the user has enabled speech.
func (m *Manager) IsWinnerSpoken() bool { return m.settings.GetValue().IsWinnerSpoken }

// newSaveJob returns a job that stores value and soundChanges and applies them, and then calls onSuccess.
func (m *Manager) newSaveJob(
	value settings, soundChanges map[store.SoundRole]store.SoundFile, onSuccess func(),
) game.Job {
	soundChanges = maps.Clone(soundChanges)
	return game.Job{
		Title: message.New("dialogs.saving"),
		Commit: func() error {
			return m.host.Env.Store.SaveSounds(soundChanges, func(tx *store.Tx) { m.settings.WriteValue(tx, value) })
		},
		OnSuccess: func() {
			m.settings.SetSavedValue(value)
			for role, file := range soundChanges {
				m.soundNames[role] = file.Name
			}
			m.applySpinDuration()
			onSuccess()
		},
	}
}

// openDialog searches for a voice in a job, since PATH may include a network drive, and then shows the dialog.
func (m *Manager) openDialog() {
	if m.OnDialogOpen != nil {
		m.OnDialogOpen()
	}
	m.host.Jobs.LoadValue(message.New("window.opening"),
		func(context.Context) (message.Message, error) {
			return message.DescribeError(m.speaker.CheckVoice()), nil
		},
		func(voiceProblem message.Message) { showDialog(m, voiceProblem) })
}

// ListActions implements action.Provider.
func (m *Manager) ListActions() []action.Action {
	return []action.Action{{
		ID: "spin and sound", Label: message.New("sound.menu_item"), Shortcuts: action.BindCommandKey(fyne.KeyU),
		MenuID: action.MenuOptions, MenuGroup: 3, RunAction: action.AdaptFunc(m.openDialog),
	}}
}
