package store

import (
	"bytes"
	"io"
	"os"
	"testing"
	"time"

	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/picture/picturetest"
)

// The files in testdata stand for users' data. Never regenerate or edit them.

func TestVersion1DatabaseMigrates(t *testing.T) {
	directory, _ := writeDatabaseFile(t, requireValue(os.ReadFile("testdata/version-1.db")))
	s := reopenStore(t, openStore(t, directory))
	l := requireValue(s.LoadList(1))
	expectedLog := testLog{
		ID: 1, Kind: wheelKind, GroupKey: "list 1", EntriesHash: l.EntriesHash, StartTime: testStartTime,
		IsFinished: true, Summary: "Ann Bo", Report: []byte(`{"Landing":15}`),
		Setup: testSetup{[]string{"Ann", "Bo"}}, Events: []testEvent{{30}, {15}},
	}
	assertEqual(t, "QuarantineDirectory", s.QuarantineDirectory, "")
	assertEqual(t, "the name", l.Name, "Prizes")
	assertEqual(t, "the list", l.List, newPrizeList())
	assertEqual(t, "the game", requireValue(LoadCurrentGame[testSetup, testEvent](s, wheelKind)), expectedLog)
	settings := requireValue(LoadSettings(s, "window", testSettings{}))
	assertEqual(t, "the settings", settings.GetValue(), testSettings{"instant", 7})
	assertEqual(t, "the imported list's ID", requireValue(s.ImportList("Prizes", newPrizeList())).ID, l.ID)
	assertEqual(t, "the next game's ID", requireValue(playGame(s, Game{Kind: spinKind}, "Cy", 5)).ID, 2)

	l.List = l.RemoveEntry(2)
	l = requireValue(s.SaveList(l))
	assertEqual(t, "GetMaxID() after an edit", l.GetMaxID(), 3)
	assertEqual(t, "SharesIDsWith() after an edit", l.SharesIDsWith(expectedLog.Game), true)
}

func TestPastedVersion1ListMatchesSameText(t *testing.T) {
	database := requireValue(os.ReadFile("testdata/version-1.db"))
	directory, _ := writeDatabaseFile(t, alterDatabase(t, database, "UPDATE lists SET name = 'My list (12)'"))
	assertMatch(t, openStore(t, directory), "", newPrizeList().PutBackDrawn().ClearStatus(list.StatusAbsent, 1),
		ImportIdentical, 1)
}

func TestReadOnlyStoreReadsEveryVersionUnchanged(t *testing.T) {
	for _, frozenPath := range []string{"testdata/version-1.db", "testdata/version-2.db", "testdata/version-3.db"} {
		database := requireValue(os.ReadFile(frozenPath))
		directory, path := writeDatabaseFile(t, database)
		reader := requireValue(OpenReadOnly(directory))
		var reports []string
		assertNoError(t, reader.ForEachGame(Filter{}, func(game Game) error {
			reports = append(reports, string(game.Report))
			return nil
		}))
		assertNoError(t, reader.Close())
		assertEqual(t, "the reports of "+frozenPath, reports, []string{`{"Landing":15}`})
		assertEqual(t, "whether the file is unchanged", bytes.Equal(requireValue(os.ReadFile(path)), database), true)
	}
}

func TestVersion2DatabaseOpens(t *testing.T) {
	directory, _ := writeDatabaseFile(t, requireValue(os.ReadFile("testdata/version-2.db")))
	s := openStore(t, directory)
	l := requireValue(s.LoadList(1))
	expectedEntries := []list.Entry{
		{ID: 2, Name: "Ann", Weight: 1},
		{ID: 4, Name: "Bo", Weight: 1},
		{ID: 5, Name: "Cy", Weight: 2},
		{ID: 1, Name: "Wei Zhang", Weight: 1},
		{ID: 3, Name: "Wei Zhang", Weight: 1},
	}
	assertEqual(t, "the titles", l.Name+", "+l.AudienceTitle, "Staff 2027, Summer party")
	assertEqual(t, "Entries", l.Entries, expectedEntries)
	assertEqual(t, "Statuses", l.Statuses, []list.EntryStatus{3, 1, 0, 2, 0})
	assertEqual(t, "Ann's attributes", l.ListAttributeValues(2), []string{"Légal"})
	assertEqual(t, "an identity key", l.GetIdentityKey(3), list.HashIdentity("23"))
	assertEqual(t, "the index of a merged entry", l.FindEntryIndexes(6), []int{2})
	assertEqual(t, "GetMaxID()", l.GetMaxID(), 6)
	assertMatch(t, s, "staff", newStaffList(), ImportIdentical, l.ID)

	game := requireValue(LoadCurrentGame[testSetup, testEvent](s, wheelKind)).Game
	snapshot := requireValue(s.LoadSnapshot(List{}, game, list.PackStatuses(l.Statuses)))
	assertEqual(t, "the snapshot", snapshot, list.List{Entries: expectedEntries, Statuses: l.Statuses})
	expectedSummary := message.Labelled(message.Name("Ann"), message.Integer(1000))
	assertEqual(t, "whether the summary is a message", game.GetSummaryMessage().Equal(expectedSummary), true)
}

