package calculator_test

import (
	"testing"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/golden"
)

// listListingScenes returns each screen of TPIRWHEEL in the order of its listing, and then that of TRIPWHL1.
func listListingScenes() []scene.Scene {
	intro := newLines("The goal is to get close to", "$1.00 without going over.", "You can have up to two spins.",
		"Good luck!", "Press any key to continue.")
	newScene := func(phase scene.ShowdownPhase, dialogTitle string, lines ...scene.Line) scene.Scene {
		return newWheelScene(func(content *scene.Showdown) {
			content.Phase = phase
			content.Lines = lines
			if dialogTitle != "" {
				content.Dialog = &scene.Dialog{Title: message.Verbatim(dialogTitle)}
			}
		})
	}
	newLine := func(text string, tone scene.Tone) scene.Line {
		return scene.Line{Text: message.Verbatim(text), Tone: tone}
	}
	finalPlayers := newThreePlayers()
	finalPlayers[1].Status = scene.StatusWinner
	finalPlayers[1].Score = 100
	finalPlayers[1].Bonus = 11_000
	finalPlayers[2].Status = scene.StatusOver
	return []scene.Scene{
		listScenes()[0],
		{Content: scene.Showdown{NameForm: &scene.NameForm{Title: message.Verbatim("Player 1"), Name: "Ann"}}},
		newScene(scene.ShowdownIntro, "", intro...),
		newScene(
			scene.ShowdownIntro,
			"",
			newLines("This is a spinoff.", "Highest number wins.", "Press any key to continue.")...),
		newWheelScene(func(content *scene.Showdown) {
			content.IntroLines = intro
			content.Dialog = &scene.Dialog{Title: message.Verbatim("Ann's 1st spin")}
		}),
		newScene(scene.ShowdownWheel, ""),
		newScene(scene.ShowdownWheel, "", newLine("Bo has 65 cents.", scene.ToneNeutral)),
		newWheelScene(func(content *scene.Showdown) {
			content.Dialog = &scene.Dialog{
				Title: message.Verbatim("Score to beat: 60 Spin Again?"), Items: newMessages("SPIN", "STAY"),
			}
		}),
		newScene(scene.ShowdownWheel, "Bo's 2nd spin"),
		newScene(scene.ShowdownWheel, "",
			newLine("65¢ + 65¢ = $1.30", scene.ToneNeutral), newLine("Bo has gone over.", scene.ToneNegative)),
		newScene(scene.ShowdownDollar, "",
			newLine("Bo has $1.00!", scene.ToneNeutral), newLine("$1,000 bonus!", scene.TonePositive)),
		newScene(scene.ShowdownWheel, "Bonus Spin"),
		newScene(scene.ShowdownWheel, "", newLine("Bo has won $10,000!", scene.TonePositive)),
		newScene(scene.ShowdownWheel, "", newLine("No bonus money.", scene.ToneNeutral)),
		newWheelScene(func(content *scene.Showdown) {
			content.Phase = scene.ShowdownFinal
			content.Players = finalPlayers
			content.Lines = []scene.Line{newLine("Bo wins!", scene.TonePositive)}
		}),
		{Content: scene.Spin{Wheel: newDollarWheel(100), Phase: scene.SpinStopped}},
	}
}

func TestListingScreensMatchGoldenImage(t *testing.T) {
	runForEachModel(t, func(t *testing.T, m testModel) {
		m.isOriginalPace = true
		golden.Check(t, m.name+"-listing", m.renderSheet(listListingScenes()))
	})
}
