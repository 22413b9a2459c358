package session

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"spinoff/game/gametest"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/game/teams"
	teamsession "spinoff/game/teams/session"
	"spinoff/game/wheel"
)

type teamsFixture struct {
	*gametest.Fixture
	session *Session
	class   store.List
}

func newTeamsFixture(t *testing.T, personCount int, settings teamsession.Settings) *teamsFixture {
	f := &teamsFixture{Fixture: gametest.NewFixture(t, wheel.SpeedInstant)}
	f.class = saveGuestList(f.Fixture, personCount)
	f.AssertNoError(teamsession.SaveSettings(f.Store, f.class.ID, func(saved *teamsession.Settings) { *saved = settings }))
	f.session = openTestSession(f.Fixture)
	return f
}

func (f *teamsFixture) submitTeams(maxSize, roundCount int) (err error) {
	plan := Plan{Purpose: PurposeTeams, Title: "Teams", ListID: f.class.ID, TeamCountOrSize: maxSize, IsBySize: true}
	f.session.SubmitTeams(plan, roundCount, func(result error) { err = result })
	return err
}

func (f *teamsFixture) getGrouping() teamsession.Grouping {
	grouping, _ := f.session.GetGrouping()
	return grouping
}

func (f *teamsFixture) listEarlierRounds() []teams.Round {
	return gametest.Must(teamsession.LoadPartnerHistory(f.Store, f.class.ID, 0)).ListRounds()
}

func (f *teamsFixture) assertSurvivesRestart() {
	before := f.session.GetScene().Content
	f.session = restartSession(f.Fixture)
	f.AssertEqual("the scene after a restart", f.session.GetScene().Content, before)
}

func newRuleSettings(kind teams.RuleKind, ids ...list.EntryID) teamsession.Settings {
	return teamsession.Settings{Rules: []teams.Rule{{Kind: kind, IDs: ids}}}
}

func TestNewPartnersAvoidPlainAndPlannedTeams(t *testing.T) {
	f := newTeamsFixture(t, 16, teamsession.Settings{SeeksNewPartners: true})
	f.AssertNoError(f.submitTeams(4, 1))
	f.AssertEqual("the first origin", f.getGrouping().Origin, teamsession.OriginDrawn)
	f.AssertEqual("the receipt's places", len(loadVerifiedReceipt(f.Fixture).Winners), 16)
	f.assertSurvivesRestart()
	f.AssertNoError(f.submitTeams(4, 1))
	f.AssertText("the quality", f.getGrouping().DescribeQuality(), "No pair meets again.")
	_, hasDraw := f.session.GetFinishedDraw()
	f.AssertEqual("whether there is a receipt", hasDraw, false)
	rounds := f.listEarlierRounds()
	f.AssertEqual("the earlier rounds", len(rounds), 2)
	for _, team := range rounds[1] {
		f.AssertEqual("the earlier partners in a team",
			teams.CountViolations(newRuleSettings(teams.KeepApart, team...).Rules, f.class.List, rounds[0]), 0)
	}
	f.AssertNoError(teamsession.ClearPartnerHistory(f.Store, f.class.ID))
	f.AssertNoError(f.submitTeams(4, 1))
	f.AssertEqual("the origin after forgetting", f.getGrouping().Origin, teamsession.OriginDrawn)
}

func TestRedoReplacesEarlierPartners(t *testing.T) {
	for roundCount, expectedOrigin := range map[int]teamsession.Origin{1: "drawn", 3: "planned"} {
		f := newTeamsFixture(t, 20, teamsession.Settings{SeeksNewPartners: true})
		f.AssertNoError(f.submitTeams(4, roundCount))
		discarded := f.getGrouping()
		f.session.RedoTeams(f.AssertNoError)
		f.AssertEqual("whether the game is new", f.getGrouping().ID > discarded.ID, true)
		f.AssertEqual("the origin", f.getGrouping().Origin, expectedOrigin)
		f.AssertEqual("the earlier rounds", f.listEarlierRounds(), f.getGrouping().Rounds)
	}
}

func TestRoundsArePagedSwappedRestoredAndReplayed(t *testing.T) {
	f := newTeamsFixture(t, 9, teamsession.Settings{})
	f.AssertNoError(f.submitTeams(3, 3))
	f.AssertEqual("NeedsTimer", f.session.NeedsTimer(), false)
	f.SendInputs(&f.session.Playback, scene.InputContinue, scene.InputContinue, scene.InputContinue, scene.InputBack)
	f.AssertText("the title", getContent(f.session).Title, "Round 2 of 3")
	before := f.getGrouping().Rounds
	f.session.SwapMembers(teamsession.Swap{RoundIndex: 1, FirstID: before[1][0][0], SecondID: before[1][2][1]})
	f.AssertEqual("the first member", getContent(f.session).Teams[0].Members[0], fmt.Sprint("Guest ", before[1][2][1]))
	f.AssertEqual("another round", f.getGrouping().Rounds[0], before[0])
	f.AssertEqual("the earlier rounds", f.listEarlierRounds(), f.getGrouping().Rounds)
	f.assertSurvivesRestart()
	stored := f.GetLatestGame(teamsession.Kind)
	f.AssertTranslatable("the summary", stored.GetSummaryMessage(),
		"Teams: 9 people in 3 teams, 3 rounds, changed by hand")
	f.AssertNoError(f.Store.DeleteList(f.class.ID))
	replay := gametest.Must(teamsession.Replay(context.Background(), f.Env, stored.ID))
	f.SendInputs(replay, scene.InputContinue)
	f.AssertEqual("the replay", replay.GetScene().Content, f.session.GetScene().Content)
	f.AssertNoError(f.session.StartSample())
	f.assertSurvivesRestart()
}

