package ui

import (
	"time"

	"spinoff/game"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/ui/sound"
	"spinoff/ui/speech"
)

// speechDelay lets the winner's sound begin before the voice attenuates it.
const speechDelay = 900 * time.Millisecond

// soundPlayer is the part of sound.Player that the announcer uses.
type soundPlayer interface {
	PlayTick()
	PlayEffect(scene.EffectKind)
	PlayTrack(sound.Source, sound.PlayMode) *sound.Track
}

// textSpeaker is the part of speech.Speaker that the announcer uses.
type textSpeaker interface {
	SpeakText(text string, delay time.Duration) <-chan error
	StopSpeaking()
}

// announcerSettings is the part of soundsettings.Manager that the announcer uses.
type announcerSettings interface {
	GetSoundSource(store.SoundRole) sound.Source
	IsWinnerSpoken() bool
}

// announcer turns the sequence of scenes into sound and speech.
type announcer struct {
	player   soundPlayer
	speaker  textSpeaker
	settings announcerSettings
	// env has the current Localizer.
	env *game.Env

	// isSpinning is true from the first scene with a pending result until a scene without one.
	isSpinning bool
	// spinTrack and winnerTrack are the user's sounds, or nil.
	spinTrack, winnerTrack *sound.Track
}

// announceScene receives every published scene of a game, with its predecessor.
func (a *announcer) announceScene(previous, current scene.Scene) {
	isNewStep := current.StepNumber != previous.StepNumber
	isSpinning := current.IsResultPending && !current.SuppressEffects
	if isSpinning != a.isSpinning {
		a.stopAnnouncing()
		a.isSpinning = isSpinning
		if isSpinning {
			a.spinTrack = a.playUserSound(store.SoundSpin, sound.PlayLooped)
		}
	}
	switch {
	case isNewStep:
		a.announceStep(current)
	case current.TickCount != previous.TickCount && a.spinTrack == nil:
		a.player.PlayTick()
	}
}

func (a *announcer) announceStep(current scene.Scene) {
	a.winnerTrack.FadeOut()
	a.winnerTrack = nil
	if current.SuppressEffects || current.Effect == scene.EffectNone {
		return
	}
	// At the instant pace a new spin has no pending scene, so its result must interrupt the voice.
	a.speaker.StopSpeaking()
	if current.Effect == scene.EffectWin {
		a.winnerTrack = a.playUserSound(store.SoundWinner, sound.PlayOnce)
	}
	if a.winnerTrack == nil {
		a.player.PlayEffect(current.Effect)
	}
	if a.settings.IsWinnerSpoken() {
		if text := speech.DescribeWinners(current); !text.IsZero() {
			// Ignore the result: an error dialog must not interrupt a show. The settings dialog reports errors.
			a.speaker.SpeakText(a.env.Localizer.FormatMessage(text), speechDelay)
		}
	}
}

// playUserSound returns nil if the user has no sound for role.
func (a *announcer) playUserSound(role store.SoundRole, mode sound.PlayMode) *sound.Track {
	if source := a.settings.GetSoundSource(role); source != nil {
		return a.player.PlayTrack(source, mode)
	}
	return nil
}

// stopAnnouncing fades out the user's sounds and interrupts the voice, as when the game is left.
func (a *announcer) stopAnnouncing() {
	a.speaker.StopSpeaking()
	a.spinTrack.FadeOut()
	a.spinTrack = nil
	a.winnerTrack.FadeOut()
	a.winnerTrack = nil
	a.isSpinning = false
}
