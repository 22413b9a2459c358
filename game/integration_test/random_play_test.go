package integration_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"testing"
	"time"

	"pgregory.net/rapid"

	"spinoff/game"
	"spinoff/game/gametest"
	guesssession "spinoff/game/guess/session"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

// Each check opens a real store, so there are few unless -rapid.checks asks for more. -rapid.seed=0 varies them.
func TestMain(m *testing.M) {
	err := errors.Join(flag.Set("rapid.checks", "12"), flag.Set("rapid.steps", "80"), flag.Set("rapid.seed", "1"))
	if err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// control calls one of a session's methods with random arguments.
type control func(*rapid.T) error

// sessionAdapter is what random play needs of a session.
type sessionAdapter struct {
	*game.Playback
	controls []control
	// describeState returns the values of all of the session's accessors.
	describeState func() string
	// isAtEnd, if not nil, reports whether the scene is allowed to have no available input.
	isAtEnd func() bool
}

var inputGenerator = rapid.SampledFrom([]scene.Input{
	scene.InputContinue, scene.InputContinue, scene.InputContinue, scene.InputEnter, scene.InputEnter,
	scene.InputStay, scene.InputUp, scene.InputDown, scene.InputCancel, scene.InputDelete, scene.InputNone,
	scene.SelectItem(0), scene.SelectItem(1), scene.SelectItem(8),
	scene.TypeRune('5'), scene.TypeRune(' '), scene.TypeRune('李'),
})

// randomPlayer is the state machine of one check.
type randomPlayer struct {
	fixture       *gametest.Fixture
	openSession   func(*gametest.Fixture) sessionAdapter
	session       sessionAdapter
	isStoreClosed bool
}

// runRandomPlay performs random actions on a session. No action may panic or leave no available input,
// a failed action must change nothing, and every stored game's replay must agree with its report.
func runRandomPlay(t *testing.T, openSession func(*gametest.Fixture) sessionAdapter) {
	t.Parallel()
	rapid.Check(t, func(rt *rapid.T) {
		speed := rapid.SampledFrom(wheel.AnimationSpeeds).Draw(rt, "speed")
		f := gametest.OpenFixture(rt, t.TempDir(), speed, rapid.Uint64().Draw(rt, "seed"))
		defer f.Close()
		player := &randomPlayer{fixture: f, openSession: openSession, session: openSession(f)}
		rt.Repeat(map[string]func(*rapid.T){
			"input":     func(rt *rapid.T) { player.sendInput(inputGenerator.Draw(rt, "input")) },
			"available": player.sendAvailableInputs,
			"wait":      player.waitRandomTime,
			"type":      player.typeNumber,
			"control":   player.callControl,
			"fault":     player.injectFault,
			"":          player.assertInputAvailable,
		})
		f.Restart()
		for _, stored := range f.ListGames(store.Filter{}) {
			if stored.Kind != guesssession.LessonKind {
				playAndCheckReplay(f, stored)
			}
		}
	})
}

func (p *randomPlayer) describeState() string {
	return fmt.Sprint(p.session.GetStepNumber(), p.session.describeState())
}

// tryAction returns the error of action or of its job. If there is one, the session must be unchanged.
func (p *randomPlayer) tryAction(action func() error) error {
	before := p.describeState()
	p.fixture.JobErr = nil
	err := action()
	err = errors.Join(err, p.fixture.JobErr)
	if err != nil {
		p.fixture.AssertEqual("the session after "+err.Error(), p.describeState(), before)
	}
	return err
}

func (p *randomPlayer) sendInput(input scene.Input) {
	if err := p.tryAction(func() error { return p.session.SendInput(input) }); !p.isStoreClosed {
		p.fixture.AssertNoError(err)
	}
}

func (p *randomPlayer) advanceTime(elapsed time.Duration) {
	if err := p.session.AdvanceTime(elapsed); !p.isStoreClosed {
		p.fixture.AssertNoError(err)
	}
}

func (p *randomPlayer) waitRandomTime(rt *rapid.T) {
	p.advanceTime(time.Duration(rapid.IntRange(0, 30_000).Draw(rt, "milliseconds")) * time.Millisecond)
}

func (p *randomPlayer) sendAvailableInputs(rt *rapid.T) {
	for range rapid.IntRange(1, 8).Draw(rt, "inputCount") {
		p.advanceTime(game.InputGuardDuration)
		if inputs := p.session.GetScene().AvailableInputs; len(inputs) > 0 {
			p.sendInput(rapid.SampledFrom(inputs).Draw(rt, "input").Input)
		}
	}
}

func (p *randomPlayer) typeNumber(rt *rapid.T) {
	for _, r := range rapid.SampledFrom([]string{"0", "1", "2", "3", "5", "100"}).Draw(rt, "number") {
		p.sendInput(scene.TypeRune(r))
	}
	p.sendInput(scene.InputEnter)
}

func (p *randomPlayer) callControl(rt *rapid.T) {
	index := rapid.IntRange(0, len(p.session.controls)-1).Draw(rt, "controlIndex")
	_ = p.tryAction(func() error { return p.session.controls[index](rt) }) // A control may return an error.
}

// injectFault restarts the application, closes the store, deletes a game, or does nothing.
func (p *randomPlayer) injectFault(rt *rapid.T) {
	f := p.fixture
	switch fault := rapid.IntRange(0, 5).Draw(rt, "fault"); {
	case p.isStoreClosed || fault == 0:
		f.Restart()
		p.session = p.openSession(f)
		p.isStoreClosed = false
	case fault == 1:
		f.CloseStore()
		p.isStoreClosed = true
	case fault == 2 && len(f.ListGames(store.Filter{})) > 0:
		f.AssertNoError(f.Store.DeleteGame(rapid.SampledFrom(f.ListGames(store.Filter{})).Draw(rt, "game").ID))
		p.session = p.openSession(f)
	}
}

func (p *randomPlayer) assertInputAvailable(rt *rapid.T) {
	current := p.session.GetScene()
	isAtEnd := p.session.isAtEnd != nil && p.session.isAtEnd()
	if current.Content == nil || len(current.AvailableInputs) == 0 && !isAtEnd {
		rt.Fatalf("no content or no available input in %+v", current)
	}
}
