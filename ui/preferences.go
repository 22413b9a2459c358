package ui

import (
	"strconv"

	"fyne.io/fyne/v2"

	"spinoff/game"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/game/wheel"
	"spinoff/ui/action"
	"spinoff/ui/display"
	"spinoff/ui/registry"
	"spinoff/ui/screen"
	"spinoff/ui/sound"
	"spinoff/ui/speech"
	"spinoff/ui/widgets"
)

// windowSettings is stored under the key "window".
type windowSettings struct {
	ScreenID           screen.ID                `json:"screen"`
	DisplayIDs         map[screen.ID]display.ID `json:"displays"`
	AnimationSpeed     wheel.AnimationSpeed     `json:"pace"`
	Appearance         widgets.Appearance       `json:"appearance"`
	VolumePercent      int                      `json:"volume"`
	IsMuted            bool                     `json:"muted"`
	IsWholeDeviceShown bool                     `json:"whole_device"`
	LanguageTag        string                   `json:"language,omitzero"`
	// IsFullScreen is cleared on exit, so that only a restart after a crash begins in full screen.
	IsFullScreen bool              `json:"full_screen"`
	Projector    projectorSettings `json:"projector,omitzero"`
}

func loadWindowSettings(database *store.Store) (*store.Settings[windowSettings], error) {
	return store.LoadSettings(database, "window", windowSettings{
		ScreenID:       registry.Screens[0].ID,
		DisplayIDs:     map[screen.ID]display.ID{},
		AnimationSpeed: wheel.SpeedBrisk,
		Appearance:     widgets.AppearanceSystem,
		VolumePercent:  75,
	})
}

// preferences stores the window's settings, applies them, and provides the Options menu.
type preferences struct {
	*store.Settings[windowSettings]
	env      *game.Env
	sound    *sound.Player
	speaker  *speech.Speaker
	language languageChoice
}

// newPreferences applies settings, and creates the audio outputs whose volume they control.
func newPreferences(settings *store.Settings[windowSettings], env *game.Env, language languageChoice) *preferences {
	player := sound.NewPlayer()
	p := &preferences{
		Settings: settings, env: env, sound: player, speaker: speech.NewSpeaker(player.SetDucked), language: language,
	}
	p.applyPreferences()
	return p
}

// updatePreferences ignores a failure to save: the change holds for this run, and the next game input reports it.
func (p *preferences) updatePreferences(update func(*windowSettings)) {
	_ = p.ChangeValue(update)
	p.applyPreferences()
}

func (p *preferences) applyPreferences() {
	p.sound.SetVolume(float64(p.GetValue().VolumePercent) / 100)
	p.sound.SetMuted(p.GetValue().IsMuted)
	if p.GetValue().IsMuted {
		p.speaker.SetVolume(0)
	} else {
		p.speaker.SetVolume(p.GetValue().VolumePercent)
	}
	// A job may read env.Localizer, but the setting cannot change while one runs.
	if catalog := p.language.getCatalog(p.GetValue().LanguageTag); p.env.Localizer != catalog {
		p.env.Localizer = catalog
	}
	locale := p.language.catalog.GetLocale()
	p.speaker.SetLanguage(
		speech.Language{Locale: locale, IsSystemLanguage: p.language.catalog == p.language.systemCatalog},
	)
	settings := fyne.CurrentApp().Settings()
	theme := widgets.Theme{Appearance: p.GetValue().Appearance, Localizer: p.env.Localizer}
	if settings.Theme() != theme {
		settings.SetTheme(theme)
	}
}

// getDisplayID returns the chosen or default display of a screen that has displays.
func (p *preferences) getDisplayID(screenID screen.ID) display.ID {
	if chosen := p.GetValue().DisplayIDs[screenID]; registry.CanShowOnDisplay(screenID, chosen) {
		return chosen
	}
	return registry.GetScreen(screenID).DisplayIDs[0]
}

func (p *preferences) setDisplayID(screenID screen.ID, displayID display.ID) {
	p.updatePreferences(func(s *windowSettings) { s.DisplayIDs[screenID] = displayID })
}

func (p *preferences) setAnimationSpeed(speed wheel.AnimationSpeed) {
	p.env.AnimationSpeed = speed
	p.updatePreferences(func(s *windowSettings) { s.AnimationSpeed = speed })
}

var speedLabels = map[wheel.AnimationSpeed]struct{ short, menu message.Message }{
	wheel.SpeedOriginal: {message.New("window.speed_original"), message.New("window.speed_original_item")},
	wheel.SpeedBrisk:    {message.New("window.speed_brisk"), message.New("window.speed_brisk_item")},
	wheel.SpeedInstant:  {message.New("window.speed_instant"), message.New("window.speed_instant_item")},
}

var appearanceOptions = []widgets.Option[widgets.Appearance]{
	{Value: widgets.AppearanceLight, Label: message.New("window.appearance_light")},
	{Value: widgets.AppearanceDark, Label: message.New("window.appearance_dark")},
	{Value: widgets.AppearanceSystem, Label: message.New("window.appearance_system")},
}

const actionMute action.ID = "mute"

func getSpeedActionID(speed wheel.AnimationSpeed) action.ID { return action.ID("pace " + speed) }

// ListActions implements action.Provider.
func (p *preferences) ListActions() []action.Action {
	var actions []action.Action
	for _, speed := range wheel.AnimationSpeeds {
		actions = append(actions, action.Action{
			ID: getSpeedActionID(speed), Label: speedLabels[speed].menu, MenuID: action.MenuOptions,
			IsChecked: func() bool { return p.env.AnimationSpeed == speed },
			RunAction: action.AdaptFunc(func() { p.setAnimationSpeed(speed) }),
		})
	}
	for _, option := range appearanceOptions {
		actions = append(actions, action.Action{
			ID: action.ID("appearance " + option.Value), Label: option.Label, MenuID: action.MenuOptions, MenuGroup: 1,
			IsChecked: func() bool { return p.GetValue().Appearance == option.Value },
			RunAction: action.AdaptFunc(func() {
				p.updatePreferences(func(s *windowSettings) { s.Appearance = option.Value })
			}),
		})
	}
	actions = append(actions, action.Action{
		ID: actionMute, Label: message.New("window.mute"), Shortcuts: action.BindKeys(fyne.KeyM),
		MenuID: action.MenuOptions, MenuGroup: 2,
		IsChecked: func() bool { return p.GetValue().IsMuted },
		RunAction: action.AdaptFunc(func() { p.updatePreferences(func(s *windowSettings) { s.IsMuted = !s.IsMuted }) }),
	})
	for _, percent := range []int{10, 25, 50, 75, 100} {
		actions = append(actions, action.Action{
			ID: action.ID("volume " + strconv.Itoa(percent)), Label: message.New("window.volume").With("Percent", percent),
			MenuID: action.MenuOptions, MenuGroup: 2,
			IsChecked: func() bool { return p.GetValue().VolumePercent == percent },
			RunAction: action.AdaptFunc(func() {
				p.updatePreferences(func(s *windowSettings) {
					s.VolumePercent = percent
					s.IsMuted = false
				})
				p.sound.PlayTick()
			}),
		})
	}
	return actions
}