func TestOlderDatabasesMigrateToHoldPictures(t *testing.T) {
	for _, frozenPath := range []string{"testdata/version-1.db", "testdata/version-2.db"} {
		directory, _ := writeDatabaseFile(t, requireValue(os.ReadFile(frozenPath)))
		s := openStore(t, directory)
		assertEqual(t, "the version of "+frozenPath, requireValue(readSchemaVersion(s.db)), len(migrations))
		before := requireValue(s.LoadList(1))
		assertEqual(t, "Pictures", before.Pictures, nil)
		assertNoError(t, s.SaveEntryPictures(1, list.Pictures{2: picturetest.NewPicture(20)}))
		after := requireValue(reopenStore(t, s).LoadList(1))
		assertEqual(t, "the pictures", picturetest.GetLevels(after.Pictures), levelsByID{2: 20})
		after.Pictures = nil
		assertEqual(t, "the rest of the list", after, before)
	}
}

func TestVersion3DatabaseOpens(t *testing.T) {
	directory, _ := writeDatabaseFile(t, requireValue(os.ReadFile("testdata/version-3.db")))
	s := openStore(t, directory)
	assertEqual(t, "QuarantineDirectory", s.QuarantineDirectory, "")
	l := requireValue(s.LoadList(1))
	assertEqual(t, "the names", l.ListPresentNames(), []string{"Ann", "Bo", "Wei Zhang", "Wei Zhang"})
	assertEqual(t, "the entries' pictures", picturetest.GetLevels(l.Pictures), levelsByID{2: 20, 3: 30, 4: 20})
	assertEqual(t, "the hash", requireValue(l.Pictures[3].LoadEncoded()).ComputeHash(), l.Pictures[3].GetHash())
	prizeLevels := picturetest.GetLevels(requireValue(s.LoadPrizePictures()))
	assertEqual(t, "the prizes' pictures", prizeLevels, map[string]uint8{list.FoldName("Café Mug"): 40})
	stageLevels := picturetest.GetLevels(requireValue(s.LoadStagePictures()))
	assertEqual(t, "the Stage's pictures", stageLevels, map[PictureRole]uint8{PictureLogo: 50, PictureBackground: 60})
	assertEqual(t, "the sounds", requireValue(s.LoadSoundNames()), map[SoundRole]string{SoundWinner: "fanfare.wav"})
	assertEqual(t, "the sound's data", string(requireValue(io.ReadAll(s.OpenSound(SoundWinner)))), "RIFF")
}

func TestVersion4DatabaseOpens(t *testing.T) {
	directory, _ := writeDatabaseFile(t, requireValue(os.ReadFile("testdata/version-4.db")))
	s := openStore(t, directory)
	assertEqual(t, "the lock", s.GetLockState(1), LockClosed)
	assertNoError(t, s.UnlockLists(1, "1234"))
	assertEqual(t, "the record", requireValue(LoadListRecord[int](s, 1, "key")), 7)
	assertEqual(t, "those present", requireValue(s.LoadList(1)).GetDisplayList().ListPresentNames(), []string{"Ann L."})
	assertEqual(t, "the lapse", requireValue(s.LapseAttendance(time.Date(2027, 1, 9, 0, 0, 0, 0, time.UTC))), true)
	assertEqual(t, "those present later", requireValue(s.LoadList(1)).ListPresentNames(), []string{"Ann Lee", "Bo Diaz"})
}
