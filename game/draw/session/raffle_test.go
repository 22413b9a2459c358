package session

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"spinoff/game/draw"
	"spinoff/game/gametest"
	"spinoff/game/list"
	wheelsession "spinoff/game/prizewheel/session"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

// saveStaffList saves "Sales 1", "Stores 2" and so on, with the first word in the kept column Department.
func saveStaffList(f *gametest.Fixture, entryCount int) store.List {
	staff := gametest.Must(list.NewList(make([]string, entryCount)...).AddAttribute("Department"))
	for index := range staff.Entries {
		department := []string{"Sales", "Stores", "Finance", "Legal"}[index%4]
		staff.Entries[index].Name = fmt.Sprint(department, " ", index+1)
		staff.Attributes[0].Values[index] = department
	}
	return f.SaveList("Staff", staff)
}

func addPrize(s *Session, prize draw.Prize, isWitnessed bool) (addErr error) {
	s.AddPrize(prize, isWitnessed, func(err error) { addErr = err })
	return addErr
}

func TestCompanyPartyIsOneRaffleWithOneReceipt(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	staff := saveStaffList(f, 400)
	const prizes = "Mug\t5\nVoucher\t2\tDepartment=Sales\nHamper\t1\tDepartment!=Legal\nBike\t1"
	s := submitRaffle(f, Plan{ListID: staff.ID, IsWitnessed: true}, prizes)
	playInputs(f, s, scene.InputContinue)
	typeRolls(f, s)
	playInputs(f, s, scene.InputDown)
	f.SendInputs(&s.Playback, scene.InputContinue, scene.InputContinue)
	for _, name := range listRolledNames(f.PlayAnimation(&s.Playback)) {
		f.AssertEqual(name+" rolls for the voucher", strings.HasPrefix(name, "Sales"), true)
	}
	// Eligibility is locked, so it outlasts the column.
	withColumn := gametest.Must(f.Store.LoadList(staff.ID))
	f.EditList(staff.ID, func(l list.List) list.List { return l.RemoveAttribute(0) })
	s = restartSession(f)
	for _, place := range []int{6, 2} {
		f.AssertNoError(markAbsent(f, s, place))
		f.PlayAnimation(&s.Playback)
	}
	f.AssertNoError(addPrize(s, draw.Prize{Name: "Cake", Quantity: 1, Condition: s.ListConditions()[0]}, true))
	typeText(f, s, "111")
	announcement := describeSession(s)
	s = restartSession(f)
	f.AssertEqual("the announcement after a restart", describeSession(s), announcement)
	f.AssertText("the announced prize", getContent(s).Lines[0].Text, "Added prize: Cake (Department is Sales)")
	fingerprint := getContent(s).Fingerprint
	f.TypeLine(&s.Playback, "2223334")
	playInputs(f, s, scene.InputContinue)
	f.AssertEqual("the prize after the rolls", getContent(s).Winners[0].Prize, "Cake")
	s.RevealAll()
	f.PlayAnimation(&s.Playback)
	f.AssertNoError(addPrize(s, draw.Prize{Name: "Pen", Quantity: 1}, false))
	f.AssertEqual("IsUnfinished()", s.IsUnfinished(), true)
	playInputs(f, s, scene.InputContinue)
	f.AssertText("the note", getContent(s).Winners[0].Note, "Added prize, not witnessed")

	receipt := loadVerifiedReceipt(f)
	stored := f.GetLatestGame(Kind)
	f.AssertEqual("the draw count", len(f.ListGames(store.Filter{})), 1)
	f.AssertEqual("the winners", listReceiptWinners(receipt), listVisibleWinners(s))
	f.AssertEqual("the addition's fingerprint", receipt.Additions[0].Fingerprint.String(), fingerprint)
	f.AssertEqual("the addition's rolls", receipt.Additions[0].PublicValue, "1 1 1 2 2 2 3 3 3 4")
	playInputs(f, s, scene.InputContinue)
	f.AssertEqual("the replay's end", f.GetReplayEnd(Replay, stored.ID).Content, s.GetScene().Content)
	current := gametest.Must(f.Store.LoadList(staff.ID))
	f.AssertEqual("the drawn count", current.CountStatus(list.StatusDrawn), 11)
	f.AssertEqual("the absent count", current.CountStatus(list.StatusAbsent), 2)

	gametest.Must(f.Store.SaveList(withColumn))
	var table strings.Builder
	f.AssertNoError(WriteWinners(t.Context(), f.Store, stored.ID, &table))
	rows := strings.Split(table.String(), "\r\n")
	f.AssertEqual("the header", rows[0], "\uFEFFPlace,Prize,Winner,Instead of,Department")
	for index, prize := range []string{"Voucher", "Cake", "Voucher"} {
		winner := receipt.Winners[5+index]
		f.AssertEqual(
			"a row",
			rows[6+index],
			fmt.Sprintf("%d,%s,%s,%s,Sales", 6+index, prize, winner.Name, winner.ReplacedName),
		)
	}
}

