package session

import (
	"cmp"
	"context"

	"spinoff/game"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/game/teams"
	teamsession "spinoff/game/teams/session"
)

// buildGrouping sets d.grouping from the winners of a split into teams that has run.
func (d *drawState) buildGrouping() {
	g := teamsession.Grouping{
		Game: d.Game, Class: d.Setup.Class, Origin: teamsession.OriginDrawn, Snapshot: d.list.List,
		Split: teams.Split{Number: d.TeamCountOrSize, IsBySize: d.IsBySize},
	}
	g.ListID = d.ListID
	g.Title = cmp.Or(g.Title, d.Title)
	var teamNames []string
	var round teams.Round
	place := 0
	for _, prize := range d.Setup.Lock.Rules.Prizes {
		team := make(teams.Team, prize.Quantity)
		for index := range team {
			place++
			if d.HasList() {
				team[index] = d.draw.GetPool().GetEntryID(d.draw.GetWinnerIndex(place))
			} else {
				team[index] = list.EntryID(place)
				g.Snapshot.Entries = append(g.Snapshot.Entries, list.Entry{ID: team[index], Name: d.draw.GetWinner(place).Name})
			}
		}
		teamNames = append(teamNames, prize.Name)
		round = append(round, team)
	}
	d.grouping = g.WithRounds(teamNames, []teams.Round{round})
}

// commitDrawnTeams is commitRun for a split into teams, which it adds to the list's earlier partners
// instead of discardedID.
func (d *drawState) commitDrawnTeams(database *store.Store, discardedID store.GameID) error {
	history, err := teamsession.LoadPartnerHistory(database, d.ListID, discardedID)
	if err != nil {
		return err
	}
	return database.RunTransaction(func(tx *store.Tx) {
		d.drawLog = d.AppendEvent(tx, drawEvent{RunOutcome: new(d.draw.GetOutcome())}, d.buildOutcome())
		d.grouping.Game = d.Game
		history.WriteWith(tx, d.grouping)
	})
}

// LoadGrouping returns the teams of the stored draw id, for which HasTeams is true.
func LoadGrouping(ctx context.Context, database *store.Store, id store.GameID) (teamsession.Grouping, error) {
	state, err := loadDraw(ctx, database, id)
	return state.grouping, err
}

// HasTeams reports whether stored, a draw, is a split into teams that has run.
func HasTeams(stored store.Game) bool {
	report, err := stored.DecodeReport[drawReport]()
	return err == nil && report.Purpose == PurposeTeams && len(report.Winners) > 0
}

// GetGrouping returns the teams on display, which are zero if there are none, and the index of their round.
func (s *Session) GetGrouping() (grouping teamsession.Grouping, roundIndex int) {
	grouping = s.state.grouping
	return grouping, max(0, min(s.settings.GetValue().RoundIndex, len(grouping.Rounds)-1))
}

// SubmitTeams is SubmitPlan for roundCount rounds of teams under the settings of plan's list.
// Teams that are only random are a draw, with a receipt.
func (s *Session) SubmitTeams(plan Plan, roundCount int, onResult func(error)) {
	s.submitTeams(plan, roundCount, 0, onResult)
}

// RedoTeams makes new teams like those on display, which then do not count as earlier partners.
func (s *Session) RedoTeams(onResult func(error)) {
	g := s.state.grouping
	plan := Plan{
		Purpose: PurposeTeams, Title: s.GetLastPlan(PurposeTeams).Title, ListID: g.ListID,
		TeamCountOrSize: g.Split.Number, IsBySize: g.Split.IsBySize,
	}
	s.submitTeams(plan, len(g.Rounds), g.ID, onResult)
}

func (s *Session) submitTeams(plan Plan, roundCount int, discardedID store.GameID, onResult func(error)) {
	planner := teamsession.NewPlanner(s.env, teamsession.Plan{
		ListID: plan.ListID, Split: teams.Split{Number: plan.TeamCountOrSize, IsBySize: plan.IsBySize},
		RoundCount: roundCount, DiscardedID: discardedID,
	})
	updatedSettings := s.settings.GetValue().withLastPlan(plan)
	updatedSettings.PendingPurpose = ""
	var isPlain bool
	var grouping teamsession.Grouping
	s.env.RunJob(game.Job{
		Title:       message.New("teams_session.planning"),
		GetProgress: planner.Progress.GetCounts,
		Prepare: func(ctx context.Context) (err error) {
			isPlain, err = planner.PlanGrouping(ctx)
			return cmp.Or(ctx.Err(), err)
		},
		Commit: func() error {
			if isPlain {
				return nil
			}
			return s.env.Store.RunTransaction(func(tx *store.Tx) {
				s.writeSettings(tx, updatedSettings)
				grouping = planner.WriteGrouping(tx)
			})
		},
		OnSuccess: func() {
			if isPlain {
				s.submitPlan(plan, discardedID, onResult)
				return
			}
			s.settings.SetSavedValue(updatedSettings)
			s.setGrouping(grouping)
			s.PlaySteps(game.GuardInput(s.newGroupingStep()))
			onResult(nil)
		},
		OnError: onResult,
	})
}

// CanSwapMembers reports whether SwapMembers can change the teams on display.
func (s *Session) CanSwapMembers() bool {
	return s.state.grouping.CanSwap() && (s.phase == phaseGrouped || s.state.Setup.HasEntryIDs)
}

// SwapMembers starts a job that applies swap to the teams on display, whether or not it violates a rule.
func (s *Session) SwapMembers(swap teamsession.Swap) {
	grouping := s.state.grouping
	updatedSettings := s.settings.GetValue()
	updatedSettings.PendingPurpose = ""
	isDrawn := s.phase != phaseGrouped
	s.env.RunJob(game.Job{
		Title: message.New("teams_session.swapping"),
		Commit: func() (err error) {
			grouping, err = grouping.CommitSwap(s.env.Store, swap, func(tx *store.Tx) {
				if isDrawn {
					s.writeSettings(tx, updatedSettings)
				}
			})
			return err
		},
		OnSuccess: func() {
			if isDrawn {
				s.settings.SetSavedValue(updatedSettings)
			}
			s.setGrouping(grouping)
			s.PlaySteps(game.SuppressEffects(s.newGroupingStep())...)
		},
	})
}

// ReloadClass applies a change of the list's name or choice of short names to the teams on display.
func (s *Session) ReloadClass() error {
	grouping := s.state.grouping
	if grouping.IsZero() {
		return nil
	}
	reloaded, err := grouping.ReloadClass(s.env.Store)
	s.state.grouping = reloaded
	if reloaded.HasShortNames != grouping.HasShortNames {
		s.PlaySteps(game.SuppressEffects(s.newGroupingStep())...)
	}
	return err
}

// setGrouping enters phaseGrouped with grouping, which is stored.
func (s *Session) setGrouping(grouping teamsession.Grouping) {
	s.phase = phaseGrouped
	s.state = drawState{Purpose: PurposeTeams, grouping: grouping}
}

func (s *Session) newGroupingStep() game.Step {
	grouping, roundIndex := s.GetGrouping()
	return grouping.NewStep(&s.Playback, roundIndex, func(roundIndex int) error {
		// Ignore the error: the teams are stored, and a failure only loses the round to show after a restart.
		_ = s.settings.ChangeValue(func(value *settings) { value.RoundIndex = roundIndex })
		s.PlaySteps(game.GuardInput(s.newGroupingStep()))
		return nil
	})
}
