package stagetest

import (
	"maps"
	"time"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/wheel"
)

// NewScenes returns an example of each state of each game, by name. Their effects have ended.
func NewScenes(getName NameFunc) map[string]scene.Scene {
	scenes := newShowdownScenes(getName)
	maps.Copy(scenes, newWheelScenes(getName))
	maps.Copy(scenes, newDrawScenes(getName))
	maps.Copy(scenes, newGuessScenes())
	maps.Copy(scenes, newSlideScenes(getName))
	maps.Copy(scenes, NewShowData(getName).NewScenes())
	scenes["bracket"] = NewBracketScene(12, 2, getName)
	scenes["large_bracket"] = NewBracketScene(200, 30, getName)
	scenes["champion"] = NewBracketScene(12, 5, getName)
	scenes["caption"] = scene.Scene{Caption: message.Verbatim("Nothing to show")}
	return scenes
}

// newScene returns a scene that offers InputContinue.
func newScene(content scene.Content, effect scene.EffectKind) scene.Scene {
	return scene.Scene{
		Content: content, Effect: effect, Elapsed: time.Minute,
		AvailableInputs: scene.OfferInput(scene.InputContinue, message.Verbatim("Spin")),
	}
}

func newMessages(texts ...string) []message.Message {
	messages := make([]message.Message, len(texts))
	for i, text := range texts {
		messages[i] = message.Verbatim(text)
	}
	return messages
}

// NewLines returns a neutral line for each of texts.
func NewLines(texts ...string) []scene.Line { return scene.NewLines(newMessages(texts...)...) }

// newSentence returns name as a message.Name, followed by predicate.
func newSentence(name, predicate string) message.Message {
	return message.Join("", message.Name(name), message.Verbatim(predicate))
}

// NewPrizeWheelScene returns a scene of face at position. In SpinMoving, the wheel has a velocity.
func NewPrizeWheelScene(face *wheel.Wheel, position wheel.Position, phase scene.SpinPhase) scene.Scene {
	content := scene.PrizeWheel{
		Title: "Office party", Wheel: scene.Wheel{Face: face, Position: position}, Phase: phase,
		Note: message.Verbatim("11 left"), PreviousResults: []string{"Mug", "Day off"},
	}
	if phase == scene.SpinMoving {
		content.Wheel.Velocity = 2
	}
	return newScene(content, scene.EffectNone)
}

// newResultScene returns a scene of face, stopped on its first slot.
func newResultScene(face *wheel.Wheel, mode scene.PrizeWheelMode, stockNote message.Message) scene.Scene {
	result := NewPrizeWheelScene(face, 0.5, scene.SpinStopped)
	content := result.Content.(scene.PrizeWheel)
	content.Mode = mode
	content.StockNote = stockNote
	result.Content = content
	return result
}

func newWheelScenes(getName NameFunc) map[string]scene.Scene {
	stopped := scene.Spin{
		Wheel: scene.NewDollarWheel(0.5), Phase: scene.SpinStopped, PreviousResults: []wheel.Cents{15, 80, 100},
	}
	weighted := wheel.New(&Entries{Count: 9, GetName: getName, Weights: []float64{5, 1, 2, 0.2}})
	stocks := []int{9, 1, 1200, -1, 0, 25}
	stocked := wheel.New(&Entries{Count: 8, GetName: getName, Weights: []float64{10, 1, 4, 3}, Stocks: stocks})
	stockedDrum := wheel.New(&Entries{Count: 250, GetName: getName, Stocks: stocks})
	newPhotoFace := func(count int) *wheel.Wheel {
		return wheel.New(&Entries{Count: count, GetName: getName, Pictures: Portraits()})
	}
	return map[string]scene.Scene{
		"photos":       NewPrizeWheelScene(newPhotoFace(30), 0.5, scene.SpinReady),
		"photo_result": newResultScene(newPhotoFace(9), scene.ModeWinner, message.Message{}),
		"photo_drum":   NewPrizeWheelScene(newPhotoFace(200), 4.4, scene.SpinMoving),
		"stock":        newResultScene(stocked, scene.ModeWinner, message.Verbatim("9 left")),
		"stock_drum":   newResultScene(stockedDrum, scene.ModeWinner, message.Verbatim("That was the last one")),
		"out":          newResultScene(NewFace(5, getName), scene.ModeElimination, message.Message{}),
		"turn":         newResultScene(newPhotoFace(12), scene.ModeTurn, message.Message{}),
		"survivor":     newResultScene(NewFace(1, getName), scene.ModeSurvivor, message.Message{}),
		"spin_ready":   newScene(scene.Spin{Wheel: scene.NewDollarWheel(0.5)}, scene.EffectNone),
		"spin":         newScene(stopped, scene.EffectDollar),
		"prizes":       NewPrizeWheelScene(wheel.New(wheel.Prizes), 0.5, scene.SpinReady),
		"weighted":     NewPrizeWheelScene(weighted, 4.6, scene.SpinStopped),
		"thin":         NewPrizeWheelScene(NewFace(72, getName), 6.3, scene.SpinMoving),
		"drum":         NewPrizeWheelScene(NewFace(250, getName), 4.4, scene.SpinMoving),
		"empty_wheel":  NewPrizeWheelScene(nil, 0, scene.SpinReady),
	}
}

func newGuessScenes() map[string]scene.Scene {
	newGuess := func() scene.Guess {
		return scene.Guess{
			Heading: message.Verbatim("Owls: game 3 of 10"), Lines: NewLines("Too low. Guess again."),
			Limit: 100, Low: 26, High: 49, ActiveNode: scene.NodeAsk,
			Tries: []scene.Try{
				{Number: 50, Result: scene.NodeTooHigh},
				{Number: 70, Result: scene.NodeTooHigh, IsRedundant: true},
				{Number: 25, Result: scene.NodeTooLow},
			},
		}
	}
	withDiagrams := newGuess()
	withDiagrams.ShowNumberLine = true
	withDiagrams.ShowFlowchart = true
	reversed := newGuess()
	reversed.ComputerGuess = 37
	reversed.ShowNumberLine = true
	reversed.Lines = NewLines("Think of a number between 1 and 100.")
	solved := newGuess()
	solved.ShowNumberLine = true
	solved.Lines = NewLines("That's it!", "You got it in 4 tries.")
	solved.Tries = append(solved.Tries, scene.Try{Number: 30, Result: scene.NodeCorrect})
	return map[string]scene.Scene{
		"guess":    {Content: newGuess(), AcceptsText: true, TypedText: "3"},
		"diagrams": {Content: withDiagrams, AcceptsText: true, TypedText: "3"},
		"reversed": {Content: reversed},
		"solved":   {Content: solved},
	}
}
