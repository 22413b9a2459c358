package session

import (
	"maps"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"spinoff/game/gametest"
	"spinoff/game/list"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

// addSurvivalChances adds to chances the probability that each entry survives round, times probability.
func addSurvivalChances(chances map[list.EntryID]float64, source store.List, round roundState, probability float64) {
	pool := newEntryPool(source, round)
	for slot := range wheel.Slot(pool.face.Len()) {
		spin := newSpinLog(pool, slot, spinLog{}.StartTime, 0)
		spin.ID = 1
		if survivor := spin.Setup.Survivor; survivor != nil {
			chances[survivor.EntryID] += probability * pool.face.Chance(slot)
		} else {
			addSurvivalChances(chances, source, round.addSpin(spin), probability*pool.face.Chance(slot))
		}
	}
}

func TestSurvivalChanceIsShareOfWeight(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		weight := rapid.SampledFrom([]float64{1, 2, 3, 10, 0.25, list.MinWeight, list.MaxWeight})
		weights := rapid.SliceOfN(weight, 1, 6).Draw(t, "weights")
		entries := list.NewList(gametest.NewGuestNames(len(weights))...)
		for index := range weights {
			entries.Entries[index].Weight = weights[index]
		}
		chances := map[list.EntryID]float64{}
		addSurvivalChances(chances, store.List{List: entries}, roundState{IsEnabled: true}, 1)
		for _, entry := range entries.Entries {
			if expected := entry.Weight / entries.SumWeights(); math.Abs(chances[entry.ID]-expected) > 1e-9 {
				t.Errorf("entry %d survives with the probability %v, expected %v", entry.ID, chances[entry.ID], expected)
			}
		}
	})
}

func TestEliminationStepsAreAtomicAndUndisclosed(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	s := openWithList(f, importList("Prize,Stock/Mug,2/Pen,2"))
	f.AssertNoError(s.SetElimination(true))
	spinWheel := func() error { return f.TryInput(&s.Playback, scene.InputContinue) }
	for _, action := range []func() error{spinWheel, s.VoidSpin} {
		before := describeSession(s)
		f.AssertAtomic("INSERT ON settings", "NEW.key = '"+roundsKey+"'", action)
		f.AssertAtomic("UPDATE ON lists", "", action)
		f.AssertEqual("the session after a failure", describeSession(s), before)
		f.AssertNoError(action())
		f.PlayAnimation(&s.Playback)
	}
	f.AssertNoError(spinWheel())
	f.AssertEqual("the row count during a spin", len(s.ListResultRows()), 1)
	f.AssertEqual("the stock left during a spin", s.GetStockSummary().LeftCount, 4)
	f.AssertEqual("the candidate count during a spin", s.CountCandidates(), 2)
	f.AssertErrorContains(s.SetElimination(false), "wait")
	f.AssertErrorContains(s.RestartRound(), "wait")
	f.AssertResultGuarded(&s.Playback)
	f.AssertResultGuarded(&s.Playback)
}

// wheelModel predicts the stock left and who is out, by name.
type wheelModel struct {
	totals, winCounts map[string]int
	putBacks          []map[string]int
	outNames          []string
	isRoundFinished   bool
	// undoSpin reverses the last spin, if it can be voided.
	undoSpin func()
}

func (m *wheelModel) listCandidates(isElimination bool) (names []string) {
	for name, total := range m.totals {
		isOut := isElimination && !m.isRoundFinished && slices.Contains(m.outNames, name)
		if m.winCounts[name] < total && !isOut {
			names = append(names, name)
		}
	}
	return names
}

