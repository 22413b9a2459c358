package classroom

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"spinoff/game/list"
)

func newClass(pupilCount int) list.List {
	names := make([]string, pupilCount)
	for index := range names {
		names[index] = fmt.Sprint("Pupil ", index+1)
	}
	return list.NewList(names...)
}

// rotationModel checks each call against the calls and the attendance before it.
type rotationModel struct {
	class    list.List
	rotation Rotation
	lastID   list.EntryID
	// callCounts[observer][id] counts the calls of id since observer was last called, was absent, or joined.
	callCounts map[list.EntryID]map[list.EntryID]int
}

func (m *rotationModel) callPupil(t *rapid.T) {
	turn := m.rotation.PlanTurn(m.class)
	presentCount := len(m.class.ListPresentNames())
	if presentCount == 0 {
		if len(turn.CandidateIndexes) > 0 {
			t.Fatalf("the candidates are %v, although nobody is present", turn.CandidateIndexes)
		}
		return
	}
	index := rapid.SampledFrom(turn.CandidateIndexes).Draw(t, "index")
	id := m.class.Entries[index].ID
	if !m.class.IsPresent(index) || id == m.lastID && presentCount > 1 {
		t.Fatalf("pupil %d is a candidate after pupil %d, with the statuses %v", id, m.lastID, m.class.Statuses)
	}
	if turn.RoundIndex == m.rotation.RoundIndex && slices.Contains(m.rotation.CalledIDs, id) {
		t.Fatalf("pupil %d is called twice in round %d", id, turn.RoundIndex)
	}
	for observerIndex, observer := range m.class.Entries {
		if !m.class.IsPresent(observerIndex) || observer.ID == id || m.callCounts[observer.ID] == nil {
			m.callCounts[observer.ID] = map[list.EntryID]int{}
		}
		if m.class.IsPresent(observerIndex) && observer.ID != id {
			m.callCounts[observer.ID][id]++
		}
		// Two calls can fall at the end of one round and the start of the next, but three cannot.
		if m.callCounts[observer.ID][id] > 2 {
			t.Fatalf("pupil %d is called three times while pupil %d waits", id, observer.ID)
		}
	}
	m.rotation = m.rotation.AddCall(turn, id)
	m.lastID = id
}

func TestRotationIsFairThroughAbsencesAndRosterChanges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := &rotationModel{class: newClass(4), callCounts: map[list.EntryID]map[list.EntryID]int{}}
		drawIndex := func(t *rapid.T) int { return rapid.IntRange(0, len(m.class.Entries)-1).Draw(t, "index") }
		t.Repeat(map[string]func(*rapid.T){
			"call": m.callPupil, "call again": m.callPupil, "call once more": m.callPupil,
			"absent":  func(t *rapid.T) { m.class = m.class.AddStatus(list.StatusAbsent, drawIndex(t)) },
			"present": func(t *rapid.T) { m.class = m.class.ClearStatus(list.StatusAbsent, drawIndex(t)) },
			"win":     func(t *rapid.T) { m.class = m.class.AddStatus(list.StatusDrawn, drawIndex(t)) },
			"sort":    func(*rapid.T) { m.class = m.class.SortEntries() },
			"join":    func(*rapid.T) { m.class, _ = m.class.AppendEntries(list.NewList("Newcomer")) },
			"leave": func(t *rapid.T) {
				if len(m.class.Entries) > 1 {
					m.class = m.class.RemoveEntry(drawIndex(t))
				}
			},
		})
	})
}

// callFirstCandidates makes callCount calls, and returns the IDs that they call.
func callFirstCandidates(rotation *Rotation, class list.List, callCount int) (ids []list.EntryID) {
	for range callCount {
		turn := rotation.PlanTurn(class)
		ids = append(ids, class.Entries[turn.CandidateIndexes[0]].ID)
		*rotation = rotation.AddCall(turn, ids[len(ids)-1])
	}
	return ids
}

func TestReturningAbsenteeDoesNotCatchUp(t *testing.T) {
	class := newClass(3)
	var rotation Rotation
	callFirstCandidates(&rotation, class.AddStatus(list.StatusAbsent, 0), 9)
	if actual := fmt.Sprint(callFirstCandidates(&rotation, class, 8)); actual != "[1 3 1 2 3 1 2 3]" {
		t.Errorf("the calls after the return are %s", actual)
	}
}

func TestRemoveCallRestoresTheCandidates(t *testing.T) {
	class := newClass(3)
	for callCount := range 7 {
		var rotation Rotation
		callFirstCandidates(&rotation, class, callCount)
		expected, previousID := fmt.Sprint(rotation.PlanTurn(class)), rotation.LastID
		callFirstCandidates(&rotation, class, 1)
		if actual := fmt.Sprint(rotation.RemoveCall(previousID).PlanTurn(class)); actual != expected {
			t.Errorf("after %d calls, the turn is %s, expected %s", callCount, actual, expected)
		}
	}
}
