package session

import (
	"strconv"
	"time"

	"spinoff/game"
	"spinoff/game/draw"
	"spinoff/game/format"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/wheel"
)

var sampleTitle = message.New("draw_session.sample_title")

// StartSample asks for the limit and size of a random sample. A current draw stays in the history.
func (s *Session) StartSample() error {
	updatedSettings := s.settings.GetValue()
	updatedSettings.PendingPurpose = ""
	if err := s.commitSettings(updatedSettings); err != nil {
		return err
	}
	s.settings.SetSavedValue(updatedSettings)
	s.promptForSample()
	return nil
}

func (s *Session) promptForSample() {
	s.phase = phasePrompt
	s.state = drawState{}
	prompt := numberPrompt{
		label:    message.New("draw_session.sample_limit_prompt"),
		maximum:  format.MaxInteger,
		onSubmit: s.promptForSampleSize,
	}
	if s.env.AnimationSpeed != wheel.SpeedOriginal {
		s.showPrompt(prompt)
		return
	}
	// The listing's PRINT waits for ENTER.
	s.PlaySteps(game.Step{
		BuildScene: game.NewStaticScene(scene.Scene{
			Content:         scene.Draw{Phase: scene.DrawPrompt, Title: sampleTitle, Prompt: prompt.label},
			Caption:         sampleTitle,
			AvailableInputs: scene.OfferInput(scene.InputContinue, message.New("playback.continue")),
		}),
		HandleInput: game.HandleConfirmation(func() error {
			s.showPrompt(prompt)
			return nil
		}),
	})
}

func (s *Session) promptForSampleSize(limit int64) {
	s.showPrompt(numberPrompt{
		label:   message.New("draw_session.sample_size_prompt"),
		maximum: min(limit, draw.MaxPickCount),
		onSubmit: func(size int64) {
			s.lockPlan(Plan{
				Purpose: PurposeSample,
				Title:   s.env.Localizer.FormatMessage(sampleTitle),
				Tickets: "1-" + strconv.FormatInt(limit, 10),
				Prizes:  draw.NewUnnamedPrizes(int(size)),
			}, 0)
		},
	})
}

// numberPrompt asks for an integer in [1, maximum].
type numberPrompt struct {
	label message.Message
	// rejection, if not empty, is why the last answer was refused. It precedes label until something is typed.
	rejection message.Message
	maximum   int64
	onSubmit  func(number int64)
}

// showPrompt plays prompt. It has no input guard, so that no typed character is lost.
func (s *Session) showPrompt(prompt numberPrompt) {
	var buffer game.InputBuffer
	content := scene.Draw{Phase: scene.DrawPrompt, Title: sampleTitle, Prompt: prompt.label}
	if !prompt.rejection.IsZero() {
		content.Lines = []scene.Line{{Text: prompt.rejection, Tone: scene.ToneNegative}}
	}
	s.PlaySteps(game.Step{
		BuildScene: func(time.Duration) scene.Scene {
			caption := prompt.label
			if buffer == "" {
				caption = message.Join(" ", prompt.rejection, prompt.label)
			}
			return scene.Scene{
				Content:         content,
				Caption:         caption,
				AcceptsText:     true,
				TypedText:       string(buffer),
				TickCount:       len(buffer),
				AvailableInputs: scene.OfferInput(scene.InputEnter, message.New("playback.enter")),
			}
		},
		HandleInput: func(input scene.Input) error {
			switch {
			case input == scene.InputCancel:
				s.promptForSample()
			case buffer == "" && (input == scene.TypeRune(' ') || input.IsConfirmation()):
				// There is no answer to submit or to refuse.
			case input.IsConfirmation():
				s.submitAnswer(prompt, string(buffer))
			default:
				buffer.ApplyInput(input)
			}
			return nil
		},
	})
}

func (s *Session) submitAnswer(prompt numberPrompt, answer string) {
	number, err := format.ParseInteger(format.NormalizeNumber(answer, s.env.Localizer), 1, prompt.maximum)
	if err != nil {
		prompt.rejection = message.DescribeError(err)
		s.showPrompt(prompt)
		return
	}
	prompt.onSubmit(number)
}

// showCompleteSample shows the whole sample, and offers to draw another with the same plan.
func (s *Session) showCompleteSample() {
	places := s.state.getAllPlaces()
	pager := game.Pager{Playback: &s.Playback, PageCount: s.state.countPages(places)}
	pager.BuildStep = func(pageIndex int) game.Step {
		complete := s.state.buildResultScene(places, pageIndex)
		complete.Caption = message.New("draw_session.sample_complete")
		complete.Effect = scene.EffectNone
		complete.AvailableInputs = []scene.AvailableInput{
			{Input: scene.InputContinue, Label: message.New("draw_session.draw_again")},
			{Input: scene.InputCancel, Label: message.New("draw_session.change_limit")},
		}
		return game.Step{
			BuildScene: game.NewStaticScene(complete),
			HandleInput: func(input scene.Input) error {
				if input == scene.InputCancel {
					return s.StartSample()
				}
				if input.IsConfirmation() {
					s.lockPlan(s.state.Plan, 0)
				}
				return nil
			},
		}
	}
	s.PlaySteps(game.GuardInput(pager.NewStep(0, false)))
}
