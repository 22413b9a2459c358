package session

import (
	"testing"

	"spinoff/game/gametest"
	"spinoff/game/list"
	"spinoff/game/picture/picturetest"
	"spinoff/game/scene"
	"spinoff/game/wheel"
)

// listPictureLevels returns the picturetest.GetLevel of each slot of the wheel in frame.
func listPictureLevels(frame scene.Scene) (levels []uint8) {
	face := getWheel(frame).Face
	for slot := range wheel.Slot(face.Len()) {
		levels = append(levels, picturetest.GetLevel(face.GetPicture(slot)))
	}
	return levels
}

// newPicturedList returns names, of which the first has the picture 10 and the third the picture 30.
func newPicturedList(names ...string) list.List {
	pictures := list.Pictures{1: picturetest.NewPicture(10), 3: picturetest.NewPicture(30)}
	return list.NewList(names...).ChangePictures(pictures)
}

func TestFaceWithoutPicturesIsNotPictured(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	_, isPictured := getWheel(openWithList(f, list.NewList("Ann", "Bo")).GetScene()).Face.Entries.(wheel.PicturedEntries)
	f.AssertEqual("isPictured", isPictured, false)
}

func TestPicturesFollowEntriesThroughSpinsAndRestart(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openWithList(f, newPicturedList("Ann", "Bo", "Cy"))
	f.AssertNoError(s.SetAlwaysRemove(true))
	spinToSlot(f, s, 0)
	f.AssertEqual("the result's pictures", listPictureLevels(s.GetScene()), []uint8{10, 0, 30})
	s = resumeSession(f.Restart())
	f.AssertEqual("the pictures after a restart", listPictureLevels(s.GetScene()), []uint8{10, 0, 30})
	id, _ := s.FindEntryID(0)
	f.AssertEqual("the ID in slot 0, whose entry is removed", id, list.EntryID(1))
	spinToSlot(f, s, 0)
	f.AssertEqual("the next spin's pictures", listPictureLevels(s.GetScene()), []uint8{0, 30})
	_, isFound := s.FindEntryID(2)
	f.AssertEqual("whether slot 2 is found", isFound, false)
}

func TestReplayShowsPicturesWhileListExists(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openWithList(f, newPicturedList("Zoe", "Bo", "Bo"))
	spinToSlot(f, s, 0)
	gameID := f.GetLatestGame(Kind).ID
	f.EditList(s.GetList().ID, func(l list.List) list.List { return l.MergeRepeats().SortEntries() })
	f.AssertEqual("the pictures after a merge", listPictureLevels(f.GetReplayEnd(Replay, gameID)), []uint8{10, 30, 30})
	f.AssertNoError(f.Store.DeleteList(s.GetList().ID))
	f.AssertEqual("the pictures after deletion", listPictureLevels(f.GetReplayEnd(Replay, gameID)), []uint8{0, 0, 0})
}

func TestPicturedFaceKeepsStock(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openWithList(f, gametest.Must(newPicturedList("Mug", "Pen", "Bike").UseWeightsAsStock()))
	spinToSlot(f, s, 0)
	count, hasStock := getWheel(s.GetScene()).Face.GetStockLeft(0)
	f.AssertEqual("whether the stock is used up", hasStock && count == 0, true)
	f.AssertEqual("the pictures", listPictureLevels(s.GetScene()), []uint8{10, 0, 30})
}

func TestSurvivorHasPicture(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openWithList(f, newPicturedList("Ann", "Bo", "Cy"))
	f.AssertNoError(s.SetElimination(true))
	spinToSlot(f, s, 0)
	f.AssertEqual("the pictures of the round", listPictureLevels(s.GetScene()), []uint8{10, 0, 30})
	spinToSlot(f, s, 0)
	f.SendInputs(&s.Playback, scene.InputContinue)
	f.AssertEqual("the survivor's picture", listPictureLevels(s.GetScene()), []uint8{30})
}
