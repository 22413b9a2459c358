package store

import (
	"os"
	"testing"

	"spinoff/game/list"
	"spinoff/game/picture"
	"spinoff/game/picture/picturetest"
)

type levelsByID = map[list.EntryID]uint8

// newPicturedList returns a list of names with the pictures of levels.
func newPicturedList(levels levelsByID, names ...string) list.List {
	pictures := list.Pictures{}
	for id, level := range levels {
		pictures[id] = picturetest.NewPicture(level)
	}
	return list.NewList(names...).ChangePictures(pictures)
}

func assertStoredPictures(t *testing.T, s *Store, id ListID, expected levelsByID, expectedBlobCount int) {
	t.Helper()
	assertEqual(t, "the pictures", picturetest.GetLevels(requireValue(s.LoadEntryPictures(id))), expected)
	assertEqual(t, "the number of blobs", countRows(t, s, "pictures"), expectedBlobCount)
}

func TestPicturesFollowEditsAndAreDeletedWithEntry(t *testing.T) {
	s := openStore(t, t.TempDir())
	imported := newPicturedList(levelsByID{1: 10, 3: 30, 4: 10}, "Zoe", "Bo", "Bo", "Cy")
	l := requireValue(s.SaveList(newNamedList("Class", imported)))
	assertStoredPictures(t, s, l.ID, levelsByID{1: 10, 3: 30, 4: 10}, 2)
	l.List = l.MergeRepeats().SortEntries()
	l = requireValue(s.SaveList(l))
	assertStoredPictures(t, s, l.ID, levelsByID{1: 10, 2: 30, 4: 10}, 2)
	assertEqual(t, "whether a reload keeps the pointer", requireValue(s.ReloadList(l)).Pictures[2] == l.Pictures[2], true)
	l.List = l.RemoveEntry(0).RemoveEntry(0)
	l = requireValue(s.SaveList(l))
	assertStoredPictures(t, s, l.ID, levelsByID{1: 10}, 1)
	assertEqual(t, "the files with the deleted picture",
		findFilesContaining(t, s.GetDirectory(), string(picturetest.EncodePNG(30))), nil)
	assertNoError(t, s.DeleteList(l.ID))
	assertStoredPictures(t, s, l.ID, levelsByID{}, 0)
}

func TestUnloadablePictureChangesNothing(t *testing.T) {
	s := openStore(t, t.TempDir())
	l := requireValue(s.SaveList(newNamedList("Class", newPicturedList(levelsByID{1: 10}, "Ann", "Bo"))))
	unloadable := picture.New("0", func(picture.Variant) ([]byte, error) { return nil, os.ErrClosed })
	assertErrorContains(t, s.SaveEntryPictures(l.ID, list.Pictures{1: nil, 2: unloadable}), os.ErrClosed.Error())
	assertStoredPictures(t, s, l.ID, levelsByID{1: 10}, 1)
}

func TestImportComparesPictures(t *testing.T) {
	s := openStore(t, t.TempDir())
	l := requireValue(s.ImportList("Class", list.NewList("Ann", "Bo", "Cy")))
	applyImport := func(imported list.List, expectedKind ImportKind) {
		t.Helper()
		match := requireValue(s.MatchImport("Class", imported))
		assertEqual(t, "Kind", match.Kind, expectedKind)
		requireValue(s.SaveImport(match, "Class"))
	}
	pictured := newPicturedList(levelsByID{1: 10, 2: 20, 3: 30}, "Ann", "Bo", "Cy")
	applyImport(pictured, ImportChanged)
	assertNoError(t, s.SaveEntryPictures(l.ID, list.Pictures{1: picturetest.NewPicture(11)}))
	applyImport(pictured, ImportIdentical)
	assertStoredPictures(t, s, l.ID, levelsByID{1: 11, 2: 20, 3: 30}, 3)
	applyImport(newPicturedList(levelsByID{1: 40, 2: 31}, "Di", "Cy", "Ann"), ImportChanged)
	assertStoredPictures(t, s, l.ID, levelsByID{1: 11, 3: 31, 4: 40}, 3)
}

func TestPrizePicturesAreStoredByFoldedName(t *testing.T) {
	s := openStore(t, t.TempDir())
	type changes = map[string]*picture.Picture
	assertNoError(t, s.SavePrizePictures(changes{"Mug": picturetest.NewPicture(10), "Bike": picturetest.NewPicture(20)}))
	assertNoError(t, s.SavePrizePictures(changes{"MUG": picturetest.NewPicture(11), "BIKE": nil}))
	assertEqual(t, "the pictures", picturetest.GetLevels(requireValue(s.LoadPrizePictures())), map[string]uint8{"mug": 11})
	assertEqual(t, "the number of blobs", countRows(t, s, "pictures"), 1)
	assertNoError(t, s.DeleteEverything())
	assertEqual(t, "the number of blobs after DeleteEverything", countRows(t, s, "pictures"), 0)
}
