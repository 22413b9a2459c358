package ui

import (
	"fmt"
	"io"
	"reflect"
	"strings"
	"testing"
	"time"

	"spinoff/game"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/ui/sound"
)

// audioRecorder implements every dependency of the announcer, and records what it is asked to play.
type audioRecorder struct {
	hasUserSounds, isSpeechEnabled bool
	calls                          []string
	tracks                         []*sound.Track
	isSpeaking                     bool
}

func (r *audioRecorder) PlayTick() { r.calls = append(r.calls, "tick") }

func (r *audioRecorder) PlayEffect(effect scene.EffectKind) {
	r.calls = append(r.calls, fmt.Sprint("effect ", effect))
}

func (r *audioRecorder) PlayTrack(source sound.Source, mode sound.PlayMode) *sound.Track {
	role, _ := io.ReadAll(source()) // A strings.Reader returns no error.
	r.calls = append(r.calls, fmt.Sprintf("%s looped=%t", role, mode == sound.PlayLooped))
	r.tracks = append(r.tracks, new(sound.Track))
	return r.tracks[len(r.tracks)-1]
}

func (r *audioRecorder) SpeakText(text string, _ time.Duration) <-chan error {
	r.calls = append(r.calls, text)
	r.isSpeaking = true
	return nil
}

func (r *audioRecorder) StopSpeaking()        { r.isSpeaking = false }
func (r *audioRecorder) IsWinnerSpoken() bool { return r.isSpeechEnabled }

func (r *audioRecorder) GetSoundSource(role store.SoundRole) sound.Source {
	if !r.hasUserSounds {
		return nil
	}
	return func() io.Reader { return strings.NewReader(string(role)) }
}

// countActiveTracks returns the number of tracks on which FadeOut has not been called.
func (r *audioRecorder) countActiveTracks() (trackCount int) {
	for _, track := range r.tracks {
		if reflect.DeepEqual(track, new(sound.Track)) {
			trackCount++
		}
	}
	return trackCount
}

func TestAnnouncerFollowsScenes(t *testing.T) {
	winner := scene.Bracket{Champion: "Ann"}
	const winnerCalls = "winner looped=false,The champion is Ann."
	steps := []struct {
		scene scene.Scene
		// The calls with the default settings, and with both sounds and speech.
		expectedDefaultCalls, expectedCalls string
		expectedTrackCount                  int
		expectsSpeaking                     bool
	}{
		{scene.Scene{StepNumber: 1, Content: winner, Effect: scene.EffectWin, SuppressEffects: true}, "", "", 0, false},
		{scene.Scene{StepNumber: 2, IsResultPending: true}, "", "spin looped=true", 1, false},
		{scene.Scene{StepNumber: 3, IsResultPending: true}, "", "", 1, false},
		{scene.Scene{StepNumber: 3, IsResultPending: true, TickCount: 1}, "tick", "", 1, false},
		{scene.Scene{StepNumber: 4, Content: winner, Effect: scene.EffectWin}, "effect 5", winnerCalls, 1, true},
		{scene.Scene{StepNumber: 4, Content: winner, Effect: scene.EffectWin}, "", "", 1, true},
		{scene.Scene{StepNumber: 5}, "", "", 0, true},
		{scene.Scene{StepNumber: 6, Effect: scene.EffectLanding}, "effect 1", "effect 1", 0, false},
		{scene.Scene{StepNumber: 7, Content: winner, Effect: scene.EffectWin}, "effect 5", winnerCalls, 1, true},
		{scene.Scene{StepNumber: 8, IsResultPending: true}, "", "spin looped=true", 1, false},
	}
	for _, isCustomized := range []bool{false, true} {
		recorder := &audioRecorder{hasUserSounds: isCustomized, isSpeechEnabled: isCustomized}
		a := &announcer{player: recorder, speaker: recorder, settings: recorder, env: &game.Env{Localizer: message.English}}
		var previous scene.Scene
		for i, step := range steps {
			recorder.calls = nil
			a.announceScene(previous, step.scene)
			previous = step.scene
			actual := fmt.Sprint(strings.Join(recorder.calls, ","), recorder.countActiveTracks(), recorder.isSpeaking)
			expected := fmt.Sprint(step.expectedDefaultCalls, 0, false)
			if isCustomized {
				expected = fmt.Sprint(step.expectedCalls, step.expectedTrackCount, step.expectsSpeaking)
			}
			if actual != expected {
				t.Errorf("isCustomized = %t, scene %d: state = %q, expected %q", isCustomized, i, actual, expected)
			}
		}
		a.stopAnnouncing()
		if trackCount := recorder.countActiveTracks(); trackCount != 0 {
			t.Errorf("%d tracks are active after stopAnnouncing, expected 0", trackCount)
		}
	}
}
