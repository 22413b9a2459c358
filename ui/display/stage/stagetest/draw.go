package stagetest

import (
	"fmt"
	"maps"
	"strings"

	"spinoff/game/message"
	"spinoff/game/scene"
)

const fingerprint = "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"

// NewDiceValue returns the first typedCount of rollCount rolls, which is at most 20.
func NewDiceValue(typedCount, rollCount int) scene.PublicValue {
	rolls := []int{4, 1, 6, 6, 2, 3, 5, 1, 2, 6, 3, 3, 5, 4, 2, 1, 6, 5, 4, 2}
	return scene.PublicValue{
		Source: message.Verbatim(fmt.Sprint(rollCount, " rolls of one die, in the order rolled")),
		IsDice: true, Numbers: rolls[:typedCount], NumberCount: rollCount,
	}
}

// NewLotteryValue returns the first typedCount of ballCount balls, which is at most 20.
func NewLotteryValue(typedCount, ballCount int) scene.PublicValue {
	balls := []int{3, 11, 19, 27, 38, 46, 50, 54, 59, 61, 66, 70, 73, 78, 82, 88, 90, 95, 99, 100}
	return scene.PublicValue{
		Source:  message.Verbatim(fmt.Sprintf("Lotto of 3 May 2027: %d numbers from 1 to 100", ballCount)),
		Numbers: balls[:typedCount], NumberCount: ballCount,
	}
}

// NewLongSource returns a source of the maximum length, 250 characters.
func NewLongSource() message.Message {
	const suffix = " of 3 May 2027: 20 numbers from 1 to 100"
	name := strings.Repeat("The National Lottery's Saturday Evening Main Draw, ", 5)
	return message.Verbatim(name[:250-len(suffix)] + suffix)
}

// NewRaffle returns a witnessed raffle that reveals winnerCount names, or tickets if hasTickets.
func NewRaffle(winnerCount int, getName NameFunc, hasTickets bool) scene.Draw {
	content := scene.Draw{
		Phase: scene.DrawWinners, Title: message.Verbatim("Summer raffle"),
		Heading:       message.Verbatim("Bicycle"),
		RevealedCount: winnerCount, TotalCount: 120, Fingerprint: fingerprint, PublicValue: NewDiceValue(10, 10),
		PreviousWinners: []scene.Winner{
			{Number: 2, Prize: "Hamper", Name: message.Name(getName(3))},
			{Number: 1, Prize: "Hamper", Name: message.Name(getName(2))},
		},
	}
	for i := range winnerCount {
		winner := scene.Winner{
			Number: i + 1, Prize: "Bicycle", IsTicket: hasTickets,
			Name: message.Name(getName(i)), NextName: message.Name(getName(i + 1)),
		}
		if hasTickets {
			winner.Name = message.Verbatim(fmt.Sprintf("A%04d", 42+i*37))
			winner.NextName = message.Verbatim(fmt.Sprintf("A%04d", 3817+i*11))
		}
		content.Winners = append(content.Winners, winner)
	}
	return content
}

func newRollingScene(content scene.Draw, progress float64) scene.Scene {
	content.IsRolling = true
	content.RollProgress = progress
	return newScene(content, scene.EffectNone)
}

// NewTeamsScene returns one page of teamCount teams.
func NewTeamsScene(teamCount, memberCount int, getName NameFunc) scene.Scene {
	content := scene.Draw{Phase: scene.DrawTeams, Title: message.Verbatim("Year 9 teams"), PageIndex: 1, PageCount: 7}
	for teamIndex := range teamCount {
		team := scene.Team{Index: teamIndex, Name: message.Verbatim(fmt.Sprint("Team ", teamIndex+1))}
		for i := range memberCount {
			team.Members = append(team.Members, getName(teamIndex*memberCount+i))
		}
		content.Teams = append(content.Teams, team)
	}
	return newScene(content, scene.EffectLanding)
}

// newColoredRaffle returns a raffle of winnerCount tickets in several colours.
func newColoredRaffle(winnerCount int) scene.Draw {
	getName := func(index int) string {
		return fmt.Sprint([...]string{"Pink", "Blue", "Yellow", "Red", "Green"}[index%5], " ", 1+(153+index*67)%500)
	}
	content := NewRaffle(winnerCount, getName, false)
	for _, winners := range [...][]scene.Winner{content.Winners, content.PreviousWinners} {
		for i := range winners {
			winners[i].IsTicket = true
		}
	}
	return content
}

