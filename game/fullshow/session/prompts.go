package session

import (
	"time"
	"unicode"

	"spinoff/game"
	"spinoff/game/contest"
	"spinoff/game/fullshow"
	"spinoff/game/message"
	"spinoff/game/money"
	"spinoff/game/pricing"
	"spinoff/game/scene"
	"spinoff/game/showcase"
)

// maxTypedLength fits the greatest bid with separators.
const maxTypedLength = 14

// newPromptStep returns the step that shows the current state, and waits for its next event.
func (s *Session) newPromptStep() game.Step {
	state := s.log.getCurrent().State
	shown := new(s.newView(state))
	step := game.GuardInput(game.Step{BuildScene: func(time.Duration) scene.Scene {
		current := *shown
		current.isCoachEnabled = s.IsCoachEnabled()
		current.bidAdvice = s.getBidAdvice()
		return current.buildScene()
	}})
	switch {
	case state.IsComputerTurn():
		step.AutoAdvanceDelay = s.env.GetAutoAdvanceDelay()
		step.HandleInput = game.HandleConfirmation(func() error { return s.playEvent(state.DrawComputerEvent(s.env.Random)) })
	case state.Phase == fullshow.PhaseFinished:
		step.HandleInput = game.HandleConfirmation(func() error {
			if state.Format.IsSingleGame() {
				return s.playAgain()
			}
			return nil // Further presses do not dismiss the closing board.
		})
	case state.GetNeed() == contest.NeedAmount:
		step.InputIgnoreDuration = 0 // An empty answer does nothing, and no typed digit may be lost.
		step.HandleInput = func(input scene.Input) error { return s.handleTypedInput(shown, input) }
	case state.GetNeed() == contest.NeedChoice:
		step.HandleInput = s.handleChoiceInput
	case state.GetNeed() == contest.NeedDrop:
		step.HandleInput = func(input scene.Input) error { return s.handleDropInput(shown, input) }
	default:
		step.HandleInput = s.handleContinueInput
		if isComputerPricing(state) {
			step.AutoAdvanceDelay = 2 * s.env.GetAutoAdvanceDelay()
		}
	}
	if clock, ok := state.Game.(pricing.Clock); ok && clock.Phase == pricing.ClockRunning {
		return s.addRunningClock(step, shown, clock)
	}
	return step
}

// isComputerPricing reports whether a computer is in a pricing game, which then runs without the host.
func isComputerPricing(state fullshow.State) bool {
	return state.Phase == fullshow.PhasePlaying && len(state.Seats) == 1 && state.GetSeatedPlayer(0).IsComputer
}

// addRunningClock makes step count down. A person's clock follows the real time, which also passes while the
// application is closed. A computer's shows the time that its next guess takes.
func (s *Session) addRunningClock(step game.Step, shown *view, clock pricing.Clock) game.Step {
	getNow := func(time.Duration) time.Time { return s.env.GetTime() }
	if shown.IsComputerTurn() {
		delay := step.AutoAdvanceDelay
		step.AnimationDuration = delay
		getNow = func(elapsed time.Duration) time.Time {
			return clock.LastEventTime.Add(fullshow.ComputerGuessDuration * min(elapsed, delay) / delay)
		}
	} else {
		step.AnimationDuration = max(clock.GetRemaining(s.env.GetTime()), time.Millisecond)
		step.AutoAdvanceDelay = step.AnimationDuration
		step.HandleTimeout = func() error { return s.playEvent(s.newEvent(contest.NeedAmount)) }
	}
	buildScene := step.BuildScene
	step.BuildScene = func(elapsed time.Duration) scene.Scene {
		shown.now = getNow(elapsed)
		return buildScene(elapsed)
	}
	return step
}

// newEvent returns an event of kind, with the time if the current game has a clock.
func (s *Session) newEvent(kind contest.Need) contest.Event {
	event := contest.Event{Kind: kind}
	if _, isClock := s.log.getCurrent().Game.(pricing.Clock); isClock {
		event.Time = s.env.GetTime()
	}
	return event
}

