package session

import (
	"context"

	"spinoff/game"
	"spinoff/game/contest"
	"spinoff/game/item/itemset"
	showdownsession "spinoff/game/showdown/session"
	"spinoff/game/store"
)

// Replay plays the stored show id again, without the answers that were taken back.
func Replay(_ context.Context, env *game.Env, id store.GameID) (*game.Playback, error) {
	stored, err := store.LoadExistingGame[showSetup, showEvent](env.Store, id)
	if err != nil {
		return nil, err
	}
	log, err := rebuildShow(stored)
	if err != nil {
		return nil, err
	}
	pictures, err := itemset.LoadPictures(env.Store, log.Setup.SetID)
	if err != nil {
		return nil, err
	}
	var steps []game.Step
	for index, current := range log.snapshots {
		if current.GetNeed() == contest.NeedShowdown {
			wheelSteps, err := showdownsession.BuildEmbeddedReplay(env, buildLineup(current.State), current.wheelEvents)
			if err != nil {
				return nil, err
			}
			steps = append(steps, wheelSteps...)
			continue
		}
		shown := view{State: current.State, pictures: pictures}
		still := shown.buildScene()
		still.AvailableInputs = continueInputs
		steps = append(steps, game.Step{BuildScene: game.NewStaticScene(still)})
		if index+1 < len(log.snapshots) {
			steps = append(steps, shown.buildRevealSteps(env, log.snapshots[index+1].State)...)
		}
	}
	return env.NewReplay(steps), nil
}
