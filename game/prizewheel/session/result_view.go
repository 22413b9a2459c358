package session

import (
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/wheel"
)

// resultView builds the scenes that follow the animation of spin.
type resultView struct {
	spin spinLog
	// pool is the wheel of spin, which stopped at position.
	pool     entryPool
	position wheel.Position
	// previousNames are the earlier winners or, in a round, those who are out after spin.
	previousNames []string
}

// buildScenes returns the winner's scene, or those of the entry put out and of the survivor, whichever exist.
func (v resultView) buildScenes() (scenes []scene.Scene) {
	if v.pool.turn != nil {
		return []scene.Scene{v.buildTurnScene()}
	}
	if !v.pool.isElimination {
		return []scene.Scene{v.buildWinnerScene()}
	}
	if v.spin.Setup.isEntryOut() {
		scenes = append(scenes, v.buildOutScene())
	}
	if v.spin.Setup.Survivor != nil {
		scenes = append(scenes, v.buildSurvivorScene())
	}
	return scenes
}

func (v resultView) newContent(previousNames []string) scene.PrizeWheel {
	return v.pool.newContent(scene.Wheel{Face: v.pool.face, Position: v.position}, scene.SpinStopped, previousNames)
}

func (v resultView) getLandedName() string { return v.pool.face.Label(v.spin.Setup.Slot) }

func (v resultView) buildTurnScene() scene.Scene {
	content := v.newContent(v.previousNames)
	content.Note = describeRound(v.pool.turn.RoundIndex, v.pool.turn.WaitingCount-1)
	caption := message.New("prizewheel.turn_result").With("Name", v.getLandedName())
	return scene.Scene{Content: content, Caption: caption, Effect: scene.EffectLanding}
}

func (v resultView) buildWinnerScene() scene.Scene {
	result := v.spin.getResult()
	content := v.newContent(v.previousNames)
	content.Note = v.pool.describeSize()
	caption := message.New("prizewheel.result").With("Name", v.getLandedName())
	hasStock := result.Stock.Total > 0
	if hasStock {
		content.StockNote = describeStockLeft(result.Stock.Left)
		caption = message.New("prizewheel.stock_result").With("Name", v.getLandedName()).With("Count", result.Stock.Left)
	}
	switch {
	case result.IsRemoved && hasStock:
		content.Note = describeStockTotal(v.pool.stock.LeftCount - 1)
		content.Wheel.Face = v.pool.face.ReplaceEntries(v.pool.attachPictures(&stockedEntries{
			Selection: v.pool.selection, source: v.pool.List.List, shown: v.pool.AddWins(1, v.spin.Setup.EntryIndex),
		}))
	case result.IsRemoved && !v.pool.stock.HasStock:
		content.Note = describeRemainingCount(result.CandidateCount - 1)
	}
	return scene.Scene{Content: content, Caption: caption, Effect: scene.EffectWin}
}

func describeStockLeft(leftCount int) message.Message {
	if leftCount == 0 {
		return message.New("prizewheel.stock_exhausted")
	}
	return message.New("prizewheel.stock_left").With("Count", leftCount)
}

func (v resultView) buildOutScene() scene.Scene {
	setup := v.spin.Setup
	content := v.newContent(v.previousNames[min(1, len(v.previousNames)):])
	content.Note = describeStandingCount(setup.CandidateCount - 1)
	return scene.Scene{
		Content:         content,
		Caption:         message.New("prizewheel.out_result").With("Name", v.getLandedName()),
		AvailableInputs: scene.OfferInput(scene.InputContinue, message.New("prizewheel.show_survivor")),
		Effect:          scene.EffectLanding,
	}
}

func (v resultView) buildSurvivorScene() scene.Scene {
	survivor := v.pool.wheelList.Entries[v.spin.Setup.Survivor.EntryIndex]
	content := v.newContent(v.previousNames)
	face := wheel.NewSteady(v.pool.attachPictures(singleEntry{survivor}))
	content.Wheel = scene.Wheel{Face: face, Position: initialPosition}
	content.Mode = scene.ModeSurvivor
	content.Note = message.New("prizewheel.survivor")
	caption := message.New("prizewheel.survivor_result").With("Name", survivor.Name)
	return scene.Scene{Content: content, Caption: caption, Effect: scene.EffectWin}
}
