package list

import (
	"testing"

	"spinoff/game/picture/picturetest"
)

type levelsByID = map[EntryID]uint8

func addPictures(l List, levels levelsByID) List {
	pictures := Pictures{}
	for id, level := range levels {
		pictures[id] = picturetest.NewPicture(level)
	}
	return l.ChangePictures(pictures)
}

func TestMergeKeepsPictureAndSeparatesDifferentOnes(t *testing.T) {
	original := addPictures(NewList("Ann", "Ann", "Ann", "Bo", "Bo", "Bo"), levelsByID{2: 20, 4: 40, 5: 50, 6: 40})
	merged := original.MergeRepeats()
	assertEqual(t, "the IDs", listIDs(merged), []EntryID{1, 4, 5})
	assertEqual(t, "the pictures", picturetest.GetLevels(merged.Pictures), levelsByID{1: 20, 4: 40, 5: 50})
	assertEqual(t, "the original's number of pictures", len(original.Pictures), 4)
}

func TestAppendedEntriesKeepPictures(t *testing.T) {
	appended := requireValue(addPictures(NewList("Ann"), levelsByID{1: 10}).
		AppendEntries(addPictures(NewList("Bo", "Cy"), levelsByID{2: 30})))
	assertEqual(t, "the pictures", picturetest.GetLevels(appended.Pictures), levelsByID{1: 10, 3: 30})
}

func TestUpdateKeepsPictureOfRenamedEntry(t *testing.T) {
	current := addPictures(addIdentities(NewList("Ann Lee", "Bo", "Di"), "1", "2", "4"), levelsByID{1: 10, 2: 20})
	update := PlanUpdate(current, addIdentities(NewList("Cy", "Di", "Ann Ray"), "3", "4", "1"))
	assertEqual(t, "the pictures", picturetest.GetLevels(update.List.Pictures), levelsByID{1: 10})
}

func TestRenameAndPictureAreUndoneTogether(t *testing.T) {
	editor := NewEditor(NewList("Ann"))
	assertEqual(t, "the error", editor.SetEntry(0, Entry{Name: "Anna", Weight: 1}), nil)
	editor.AmendPicture(0, picturetest.NewPicture(10))
	assertEqual(t, "the pictures", picturetest.GetLevels(editor.GetList().Pictures), levelsByID{1: 10})
	editor.UndoEdit()
	assertEqual(t, "the list after the undo", editor.GetList(), NewList("Ann"))
}
