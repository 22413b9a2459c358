package session

import (
	"context"
	"strings"

	"spinoff/game"
	"spinoff/game/draw"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/store"
)

// maxBallDigitCount limits one number of a lottery while it is typed.
const maxBallDigitCount = 3

// buildPublicValue returns text, a complete or partial value of source, for a scene.
func buildPublicValue(source draw.Source, text string) scene.PublicValue {
	numbers, _ := source.SplitNumbers(text) // appendCharacter or ParseValue has accepted text.
	return scene.PublicValue{
		Source: source.DescribeSource(), IsDice: source.Kind == draw.SourceDice,
		Numbers: numbers, NumberCount: source.NumberCount,
	}
}

// buildLockedScene shows the pending round with what has been typed, and rejection unless that is empty.
func (d *drawState) buildLockedScene(rejection message.Message) scene.Scene {
	round := d.draw.GetLatestRound()
	typedValue := d.getTypedValue()
	content := d.buildContent(noPlaces)
	content.Phase = scene.DrawLocked
	content.PublicValue = buildPublicValue(round.Source, typedValue)
	summary := d.describeRoundPrizes()
	if round.AddedPrize == nil {
		summary = message.Join(" · ", d.pool.DescribeSize(), summary)
	}
	instruction := message.New("draw_session.locked_instruction")
	if len(content.PublicValue.Numbers) == round.Source.NumberCount {
		instruction = message.New("draw_session.value_complete")
	} else if round.Source.Kind == draw.SourceLottery {
		instruction = message.New("draw_session.locked_instruction_lottery")
	}
	content.Lines = scene.NewLines(summary, instruction)
	if !rejection.IsZero() {
		content.Lines[1] = scene.Line{Text: rejection, Tone: scene.ToneNegative}
	}
	caption := message.New("draw_session.typed_value")
	if typedValue == "" {
		caption = message.New("draw_session.locked").
			With("Fingerprint", strings.Join(round.Fingerprint.ListDigitGroups(), " "))
	}
	return scene.Scene{Content: content, Caption: rejection.Or(caption), TypedText: typedValue}
}

// newPublicValueStep returns the step in which the pending round's public value is typed in view of the audience.
func (s *Session) newPublicValueStep(rejection message.Message, effect scene.EffectKind) game.Step {
	locked := s.state.buildLockedScene(rejection)
	locked.Effect = effect
	locked.AcceptsText = true
	locked.KeypadDigits = "1234567890"
	if s.state.draw.GetLatestRound().Source.Kind == draw.SourceDice {
		locked.KeypadDigits = "123456"
	}
	locked.AvailableInputs = scene.OfferInput(scene.InputEnter, message.New("draw_session.draw_winners"))
	return game.Step{BuildScene: game.NewStaticScene(locked), HandleInput: s.handlePublicValueInput}
}

func (s *Session) handlePublicValueInput(input scene.Input) error {
	source := s.state.draw.GetLatestRound().Source
	oldValue := s.state.getTypedValue()
	newValue := oldValue
	var rejection error
	if character, ok := input.GetRune(); ok {
		if rejection = source.ValidateDrawnBy(s.env.GetTime()); rejection == nil {
			newValue, rejection = appendCharacter(source, oldValue, character)
		}
	} else if input == scene.InputDelete {
		newValue = strings.TrimSuffix(oldValue, " ")
		newValue = newValue[:max(len(newValue)-1, 0)]
	} else if input.IsConfirmation() {
		_, rejection = source.ParseValue(oldValue)
		if rejection == nil {
			s.submitPublicValue(oldValue)
			return nil
		}
		newValue, _ = appendCharacter(source, oldValue, ' ') // Enter also ends a lottery's number.
	}
	if newValue != oldValue {
		if err := s.saveTypedValue(newValue, input == scene.InputDelete); err != nil {
			return err
		}
	}
	var rejectionText message.Message
	if rejection != nil {
		rejectionText = message.DescribeError(rejection)
	}
	s.PlaySteps(s.newPublicValueStep(rejectionText, scene.EffectNone))
	return nil
}

// appendCharacter returns value, a partial value of source, after character is typed. In value, a space follows
// each complete number. If it returns an error, it also returns value unchanged.
func appendCharacter(source draw.Source, value string, character rune) (string, error) {
	digits, err := source.SplitNumbers(string(character))
	if err != nil {
		return value, err
	}
	lastNumber := value[strings.LastIndex(value, " ")+1:]
	switch {
	case len(digits) == 0 && lastNumber == "":
		return value, nil
	case len(digits) == 0:
		return value + " ", nil
	case strings.Count(value, " ") == source.NumberCount:
		return value, message.New("draw_source.count_differs").
			With("Actual", source.NumberCount+1).With("Expected", source.NumberCount).ToError()
	case source.Kind == draw.SourceDice:
		if err := source.ValidateNumber(digits[0]); err != nil {
			return value, err
		}
		return value + string(rune('0'+digits[0])) + " ", nil
	case len(lastNumber) == maxBallDigitCount:
		return value, nil
	}
	return value + string(rune('0'+digits[0])), nil
}

// saveTypedValue stores value before it is shown, so that a restart is no reason to roll again.
func (s *Session) saveTypedValue(value string, isCorrection bool) error {
	next := s.state
	next.draw = next.draw.CloneDraw()
	event := drawEvent{TypedValue: &value, IsCorrection: isCorrection}
	err := next.applyEvent(context.Background(), event)
	if err == nil {
		err = next.commitEvent(s.env.Store, event, store.List{})
	}
	if err == nil {
		s.state = next
	}
	return err
}

// submitPublicValue starts a job that draws the pending round with value.
func (s *Session) submitPublicValue(value string) {
	next := s.state
	s.env.RunJob(game.Job{
		Title: message.New("draw_session.drawing"),
		Prepare: func(ctx context.Context) error {
			if err := next.detachDraw(ctx); err != nil {
				return err
			}
			return next.runDraw(ctx, value)
		},
		Commit:    func() error { return next.commitRun(s.env.Store, drawEvent{}) },
		OnSuccess: func() { s.showResult(next, nil) },
	})
}