func TestSwapLeavesDrawAsItsReceiptDescribesIt(t *testing.T) {
	f := newTeamsFixture(t, 6, teamsession.Settings{})
	f.AssertNoError(f.submitTeams(3, 1))
	drawn := f.getGrouping()
	swap := teamsession.Swap{FirstID: drawn.Rounds[0][0][0], SecondID: drawn.Rounds[0][1][0]}
	f.AssertAtomic("UPDATE ON list_records", "", func() error {
		f.session.SwapMembers(swap)
		return f.JobErr
	})
	f.AssertEqual("the rounds after a failure", f.getGrouping().Rounds, drawn.Rounds)
	f.session.SwapMembers(swap)
	f.assertSurvivesRestart()
	f.AssertText("the note", f.getGrouping().DescribeReceipt(),
		"Changed by hand, so the draw's receipt no longer describes these teams.")
	f.AssertEqual("the earlier rounds", f.listEarlierRounds(), f.getGrouping().Rounds)
	f.AssertEqual("the receipt", listReceiptWinners(loadVerifiedReceipt(f.Fixture)),
		drawn.ListFullNames(slices.Concat(drawn.Rounds[0]...)))
}

func TestRulesFollowRenamesAndLapseWithAbsence(t *testing.T) {
	f := newTeamsFixture(t, 8, newRuleSettings(teams.KeepTogether, 2, 7))
	f.EditList(f.class.ID, gametest.RenameEntry(2, "Zed"))
	f.AssertNoError(f.submitTeams(2, 1))
	round := f.getGrouping().Rounds[0]
	f.AssertEqual("the pair", sortNames(getContent(f.session).Teams[round.FindTeam(2)].Members), []string{"Guest 7", "Zed"})
	for swap, expected := range map[teamsession.Swap]bool{
		{FirstID: 2, SecondID: 1}: true, {FirstID: 1, SecondID: 7}: true,
	} {
		f.AssertEqual("ViolatesRules", gametest.Must(f.getGrouping().ViolatesRules(f.Store, swap)), expected)
	}
	others := slices.Delete(slices.Clone(round), round.FindTeam(2), round.FindTeam(2)+1)
	harmless := teamsession.Swap{FirstID: others[0][0], SecondID: others[1][0]}
	f.AssertEqual("ViolatesRules", gametest.Must(f.getGrouping().ViolatesRules(f.Store, harmless)), false)
	f.EditList(f.class.ID, func(l list.List) list.List { return l.AddStatus(list.StatusAbsent, 6) })
	f.AssertNoError(f.submitTeams(2, 1))
	f.AssertEqual("the origin", f.getGrouping().Origin, teamsession.OriginDrawn)
}

func TestClashOrCancellationChangesNothing(t *testing.T) {
	f := newTeamsFixture(t, 8, newRuleSettings(teams.KeepApart, 1, 2, 3))
	f.AssertNoError(f.submitTeams(2, 1))
	before := describeSession(f.session)
	f.AssertNothingStored("a clash", func() { f.AssertEqual("the error", f.submitTeams(4, 1), teamsession.ErrRulesUnmet) })
	f.AssertEqual("the session", describeSession(f.session), before)
	f.AssertCancelChangesNothing(func() { _ = f.submitTeams(2, 2) }, func() string { return describeSession(f.session) })
}

func TestSettingsReachNoGameSceneOrFile(t *testing.T) {
	settings := newRuleSettings(teams.KeepApart, 1, 2)
	settings.BalancedColumns = []string{"Needs", "Removed column"}
	f := newTeamsFixture(t, 4, settings)
	f.EditList(f.class.ID, func(l list.List) list.List {
		l.Attributes = []list.Attribute{{Name: "Needs", Values: []string{"support", "support"}}}
		return l
	})
	f.AssertNoError(f.submitTeams(2, 1))
	var output strings.Builder
	f.AssertNoError(f.getGrouping().WriteCSV(&output))
	f.AssertNoError(f.getGrouping().WritePage(&output, message.English))
	log := gametest.Must(store.LoadCurrentGame[any, any](f.Store, teamsession.Kind))
	fmt.Fprint(&output, f.session.GetScene(), log.Setup, log.Summary, string(log.Report))
	for _, secret := range []string{"apart", "Needs", "support", "balance"} {
		f.AssertEqual("whether the output has "+secret, strings.Contains(output.String(), secret), false)
	}
}

func TestShortNamesAreShownAndFullNamesExported(t *testing.T) {
	for _, roundCount := range []int{1, 2} {
		f := newTeamsFixture(t, 1, teamsession.Settings{})
		f.class = f.SaveList("7<B>", list.NewList("Ann Lee", "=Bo Ray"))
		f.AssertNoError(f.submitTeams(2, roundCount))
		f.AssertNoError(f.Store.SaveShortNames(f.class.ID, true))
		f.AssertNoError(f.session.ReloadClass())
		f.assertSurvivesRestart()
		f.AssertEqual("the members", sortNames(getContent(f.session).Teams[0].Members), []string{"=Bo R.", "Ann L."})
		var page, table strings.Builder
		f.AssertNoError(f.getGrouping().WritePage(&page, message.English))
		f.AssertNoError(f.getGrouping().WriteCSV(&table))
		date := message.DateTime(f.getGrouping().StartTime).String()
		for text, expected := range map[string]bool{"Ann L.": true, "Lee": false, "7&lt;B&gt;": true, date: true} {
			f.AssertEqual("whether the page has "+text, strings.Contains(page.String(), text), expected)
		}
		for _, text := range []string{"Team,Name\r\n", "Team 1,Ann Lee\r\n", "Team 1,'=Bo Ray\r\n"} {
			f.AssertEqual("whether the CSV has "+text, strings.Contains(table.String(), text), true)
		}
	}
}
