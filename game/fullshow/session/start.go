package session

import (
	"context"
	"maps"
	"slices"

	"spinoff/game"
	"spinoff/game/fullshow"
	"spinoff/game/item"
	"spinoff/game/item/itemset"
	"spinoff/game/message"
	"spinoff/game/onebid"
	showdownsession "spinoff/game/showdown/session"
	"spinoff/game/store"
)

// maxSeenItemCount limits the items that are remembered for one set.
const maxSeenItemCount = 500

// Request is what the host chooses.
type Request struct {
	Format fullshow.Format `json:"format"`
	Names  []string        `json:"names"`
	SetID  itemset.ID      `json:"item_set,omitzero"`
}

// GetLastRequest returns the default of the next Request.
func (s *Session) GetLastRequest() Request { return s.settings.GetValue().LastRequest }

// StartShow starts a show with set, the items of request.SetID. The people are called in random order.
// A current show stays in the history.
func (s *Session) StartShow(request Request, set item.Set) (err error) {
	if len(request.Names) == 0 || len(request.Names) > fullshow.MaxNameCount {
		return message.New("show.name_count").
			With("Maximum", fullshow.MaxNameCount).
			With("Size", len(request.Names)).
			ToError()
	}
	request.Names, err = game.NormalizeNames(request.Names, s.env.Localizer, showdownsession.GetDefaultPlayerName)
	if err != nil {
		return err
	}
	order := slices.Clone(request.Names)
	s.env.Random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	return s.beginShow(request, order, set)
}

// playAgain starts another show of the same format, in which those who have not been called come first.
func (s *Session) playAgain() error {
	setup := s.log.Setup
	calledCount := min(len(setup.Plan.Players), len(setup.Names))
	var set item.Set
	s.env.RunJob(game.Job{
		Title: message.New("show.loading_items"),
		Prepare: func(ctx context.Context) (err error) {
			set, err = itemset.LoadSet(ctx, s.env.Store, s.env.Localizer, setup.SetID)
			return err
		},
		OnSuccess: func() {
			request := Request{Format: setup.Plan.Format, Names: s.GetLastRequest().Names, SetID: setup.SetID}
			s.ReportError(s.beginShow(request, slices.Concat(setup.Names[calledCount:], setup.Names[:calledCount]), set))
		},
	})
	return nil
}

// listPlayers returns the first playerCount of names, and computers for any seats that are left.
func (s *Session) listPlayers(names []string, playerCount int) []fullshow.Player {
	players := make([]fullshow.Player, playerCount)
	for index := range players {
		if index < len(names) {
			players[index].Name = names[index]
		} else {
			name := message.New("show.computer_name").With("Number", index-len(names)+1)
			players[index] = fullshow.Player{Name: s.env.Localizer.FormatMessage(name), IsComputer: true}
		}
	}
	// The first to be called are seated at random, or computers would always have the advantage of bidding last.
	s.env.Random.Shuffle(
		min(playerCount, onebid.SeatCount),
		func(i, j int) { players[i], players[j] = players[j], players[i] },
	)
	return players
}

// beginShow stores a show that calls the people of request in order, and shows its first step.
func (s *Session) beginShow(request Request, order []string, set item.Set) error {
	updated := s.settings.GetValue()
	seenIDs := updated.SeenItemIDs[request.SetID]
	players := s.listPlayers(order, request.Format.CountPlayers())
	plan, err := fullshow.DrawPlan(request.Format, players, set, seenIDs, s.env.Random)
	if err != nil {
		return err
	}
	next, err := rebuildShow(store.Log[showSetup, showEvent]{
		Kind: Kind, StartTime: s.env.GetTime(), Setup: showSetup{Plan: plan, SetID: request.SetID, Names: order},
	})
	if err != nil {
		return err
	}
	next.Outcome = buildOutcome(next.getCurrent().State)
	seenIDs = slices.DeleteFunc(slices.Clone(seenIDs), func(id item.ID) bool { return slices.Contains(plan.ItemIDs, id) })
	seenIDs = append(seenIDs, plan.ItemIDs...)
	updated.LastRequest = request
	updated.SeenItemIDs = map[itemset.ID][]item.ID{}
	maps.Copy(updated.SeenItemIDs, s.settings.GetValue().SeenItemIDs)
	updated.SeenItemIDs[request.SetID] = seenIDs[max(len(seenIDs)-maxSeenItemCount, 0):]
	if err := s.settings.SaveValueWith(updated, func(tx *store.Tx) { next.Log = next.BeginGame(tx) }); err != nil {
		return err
	}
	s.log = next
	s.pictures = set.Pictures
	s.showdown = nil
	s.CancelAdvice()
	s.PlaySteps(s.newPromptStep())
	return nil
}
