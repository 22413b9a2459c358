package session

import (
	"slices"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/tournament"
)

// undecidedPlayer occupies the seat of the winner of a heat that has not been played.
const undecidedPlayer tournament.Person = -1

func buildBracketScene(title string, bracket tournament.Bracket) scene.Scene {
	content := scene.Bracket{Title: title, Rounds: buildRounds(bracket)}
	effect := scene.EffectNone
	if champion, ok := bracket.Champion(); ok {
		content.Champion = bracket.Names[champion]
		text := message.New("showdown.champion").With("Name", message.Name(content.Champion))
		content.Lines = []scene.Line{{Text: text, Tone: scene.TonePositive}}
		effect = scene.EffectWin
	} else {
		names := message.List(message.Names(bracket.NamesOf(bracket.Up().Seats)))
		content.Lines = scene.NewLines(message.New("showdown.next_players").With("Names", names))
	}
	return scene.Scene{Content: content, Caption: content.Lines[0].Text, Effect: effect}
}

// buildRounds returns the rounds that are drawn, followed by the later ones as the known winners would fill them.
func buildRounds(bracket tournament.Bracket) (rounds []scene.Round) {
	for heats := bracket.Rounds[0]; len(heats) > 0; {
		nextHeats := listNextHeats(bracket, len(rounds), heats)
		rounds = append(rounds, buildRound(bracket, len(rounds), heats, nextHeats))
		heats = nextHeats
	}
	return rounds
}

func buildRound(bracket tournament.Bracket, roundIndex int, heats, nextHeats []tournament.Heat) scene.Round {
	round := scene.Round{Name: tournament.GetRoundName(roundIndex, len(heats))}
	nextHeatIndexes := mapHeatIndexes(nextHeats)
	undecidedCount := 0
	for i, source := range heats {
		heat := scene.Heat{
			Name:        round.Name,
			Players:     listSeatNames(bracket, source),
			WinnerIndex: -1,
			IsNext:      roundIndex == len(bracket.Rounds)-1 && i == bracket.Next(),
		}
		if len(heats) > 1 {
			heat.Name = message.New("showdown.heat_name").With("Number", i+1)
		}
		if source.Result != nil {
			heat.WinnerIndex = source.Result.Winner - 1
			if indexes := nextHeatIndexes[source.Winner()]; len(indexes) > 0 {
				heat.NextHeatIndex = indexes[0]
			} else if i > 0 {
				heat.NextHeatIndex = round.Heats[i-1].NextHeatIndex // The winner has withdrawn.
			}
		} else if len(nextHeats) > 0 {
			heat.NextHeatIndex = nextHeatIndexes[undecidedPlayer][undecidedCount]
			undecidedCount++
		}
		round.Heats = append(round.Heats, heat)
	}
	return round
}

// listSeatNames returns the names in the seats of heat. An undecided seat has the empty name.
func listSeatNames(bracket tournament.Bracket, heat tournament.Heat) []string {
	names := make([]string, len(heat.Seats))
	for i, player := range heat.Seats {
		if player != undecidedPlayer {
			names[i] = bracket.Names[player]
		}
	}
	return names
}

// listNextHeats returns the round after heats, the round at roundIndex. It is empty after the final.
func listNextHeats(bracket tournament.Bracket, roundIndex int, heats []tournament.Heat) (nextHeats []tournament.Heat) {
	if roundIndex+1 < len(bracket.Rounds) {
		return bracket.Rounds[roundIndex+1]
	}
	if len(heats) == 1 {
		return nil
	}
	var players []tournament.Person
	for _, heat := range heats {
		if heat.Result == nil {
			players = append(players, undecidedPlayer)
		} else if !slices.Contains(bracket.Gone, heat.Winner()) {
			players = append(players, heat.Winner())
		}
	}
	for _, size := range tournament.Sizes(len(players)) {
		nextHeats = append(nextHeats, tournament.Heat{Seats: players[:size]})
		players = players[size:]
	}
	return nextHeats
}

// mapHeatIndexes returns, for each player, the index in heats of each seat that they occupy.
func mapHeatIndexes(heats []tournament.Heat) map[tournament.Person][]int {
	indexes := map[tournament.Person][]int{}
	for i, heat := range heats {
		for _, player := range heat.Seats {
			indexes[player] = append(indexes[player], i)
		}
	}
	return indexes
}