func TestFailedChangeCanBeRepeated(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := submitRaffle(f, Plan{ListID: saveStaffList(f, 40).ID}, "Bike")
	playInputs(f, s, scene.InputContinue)
	expectedReserve := loadVerifiedReceipt(f).Reserves[0].Name
	f.AssertAtomic("INSERT ON events", "", func() error { return markAbsent(f, s, 1) })
	f.AssertAtomic("INSERT ON events", "", func() error { return addPrize(s, draw.Prize{Quantity: 30}, false) })
	gametest.Must(gametest.Must(s.NewReceiptBuilder()(t.Context())).VerifyDraw(t.Context()))
	f.AssertErrorContains(addPrize(s, draw.Prize{Quantity: 40}, false), "39 can still win")
	f.AssertNoError(markAbsent(f, s, 1))
	f.AssertEqual("the winner", listVisibleWinners(s), []string{expectedReserve})
}

func TestTicketsAndListShareOneDraw(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	buyers := f.SaveList("Online", list.NewList("Ann", "Bo"))
	s := submitRaffle(f, Plan{ListID: buyers.ID, Tickets: "1-3 pink"}, "5 x Mug")
	f.AssertText("the caption", s.GetScene().Caption, "Ready: 2 entries, and 3 numbered tickets")
	playInputs(f, s, scene.InputContinue, scene.InputDown)
	f.AssertEqual("the winners", sortNames(listVisibleWinners(restartSession(f))),
		[]string{"Ann", "Bo", "pink 1", "pink 2", "pink 3"})
	for place, name := range listReceiptWinners(loadVerifiedReceipt(f)) {
		f.AssertEqual(name+" is a ticket", restartSession(f).GetWinner(place+1).IsTicket, strings.HasPrefix(name, "pink"))
	}
	f.AssertEqual("the statuses", f.LoadStatuses(buyers.ID), statusMap{1: list.StatusDrawn, 2: list.StatusDrawn})
}

func TestWheelSpinDuringRaffleMakesNoDoubleWinner(t *testing.T) {
	for _, shouldRemove := range []bool{false, true} {
		f := gametest.NewFixture(t, wheel.SpeedInstant)
		class := saveGuestList(f, 4)
		s := submitRaffle(f, Plan{ListID: class.ID}, "3 x Mug")
		playInputs(f, s, scene.InputContinue)
		hiddenName := s.state.draw.GetWinner(2).Name
		candidates := slices.DeleteFunc(
			gametest.NewGuestNames(4),
			func(name string) bool { return name == listVisibleWinners(s)[0] },
		)

		spinner := gametest.Must(wheelsession.OpenSession(t.Context(), f.Env, class))
		f.AssertNoError(spinner.SetAlwaysRemove(shouldRemove))
		f.StubRandomValue(slices.Index(candidates, hiddenName), len(candidates))
		f.SendInputs(&spinner.Playback, scene.InputContinue)
		f.AssertEqual("the wheel's winner", spinner.ListResults()[0].WinnerName, hiddenName)

		playInputs(f, s, scene.InputContinue, scene.InputContinue)
		f.AssertEqual("all winners", sortNames(append(listVisibleWinners(s), hiddenName)), gametest.NewGuestNames(4))
		absence := loadVerifiedReceipt(f).Absences[0]
		f.AssertEqual("the receipt", []string{absence.Name, string(absence.Reason)}, []string{hiddenName, "won"})
		f.AssertEqual("the absent count", gametest.Must(f.Store.LoadList(class.ID)).CountStatus(list.StatusAbsent), 0)
	}
}

func TestResumedRaffleNotesLaterDrawsAndSkipsTheirWinners(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	class := saveGuestList(f, 4)
	s := submitRaffle(f, Plan{ListID: class.ID}, "2 x Mug")
	playInputs(f, s, scene.InputContinue)
	first := f.GetLatestGame(Kind)
	before := describeSession(s)
	s = submitRaffle(f, Plan{ListID: class.ID}, "2 x Pen")
	playInputs(f, s, scene.InputContinue, scene.InputContinue)
	second := f.GetLatestGame(Kind)
	otherWinners := listVisibleWinners(s)
	f.AssertEqual("CanResume", []bool{CanResume(first), CanResume(second)}, []bool{true, false})
	s.ResumeRaffle(second.ID)
	f.AssertErrorContains(f.JobErr, "only an unfinished raffle")

	s.ResumeRaffle(first.ID)
	f.AssertEqual("the resumed session", describeSession(s), before)
	s = restartSession(f)
	f.AssertEqual("the session after a restart", describeSession(s), before)
	playInputs(f, s, scene.InputContinue)
	f.AssertEqual("all winners", sortNames(append(otherWinners, listVisibleWinners(s)...)), gametest.NewGuestNames(4))
	verified := gametest.Must(gametest.Must(LoadReceipt(t.Context(), f.Store, first.ID)).VerifyDraw(t.Context()))
	f.AssertEqual(
		"the later draws",
		verified.LaterDraws.Latest,
		[]draw.Summary{gametest.Must(second.DecodeReport[draw.Summary]())},
	)
}
