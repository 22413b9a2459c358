package session

import (
	"spinoff/game"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/wheel"
)

var startPosition = wheel.OneDollar.Slot().Middle()

func newReadyStep(previousResults []wheel.Cents) game.Step {
	return game.Step{BuildScene: game.NewStaticScene(scene.Scene{
		Content:         scene.Spin{Wheel: scene.NewDollarWheel(startPosition), PreviousResults: previousResults},
		Caption:         message.New("spin.ready"),
		AvailableInputs: scene.OfferInput(scene.InputContinue, message.New("spin.spin")),
	})}
}

// buildSpinSteps returns the animation that lands on amount, if the speed has one, and then the result.
func buildSpinSteps(env *game.Env, amount wheel.Cents, previousResults []wheel.Cents) []game.Step {
	animation := env.PlanSpin(wheel.Dollar, startPosition, amount.Slot())
	steps := game.NewSpinSteps(wheel.Dollar, animation, func(state scene.Wheel) scene.Scene {
		return scene.Scene{
			Content: scene.Spin{Wheel: state, Phase: scene.SpinMoving, PreviousResults: previousResults},
			Caption: message.New("spin.spinning"),
		}
	})
	return append(steps, game.GuardInput(newResultStep(animation.GetEndPosition(), previousResults)))
}

func newResultStep(position wheel.Position, previousResults []wheel.Cents) game.Step {
	amount := wheel.Amounts[position.Slot()]
	effect := scene.EffectLanding
	if amount == wheel.OneDollar {
		effect = scene.EffectDollar
	}
	return game.Step{BuildScene: game.NewStaticScene(scene.Scene{
		Content: scene.Spin{
			Wheel:           scene.NewDollarWheel(position),
			Phase:           scene.SpinStopped,
			PreviousResults: previousResults,
		},
		Caption:         message.New("spin.result").With("Amount", amount.Describe()),
		AvailableInputs: scene.OfferInput(scene.InputContinue, message.New("spin.spin_again")),
		Effect:          effect,
	})}
}
