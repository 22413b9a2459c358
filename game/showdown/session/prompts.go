package session

import (
	"slices"
	"time"

	"spinoff/game"
	"spinoff/game/format"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/showdown"
	"spinoff/game/wheel"
)

var stayInput = scene.AvailableInput{Input: scene.InputStay, Label: message.New("showdown.stay")}

// newPromptStep returns the step that waits for the event that the rules require next.
func (s *Session) newPromptStep() game.Step {
	current := s.match.getCurrent()
	switch {
	case current.isFinished():
		return s.newFinalPrompt(current)
	case current.Need() == showdown.Choice && s.isComputerTurn(current):
		return s.newComputerChoicePrompt(current)
	case current.Need() == showdown.Choice:
		return s.newChoicePrompt(current, scene.EffectNone)
	case s.match.Setup.IsScorekeeper:
		return s.newLandingPrompt(current)
	default:
		return s.newSpinPrompt(current)
	}
}

// appendPromptAfterLanding is appendPromptStep for the steps of a new landing, except at the original speed.
// A person's choice replaces the result, which it repeats. Any other ordinary result is dismissed automatically.
func (s *Session) appendPromptAfterLanding(steps []game.Step) []game.Step {
	current := s.match.getCurrent()
	lastStep := &steps[len(steps)-1]
	effect := lastStep.BuildScene(0).Effect
	if current.Need() == showdown.Choice && !s.isComputerTurn(current) {
		*lastStep = s.newChoicePrompt(current, effect)
		return steps
	}
	if lastStep.AutoAdvanceDelay == 0 && (effect == scene.EffectLanding || effect == scene.EffectBust) {
		lastStep.AutoAdvanceDelay = 2 * s.env.GetAutoAdvanceDelay()
	}
	return append(steps, game.GuardInput(s.newPromptStep()))
}

// appendPromptStep appends the prompt to steps. If that is a person's choice, the last of steps also accepts
// InputStay, so that a clicker's back button is not interpreted as "any key".
func (s *Session) appendPromptStep(steps []game.Step) []game.Step {
	current := s.match.getCurrent()
	if len(steps) > 0 && current.Need() == showdown.Choice && !s.isComputerTurn(current) {
		resultStep := &steps[len(steps)-1]
		buildScene := resultStep.BuildScene
		resultStep.BuildScene = func(elapsed time.Duration) scene.Scene {
			result := buildScene(elapsed)
			result.AvailableInputs = append(result.AvailableInputs, stayInput)
			return result
		}
		resultStep.HandleInput = func(input scene.Input) error {
			if input == scene.InputStay {
				return s.playChoice(choiceStay)
			}
			if input.IsConfirmation() {
				s.PlaySteps(s.newPromptStep())
			}
			return nil
		}
	}
	return append(steps, s.newPromptStep())
}

// playChoice also spins for choiceSpin, except at the original speed or with a physical wheel.
func (s *Session) playChoice(chosen choice) error {
	if chosen == choiceSpin && !s.newStepBuilder().isOriginalSpeed() && !s.match.Setup.IsScorekeeper {
		return s.playEvents(matchEvent{Choice: chosen}, s.drawLanding())
	}
	return s.playEvents(matchEvent{Choice: chosen})
}

func (s *Session) drawLanding() matchEvent {
	return matchEvent{Landing: wheel.Amounts[wheel.Dollar.Land(s.env.Random)]}
}

func (s *Session) newSpinPrompt(current roundSnapshot) game.Step {
	inputs := scene.OfferInput(scene.InputContinue, message.New("showdown.spin"))
	canCancel := s.phase == phaseHeatReady
	if canCancel {
		label := message.New("showdown.back_to_bracket")
		inputs = append(inputs, scene.AvailableInput{Input: scene.InputCancel, Label: label})
	}
	// No landing is drawn before the wheel moves, so an accidental choice to spin can still be reversed.
	canStay := current.lastEvent.Choice == choiceSpin && !s.isComputerTurn(current)
	if canStay {
		label := message.New("showdown.stay_after_all")
		inputs = append(inputs, scene.AvailableInput{Input: scene.InputStay, Label: label})
	}
	builder := s.newStepBuilder()
	step := builder.newStep(current, builder.buildAnnouncement(current, s.position), scene.EffectNone, inputs)
	step.HandleInput = func(input scene.Input) error {
		switch {
		case input == scene.InputStay && canStay:
			return s.playEvents(matchEvent{Choice: choiceUndo}, matchEvent{Choice: choiceStay})
		case input == scene.InputCancel && canCancel:
			s.showBracket()
		case input.IsConfirmation():
			return s.playEvents(s.drawLanding())
		}
		return nil
	}
	if s.isComputerTurn(current) {
		step.AutoAdvanceDelay = s.env.GetAutoAdvanceDelay()
	}
	return step
}

