package session

import (
	"slices"
	"testing"

	"spinoff/game/draw"
	"spinoff/game/gametest"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

func TestRaffleSurvivesRestartBetweenPrizes(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	class := saveGuestList(f, 4)
	submitRaffle(f, Plan{ListID: class.ID}, "Bike\nMug\nPen")
	s := restartSession(f)
	f.AssertText("the pending plan", s.GetScene().Caption, "Ready: 4 entries")
	for place := 1; place <= 3; place++ {
		f.SendInputs(&s.Playback, slices.Repeat([]scene.Input{scene.InputContinue}, 10)...)
		f.AssertEqual("the visible count during a roll", s.CountVisibleWinners(), place-1)
		f.AssertText("the pending winner", s.GetWinner(place).Name, "")
		restored := restartSession(f)
		f.PlayAnimation(&s.Playback)
		f.AssertEqual("the session after a restart", describeSession(restored), describeSession(s))
		current := gametest.Must(f.Store.LoadList(class.ID))
		f.AssertEqual("the list's drawn count", current.CountStatus(list.StatusDrawn), place)
		s = restored
		if place < 3 {
			id := f.GetLatestGame(Kind).ID
			_, err := LoadReceipt(t.Context(), f.Store, id)
			f.AssertErrorContains(err, "still under way")
			f.AssertEqual("the replay's end", f.GetReplayEnd(Replay, id).Caption, s.GetScene().Caption)
		}
	}
	firstWinners := listReceiptWinners(loadVerifiedReceipt(f))
	f.AssertEqual("the receipt", firstWinners, listVisibleWinners(s))
	s = submitRaffle(f, Plan{ListID: class.ID}, "Hat")
	playInputs(f, s, scene.InputContinue)
	f.AssertEqual("all winners", sortNames(append(firstWinners, listVisibleWinners(s)...)), gametest.NewGuestNames(4))
}

func TestInvalidPlanChangesNothing(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	class := saveGuestList(f, 5)
	s := submitRaffle(f, Plan{Tickets: "1-9"}, "2 x Mug")
	playInputs(f, s, scene.InputContinue)
	before := describeSession(s)
	for expectedError, plan := range map[string]Plan{
		"cannot pick 6 from only 5": {Purpose: PurposeRaffle, ListID: class.ID, Prizes: draw.NewUnnamedPrizes(6)},
		"cannot make 6 teams":       {Purpose: PurposeTeams, ListID: class.ID, TeamCountOrSize: 6},
		"deleted":                   {Purpose: PurposeShuffle, ListID: class.ID + 1},
		"1,000,000":                 {Purpose: PurposeShuffle, Tickets: "1-1000000000000000"},
	} {
		f.AssertErrorContains(submitPlan(s, plan), expectedError)
	}
	f.AssertEqual("the session", describeSession(s), before)
	f.AssertEqual("the session after a restart", describeSession(restartSession(f)), before)
}

func TestLeavingDrawIsAtomic(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := submitRaffle(f, Plan{Tickets: "1-9"}, "2 x Mug")
	playInputs(f, s, scene.InputContinue)
	sessionBefore := describeSession(s)
	planBefore := s.GetLastPlan(PurposeRaffle)
	plan := Plan{Purpose: PurposeRaffle, Title: "Next", Tickets: "1-5", Prizes: draw.NewUnnamedPrizes(1)}
	for _, operation := range []string{"DELETE ON current", "INSERT ON settings"} {
		f.AssertAtomic(operation, "", s.StartSample)
		f.AssertAtomic(operation, "", func() error { return submitPlan(s, plan) })
		f.AssertEqual("the session", describeSession(s), sessionBefore)
		f.AssertEqual("the last plan", s.GetLastPlan(PurposeRaffle), planBefore)
	}
}

func TestTeamsExcludeAbsenteesButIncludePreviousWinners(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	guests := list.NewList(gametest.NewGuestNames(9)...)
	class := f.SaveList("Class", guests.AddStatus(list.StatusAbsent, 0, 1).AddStatus(list.StatusDrawn, 1, 2))
	s := openTestSession(f)
	plan := Plan{Purpose: PurposeTeams, Title: "Teams", ListID: class.ID, TeamCountOrSize: 3, IsBySize: true}
	f.AssertNoError(submitPlan(s, plan))
	var members []string
	var sizes []int
	for _, team := range getContent(s).Teams {
		members = append(members, team.Members...)
		sizes = append(sizes, len(team.Members))
	}
	stored := f.GetLatestGame(Kind)
	f.AssertEqual("the sizes", sizes, []int{3, 2, 2})
	f.AssertEqual("the receipt", listReceiptWinners(loadVerifiedReceipt(f)), members)
	f.AssertEqual("the members", sortNames(members), gametest.NewGuestNames(9)[2:])
	f.AssertEqual("the list", gametest.Must(f.Store.LoadList(class.ID)), class)
	f.AssertEqual("the replay", f.GetReplayEnd(Replay, stored.ID).Content, s.GetScene().Content)
	f.AssertTranslatable("the summary", stored.GetSummaryMessage(), "Teams: 7 people in 3 teams")
}

func TestDefaultTextIsTranslatedBeforeLock(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	f.Localizer = gametest.PseudoLocalizer
	s := openTestSession(f)
	f.TypeLine(&s.Playback, "9")
	f.TypeLine(&s.Playback, "1")
	f.AssertEqual("the sample's title", loadVerifiedReceipt(f).Rules.Title, f.Localizer.FormatMessage(sampleTitle))
	f.AssertNoError(submitPlan(s, Plan{Purpose: PurposeTeams, Title: "Teams", Tickets: "1-4", TeamCountOrSize: 2}))
	expectedTeams := gametest.Must(draw.NewTeamsByCount(4, 2, f.Localizer))
	f.Localizer = message.English
	f.AssertEqual("the teams", loadVerifiedReceipt(f).Rules.Prizes, expectedTeams)
	f.AssertEqual("the first team in English", getContent(restartSession(f)).Teams[0].Name.String(), expectedTeams[0].Name)
}

func TestGroupOfWinnersTakesOneReveal(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	s := submitRaffle(f, Plan{Tickets: "1-5000"}, "Bike\n30 x Mug\n100 x Pen\n250 x Pin")
	playInputs(f, s, scene.InputContinue)
	for _, expectedCount := range []int{30, 100} {
		playInputs(f, s, scene.InputDown)
		f.AssertEqual("the scene's winner count", len(getContent(s).Winners), expectedCount)
	}
	s.RevealAll()
	f.PlayAnimation(&s.Playback)
	f.AssertEqual("the visible count", s.CountVisibleWinners(), 381)
	f.AssertEqual("the hidden count", s.CountHiddenWinners(), 0)
	f.AssertEqual("the receipt's winner count", len(loadVerifiedReceipt(f).Winners), 381)
	f.AssertEqual("the remaining count", gametest.Must(draw.ParseTickets(s.FormatRemainingTickets())).Len(), 5000-381)
}

func TestEverySpellingOfWinnerIsMarkedDrawn(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	class := f.SaveList("Class", list.NewList("Zoë Strauß", "ZOE\u0308 STRAUSS"))
	playInputs(f, submitRaffle(f, Plan{ListID: class.ID}, "Bike"), scene.InputContinue)
	f.AssertEqual("the statuses", f.LoadStatuses(class.ID), statusMap{1: list.StatusDrawn, 2: list.StatusDrawn})
}

func TestPoolIsReloadedAtLock(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	class := f.SaveList("Class", list.NewList("Ann", "Bo"))
	s := submitRaffle(f, Plan{ListID: class.ID}, "Bike")
	class.List = class.AddStatus(list.StatusAbsent, 0, 1)
	gametest.Must(f.Store.SaveList(class))
	f.AssertErrorContains(f.TryInput(&s.Playback, scene.InputContinue), "nobody to draw")
	class.List = class.ClearStatus(list.StatusAbsent, 1)
	gametest.Must(f.Store.SaveList(class))
	playInputs(f, s, scene.InputContinue)
	f.AssertEqual("the winner", listVisibleWinners(s), []string{"Bo"})
}

func TestEditAfterLockChangesNoWinner(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	class := saveGuestList(f, 3)
	playInputs(f, submitRaffle(f, Plan{ListID: class.ID}, "3 x Mug"), scene.InputContinue)
	f.EditList(class.ID, func(l list.List) list.List {
		return gametest.Must(l.AppendEntries(list.NewList("Friend"))).SortEntries()
	})
	s := restartSession(f)
	playInputs(f, s, scene.InputContinue, scene.InputContinue)
	f.AssertEqual("the winners", sortNames(listReceiptWinners(loadVerifiedReceipt(f))), gametest.NewGuestNames(3))
	current := gametest.Must(f.Store.LoadList(class.ID))
	for _, name := range listVisibleWinners(s) {
		f.AssertEqual(name+" can win again", current.CanWin(slices.Index(current.ListPresentNames(), name)), false)
	}
}

func TestMillionPicksKeepSceneAndReportSmall(t *testing.T) {
	t.Parallel()
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	s := openTestSession(f)
	f.TypeLine(&s.Playback, "1,000,000,000")
	f.TypeLine(&s.Playback, "1,000,001")
	f.AssertText("the error for a size above the limit", s.GetScene().Caption, "The maximum is 1,000,000. SIZE?")
	f.TypeLine(&s.Playback, "1,000,000")
	f.PlayAnimation(&s.Playback)
	playInputs(f, s, scene.InputDown)
	f.AssertEqual("the visible count", s.CountVisibleWinners(), 1_000_000)
	f.AssertEqual("the scene's winner count", len(getContent(s).Winners), 100)
	f.AssertEqual("the report is below 20,000 bytes", len(f.GetLatestGame(Kind).Report) < 20_000, true)
}

func TestRaffleResultsIgnoreDoublePress(t *testing.T) {
	gametest.RunAtEverySpeed(t, func(f *gametest.Fixture) {
		s := submitRaffle(f, Plan{Tickets: "1-50", IsWitnessed: true}, "9 x Mug")
		playInputs(f, s, scene.InputContinue)
		typeRolls(f, s)
		f.AssertResultGuarded(&s.Playback) // sealed
		f.AssertResultGuarded(&s.Playback) // the prize's slide
		f.AssertResultGuarded(&s.Playback) // the first winner
		f.PlayAnimation(&s.Playback)
		f.AssertNoError(s.MarkAbsent(2))
		f.AssertResultGuarded(&s.Playback) // the reserve
		f.AssertInputAccepted(&restartSession(f).Playback)
	})
}

func TestSamplePromptsHaveNoGuardButResultsDo(t *testing.T) {
	gametest.RunAtEverySpeed(t, func(f *gametest.Fixture) {
		s := openTestSession(f)
		inputs := []scene.Input{scene.TypeRune('9'), scene.InputEnter, scene.TypeRune('2'), scene.InputEnter}
		if f.AnimationSpeed == wheel.SpeedOriginal {
			f.AssertNoError(s.SendInput(scene.InputEnter)) // dismisses the title
		}
		for _, input := range inputs {
			f.AssertNoError(s.SendInput(input))
		}
		f.AssertEqual("the sample size", getContent(s).TotalCount, 2)
		// The results are each of the two elements, and then the whole sample.
		for range 3 {
			f.AssertResultGuarded(&s.Playback)
		}
		f.AssertEqual("the draw count", len(f.ListGames(store.Filter{})), 2)
	})
}
