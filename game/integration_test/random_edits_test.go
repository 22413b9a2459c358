package integration_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"spinoff/game/draw"
	drawsession "spinoff/game/draw/session"
	"spinoff/game/gametest"
	"spinoff/game/list"
	wheelsession "spinoff/game/prizewheel/session"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

// person is the model of an entry. The model follows no EntryID through an edit: it identifies a person by their
// weight, which is a distinct power of two, so that the weight of a merged entry is the set of its people.
type person uint32

// editModel predicts the statuses of a list while it is edited between the steps of spins and raffles.
type editModel struct {
	*gametest.Fixture
	t          *testing.T
	random     *rand.Rand
	listID     store.ListID
	lastPerson person
	statuses   map[person]list.EntryStatus

	wheel         *wheelsession.Session
	spinWinner    person
	isSpinRemoved bool
	putBacks      [][]person
	// spinPutBackDepth is len(putBacks) after the put-back that holds the win of the last spin, or 0.
	spinPutBackDepth int

	raffle *drawsession.Session
	// rafflePool holds the people of each entry in the raffle's pool, by its ID at the lock.
	rafflePool map[list.EntryID]person
}

const maxPersonCount = 28

func (m *editModel) loadList() store.List { return gametest.Must(m.Store.LoadList(m.listID)) }

func (m *editModel) pickName() string { return []string{"Sam", "sam", "Amy", "Bo"}[m.random.IntN(4)] }

func (m *editModel) newPeople(count int) list.List {
	added := list.NewList(make([]string, count)...)
	for index := range added.Entries {
		m.lastPerson = max(1, 2*m.lastPerson)
		added.Entries[index].Name = m.pickName()
		added.Entries[index].Weight = float64(m.lastPerson)
	}
	return added
}

// setStatusBit sets or clears bit for every person in the entry that now holds people.
func (m *editModel) setStatusBit(people person, bit list.EntryStatus, isSet bool) {
	for _, entry := range m.loadList().Entries {
		if person(entry.Weight)&people == 0 {
			continue
		}
		for member := person(1); member <= m.lastPerson; member *= 2 {
			if person(entry.Weight)&member != 0 {
				m.statuses[member] &^= bit
				if isSet {
					m.statuses[member] |= bit
				}
			}
		}
	}
}

func (m *editModel) editList() {
	m.EditList(m.listID, func(l list.List) list.List {
		index := m.random.IntN(len(l.Entries))
		switch operation := m.random.IntN(7); {
		case operation == 0:
			return l.SortEntries()
		case operation == 1:
			return l.MergeRepeats()
		case operation == 2 && m.lastPerson < 1<<maxPersonCount:
			return gametest.Must(l.AppendEntries(m.newPeople(1)))
		case operation == 3 && len(l.Entries) > 3:
			return l.RemoveEntry(index)
		case operation == 4:
			return gametest.RenameEntry(l.Entries[index].ID, m.pickName())(l)
		case operation == 5:
			editor := list.NewEditor(l)
			editor.SetAbsent(index, l.IsPresent(index))
			m.setStatusBit(person(l.Entries[index].Weight), list.StatusAbsent, l.IsPresent(index))
			return editor.GetList()
		}
		return l.ShuffleEntries(m.random)
	})
}

func (m *editModel) spinWheel() {
	if m.wheel.CountCandidates() == 0 {
		return
	}
	m.isSpinRemoved = m.random.IntN(3) > 0
	m.spinPutBackDepth = 0
	m.AssertNoError(m.wheel.SetAlwaysRemove(m.isSpinRemoved))
	m.SendInputs(&m.wheel.Playback, scene.InputContinue)
	m.PlayAnimation(&m.wheel.Playback)
	stopped := gametest.GetContent[scene.PrizeWheel](&m.wheel.Playback).Wheel
	m.spinWinner = person(stopped.Face.Weight(stopped.Position.Slot()))
	if m.isSpinRemoved {
		m.setStatusBit(m.spinWinner, list.StatusDrawn, true)
	}
}

func (m *editModel) toggleSpinWinner() {
	for input, isRemoved := range map[scene.Input]bool{scene.InputDelete: true, scene.InputStay: false} {
		if m.wheel.GetScene().HasInput(input) {
			m.SendInputs(&m.wheel.Playback, input)
			if isRemoved {
				m.setStatusBit(m.spinWinner, list.StatusDrawn, true)
			} else {
				m.removeSpinWin()
			}
			m.isSpinRemoved = isRemoved
			return
		}
	}
}

func (m *editModel) voidSpin() {
	if m.wheel.CanVoidSpin() {
		m.AssertNoError(m.wheel.VoidSpin())
		if m.isSpinRemoved {
			m.removeSpinWin()
		}
		m.isSpinRemoved = false
	}
}

// removeSpinWin takes the win of the last spin off the list, or off the put-back that holds it.
func (m *editModel) removeSpinWin() {
	if m.spinPutBackDepth == 0 {
		m.setStatusBit(m.spinWinner, list.StatusDrawn, false)
		return
	}
	drawn := &m.putBacks[m.spinPutBackDepth-1]
	*drawn = slices.DeleteFunc(*drawn, func(people person) bool { return people&m.spinWinner != 0 })
	m.spinPutBackDepth = 0
}

