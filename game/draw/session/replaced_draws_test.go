package session

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"testing"

	"spinoff/game/draw"
	"spinoff/game/gametest"
	"spinoff/game/list"
	"spinoff/game/scene"
	"spinoff/game/wheel"
)

func saveBackup(t *testing.T, f *gametest.Fixture) (path string) {
	var file bytes.Buffer
	f.AssertNoError(f.Store.WriteBackup(t.Context(), &file))
	path = filepath.Join(t.TempDir(), "backup")
	f.AssertNoError(os.WriteFile(path, file.Bytes(), 0o600))
	return path
}

func restoreBackup(f *gametest.Fixture, path string) (recordedCount int, replacedPath string) {
	ctx := context.Background()
	backup := gametest.Must(f.Store.OpenBackup(ctx, path))
	recordedCount = gametest.Must(RecordReplacedDraws(ctx, f.Store, backup.Store))
	replacedPath = gametest.Must(f.Store.RestoreBackup(backup))
	f.AssertNoError(backup.Close())
	return recordedCount, replacedPath
}

func TestRedrawAfterRestoreListsReplacedDraws(t *testing.T) {
	for _, shouldDelete := range []bool{false, true} {
		f := gametest.NewFixture(t, wheel.SpeedInstant)
		plan := Plan{ListID: saveGuestList(f, 9).ID}
		path := saveBackup(t, f)
		for drawCount := range 3 {
			playInputs(f, submitRaffle(f, plan, "Bike"), scene.InputContinue)
			f.AssertEqual("the count of previous draws", loadVerifiedReceipt(f).Rules.PreviousDraws.Count, drawCount)
			if shouldDelete {
				f.AssertNoError(DeleteDraw(f.Store, f.GetLatestGame(Kind)))
			}
			recordedCount, _ := restoreBackup(f, path)
			f.AssertEqual("recordedCount", recordedCount, drawCount+1)
		}
	}
}

func TestRestoreRelatesReplacedDrawsByNamesAndNotByListID(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	path := saveBackup(t, f)
	playInputs(f, submitRaffle(f, Plan{ListID: saveGuestList(f, 9).ID}, "Bike"), scene.InputContinue)
	restoreBackup(f, path)
	plan := Plan{ListID: f.SaveList("Others", list.NewList("Yan", "Zoe")).ID}
	playInputs(f, submitRaffle(f, plan, "Bike"), scene.InputContinue)
	f.AssertEqual("the count of previous draws", loadVerifiedReceipt(f).Rules.PreviousDraws.Count, 0)
}

func TestUndoneRestoreCountsEachDrawOnce(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	path := saveBackup(t, f)
	playInputs(f, submitRaffle(f, Plan{Tickets: "1-99"}, "Bike"), scene.InputContinue)
	_, replacedPath := restoreBackup(f, path)
	recordedCount, _ := restoreBackup(f, replacedPath)
	f.AssertEqual("recordedCount", recordedCount, 0)
	playInputs(f, submitRaffle(f, Plan{Tickets: "1-99"}, "Bike"), scene.InputContinue)
	f.AssertEqual("the count of previous draws", loadVerifiedReceipt(f).Rules.PreviousDraws.Count, 1)
}

func TestLockedRaffleThatIsRolledAgainAfterRestoreNotesFirstRoll(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := submitRaffle(f, Plan{Tickets: "1-99", IsWitnessed: true}, "Bike")
	playInputs(f, s, scene.InputContinue)
	path := saveBackup(t, f)
	recordedCount, _ := restoreBackup(f, path)
	f.AssertEqual("recordedCount while the raffle is unchanged", recordedCount, 0)
	finishRaffle := func() {
		typeRolls(f, s)
		playInputs(f, s, scene.InputContinue)
	}
	s = openTestSession(f)
	finishRaffle()
	first := f.GetLatestGame(Kind)
	f.AssertEqual("IsFinished", first.IsFinished, true)

	restoreBackup(f, path)
	s = openTestSession(f)
	f.AssertEqual("IsCurrentDraw() before ResumeRaffle", s.IsCurrentDraw(first.ID), false)
	s.ResumeRaffle(first.ID)
	finishRaffle()
	f.AssertEqual("the later draws", loadVerifiedReceipt(f).LaterDraws.Latest,
		[]draw.Summary{gametest.Must(first.DecodeReport[draw.Summary]())})
}
