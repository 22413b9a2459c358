package integration_test

import (
	"fmt"
	"slices"
	"testing"

	drawsession "spinoff/game/draw/session"
	"spinoff/game/gametest"
	"spinoff/game/list"
	wheelsession "spinoff/game/prizewheel/session"
	"spinoff/game/scene"
	"spinoff/game/store"
)

// The lists in release-1.db.
const (
	classListID store.ListID = 1
	clubListID  store.ListID = 2
)

func listDrawnNames(l store.List) (names []string) {
	for index, entry := range l.Entries {
		if l.IsDrawn(index) {
			names = append(names, entry.Name)
		}
	}
	slices.Sort(names)
	return names
}

// finishRaffle reveals the rest of the current raffle, and returns its winners, sorted.
func finishRaffle(t *testing.T, f *gametest.Fixture) (names []string) {
	s := gametest.Must(drawsession.OpenSession(t.Context(), f.Env))
	s.RevealAll()
	f.PlayAnimation(&s.Playback)
	for index := range s.CountVisibleWinners() {
		names = append(names, s.GetWinner(index+1).Name.String())
	}
	slices.Sort(names)
	return names
}

func TestRelease1GamesFollowEntriesRenamedAfterMigration(t *testing.T) {
	f := openRelease1(t)
	renameAll := func(l list.List) list.List {
		for _, entry := range l.Entries {
			l = gametest.RenameEntry(entry.ID, "New "+entry.Name)(l)
		}
		return l.ShuffleEntries(f.Random)
	}
	f.EditList(classListID, renameAll)
	f.AssertNoError(gametest.Must(wheelsession.OpenSession(t.Context(), f.Env, store.List{})).VoidSpin())
	f.AssertEqual("the drawn names", listDrawnNames(gametest.Must(f.Store.LoadList(classListID))), []string{"New Ann"})

	f.EditList(clubListID, func(l list.List) list.List { return renameAll(l.PutBackDrawn()) })
	var expected []string
	for _, name := range finishRaffle(t, f) {
		if name != "Guest 4" { // That winner was revealed before the put-back.
			expected = append(expected, "New "+name)
		}
	}
	f.AssertEqual("the later winner count", len(expected), 2)
	f.AssertEqual("the drawn names", listDrawnNames(gametest.Must(f.Store.LoadList(clubListID))), expected)
}

// buildVersion1Edit returns the SQL with which version 1 saved edited as the list id.
func buildVersion1Edit(id store.ListID, edited list.List) string {
	return fmt.Sprintf(`INSERT INTO entries VALUES ('edited %[1]d', x'%[2]x');
		UPDATE lists SET entries = 'edited %[1]d', size = %[3]d, marks = x'%[4]x' WHERE id = %[1]d`,
		id, list.PackEntries(edited.Entries), len(edited.Entries), list.PackStatuses(edited.Statuses))
}

func TestRelease1GamesMatchNamesInListEditedBeforeMigration(t *testing.T) {
	guests := gametest.NewGuestNames(8)
	slices.Reverse(guests)
	f := openFrozenDatabase(t, "release-1.db",
		buildVersion1Edit(classListID, list.NewList("Zoë", "Di", "Cy", "Bo", "Ann").AddStatus(list.StatusDrawn, 0, 4)),
		buildVersion1Edit(clubListID, list.NewList(guests...).AddStatus(list.StatusDrawn, slices.Index(guests, "Guest 4"))))
	f.AssertNoError(gametest.Must(wheelsession.OpenSession(t.Context(), f.Env, store.List{})).VoidSpin())
	f.AssertEqual("the drawn names", listDrawnNames(gametest.Must(f.Store.LoadList(classListID))), []string{"Ann"})
	winners := finishRaffle(t, f)
	f.AssertEqual("the drawn names", listDrawnNames(gametest.Must(f.Store.LoadList(clubListID))), winners)
}

// In release-2.db, Ann was put back, Bo won a spin and a raffle of two prizes has revealed one winner.
// All three were then renamed, and the list was shuffled.
func TestRelease2GamesResume(t *testing.T) {
	f := openFrozenDatabase(t, "release-2.db")
	loadDrawnNames := func() []string { return listDrawnNames(gametest.Must(f.Store.LoadList(1))) }
	f.AssertEqual("the drawn names", loadDrawnNames(), []string{"New Bo", "New Di"})
	s := gametest.Must(wheelsession.OpenSession(t.Context(), f.Env, store.List{}))
	f.AssertNoError(s.VoidSpin())
	f.AssertNoError(s.UndoPutBack())
	f.AssertEqual("the winners", finishRaffle(t, f), []string{"Cy", "Di"})
	f.AssertEqual("the drawn names", loadDrawnNames(), []string{"New Ann", "New Cy", "New Di"})
	playAndCheckReplay(f, f.GetLatestGame(drawsession.Kind))
	replayEnd := f.GetReplayEnd(wheelsession.Replay, f.GetLatestGame(wheelsession.Kind).ID)
	f.AssertText("the replayed spin", replayEnd.Caption, "YOUR SPIN: Bo")
	f.AssertEqual("the replayed title", replayEnd.Content.(scene.PrizeWheel).Title, "Quiz")
}