func (s *Session) handleTypedInput(shown *view, input scene.Input) error {
	if character, ok := input.GetRune(); ok {
		isSeparator := unicode.IsPunct(character) && shown.typed != ""
		if !unicode.IsDigit(character) && !isSeparator || len(shown.typed) >= maxTypedLength {
			return nil
		}
	}
	if shown.typed.ApplyInput(input) || !input.IsConfirmation() || shown.typed == "" {
		return nil
	}
	event := s.newEvent(contest.NeedAmount)
	var err error
	if event.Amount, err = money.ParseBid(string(shown.typed)); err == nil {
		_, err = shown.ApplyEvent(event)
	}
	if err != nil {
		shown.typed = ""
		shown.problem = message.DescribeError(err)
		return nil
	}
	return s.playEvent(event)
}

// findChoice returns the choice for which input stands in the current game.
func (s *Session) findChoice(input scene.Input) (choice int, ok bool) {
	if _, isShowcase := s.log.getCurrent().Game.(showcase.Game); isShowcase && input.IsConfirmation() {
		return showcase.ChoiceBid, true
	}
	switch input {
	case scene.InputUp, scene.SelectItem(0):
		return 0, true
	case scene.InputDown, scene.InputStay, scene.SelectItem(1):
		return 1, true
	default:
		return 0, false
	}
}

func (s *Session) handleChoiceInput(input scene.Input) error {
	// In the Showcase, a digit is the start of a bid.
	_, isShowcase := s.log.getCurrent().Game.(showcase.Game)
	if itemIndex, isDigit := input.GetItemIndex(); isDigit && isShowcase {
		if err := s.playEvent(contest.Event{Kind: contest.NeedChoice, Choice: showcase.ChoiceBid}); err != nil {
			return err
		}
		return s.SendInput(scene.TypeRune('1' + rune(itemIndex)))
	}
	if choice, ok := s.findChoice(input); ok {
		return s.playEvent(contest.Event{Kind: contest.NeedChoice, Choice: choice})
	}
	return nil
}

// handleContinueInput also replaces a choice that awaits its reveal. A clicker's back button switches to the other.
func (s *Session) handleContinueInput(input scene.Input) error {
	if input.IsConfirmation() {
		return s.playEvent(s.newEvent(contest.NeedContinue))
	}
	lastEvent := s.log.getCurrent().event
	choice, isChoice := s.findChoice(input)
	if input == scene.InputStay {
		choice = 1 - lastEvent.Choice
	}
	if !isChoice || lastEvent.Kind != contest.NeedChoice || choice == lastEvent.Choice || !s.CanUndoAnswer() {
		return nil
	}
	return s.playEvents(showEvent{IsUndo: true}, showEvent{Game: contest.Event{Kind: contest.NeedChoice, Choice: choice}})
}

// handleDropInput moves the chip above the board, or draws its path and stores that before the chip moves.
func (s *Session) handleDropInput(shown *view, input scene.Input) error {
	column := shown.getChipColumn()
	switch index, isItem := input.GetItemIndex(); {
	case input.IsConfirmation():
		return s.playEvent(contest.Event{Kind: contest.NeedDrop, Choice: column, Path: pricing.DrawPath(s.env.Random)})
	case isItem && index < pricing.ColumnCount:
		column = index
	case input == scene.InputUp || input == scene.InputStay:
		column = (column + pricing.ColumnCount - 1) % pricing.ColumnCount
	case input == scene.InputDown:
		column = (column + 1) % pricing.ColumnCount
	}
	shown.columnOffset = column - middleColumn
	return nil
}

// IsChoosingColumn reports whether a person is about to drop a chip.
func (s *Session) IsChoosingColumn() bool {
	return s.HasShow() && s.log.getCurrent().GetNeed() == contest.NeedDrop && !s.log.getCurrent().IsComputerTurn()
}
