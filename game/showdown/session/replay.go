package session

import (
	"context"

	"spinoff/game"
	"spinoff/game/scene"
	"spinoff/game/showdown"
	"spinoff/game/store"
)

// Replay plays the stored match id again.
func Replay(_ context.Context, env *game.Env, id store.GameID) (*game.Playback, error) {
	m, err := loadMatch(env.Store, id)
	if err != nil {
		return nil, err
	}
	return env.NewReplay(m.buildReplaySteps(env)), nil
}

func (m match) buildReplaySteps(env *game.Env) []game.Step {
	builder := stepBuilder{env: env, players: m.Setup.Players, title: m.title}
	position := m.snapshots[0].wheelSlot.Middle()
	steps := []game.Step{builder.newIntroStep(m.snapshots[0])}
	for i, after := range m.snapshots[1:] {
		before := m.snapshots[i]
		var prompt scene.Showdown
		if before.Need() == showdown.Choice {
			prompt = builder.buildQuestion(before, position, after.lastEvent.Choice)
		} else {
			prompt = builder.buildAnnouncement(before, position)
		}
		eventSteps, endPosition := builder.buildEventSteps(before, after, position, landingAnimated)
		steps = append(steps, builder.newMessageStep(before, prompt, scene.EffectNone))
		steps = append(steps, eventSteps...)
		position = endPosition
	}
	if final := m.getCurrent(); final.isFinished() {
		steps = append(steps, builder.newMessageStep(final, builder.buildFinalScores(final), scene.EffectWin))
	}
	return steps
}

// ReplayTournament shows each bracket of the stored tournament id in order.
func ReplayTournament(_ context.Context, env *game.Env, id store.GameID) (*game.Playback, error) {
	log, err := store.LoadExistingGame[tournamentSetup, tournamentEvent](env.Store, id)
	if err != nil {
		return nil, err
	}
	steps := make([]game.Step, len(log.Events))
	for i, bracket := range log.Events {
		steps[i].BuildScene = game.NewStaticScene(buildBracketScene(log.Setup.Title, bracket))
	}
	return env.NewReplay(steps), nil
}
