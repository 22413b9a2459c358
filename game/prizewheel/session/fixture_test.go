package session

import (
	"context"
	"fmt"

	"spinoff/game"
	"spinoff/game/gametest"
	"spinoff/game/list"
	"spinoff/game/scene"
	"spinoff/game/store"
)

// resumeSession opens a session on the list that was used last.
func resumeSession(env *game.Env) *Session {
	return gametest.Must(OpenSession(context.Background(), env, store.List{}))
}

// openWithList saves entries as the list "Class", and opens a session on it.
func openWithList(f *gametest.Fixture, entries list.List) *Session {
	return gametest.Must(OpenSession(context.Background(), f.Env, f.SaveList("Class", entries)))
}

// spinToSlot spins a wheel of equal weights to slot.
func spinToSlot(f *gametest.Fixture, s *Session, slot int) {
	f.StubRandomValue(slot, s.CountCandidates())
	f.SendInputs(&s.Playback, scene.InputContinue)
	f.PlayAnimation(&s.Playback)
}

func listCandidates(s *Session) (names []string) {
	current := s.GetList()
	for i, entry := range current.Entries {
		if current.CanWin(i) {
			names = append(names, entry.Name)
		}
	}
	return names
}

// describeSession returns everything that the window can read from s.
func describeSession(s *Session) string {
	return fmt.Sprint(s.GetStepNumber(), s.GetScene().Caption, s.GetList(), s.CountCandidates(), s.ListResults(),
		s.CanVoidSpin(), s.CanUndoPutBack())
}