func (m *wheelModel) recordSpin(isElimination bool, candidates []string, landing string) {
	winners := []string{landing}
	if isElimination {
		if m.isRoundFinished {
			m.outNames = nil
		}
		if len(candidates) > 1 {
			m.outNames = append(m.outNames, landing)
			winners = slices.DeleteFunc(candidates, func(name string) bool { return name == landing })
		}
		m.isRoundFinished = len(winners) == 1
	}
	// A put-back moves this map to putBacks.
	winCounts := m.winCounts
	if len(winners) == 1 {
		winCounts[winners[0]]++
	}
	m.undoSpin = func() {
		if len(winners) == 1 {
			winCounts[winners[0]]--
		}
		if isElimination {
			m.outNames = slices.DeleteFunc(m.outNames, func(name string) bool { return name == landing })
			m.isRoundFinished = false
		}
	}
}

func TestRandomPlayMatchesModel(t *testing.T) {
	t.Parallel()
	for seed := range uint64(8) {
		f := gametest.OpenFixture(t, t.TempDir(), wheel.SpeedBrisk, seed)
		s := openWithList(f, importList("Prize,Weight,Stock/A,,5/B,,3/C,4,2/D,1,1/E,2,"))
		f.AssertNoError(s.SetAlwaysRemove(true))
		m := &wheelModel{totals: map[string]int{"A": 5, "B": 3, "C": 2, "D": 1, "E": 1}, winCounts: map[string]int{}}
		for range 200 {
			s = m.playRandomStep(f, s)
			stored := gametest.Must(f.Store.LoadList(s.pool.ID))
			f.AssertEqual("the stored state", stored.PackState(), s.pool.PackState())
			for index, entry := range stored.Entries {
				expected := m.totals[entry.Name] - m.winCounts[entry.Name]
				f.AssertEqual("the stock of "+entry.Name, stored.CountLeft(index), expected)
			}
			f.AssertEqual("the rows", s.ListResultRows(), buildResultRows(s.results, stored.List))
			f.AssertEqual("the slot count", s.pool.selection.Len(), len(m.listCandidates(s.IsEliminationEnabled())))
		}
		f.Close()
	}
}

// playRandomStep applies one operation to s and to m. It returns s, or the session that replaces it after a restart.
func (m *wheelModel) playRandomStep(f *gametest.Fixture, s *Session) *Session {
	isElimination := s.IsEliminationEnabled()
	candidates := m.listCandidates(isElimination)
	switch operation := f.Random.IntN(12); {
	case operation == 0:
		f.AssertNoError(s.SetElimination(!isElimination))
	case operation == 1:
		s.SelectList(f.EditList(s.pool.ID, func(l list.List) list.List { return l.ShuffleEntries(f.Random) }))
	case operation == 2 && m.undoSpin != nil:
		f.AssertNoError(s.VoidSpin())
		m.undoSpin()
		m.undoSpin = nil
	case operation == 3 && s.pool.HasWins() && len(m.putBacks) < maxPutBackCount:
		f.AssertNoError(s.PutBackWinners())
		m.putBacks = append(m.putBacks, m.winCounts)
		m.winCounts = map[string]int{}
	case operation == 4 && len(m.putBacks) > 0:
		f.AssertNoError(s.UndoPutBack())
		restored := gametest.GetLast(m.putBacks)
		m.putBacks = m.putBacks[:len(m.putBacks)-1]
		m.winCounts = maps.Clone(m.winCounts)
		for name, winCount := range restored {
			m.winCounts[name] = min(m.winCounts[name]+winCount, m.totals[name])
		}
		m.undoSpin = nil // The model does not follow a win through an undo.
	case s.isRoundEndShown || isElimination && len(candidates) == 0 && s.IsRoundInProgress():
		s = resumeSession(f.Restart())
		f.SendInputs(&s.Playback, scene.InputContinue)
		m.outNames = nil
		m.isRoundFinished = false
	case len(candidates) > 0:
		f.SendInputs(&s.Playback, scene.InputContinue)
		if operation%2 == 0 {
			s = resumeSession(f.Restart())
		}
		f.PlayAnimation(&s.Playback)
		landing := s.ListResults()[0].WinnerName
		f.AssertEqual(landing+" is a candidate", slices.Contains(candidates, landing), true)
		m.recordSpin(isElimination, candidates, landing)
	}
	return s
}
