// Package game holds what every game's session shares: Playback, its steps, and the Env of dependencies.
package game

import (
	"time"

	"spinoff/game/message"
	"spinoff/game/scene"
)

// Step is one stage of a presentation.
type Step struct {
	// BuildScene returns the scene at elapsed, the time since the step started.
	BuildScene func(elapsed time.Duration) scene.Scene
	// AnimationDuration is how long the scene changes without input. If HandleInput is nil, the step
	// then ends, and until then every input but InputEnter is discarded.
	AnimationDuration time.Duration
	// AutoAdvanceDelay, if not 0, is the time after which InputContinue is sent, for a computer player or a replay.
	AutoAdvanceDelay time.Duration
	// HandleTimeout, if not nil, is called instead of sending that input.
	HandleTimeout func() error
	// InputIgnoreDuration is the time after the step starts during which input is discarded,
	// so that a repeated key press cannot answer the next prompt.
	InputIgnoreDuration time.Duration
	// HandleInput receives the inputs. If it is nil, a confirmation advances to the next step.
	HandleInput func(scene.Input) error
	// SuppressEffects disables sound and visual effects. It is true for steps restored from the event log.
	SuppressEffects bool
}

// Playback plays steps in order and stays on the last.
type Playback struct {
	steps      []Step
	elapsed    time.Duration
	stepNumber int
	// hasAutoAdvanced prevents a failed automatic input from being retried in every frame.
	hasAutoAdvanced bool
}

// PlaySteps replaces the current steps. steps must not be empty.
func (p *Playback) PlaySteps(steps ...Step) {
	p.steps = steps
	p.elapsed = 0
	p.hasAutoAdvanced = false
	p.stepNumber++
}

// GetScene returns the current scene.
func (p *Playback) GetScene() scene.Scene {
	step := p.steps[0]
	current := step.BuildScene(p.elapsed)
	current.StepNumber = p.stepNumber
	current.Elapsed = p.elapsed
	current.SuppressEffects = current.SuppressEffects || step.SuppressEffects
	current.IsResultPending = p.IsResultPending()
	if current.IsResultPending {
		current.AvailableInputs = []scene.AvailableInput{
			{Input: scene.InputEnter, Label: message.New("playback.skip"), IsSecondary: true},
		}
	}
	return current
}

// IsResultPending reports whether an animation that leads to a result is playing, and input is being discarded.
func (p *Playback) IsResultPending() bool {
	return len(p.steps) > 0 && p.steps[0].AnimationDuration > 0 && p.steps[0].HandleInput == nil
}

// GetStepNumber returns GetScene().StepNumber without building the scene.
func (p *Playback) GetStepNumber() int { return p.stepNumber }

// IsAnimating reports whether the scene changes without input.
func (p *Playback) IsAnimating() bool { return p.elapsed < p.steps[0].AnimationDuration }

// NeedsTimer reports whether AdvanceTime must be called periodically.
func (p *Playback) NeedsTimer() bool {
	return p.IsAnimating() || p.steps[0].AutoAdvanceDelay > 0 && !p.hasAutoAdvanced
}

// AdvancesAutomatically reports whether the passing of time alone leads to another step.
func (p *Playback) AdvancesAutomatically() bool {
	return p.IsResultPending() || p.steps[0].AutoAdvanceDelay > 0 && !p.hasAutoAdvanced
}

// GetSettledScene returns the scene in which the current animation ends, and leaves p unchanged.
func (p *Playback) GetSettledScene() scene.Scene {
	settled := *p
	settled.SkipToResult()
	settled.elapsed = max(settled.elapsed, settled.steps[0].AnimationDuration)
	return settled.GetScene()
}

// AdvanceTime adds elapsed to the clock. It returns the error of an automatic input, if any.
func (p *Playback) AdvanceTime(elapsed time.Duration) error {
	p.elapsed += elapsed
	for p.IsResultPending() && p.elapsed >= p.steps[0].AnimationDuration && len(p.steps) > 1 {
		excess := p.elapsed - p.steps[0].AnimationDuration
		p.advanceStep()
		if p.IsResultPending() {
			p.elapsed = excess
		}
	}
	if delay := p.steps[0].AutoAdvanceDelay; delay > 0 && p.elapsed >= delay && !p.hasAutoAdvanced {
		p.hasAutoAdvanced = true
		if handleTimeout := p.steps[0].HandleTimeout; handleTimeout != nil {
			return handleTimeout()
		}
		return p.SendInput(scene.InputContinue)
	}
	return nil
}

// SendInput passes input to the current step. If it returns an error, nothing has changed.
func (p *Playback) SendInput(input scene.Input) error {
	switch step := p.steps[0]; {
	case p.elapsed < step.InputIgnoreDuration:
	case step.HandleInput != nil:
		return step.HandleInput(input)
	case p.IsResultPending():
		if input == scene.InputEnter {
			p.SkipToResult()
		}
	case input.IsConfirmation():
		p.advanceStep()
	}
	return nil
}

// SkipToResult ends the animation of a pending result, if there is one.
func (p *Playback) SkipToResult() {
	for p.IsResultPending() && len(p.steps) > 1 {
		p.advanceStep()
	}
}

func (p *Playback) advanceStep() {
	if len(p.steps) > 1 {
		p.PlaySteps(p.steps[1:]...)
	}
}
