package calculator_test

import (
	"image/color"
	"strings"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/wheel"
)

var continueInputs = []scene.AvailableInput{{Input: scene.InputContinue, Label: message.Verbatim("Continue")}}

func newDollarWheel(amount wheel.Cents) scene.Wheel {
	return scene.Wheel{Face: wheel.Dollar, Position: amount.Slot().Middle()}
}

func newMessages(texts ...string) []message.Message {
	messages := make([]message.Message, len(texts))
	for i, text := range texts {
		messages[i] = message.Verbatim(text)
	}
	return messages
}

func newLines(texts ...string) []scene.Line { return scene.NewLines(newMessages(texts...)...) }

func newThreePlayers() []scene.Player {
	return []scene.Player{
		{Name: "Ann", Spins: []wheel.Cents{60}, Score: 60, Status: scene.StatusLeading, WinProbability: 0.21},
		{Name: "Bo", Spins: []wheel.Cents{65}, Score: 65, IsActive: true, WinProbability: 0.39},
		{Name: "Cy", WinProbability: 0.4},
	}
}

const longName = "Wolfeschlegelsteinhausenbergerdorff the Elder of Philadelphia"

func newTwelvePlayers() []scene.Player {
	var players []scene.Player
	for i, name := range strings.Fields("Ann Bo Cy Zoë Дмитрий Fay Gus Hal Ida Jo Kit Lou") {
		players = append(
			players,
			scene.Player{Name: name, Spins: []wheel.Cents{5}, Score: wheel.Cents(45 + 5*i), IsActive: i == 9},
		)
	}
	players[1].Name = longName
	players[2].Status = scene.StatusOver
	players[11].Status = scene.StatusWinner
	players[11].Bonus = 26_000
	return players
}

func newWheelScene(modify func(*scene.Showdown)) scene.Scene {
	content := scene.Showdown{
		Phase:       scene.ShowdownWheel,
		Heading:     message.Verbatim("Showcase Showdown"),
		Wheel:       newDollarWheel(65),
		Players:     newThreePlayers(),
		ScoreToBeat: 60,
	}
	modify(&content)
	return scene.Scene{Content: content, AvailableInputs: continueInputs}
}

func addQuestion(content *scene.Showdown) {
	content.Lines = newLines("Bo has 65¢.")
	content.ShowProbabilities = true
	content.Advice = &scene.Advice{StayProbability: 0.39, SpinProbability: 0.212}
	content.Dialog = &scene.Dialog{
		Title:         message.Verbatim("Score to beat: 60¢ Spin Again?"),
		Items:         newMessages("SPIN", "STAY"),
		SelectedIndex: 1,
	}
}

func addAnnouncement(content *scene.Showdown) {
	content.Wheel = newDollarWheel(5)
	content.Players[1].Name = longName
	content.Dialog = &scene.Dialog{Title: message.Join("", message.Name(longName), message.Verbatim("'s Bonus Spin"))}
}

type coloredLabels struct{ wheel.Labels }

func (coloredLabels) Colour(s wheel.Slot) color.RGBA { return color.RGBA{uint8(50 * s), 160, 220, 255} }

// listScenes returns every kind of screen, with as much content as it can have.
func listScenes() []scene.Scene {
	tied := newThreePlayers()
	tied[0].SpinoffScore = 45
	tied[1].Score = 60
	tied[1].SpinoffScore = 100
	tied[1].Status = scene.StatusWinner
	tied[1].Bonus = 11_000
	tied[2].Status = scene.StatusOver
	games := newMessages("2 Player Spinoff", "3 Player Normal", "2-12 Players", "Tournament", "Rematch")
	heats := []scene.Round{
		{
			Name: message.Verbatim("Round 1"),
			Heats: []scene.Heat{
				{Name: message.Verbatim("Heat 1")},
				{Name: message.Verbatim("Heat 2"), IsNext: true, Players: []string{"Ann", "Bo", longName, "Di"}},
			},
		},
	}
	names := wheel.New(coloredLabels{wheel.Labels{"Peggy Quigley", longName, "Zoë", "Jo"}})
	return []scene.Scene{
		{
			Content: scene.Showdown{
				Heading: message.Verbatim("Showcase Showdown"), Wheel: newDollarWheel(100),
				Dialog: &scene.Dialog{Title: message.Verbatim("Number of Players"), Items: games, SelectedIndex: 1},
			},
		},
		newWheelScene(func(content *scene.Showdown) {
			content.Phase = scene.ShowdownIntro
			content.Lines = newLines(
				"The goal is to get close to",
				"$1.00 without going over.",
				"You can have up to two spins.",
				"Good luck!",
				"Press any key to continue.",
			)
		}),
		newWheelScene(addAnnouncement),
		newWheelScene(addQuestion),
		newWheelScene(func(content *scene.Showdown) {
			content.Wheel = newDollarWheel(100)
			content.Players = newTwelvePlayers()
			content.Lines = append(
				newLines("65¢ + $1.00 = $1.65"),
				scene.Line{Text: message.Verbatim("Jo has gone over."), Tone: scene.ToneNegative},
			)
		}),
		newWheelScene(func(content *scene.Showdown) {
			content.Phase = scene.ShowdownDollar
			content.Lines = append(
				newLines("Bo has $1.00!"),
				scene.Line{Text: message.Verbatim("$1,000 bonus!"), Tone: scene.TonePositive},
			)
		}),
		newWheelScene(func(content *scene.Showdown) {
			content.Phase = scene.ShowdownFinal
			content.Players = tied
			content.Lines = []scene.Line{{Text: message.Verbatim("Bo wins the spin-off!"), Tone: scene.TonePositive}}
		}),
		newWheelScene(func(content *scene.Showdown) {
			content.Phase = scene.ShowdownFinal
			content.Players = newTwelvePlayers()
			content.Lines = newLines("Lou wins!")
		}),
		{
			Content: scene.Spin{
				Wheel:           newDollarWheel(100),
				Phase:           scene.SpinStopped,
				PreviousResults: []wheel.Cents{65, 5, 30},
			},
		},
		{
			Content: scene.PrizeWheel{
				Title:           "Class 7B",
				Wheel:           scene.Wheel{Face: names, Position: 0.5},
				Phase:           scene.SpinStopped,
				Note:            message.Verbatim("3 left"),
				PreviousResults: []string{"Kit"},
			},
		},
		{
			Content: scene.PrizeWheel{
				Title: "Prize wheel",
				Wheel: scene.Wheel{Face: wheel.New(wheel.Prizes), Position: 7.5},
				Note:  message.Verbatim("12 entries"),
			},
		},
		{Content: scene.PrizeWheel{Title: "Class 7B", Note: message.Verbatim("Everyone has won")}},
		{
			Content: scene.Bracket{
				Title:  "Office Cup",
				Rounds: heats,
				Lines:  newLines("Ann won Heat 1.", "Up next: Ann, Bo, Wolf and Di"),
			},
		},
		{Content: scene.Bracket{Title: "Office Cup", Champion: "Ann", Lines: newLines("Ann is the champion!")}},
		{Content: scene.Showdown{NameForm: &scene.NameForm{Title: message.Verbatim("Player 2"), Name: longName}}},
		newWheelScene(func(content *scene.Showdown) {
			content.Dialog = &scene.Dialog{Title: message.Verbatim("Bo's 1st spin: 4_")}
			content.Lines = newLines("That is not on the wheel.", "Type 5, 10, 15 … or 100.")
		}),
		{Content: scene.Draw{}, Caption: message.Verbatim("RANDOM SAMPLE")},
	}
}
