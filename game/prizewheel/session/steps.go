package session

import (
	"time"

	"spinoff/game"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/wheel"
)

// announcementDuration is how long the Sharp program shows "SPIN!" before the wheel moves.
const announcementDuration = 500 * time.Millisecond

func describeRemainingCount(entryCount int) message.Message {
	return message.New("prizewheel.remaining_count").With("Count", entryCount)
}

func describeStandingCount(entryCount int) message.Message {
	return message.New("prizewheel.standing_count").With("Count", entryCount)
}

func describeStockTotal(leftCount int64) message.Message {
	return message.New("prizewheel.stock_total").With("Count", leftCount)
}

// describeSize returns the usual note of the wheel.
func (p entryPool) describeSize() message.Message {
	switch {
	case p.turn != nil:
		return describeRound(p.turn.RoundIndex, p.turn.WaitingCount)
	case p.isElimination:
		return describeStandingCount(p.selection.Len())
	case p.stock.HasStock:
		return describeStockTotal(p.stock.LeftCount)
	}
	return message.New("prizewheel.entry_count").With("Count", p.selection.Len())
}

// describeEmptyWheel returns the reason why p is empty.
func (p entryPool) describeEmptyWheel() message.Message {
	switch {
	case p.turn != nil:
		return message.New("prizewheel.nobody_present")
	case p.CountStatus(list.StatusDrawn) == 0:
		return message.New("prizewheel.no_entries")
	case p.stock.HasStock:
		return message.New("prizewheel.out_of_stock")
	}
	return message.New("prizewheel.all_drawn")
}

// newContent returns the wheel of p in state.
func (p entryPool) newContent(state scene.Wheel, phase scene.SpinPhase, previousNames []string) scene.PrizeWheel {
	content := scene.PrizeWheel{Title: p.GetAudienceTitle(), Wheel: state, Phase: phase, PreviousResults: previousNames}
	if p.isElimination {
		content.Mode = scene.ModeElimination
	} else if p.turn != nil {
		content.Mode = scene.ModeTurn
	}
	return content
}

// showReady shows the wheel at rest, with note or, if that is empty, its size.
func (s *Session) showReady(note message.Message) {
	ready := scene.Scene{
		Caption:         message.New("prizewheel.ready"),
		AvailableInputs: scene.OfferInput(scene.InputContinue, message.New("prizewheel.spin")),
	}
	onConfirm := s.spinWheel
	switch {
	case s.pool.isEmpty() && s.getRound().isInProgress():
		note = message.New("prizewheel.no_entries")
		ready.Caption = note
		ready.AvailableInputs = scene.OfferInput(scene.InputContinue, message.New("prizewheel.start_again"))
		onConfirm = s.RestartRound
	case s.pool.isEmpty():
		note = s.pool.describeEmptyWheel()
		ready = scene.Scene{Caption: note}
		// Prizes that have been handed out do not come back, so stock is never restored by the key that spins.
		if s.pool.turn == nil && !s.pool.stock.HasStock && s.pool.HasWins() {
			ready.AvailableInputs = scene.OfferInput(scene.InputContinue, message.New("prizewheel.put_all_back"))
			onConfirm = s.PutBackWinners
		}
	}
	state := scene.Wheel{Face: s.pool.face, Position: s.getRestPosition()}
	content := s.pool.newContent(state, scene.SpinReady, s.listPreviousNames())
	content.Note = note.Or(s.pool.describeSize())
	ready.Content = content
	s.isRoundEndShown = false
	s.PlaySteps(game.Step{BuildScene: game.NewStaticScene(ready), HandleInput: game.HandleConfirmation(onConfirm)})
}

// buildAnimationSteps returns the steps that play animation, or none at the instant speed.
func buildAnimationSteps(
	env *game.Env, pool entryPool, animation wheel.SpinAnimation, previousNames []string,
) []game.Step {
	content := pool.newContent(scene.Wheel{}, scene.SpinMoving, previousNames)
	content.Note = pool.describeSize()
	steps := game.NewSpinSteps(pool.face, animation, func(state scene.Wheel) scene.Scene {
		frame := content
		frame.Wheel = state
		return scene.Scene{Content: frame, Caption: message.Verbatim(state.Face.Label(state.Position.Slot()))}
	})
	if env.AnimationSpeed != wheel.SpeedOriginal {
		return steps
	}
	announcement := steps[0].BuildScene(0)
	announcement.Caption = message.New("prizewheel.ready")
	first := game.Step{BuildScene: game.NewStaticScene(announcement), AnimationDuration: announcementDuration}
	return append([]game.Step{first}, steps...)
}

// buildResultSteps shows the result of s.lastSpin on pool, the wheel of that spin. The last step takes the inputs.
func (s *Session) buildResultSteps(pool entryPool, position wheel.Position) []game.Step {
	spin := s.lastSpin
	previousNames := s.listPreviousWinners(s.results[1:], s.results[0].RoundNumber)
	if pool.isElimination {
		previousNames = s.listOutNames()
	} else if pool.turn != nil {
		previousNames = previousNames[:min(len(previousNames), len(s.class.Rotation.CalledIDs)-1)]
	}
	scenes := resultView{spin: spin, pool: pool, position: position, previousNames: previousNames}.buildScenes()
	continueLabel := message.New("prizewheel.spin_again")
	onConfirm := s.spinWheel
	switch {
	case spin.Setup.Survivor != nil:
		continueLabel = message.New("prizewheel.start_again")
		onConfirm = s.RestartRound
	case pool.turn != nil:
		continueLabel = message.New("prizewheel.next_turn")
	case s.pool.isEmpty():
		continueLabel = message.New("playback.continue")
	}
	last := &scenes[len(scenes)-1]
	last.AvailableInputs = scene.OfferInput(scene.InputContinue, continueLabel)
	toggle, toggledStatus := spin.getToggle()
	onToggle := func() error { return s.setWinnerStatus(toggledStatus) }
	if pool.turn != nil {
		toggle = scene.AvailableInput{Input: scene.InputDelete, Label: message.New("prizewheel.mark_absent")}
		onToggle = s.MarkCalledAbsent
	}
	if spin.Setup.hasWinner() {
		last.AvailableInputs = append(last.AvailableInputs, toggle)
	}
	steps := newStaticSteps(scenes)
	steps[len(steps)-1].HandleInput = func(input scene.Input) error {
		switch {
		case input == toggle.Input && spin.Setup.hasWinner():
			return onToggle()
		case input.IsConfirmation():
			return onConfirm()
		}
		return nil
	}
	return steps
}

// getToggle returns the input that removes a kept winner or keeps a removed one, and the status that it sets.
func (l spinLog) getToggle() (toggle scene.AvailableInput, toggledStatus winnerStatus) {
	hasStock := l.Setup.Stock.Total > 0
	if l.getWinnerStatus() == statusRemoved {
		toggle = scene.AvailableInput{Input: scene.InputStay, Label: message.New("prizewheel.keep_winner")}
		if hasStock {
			toggle.Label = message.New("prizewheel.keep_in_stock")
		}
		return toggle, statusKept
	}
	toggle = scene.AvailableInput{Input: scene.InputDelete, Label: message.New("prizewheel.remove_winner")}
	if hasStock {
		toggle.Label = message.New("prizewheel.use_up_one")
	}
	return toggle, statusRemoved
}

func newStaticSteps(scenes []scene.Scene) []game.Step {
	steps := make([]game.Step, len(scenes))
	for index, current := range scenes {
		steps[index].BuildScene = game.NewStaticScene(current)
	}
	return steps
}
