package session

import (
	"slices"
	"time"

	"spinoff/game"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/showdown"
	"spinoff/game/wheel"
)

// maxTiedNameCount is the number of tied players that the introduction of a spin-off names.
const maxTiedNameCount = 3

// landingMode selects how a landing is presented.
type landingMode uint8

const (
	landingAnimated landingMode = iota // a new or replayed spin
	landingTyped                       // a scorekeeper's entry, which has no animation
	landingRestored                    // a stored result shown again, with no animation and no input guard
)

// stepBuilder converts the snapshots of a match to steps, both for play and for a replay.
type stepBuilder struct {
	env     *game.Env
	players []Player
	title   message.Message
	// addAdvice, if not nil, adds the coach's probabilities for state to content.
	addAdvice func(content *scene.Showdown, state showdown.State)
}

// buildScene completes content. It runs for each frame, because the coach can be enabled at any time.
func (b stepBuilder) buildScene(
	snapshot roundSnapshot, content scene.Showdown, effect scene.EffectKind, inputs []scene.AvailableInput,
) scene.Scene {
	if b.addAdvice != nil {
		b.addAdvice(&content, snapshot.State)
	}
	current := scene.Scene{Content: content, Effect: effect, AvailableInputs: inputs}
	switch {
	case content.Dialog.IsMenu():
		current.Caption = b.formatQuestion(snapshot, " ")
	case content.Dialog != nil:
		current.Caption = content.Dialog.Title
	case len(content.Lines) > 0:
		current.Caption = content.Lines[0].Text
	}
	return current
}

func (b stepBuilder) newStep(
	snapshot roundSnapshot, content scene.Showdown, effect scene.EffectKind, inputs []scene.AvailableInput,
) game.Step {
	return game.Step{BuildScene: func(time.Duration) scene.Scene {
		return b.buildScene(snapshot, content, effect, inputs)
	}}
}

// newMessageStep returns a step that any key dismisses.
func (b stepBuilder) newMessageStep(snapshot roundSnapshot, content scene.Showdown, effect scene.EffectKind) game.Step {
	inputs := scene.OfferInput(scene.InputContinue, message.New("playback.continue"))
	return game.Step{BuildScene: func(time.Duration) scene.Scene {
		current := b.buildScene(snapshot, content, effect, inputs)
		current.AnyKeyContinues = true
		return current
	}}
}

// isOriginalSpeed reports whether the steps follow the Prime program, with a key press for each of its screens.
func (b stepBuilder) isOriginalSpeed() bool { return b.env.AnimationSpeed == wheel.SpeedOriginal }

// newIntroStep introduces the match or, if snapshot starts one, a spin-off.
func (b stepBuilder) newIntroStep(snapshot roundSnapshot) game.Step {
	content := b.buildContent(snapshot, scene.ShowdownIntro)
	content.Lines = b.buildIntroLines(snapshot)
	effect := scene.EffectNone
	if snapshot.Spinoffs() > 0 {
		content.Heading = message.New("showdown.heading_spinoff")
		if !snapshot.isInitial() {
			effect = scene.EffectSpinoff
		}
	}
	return b.newMessageStep(snapshot, content, effect)
}

func (b stepBuilder) buildIntroLines(snapshot roundSnapshot) []scene.Line {
	texts := []message.Message{
		message.New("showdown.intro_goal_start"),
		message.New("showdown.intro_goal_end"),
		message.New("showdown.intro_spins"),
		message.New("showdown.intro_good_luck"),
	}
	if snapshot.Spinoffs() > 0 {
		texts = []message.Message{message.New("showdown.intro_spinoff"), message.New("showdown.intro_spinoff_goal")}
		if !snapshot.isInitial() {
			texts = slices.Insert(texts, 0, b.describeTie(snapshot))
		}
	}
	return scene.NewLines(append(texts, message.New("showdown.intro_continue"))...)
}

func (b stepBuilder) describeTie(snapshot roundSnapshot) message.Message {
	var names []message.Message
	for seat := range snapshot.Running().All() {
		names = append(names, b.getPlayerName(seat))
	}
	return message.New("showdown.intro_tie").With("Names", message.ShortList(names, maxTiedNameCount, len(names)))
}

// buildEventSteps returns the steps of the event between before and after, and where they leave the wheel.
// lastPosition is where the wheel was last shown.
func (b stepBuilder) buildEventSteps(
	before, after roundSnapshot, lastPosition wheel.Position, mode landingMode,
) (steps []game.Step, endPosition wheel.Position) {
	endPosition = lastPosition
	if after.lastEvent.isLanding() {
		animation := wheel.PlanAnimation(
			wheel.Dollar,
			lastPosition,
			after.wheelSlot,
			wheel.SpeedInstant,
			wheel.TimingDefault,
			0,
		)
		if mode == landingAnimated {
			animation = b.env.PlanSpin(wheel.Dollar, before.getStartPosition(lastPosition), after.wheelSlot)
		}
		endPosition = animation.GetEndPosition()
		content := b.buildContent(before, scene.ShowdownWheel)
		steps = game.NewSpinSteps(wheel.Dollar, animation, func(state scene.Wheel) scene.Scene {
			content.Wheel = state
			return b.buildScene(before, content, scene.EffectNone, nil)
		})
		resultSteps := b.buildResultSteps(before, after, endPosition)
		if mode != landingRestored {
			resultSteps[0] = game.GuardInput(resultSteps[0])
		}
		steps = append(steps, resultSteps...)
	}
	if after.lastEvent.Choice == choiceStay && b.isOriginalSpeed() {
		content := b.buildLandingContent(before, after, lastPosition)
		content.Lines = scene.NewLines(b.describeScore(before.Seat(), before.Score(before.Seat())))
		steps = append(steps, game.GuardInput(b.newMessageStep(after, content, scene.EffectNone)))
	}
	if after.Spinoffs() > before.Spinoffs() {
		steps = append(steps, b.newIntroStep(after))
	}
	return steps, endPosition
}

// buildResultSteps returns the result of a landing at position, and then the $1,000 bonus if it earns that.
func (b stepBuilder) buildResultSteps(before, after roundSnapshot, position wheel.Position) []game.Step {
	content := b.buildLandingContent(before, after, position)
	lines, effect := b.describeLanding(before, after)
	content.Lines = lines
	resultStep := b.newMessageStep(after, content, effect)
	seat := before.Seat()
	if before.Need().Bonus() || after.Bonus(seat) <= before.Bonus(seat) {
		return []game.Step{resultStep}
	}
	resultStep.AutoAdvanceDelay = b.env.GetAutoAdvanceDelay()
	bonus := message.New("showdown.dollar_bonus").With("Amount", showdown.DollarBonus.Describe())
	content.Phase = scene.ShowdownDollar
	content.Lines = []scene.Line{
		{Text: b.describeScore(seat, wheel.OneDollar)},
		{Text: bonus, Tone: scene.TonePositive},
	}
	// The bonus can appear automatically, so even a restored one must discard an input meant for resultStep.
	bonusStep := game.GuardInput(b.newMessageStep(after, content, scene.EffectDollar))
	if b.isOriginalSpeed() {
		return []game.Step{bonusStep}
	}
	return []game.Step{resultStep, bonusStep}
}