func (m *editModel) putBackWinners() {
	var drawn []person
	current := m.loadList()
	for index, entry := range current.Entries {
		if current.IsDrawn(index) {
			drawn = append(drawn, person(entry.Weight))
			m.setStatusBit(person(entry.Weight), list.StatusDrawn, false)
		}
	}
	m.AssertNoError(m.wheel.PutBackWinners())
	if drawn != nil {
		m.putBacks = append(m.putBacks, drawn)
		if m.isSpinRemoved && m.spinPutBackDepth == 0 {
			m.spinPutBackDepth = len(m.putBacks)
		}
	}
}

func (m *editModel) undoPutBack() {
	if m.wheel.CanUndoPutBack() {
		m.AssertNoError(m.wheel.UndoPutBack())
		for _, people := range gametest.GetLast(m.putBacks) {
			m.setStatusBit(people, list.StatusDrawn, true)
		}
		if m.spinPutBackDepth == len(m.putBacks) {
			m.spinPutBackDepth = 0
		}
		m.putBacks = m.putBacks[:len(m.putBacks)-1]
	}
}

// getRaffleWinner returns the people who hold place, or 0 if the reserves have run out.
func (m *editModel) getRaffleWinner(place int) person {
	s := gametest.Must(drawsession.OpenSession(m.t.Context(), m.Env))
	finished, _ := s.GetFinishedDraw()
	if index := finished.GetWinnerIndex(place); index != draw.NoWinnerIndex {
		return m.rafflePool[finished.GetPool().GetEntryID(index)]
	}
	return 0
}

// advanceRaffle locks a raffle of two prizes, reveals both winners, or marks one of them absent.
func (m *editModel) advanceRaffle() {
	candidates := m.loadList().SelectCandidates()
	place := 1 + m.random.IntN(2)
	switch {
	case m.raffle.IsUnfinished():
		m.TypeLine(&m.raffle.Playback, "4166235126")
		m.raffle.RevealAll()
		m.setStatusBit(m.getRaffleWinner(1)|m.getRaffleWinner(2), list.StatusDrawn, true)
	case m.rafflePool != nil && m.random.IntN(2) == 0 && m.getRaffleWinner(place) != 0:
		absentee := m.getRaffleWinner(place)
		m.AssertNoError(m.raffle.MarkAbsent(place))
		m.setStatusBit(absentee, list.StatusAbsent, true)
		m.setStatusBit(absentee, list.StatusDrawn, false)
		m.setStatusBit(m.getRaffleWinner(place), list.StatusDrawn, true)
	case candidates.Len() >= 2:
		m.rafflePool = map[list.EntryID]person{}
		for slot := range wheel.Slot(candidates.Len()) {
			m.rafflePool[candidates.GetEntryID(slot)] = person(candidates.Weight(slot))
		}
		m.raffle.SubmitPlan(drawsession.Plan{
			Purpose: drawsession.PurposeRaffle, Title: "Raffle", ListID: m.listID,
			Prizes: draw.NewUnnamedPrizes(2), OncePer: draw.OncePerRow, IsWitnessed: true,
		}, m.AssertNoError)
		m.SendInputs(&m.raffle.Playback, scene.InputContinue)
	}
	m.PlayAnimation(&m.raffle.Playback)
}

func (m *editModel) openSessions() {
	m.Restart()
	m.wheel = gametest.Must(wheelsession.OpenSession(m.t.Context(), m.Env, store.List{ID: m.listID}))
	m.raffle = gametest.Must(drawsession.OpenSession(m.t.Context(), m.Env))
}

func (m *editModel) assertStatuses(step int) {
	current := m.loadList()
	for index, entry := range current.Entries {
		lowestMember := person(entry.Weight) & -person(entry.Weight)
		subject := "the status of " + strconv.Itoa(int(lowestMember)) + " after step " + strconv.Itoa(step)
		m.AssertEqual(subject, current.Statuses[index], m.statuses[lowestMember])
	}
}

func TestStatusesFollowPeopleThroughRandomEdits(t *testing.T) {
	for seed := range uint64(20) {
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			t.Parallel()
			m := &editModel{
				Fixture:  gametest.OpenFixture(t, t.TempDir(), wheel.SpeedInstant, seed),
				t:        t,
				random:   rand.New(rand.NewPCG(seed, 11)),
				statuses: map[person]list.EntryStatus{},
			}
			defer m.Close()
			m.listID = m.SaveList("Class", m.newPeople(10)).ID
			m.openSessions()
			operations := slices.Concat(slices.Repeat([]func(){m.editList, m.editList, m.advanceRaffle}, 3), []func(){
				m.spinWheel, m.spinWheel, m.toggleSpinWinner, m.voidSpin, m.putBackWinners, m.undoPutBack, m.openSessions,
			})
			for step := range 100 {
				// The window reloads the list whenever it shows the wheel.
				m.wheel.SelectList(m.wheel.GetList())
				operations[m.random.IntN(len(operations))]()
				m.assertStatuses(step)
			}
		})
	}
}