// newShowScenes returns the slides of a raffle, and its winners with pictures and coloured tickets.
func newShowScenes(getName NameFunc) map[string]scene.Scene {
	prize := scene.Draw{
		Phase: scene.DrawPrize, Title: message.Verbatim("Summer raffle"), Heading: message.Verbatim("Luxury hamper"),
		Lines: NewLines("3 winners", "Eligible: Department is Sales"),
	}
	grandPrize := scene.Draw{
		Phase: scene.DrawPrize, Heading: message.Verbatim("Bicycle"), IsGrandPrize: true, PrizePicture: PrizePicture(),
	}
	grandWinner := NewRaffle(1, getName, false)
	grandWinner.IsGrandPrize = true
	grandWinner.PrizePicture = PrizePicture()
	portrait := NewRaffle(1, getName, false)
	portrait.Winners[0].Picture = Portraits()[0]
	portraits := NewRaffle(6, getName, false)
	for i := range 5 {
		portraits.Winners[i].Picture = Portraits()[i]
	}
	board := NewRaffle(20, getName, false)
	board.Phase = scene.DrawBoard
	board.PageCount = 2
	for i := range 17 {
		board.Winners[i].Prize = [...]string{"Bottle of wine", "Luxury hamper"}[i/10]
	}
	shuffle := NewRaffle(28, getName, false)
	shuffle.Heading = message.Message{}
	shuffle.IsOrder = true
	for i := range shuffle.Winners {
		shuffle.Winners[i].Prize = ""
	}
	return map[string]scene.Scene{
		"prize_slide":     newScene(prize, scene.EffectNone),
		"grand_prize":     newScene(grandPrize, scene.EffectNone),
		"grand_winner":    newScene(grandWinner, scene.EffectWin),
		"portrait":        newScene(portrait, scene.EffectWin),
		"portraits":       newScene(portraits, scene.EffectWin),
		"colored_ticket":  newScene(newColoredRaffle(1), scene.EffectWin),
		"colored_tickets": newScene(newColoredRaffle(12), scene.EffectWin),
		"colored_rolling": newRollingScene(newColoredRaffle(1), 0.3),
		"board":           newScene(board, scene.EffectNone),
		"shuffle":         newScene(shuffle, scene.EffectLanding),
	}
}

// newPublicValueScenes returns the scenes of a witnessed raffle before its first winner.
func newPublicValueScenes() map[string]scene.Scene {
	const summary = "400 entries · 3 × Mug, Bike"
	newValueScene := func(phase scene.DrawPhase, value scene.PublicValue, lines []scene.Line) scene.Scene {
		return newScene(scene.Draw{
			Phase: phase, Title: message.Verbatim("Summer raffle"),
			Fingerprint: fingerprint, PublicValue: value, Lines: lines,
		}, scene.EffectNone)
	}
	newLockedScene := func(value scene.PublicValue, acceptsText bool, errorLines ...scene.Line) scene.Scene {
		lines := NewLines(summary, "Photograph the fingerprint, then type each number as it comes.")
		s := newValueScene(scene.DrawLocked, value, append(lines, errorLines...))
		s.AcceptsText = acceptsText
		return s
	}
	newReadyScene := func(value scene.PublicValue) scene.Scene {
		return newValueScene(scene.DrawReady, value, NewLines("The winners are drawn and sealed.", summary))
	}
	newLongValue := func(typedCount int) scene.PublicValue {
		value := NewLotteryValue(typedCount, 20)
		value.Source = NewLongSource()
		return value
	}
	errorLine := scene.Line{Text: message.Verbatim("200 is not a number from 1 to 100."), Tone: scene.ToneNegative}
	return map[string]scene.Scene{
		"locked":              newLockedScene(NewDiceValue(0, 10), false),
		"locked_dice":         newLockedScene(NewDiceValue(7, 10), true),
		"locked_lottery":      newLockedScene(NewLotteryValue(4, 6), true, errorLine),
		"locked_long_lottery": newLockedScene(newLongValue(13), true, errorLine),
		"ready_dice":          newReadyScene(NewDiceValue(10, 10)),
		"ready_lottery":       newReadyScene(NewLotteryValue(6, 6)),
		"ready_long_lottery":  newReadyScene(newLongValue(20)),
	}
}

func newDrawScenes(getName NameFunc) map[string]scene.Scene {
	title := message.Verbatim("Summer raffle")
	prompt := newScene(scene.Draw{
		Title: message.Verbatim("Random sample"), Prompt: message.Verbatim("1 TO N. N?"),
		Lines: []scene.Line{{Text: message.Verbatim("Whole numbers only."), Tone: scene.ToneNegative}},
	}, scene.EffectNone)
	prompt.AcceptsText = true
	prompt.TypedText = "45"
	ready := scene.Draw{
		Phase: scene.DrawReady, Title: title,
		Lines: NewLines("400 entries", "10 × Wine, 3 × Hamper, Bicycle"),
	}
	note := message.Verbatim("Added prize, not witnessed")
	added := NewRaffle(1, getName, false)
	added.Winners[0].Note = note
	added.Winners[0].ReplacedName = getName(5)
	addedGroup := NewRaffle(12, getName, false)
	addedGroup.Winners[0].Note = note
	addedGroup.Winners[1].Note = note
	addedGroup.Winners[1].ReplacedName = getName(15)
	absent := NewRaffle(1, getName, false)
	absent.Winners[0].ReplacedName = getName(5)
	forty := NewRaffle(40, getName, false)
	forty.Winners[6].ReplacedName = "Zed"
	scenes := map[string]scene.Scene{
		"prompt":         prompt,
		"ready":          newScene(ready, scene.EffectNone),
		"added":          newScene(added, scene.EffectWin),
		"added_group":    newScene(addedGroup, scene.EffectWin),
		"rolling":        newRollingScene(NewRaffle(1, getName, true), 0.3),
		"absent":         newScene(absent, scene.EffectWin),
		"six_winners":    newScene(NewRaffle(6, getName, true), scene.EffectWin),
		"forty":          newScene(forty, scene.EffectNone),
		"thirty_rolling": newRollingScene(NewRaffle(30, getName, false), 0.3),
		"hundred":        newScene(NewRaffle(100, getName, true), scene.EffectWin),
		"teams":          NewTeamsScene(4, 7, getName),
		"team_page":      NewTeamsScene(6, 8, getName),
	}
	maps.Copy(scenes, newShowScenes(getName))
	maps.Copy(scenes, newPublicValueScenes())
	return scenes
}
