package stagetest

import (
	"time"

	"spinoff/game/message"
	"spinoff/game/scene"
)

func (d ShowData) addPricingScenes(scenes map[string]scene.Scene) {
	scenes["show_clock"] = newTypingScene(d.newClockGame(0.41))
	scenes["show_clock_short"] = newTypingScene(d.newClockGame(0.9))

	calling := d.newOpeningWindows(0.7)
	calling.IsOpening = false
	calling.Windows[2] = scene.PrizeWindow{
		Item: d.newItem(3, 58, scene.ItemActive), WrongPrice: d.FormatAmount(45), Call: scene.DirectionHigher,
	}
	calling.Windows[3] = scene.PrizeWindow{Item: d.newItem(4, 0, scene.ItemWaiting), WrongPrice: d.FormatAmount(90)}
	scenes["show_call"] = newScene(calling, scene.EffectNone)
	scenes["show_windows"] = newScene(d.newOpeningWindows(0.65), scene.EffectNone)
	open := d.newOpeningWindows(0)
	open.Lines = scene.NewLines(newSentence(d.GetName(0), " wins the prize!"))
	open.IsOpening, open.IsOpen = false, true
	open.Prize = d.newItem(0, 1450, scene.ItemWon)
	scenes["show_windows_open"] = newScene(open, scene.EffectWin)

	scenes["show_climber"] = newScene(d.newCliffClimber(0.36), scene.EffectNone)
	scenes["show_climber_falling"] = newScene(d.newCliffClimber(0.85), scene.EffectNone)
	landed := d.newCliffClimber(1)
	landed.Motion = 0
	landed.Lines = NewLines("Over the edge!")
	landed.Prize.Status = scene.ItemLost
	landed.Items[1] = d.newItem(2, 61, scene.ItemLost)
	scenes["show_climber_landed"] = newScene(landed, scene.EffectBust)

	earning := d.newFallingChip(0.6)
	earning.Chip = nil
	earning.Lines = NewLines("Which digit is right?")
	scenes["show_digits"] = newScene(earning, scene.EffectNone)
	choosing := d.newFallingChip(0)
	choosing.Lines = scene.NewLines(newSentence(d.GetName(0), ", choose a column."))
	choosing.Advice = message.Verbatim("Column 5 is worth $2,558 on average.")
	for _, count := range [...]float64{220, 561, 804, 925, 792, 495, 220, 67, 12} {
		choosing.SlotProbabilities = append(choosing.SlotProbabilities, count/4096)
	}
	scenes["show_column"] = newScene(choosing, scene.EffectNone)
	scenes["show_chip"] = newScene(d.newFallingChip(0.5), scene.EffectNone)
	stopped := d.newFallingChip(1)
	stopped.Motion = 0
	stopped.LandedSlots = append(stopped.LandedSlots, 4)
	stopped.Total = d.FormatAmount(12000)
	scenes["show_chip_landed"] = newScene(stopped, scene.EffectDollar)
}

// newClockGame returns a game in which elapsedFraction of the time is used.
func (d ShowData) newClockGame(elapsedFraction float64) scene.ClockGame {
	const total = 30 * time.Second
	return scene.ClockGame{
		ShowFrame: d.newFrame("The Clock Game", ", keep guessing!"), PlayerName: d.GetName(0),
		Items:     [2]scene.ShowItem{d.newItem(1, 389, scene.ItemWon), d.newItem(2, 0, scene.ItemActive)},
		Remaining: time.Duration(float64(total) * (1 - elapsedFraction)), Total: total, IsRunning: true,
		Guesses: []scene.ClockGuess{
			{Amount: d.FormatAmount(625), Reply: scene.DirectionHigher},
			{Amount: d.FormatAmount(750), Reply: scene.DirectionLower},
			{Amount: d.FormatAmount(500), Reply: scene.DirectionHigher},
		},
		TypedGuess: d.FormatAmount(68),
	}
}

func (d ShowData) newOpeningWindows(motion float64) scene.HigherLower {
	content := scene.HigherLower{
		ShowFrame: d.newFrame("Higher or Lower", " holds three windows.", "Where is the prize?"), PlayerName: d.GetName(0),
		Prize: d.newItem(0, 0, scene.ItemWaiting), IsOpening: true,
	}
	content.Motion = motion
	for i := range content.Windows {
		content.Windows[i] = scene.PrizeWindow{
			Item: d.newItem(i+1, 24+17*i, scene.ItemWon), WrongPrice: d.FormatAmount(15 + 15*i), Call: scene.DirectionHigher,
		}
	}
	content.Windows[1].Item.Status = scene.ItemLost
	content.Windows[1].Call = scene.DirectionLower
	content.Windows[2].HasPrize = true
	return content
}

// newCliffClimber returns a climber who walks from step 4 to the edge until a motion of 0.75, and then falls.
func (d ShowData) newCliffClimber(motion float64) scene.CliffClimber {
	position := 4 + 28*motion
	if motion > 0.75 {
		position = scene.CliffStepCount + 4*(motion-0.75)
	}
	content := scene.CliffClimber{
		ShowFrame: d.newFrame(
			"Cliff Climber",
			" has guessed.",
			"One step for each dollar of error.",
		),
		PlayerName: d.GetName(0),
		Prize:      d.newItem(0, 0, scene.ItemWaiting),
		Items: [3]scene.ShowItem{
			d.newItem(1, 24, scene.ItemWon), d.newItem(2, 0, scene.ItemActive), d.newItem(4, 0, scene.ItemWaiting),
		},
		Guesses:  [3]message.Message{d.FormatAmount(20), d.FormatAmount(35)},
		Position: position,
	}
	content.Motion = motion
	return content
}

func (d ShowData) newFallingChip(motion float64) scene.PegBoard {
	content := scene.PegBoard{
		ShowFrame: d.newFrame("Peg Board", " drops a chip."), PlayerName: d.GetName(0),
		ChipCount: 2, LandedSlots: []int{2, 2}, Total: d.FormatAmount(2000),
		Chip: &scene.PegChip{
			Positions: [...]int{6, 5, 4, 5, 6, 7, 6, 7, 8, 9, 10, 9, 8}, Depth: motion * scene.PegRowCount,
		},
		Items: [4]scene.PegItem{
			{Item: d.newItem(1, 24, scene.ItemWon), Prefix: "$", Digits: [2]rune{'2', '9'}, ChosenDigit: 1},
			{Item: d.newItem(2, 61, scene.ItemLost), Prefix: "$", Digits: [2]rune{'6', '5'}, ChosenDigit: 2},
			{Item: d.newItem(3, 38, scene.ItemActive), Prefix: "$", Digits: [2]rune{'7', '8'}, ChosenDigit: 2},
			{Item: d.newItem(4, 0, scene.ItemWaiting), Prefix: "$", Digits: [2]rune{'4', '0'}},
		},
	}
	content.Motion = motion
	for i, value := range [...]int{100, 500, 1000, 0, 10000, 0, 1000, 500, 100} {
		content.SlotValues[i] = d.FormatAmount(value)
	}
	return content
}