// newLandingPrompt asks the scorekeeper where the physical wheel stopped.
func (s *Session) newLandingPrompt(current roundSnapshot) game.Step {
	var buffer game.InputBuffer
	builder := s.newStepBuilder()
	lines := scene.NewLines(message.New("showdown.landing_prompt"))
	inputs := scene.OfferInput(scene.InputEnter, message.New("playback.enter"))
	return game.Step{
		BuildScene: func(time.Duration) scene.Scene {
			content := builder.buildAnnouncement(current, s.position)
			content.Lines = lines
			content.Dialog.Title = message.Labelled(content.Dialog.Title, message.Verbatim(string(buffer)+"_"))
			prompt := builder.buildScene(current, content, scene.EffectNone, inputs)
			prompt.AcceptsText = true
			prompt.TypedText = string(buffer)
			return prompt
		},
		HandleInput: func(input scene.Input) error {
			if input == scene.TypeRune(' ') || buffer.ApplyInput(input) || !input.IsConfirmation() {
				return nil
			}
			if amount, err := wheel.ParseCents(format.NormalizeNumber(string(buffer), s.env.Localizer)); err == nil {
				return s.playEvents(matchEvent{Landing: amount})
			}
			buffer = ""
			lines = []scene.Line{
				{Text: message.New("showdown.landing_invalid"), Tone: scene.ToneNegative},
				{Text: message.New("showdown.landing_hint")},
			}
			return nil
		},
	}
}

// newChoicePrompt asks a person to spin or stay. In class mode, InputContinue first reveals the advice.
func (s *Session) newChoicePrompt(current roundSnapshot, effect scene.EffectKind) game.Step {
	builder := s.newStepBuilder()
	content := builder.buildQuestion(current, s.position, choiceSpin)
	menu := content.Dialog
	return game.GuardInput(game.Step{
		BuildScene: func(time.Duration) scene.Scene {
			spinLabel := message.New("showdown.spin_again")
			inputs := append(scene.OfferInput(scene.InputContinue, spinLabel), stayInput)
			if s.isAdviceWithheld(current.State) {
				inputs[0].Label = message.New("showdown.reveal_advice")
			} else if questionChoices[menu.SelectedIndex] == choiceStay {
				spinInput := scene.SelectItem(slices.Index(questionChoices, choiceSpin))
				inputs = append(scene.OfferInput(spinInput, spinLabel), scene.OfferInput(scene.InputContinue, stayInput.Label)...)
			}
			return builder.buildScene(current, content, effect, inputs)
		},
		HandleInput: func(input scene.Input) error {
			switch {
			case input == scene.InputStay:
				return s.playChoice(choiceStay)
			case input == scene.InputContinue && s.isAdviceWithheld(current.State):
				s.coach.isAdviceRevealed = true
				// A new step restarts the input guard, so that a double press does not also spin.
				s.PlaySteps(s.newChoicePrompt(current, scene.EffectNone))
			case applyMenuInput(menu, input):
				return s.playChoice(questionChoices[menu.SelectedIndex])
			}
			return nil
		},
	})
}

func (s *Session) newComputerChoicePrompt(current roundSnapshot) game.Step {
	chosen := choiceStay
	if s.getSolution().ShouldSpinAgain(current.State) {
		chosen = choiceSpin
	}
	builder := s.newStepBuilder()
	step := builder.newMessageStep(current, builder.buildQuestion(current, s.position, chosen), scene.EffectNone)
	step.AutoAdvanceDelay = s.env.GetAutoAdvanceDelay()
	step.HandleInput = game.HandleConfirmation(func() error { return s.playChoice(chosen) })
	return step
}

func (s *Session) newFinalPrompt(current roundSnapshot) game.Step {
	label := message.New("showdown.rematch")
	onConfirm := func() error { return s.StartMatch(s.match.Setup) }
	switch {
	case s.isInTournament():
		label = message.New("playback.continue")
		onConfirm = s.recordHeat
	case s.owner != nil:
		label = message.New("playback.continue")
		onConfirm = func() error { return s.owner.OnFinish(current.Result()) }
	case s.IsAtPosition():
		label = message.New("showdown.position_again")
	}
	builder := s.newStepBuilder()
	content := builder.buildFinalScores(current)
	isReviewNext := func() bool { return s.LeadsToReview() && !s.coach.isReviewShown }
	return game.GuardInput(game.Step{
		BuildScene: func(time.Duration) scene.Scene {
			inputs, reviewLabel := scene.OfferInput(scene.InputContinue, label), message.New("showdown.review")
			if isReviewNext() {
				inputs = scene.OfferInput(scene.InputContinue, reviewLabel)
			} else if s.LeadsToReview() {
				inputs = append(inputs, scene.OfferInput(scene.InputBack, reviewLabel)...)
			}
			return builder.buildScene(current, content, scene.EffectWin, inputs)
		},
		HandleInput: func(input scene.Input) error {
			switch {
			case input.IsConfirmation() && isReviewNext(), input == scene.InputBack && s.LeadsToReview():
				s.RequestReview()
			case input.IsConfirmation():
				return onConfirm()
			}
			return nil
		},
	})
}
