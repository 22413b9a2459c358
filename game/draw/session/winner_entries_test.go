package session

import (
	"strings"
	"testing"

	"spinoff/game/draw"
	"spinoff/game/gametest"
	"spinoff/game/list"
	"spinoff/game/scene"
	"spinoff/game/wheel"
)

type statusMap = map[list.EntryID]list.EntryStatus

func getWinnerID(s *Session, place int) list.EntryID {
	return s.state.draw.GetPool().GetEntryID(s.state.draw.GetWinnerIndex(place))
}

func newNamesakeList() list.List {
	l := list.NewList("Wei Zhang", "Wei Zhang", "Wei Zhang")
	l.IdentityKeys = []uint64{list.HashIdentity("17"), list.HashIdentity("23"), list.HashIdentity("42")}
	l.Attributes = []list.Attribute{{Name: "Department", Values: []string{"Payroll", "Legal", "Sales"}}}
	return l
}

func TestWinnerRenamedAfterLockIsDrawn(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	class := f.SaveList("Class", list.NewList("Ann", "Bob", "Cat", "Dan"))
	playInputs(f, submitRaffle(f, Plan{ListID: class.ID, IsWitnessed: true}, "3 x Mug"), scene.InputContinue)
	for index, name := range []string{"Annie", "Bobby", "Cathy", "Danny"} {
		f.EditList(class.ID, gametest.RenameEntry(list.EntryID(index+1), name))
	}
	s := restartSession(f)
	typeRolls(f, s)
	s.RevealAll()
	expected := statusMap{}
	for place := 1; place <= 3; place++ {
		expected[getWinnerID(s, place)] = list.StatusDrawn
	}
	f.AssertEqual("the statuses", f.LoadStatuses(class.ID), expected)
}

func TestAbsentWinnerIsAbsentAndNotDrawn(t *testing.T) {
	for oncePer, winnerStatus := range map[draw.OncePer]list.EntryStatus{
		draw.OncePerName:   list.StatusDrawn,
		draw.OncePerRow:    list.StatusDrawn,
		draw.OncePerTicket: list.StatusActive,
	} {
		f := gametest.NewFixture(t, wheel.SpeedInstant)
		class := saveGuestList(f, 5)
		s := submitRaffle(f, Plan{ListID: class.ID, OncePer: oncePer}, "Bike")
		playInputs(f, s, scene.InputContinue)
		expected := statusMap{getWinnerID(s, 1): list.StatusAbsent}
		f.AssertNoError(s.MarkAbsent(1))
		if winnerStatus != list.StatusActive {
			expected[getWinnerID(s, 1)] = winnerStatus
		}
		f.AssertEqual("the statuses with once per "+string(oncePer), f.LoadStatuses(class.ID), expected)
	}
}

func TestNamesakesWithIdentityKeysAreDifferentPeople(t *testing.T) {
	for planned, expectedRule := range map[draw.OncePer]draw.OncePer{
		"":               draw.OncePerPerson,
		draw.OncePerName: draw.OncePerName,
	} {
		f := gametest.NewFixture(t, wheel.SpeedInstant)
		staff := f.SaveList("Staff", newNamesakeList())
		s := submitRaffle(f, Plan{ListID: staff.ID, OncePer: planned}, "Bike")
		playInputs(f, s, scene.InputContinue)
		f.AssertEqual("the rule", loadVerifiedReceipt(f).Rules.OncePer, expectedRule)
		f.AssertEqual("the statuses", f.LoadStatuses(staff.ID), statusMap{getWinnerID(s, 1): list.StatusDrawn})
	}
}

func TestAttributesReachExportButNotReceipt(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	staff := f.SaveList("Staff", newNamesakeList())
	s := submitRaffle(f, Plan{ListID: staff.ID}, "Bike")
	playInputs(f, s, scene.InputContinue)
	department := staff.ListAttributeValues(getWinnerID(s, 1))[0]
	f.EditList(staff.ID, gametest.RenameEntry(getWinnerID(s, 1), "Zhang Wei"))
	s = restartSession(f)
	f.AssertText("the presenter's note", s.DescribeNamesakeWinners(), "Wei Zhang: "+department)
	exportWinners := func() string {
		var export strings.Builder
		f.AssertNoError(s.NewWinnersExporter()(t.Context(), &export))
		return export.String()
	}
	f.AssertEqual("the export", exportWinners(),
		"\uFEFFPlace,Prize,Winner,Instead of,Department\r\n1,Bike,Wei Zhang,,"+department+"\r\n")
	var receipt strings.Builder
	f.AssertNoError(loadVerifiedReceipt(f).WriteJSON(t.Context(), &receipt))
	isDisclosed := strings.Contains(receipt.String()+describeSession(s)+string(f.GetLatestGame(Kind).Report), department)
	f.AssertEqual("whether the receipt, the scene or the report has the attribute", isDisclosed, false)

	f.AssertNoError(f.Store.DeleteList(staff.ID))
	f.AssertEqual("the export without the list", exportWinners(),
		"\uFEFFPlace,Prize,Winner,Instead of\r\n1,Bike,Wei Zhang,\r\n")
}
