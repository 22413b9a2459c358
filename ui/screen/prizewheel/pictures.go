package prizewheel

import (
	"spinoff/game"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/wheel"
	"spinoff/ui/screen/lists"
)

// ReceivePictures implements screen.PictureReceiver.
func (s *wheelScreen) ReceivePictures(paths []string, slot *wheel.Slot) {
	if !s.isAtRest() {
		s.ShowNotice(message.New("pictures.wheel_spinning"))
		return
	}
	var entryID list.EntryID
	if slot != nil {
		entryID, _ = s.session.FindEntryID(*slot)
	}
	s.Lists.ImportPictures(paths, entryID, lists.PictureTargets{List: s.session.GetList().List, OnAssign: s.savePictures})
}

func (s *wheelScreen) savePictures(changes list.Pictures) {
	current := s.session.GetList()
	s.Jobs.RunJob(game.Job{
		Title:  message.New("pictures.saving"),
		Commit: func() error { return s.Env.Store.SaveEntryPictures(current.ID, changes) },
		OnSuccess: func() {
			s.ReceiveList(current)
			if len(changes) > 1 {
				return
			}
			for id := range changes {
				index, _ := current.FindEntryIndex(id)
				s.ShowNotice(message.New("pictures.assigned").With("Name", message.Name(current.Entries[index].Name)))
			}
		},
	})
}
