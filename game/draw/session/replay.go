package session

import (
	"context"
	"slices"

	"spinoff/game"
	"spinoff/game/store"
)

// drawReplay builds the steps of each event on demand, because a draw can have thousands of events.
type drawReplay struct {
	game.Playback
	env *game.Env
	// state has applied a prefix of events.
	state  drawState
	events []drawEvent
}

// Replay plays the stored draw id again, as far as it has been revealed.
func Replay(ctx context.Context, env *game.Env, id store.GameID) (*game.Playback, error) {
	log, err := store.LoadExistingGame[drawSetup, drawEvent](env.Store, id)
	if err != nil {
		return nil, err
	}
	replay := &drawReplay{env: env}
	replay.events = slices.DeleteFunc(log.Events, func(event drawEvent) bool { return !event.isPresented() })
	// Only the first event, which runs the draw, is slow enough to need ctx.
	log.Events = replay.events[:min(len(replay.events), 1)]
	replay.state, err = restoreDraw(ctx, env.Store, log)
	if err != nil {
		return nil, err
	}
	if grouping := replay.state.grouping; !grouping.IsZero() {
		return grouping.NewReplay(), nil
	}
	if !replay.hasNextEvent() {
		replay.PlaySteps(replay.newResultStep())
	} else if err := replay.playNextEvent(); err != nil {
		return nil, err
	}
	return &replay.Playback, nil
}

func (r *drawReplay) hasNextEvent() bool { return len(r.state.Events) < len(r.events) }

func (r *drawReplay) newResultStep() game.Step {
	places := r.state.getCurrentPlaces()
	pager := game.Pager{Playback: &r.Playback, PageCount: r.state.countPages(places)}
	pager.BuildStep = func(pageIndex int) game.Step {
		step := game.Step{BuildScene: game.NewStaticScene(r.state.buildResultScene(places, pageIndex))}
		if r.hasNextEvent() {
			step.AutoAdvanceDelay = r.env.GetAutoAdvanceDelay()
			step.HandleInput = game.HandleConfirmation(r.playNextEvent)
		}
		return step
	}
	if r.hasNextEvent() {
		return pager.BuildStep(0)
	}
	if !r.state.hasBoardAfter(places) {
		return pager.NewStep(0, true)
	}
	step := pager.BuildStep(0)
	step.AutoAdvanceDelay = r.env.GetAutoAdvanceDelay()
	step.HandleInput = game.HandleConfirmation(r.playBoard)
	return step
}

func (r *drawReplay) playBoard() error {
	pager := game.Pager{Playback: &r.Playback, PageCount: r.state.countPages(r.state.getAllPlaces())}
	pager.BuildStep = func(pageIndex int) game.Step {
		return game.Step{BuildScene: game.NewStaticScene(r.state.buildBoardScene(pageIndex))}
	}
	r.PlaySteps(pager.NewStep(0, true))
	return nil
}

func (r *drawReplay) playNextEvent() error {
	eventIndex := len(r.state.Events)
	animationSteps := r.state.buildRollSteps(getRollTiming(r.env), r.events[eventIndex])
	if err := r.state.applyEvent(context.Background(), r.events[eventIndex]); err != nil {
		return err
	}
	r.state.Events = r.events[:eventIndex+1]
	r.PlaySteps(append(animationSteps, r.newResultStep())...)
	return nil
}
