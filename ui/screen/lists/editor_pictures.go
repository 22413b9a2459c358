package lists

import (
	"fyne.io/fyne/v2"

	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/ui/widgets"
)

func (e *editor) getPictureTargets() PictureTargets {
	return PictureTargets{List: e.edits.GetList(), OnAssign: func(changes list.Pictures) {
		e.replaceEntries(e.edits.GetList().ChangePictures(changes))
	}}
}

func (e *editor) listPictureItems() []*fyne.MenuItem {
	items := []*fyne.MenuItem{widgets.NewMenuItem(message.New("pictures.from_directory"), func() {
		e.library.ChoosePictureDirectory(e.getPictureTargets())
	})}
	if l := e.edits.GetList(); l.Pictures != nil {
		l.Pictures = nil
		items = append(items, widgets.NewMenuItem(message.New("pictures.remove_all"), func() { e.replaceEntries(l) }))
	}
	return items
}

func (e *editor) handleDrop(position fyne.Position, paths []string) (isAccepted bool) {
	if !ContainsPictures(paths) {
		return false
	}
	var entryID list.EntryID
	if rowIndex, ok := e.rows.FindRowAt(position); ok {
		entryID = e.edits.GetList().Entries[e.search.matches[rowIndex]].ID
	}
	e.library.ImportPictures(paths, entryID, e.getPictureTargets())
	return true
}
