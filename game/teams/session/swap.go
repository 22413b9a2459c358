package session

import (
	"cmp"
	"fmt"
	"slices"

	"spinoff/game/list"
	"spinoff/game/store"
	"spinoff/game/teams"
)

// CanSwap reports whether g has two teams, and few enough people to be stored as a game of Kind.
func (g Grouping) CanSwap() bool {
	return g.ListID != 0 && len(g.TeamNames) > 1 && g.CountPeople() <= teams.MaxPersonCount
}

func (g Grouping) applySwap(swap Swap) (Grouping, error) {
	if swap.RoundIndex < 0 || swap.RoundIndex >= len(g.Rounds) {
		return Grouping{}, fmt.Errorf("swap: RoundIndex %d out of range [0, %d)", swap.RoundIndex, len(g.Rounds))
	}
	round := g.Rounds[swap.RoundIndex]
	firstTeamIndex, secondTeamIndex := round.FindTeam(swap.FirstID), round.FindTeam(swap.SecondID)
	if firstTeamIndex == secondTeamIndex || min(firstTeamIndex, secondTeamIndex) < 0 {
		return Grouping{}, fmt.Errorf("swap: IDs %d and %d are not in two teams", swap.FirstID, swap.SecondID)
	}
	g.Rounds = slices.Clone(g.Rounds)
	g.Rounds[swap.RoundIndex] = round.SwapMembers(swap.FirstID, swap.SecondID)
	g.quality = quality{}
	return g, nil
}

// ViolatesRules reports whether swap would take g further from one of the rules that its class has now.
func (g Grouping) ViolatesRules(database *store.Store, swap Swap) (bool, error) {
	swapped, swapErr := g.applySwap(swap)
	settings, settingsErr := LoadSettings(database, g.ListID)
	class, listErr := database.LoadList(g.ListID)
	if err := cmp.Or(swapErr, settingsErr, listErr); err != nil {
		return false, err
	}
	return slices.ContainsFunc(settings.Rules, func(rule teams.Rule) bool {
		isAffected := slices.ContainsFunc(rule.IDs, func(id list.EntryID) bool {
			id = class.ResolveMerges(id)
			return id == class.ResolveMerges(swap.FirstID) || id == class.ResolveMerges(swap.SecondID)
		})
		countViolations := func(g Grouping) int {
			return teams.CountViolations([]teams.Rule{rule}, class.List, g.Rounds[swap.RoundIndex])
		}
		return isAffected && countViolations(swapped) > countViolations(g)
	}), nil
}

// CommitSwap stores swap, updates the earlier partners, and calls writeMore in the same transaction.
// A drawn grouping becomes a new game of Kind, and its draw stays as its receipt describes it.
func (g Grouping) CommitSwap(database *store.Store, swap Swap, writeMore func(*store.Tx)) (Grouping, error) {
	history, err := LoadPartnerHistory(database, g.ListID, 0)
	if err != nil {
		return Grouping{}, err
	}
	if g.Origin == OriginDrawn {
		g.Origin = OriginSwapped
		g.log = g.newLog()
	}
	swapped, err := g.applySwap(swap)
	if err != nil {
		return Grouping{}, err
	}
	swapped.log.Events = append(slices.Clip(g.log.Events), swap)
	outcome := swapped.buildOutcome()
	err = database.RunTransaction(func(tx *store.Tx) {
		writeMore(tx)
		swapped.log = g.log.AppendEvent(tx, swap, outcome)
		swapped.Game = swapped.log.Game
		history.writeReplacing(tx, g.ID, swapped)
	})
	return swapped, err
}
