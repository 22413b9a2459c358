package tournament

import (
	"cmp"
	"slices"

	"spinoff/game/message"
	"spinoff/game/showdown"
	"spinoff/game/wheel"
)

// Status is a player's state in a tournament. The values are in ascending order of rank.
type Status uint8

// The statuses.
const (
	StatusWithdrawn Status = iota
	StatusEliminated
	StatusActive
	StatusChampion
)

// Standing is one player's rank and results.
type Standing struct {
	// Place is the rank, from 1. Players with equal progress and an equal last score share it.
	Place  int
	Name   string
	Status Status
	// Score is from the player's last heat, and is valid only if Played. Bonus is the total of all heats.
	Played bool
	Score  wheel.Cents
	Bonus  showdown.Dollars
	// roundIndex is the last round in which the player had a seat, and heatCount is its number of heats.
	roundIndex, heatCount int
}

// DescribeProgress returns the player's status, or the name of the round in which they were eliminated.
func (s Standing) DescribeProgress() message.Message {
	switch s.Status {
	case StatusWithdrawn:
		return message.New("tournament.status_withdrawn")
	case StatusActive:
		return message.New("tournament.status_active")
	case StatusChampion:
		return message.New("tournament.status_champion")
	default:
		return GetRoundName(s.roundIndex, s.heatCount)
	}
}

// Standings returns every player's Standing in order of rank.
func (b Bracket) Standings() []Standing {
	standings := make([]Standing, len(b.Names))
	for person, name := range b.Names {
		standings[person] = Standing{Name: name, Status: StatusEliminated}
	}
	for roundIndex, heats := range b.Rounds {
		for _, heat := range heats {
			for seatIndex, person := range heat.Seats {
				standing := &standings[person]
				standing.roundIndex = roundIndex
				standing.heatCount = len(heats)
				if heat.Result != nil && len(heat.Seats) > 1 {
					standing.Played = true
					standing.Score = heat.Result.Scores[seatIndex]
					standing.Bonus += heat.Result.Bonuses[seatIndex]
				}
			}
		}
	}
	for _, person := range b.Alive() {
		standings[person].Status = StatusActive
	}
	if person, ok := b.Champion(); ok {
		standings[person].Status = StatusChampion
	}
	for _, person := range b.Gone {
		standings[person].Status = StatusWithdrawn
	}
	slices.SortStableFunc(standings, compareStandings)
	for i := range standings {
		standings[i].Place = i + 1
		if i > 0 && compareStandings(standings[i-1], standings[i]) == 0 {
			standings[i].Place = standings[i-1].Place
		}
	}
	return standings
}

// compareStandings orders by status, then round of elimination, then last score, best first. Active players tie.
func compareStandings(a, b Standing) int {
	switch {
	case a.Status != b.Status, a.Status == StatusActive:
		return cmp.Compare(b.Status, a.Status)
	case a.Status == StatusEliminated && a.roundIndex != b.roundIndex:
		return cmp.Compare(b.roundIndex, a.roundIndex)
	}
	return cmp.Compare(b.Score, a.Score)
}
