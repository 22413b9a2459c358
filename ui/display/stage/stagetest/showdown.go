package stagetest

import (
	"fmt"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/wheel"
)

func newPlayers(playerCount int, getName NameFunc) []scene.Player {
	players := make([]scene.Player, playerCount)
	for i := range players {
		players[i] = [...]scene.Player{
			{Spins: []wheel.Cents{30, 35}, Score: 65, Status: scene.StatusLeading, WinProbability: 0.31},
			{Spins: []wheel.Cents{45}, Score: 45, WinProbability: 0.22},
			{IsComputer: true, WinProbability: 0.47},
			{Spins: []wheel.Cents{60, 55}, Status: scene.StatusOver},
			{Spins: []wheel.Cents{100}, Score: 100, SpinoffScore: 40, Bonus: 26_000, Status: scene.StatusBeaten},
		}[i%5]
		players[i].Name = getName(i)
		players[i].IsActive = i == 1
	}
	return players
}

func newShowdown(
	phase scene.ShowdownPhase,
	playerCount int,
	getName NameFunc,
	lines ...message.Message,
) scene.Showdown {
	return scene.Showdown{
		Phase: phase, Heading: message.Verbatim("Showcase Showdown"), Lines: scene.NewLines(lines...),
		Players: newPlayers(playerCount, getName), ScoreToBeat: 65,
		Wheel: scene.NewDollarWheel(wheel.Cents(45).Slot().Middle()),
	}
}

// NewChoiceScene returns the second player's choice between spinning and staying. advice may be nil.
func NewChoiceScene(playerCount int, getName NameFunc, advice *scene.Advice) scene.Scene {
	content := newShowdown(scene.ShowdownWheel, playerCount, getName, newSentence(getName(1), " has 45¢."))
	content.Dialog = &scene.Dialog{Title: message.Verbatim("Spin again?"), Items: newMessages("SPIN", "STAY")}
	content.Advice = advice
	content.ShowProbabilities = advice != nil
	return newScene(content, scene.EffectNone)
}

func newShowdownScenes(getName NameFunc) map[string]scene.Scene {
	title := newShowdown(scene.ShowdownMenu, 0, getName)
	title.Dialog = &scene.Dialog{
		Title:         message.Verbatim("Number of Players"),
		Items:         newMessages("2 Player Spinoff", "3 Player Normal", "2-12 Players", "Tournament", "Scorekeeper"),
		SelectedIndex: 1,
	}
	intro := newShowdown(scene.ShowdownIntro, 3, getName, newMessages("The goal is to get close to",
		"$1.00 without going over.", "You can have up to two spins.", "Good luck!", "Press any key to continue.")...)
	modal := newShowdown(scene.ShowdownIntro, 3, getName)
	modal.Dialog = &scene.Dialog{Title: message.Verbatim("Ready?")}
	announcement := newShowdown(scene.ShowdownWheel, 3, getName)
	announcement.Dialog = &scene.Dialog{Title: newSentence(getName(1), "'s 1st spin")}
	spinning := newShowdown(scene.ShowdownWheel, 3, getName)
	spinning.Wheel = scene.Wheel{Face: wheel.Dollar, Position: 0.93, Velocity: 3}
	landed := newShowdown(scene.ShowdownWheel, 6, getName, newSentence(getName(1), " has 45¢."))
	bust := newShowdown(scene.ShowdownWheel, 4, getName,
		message.Verbatim("60¢ + 45¢ = $1.05"), newSentence(getName(1), " has gone over."))
	dollar := newShowdown(scene.ShowdownDollar, 2, getName,
		newSentence(getName(1), " has $1.00!"), message.Verbatim("$1,000 bonus!"))
	spinoff := newShowdown(scene.ShowdownIntro, 12, getName, newSentence(getName(0), " and Bo tie!"),
		message.Verbatim("This is a spinoff."), message.Verbatim("Highest number wins."))
	final := newShowdown(scene.ShowdownFinal, 5, getName, newSentence(getName(0), " wins!"))
	final.Players[0].Status = scene.StatusWinner
	final.Players[1].IsActive = false
	advice := &scene.Advice{StayProbability: 0.163, SpinProbability: 0.379, RecommendsSpin: true}
	return map[string]scene.Scene{
		"title":        newScene(title, scene.EffectNone),
		"intro":        newScene(intro, scene.EffectNone),
		"modal":        newScene(modal, scene.EffectNone),
		"announcement": newScene(announcement, scene.EffectNone),
		"spinning":     newScene(spinning, scene.EffectNone),
		"landed":       newScene(landed, scene.EffectLanding),
		"choice":       NewChoiceScene(3, getName, advice),
		"vote":         NewChoiceScene(12, getName, &scene.Advice{IsWithheld: true}),
		"bust":         newScene(bust, scene.EffectBust),
		"dollar":       newScene(dollar, scene.EffectDollar),
		"spinoff":      newScene(spinoff, scene.EffectSpinoff),
		"final":        newScene(final, scene.EffectWin),
	}
}

// NewBracketScene returns a tournament of playerCount players, after playedCount heats.
func NewBracketScene(playerCount, playedCount int, getName NameFunc) scene.Scene {
	content := scene.Bracket{Title: "Office cup", Lines: NewLines("Up next: Ann, Bo and Carmen")}
	players := make([]string, playerCount)
	for i := range players {
		players[i] = getName(i)
	}
	for len(players) > 1 {
		heatCount := max(1, (len(players)+1)/3)
		round := scene.Round{Name: message.Verbatim(fmt.Sprint("Round ", len(content.Rounds)+1))}
		winners := make([]string, heatCount)
		for i := range heatCount {
			heat := scene.Heat{
				Players:     players[i*len(players)/heatCount : (i+1)*len(players)/heatCount],
				WinnerIndex: -1, IsNext: playedCount == 0, NextHeatIndex: i * max(1, (heatCount+1)/3) / heatCount,
			}
			if playedCount > 0 {
				heat.WinnerIndex = i % 2
				winners[i] = heat.Players[i%2]
			}
			playedCount--
			round.Heats = append(round.Heats, heat)
		}
		content.Rounds = append(content.Rounds, round)
		players = winners
	}
	content.Champion = players[0]
	if content.Champion != "" {
		content.Lines = NewLines(content.Champion + " is the champion!")
	}
	return newScene(content, scene.EffectNone)
}
