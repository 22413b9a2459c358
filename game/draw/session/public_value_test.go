package session

import (
	"testing"

	"spinoff/game/draw"
	"spinoff/game/gametest"
	"spinoff/game/scene"
	"spinoff/game/wheel"
)

func getLastLine(s *Session) string {
	lines := getContent(s).Lines
	return lines[len(lines)-1].Text.String()
}

func TestEachRollIsStoredAndShownAsItIsTyped(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	s := submitRaffle(f, Plan{Tickets: "0001-5000, except 120-180", IsWitnessed: true}, "Bike\nMug")
	playInputs(f, s, scene.InputContinue)
	locked := getContent(s)
	f.AssertEqual("the phase", locked.Phase, scene.DrawLocked)
	f.AssertText("the source", locked.PublicValue.Source, "10 rolls of one die, in the order rolled")
	f.AssertText("the summary", locked.Lines[0].Text, "4,939 tickets · Bike, Mug")
	f.AssertErrorContains(s.MarkAbsent(1), "revealed winner")

	typeText(f, s, " 4,1５")
	f.AssertEqual("the rolls", getContent(s).PublicValue.Numbers, []int{4, 1, 5})
	f.AssertAtomic("INSERT ON events", "", func() error { return s.SendInput(scene.TypeRune('2')) })
	f.AssertAtomic("INSERT ON events", "", func() error { return s.SendInput(scene.InputDelete) })
	for _, testCase := range []struct {
		input        scene.Input
		expectedLine string
	}{
		{scene.TypeRune('7'), "7 is not a number from 1 to 6."},
		{scene.TypeRune('\u200b'), `The public value is numbers only, and cannot contain "\u200b".`},
		{scene.InputEnter, "The public value needs 10 numbers, and has 3."},
	} {
		f.SendInputs(&s.Playback, testCase.input)
		f.AssertEqual("the last line", getLastLine(s), testCase.expectedLine)
	}
	s = restartSession(f)
	f.AssertEqual("the rolls after a restart", getContent(s).PublicValue.Numbers, []int{4, 1, 5})
	f.SendInputs(&s.Playback, scene.InputDelete)
	typeText(f, s, "662351261")
	f.AssertEqual("the line after an eleventh roll", getLastLine(s), "The public value needs 10 numbers, and has 11.")
	f.SendInputs(&s.Playback, scene.InputEnter)

	s = restartSession(f)
	stored := f.GetLatestGame(Kind)
	f.AssertText("the caption", s.GetScene().Caption, "Drawn and sealed: "+testRolls)
	f.AssertEqual(
		"the value before the first winner",
		getContent(s).PublicValue.Numbers,
		[]int{4, 1, 6, 6, 2, 3, 5, 1, 2, 6},
	)
	f.AssertEqual("the summary", stored.Summary, "Fête: (0 of 2 revealed)")
	f.AssertEqual("the replay", f.GetReplayEnd(Replay, stored.ID).Content, s.GetScene().Content)
	playInputs(f, s, scene.InputContinue, scene.InputContinue)
	receipt := loadVerifiedReceipt(f)
	f.AssertEqual("the receipt's fingerprint", receipt.Fingerprint.String(), locked.Fingerprint)
	f.AssertEqual("the receipt's public value", receipt.PublicValue, testRolls)
	f.AssertEqual("the receipt's correction count", receipt.CorrectionCount, 1)
	f.AssertEqual("the receipt's winners", listReceiptWinners(receipt), listVisibleWinners(s))
}

func TestLotteryNumbersAreSorted(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	source := gametest.Must(draw.ParseSource("lottery:6/49:Lotto of 5 January 2027"))
	s := submitRaffle(f, Plan{Tickets: "1-50", IsWitnessed: true, Source: source}, "Bike")
	playInputs(f, s, scene.InputContinue)
	f.TypeLine(&s.Playback, "44")
	f.TypeLine(&s.Playback, "03, 17 8 29 44")
	f.AssertEqual("the numbers as typed", getContent(s).PublicValue.Numbers, []int{44, 3, 17, 8, 29, 44})
	f.AssertEqual("the last line", getLastLine(s), "44 is given twice, but a lottery draws each number once.")
	f.SendInputs(&s.Playback, scene.InputDelete)
	f.TypeLine(&s.Playback, "1")
	f.AssertEqual("the numbers", getContent(s).PublicValue.Numbers, []int{3, 8, 17, 29, 41, 44})
	playInputs(f, s, scene.InputContinue)
	f.AssertEqual("the receipt's public value", loadVerifiedReceipt(f).PublicValue, "3 8 17 29 41 44")

	plan := s.GetLastPlan(PurposeRaffle)
	plan.Source = gametest.Must(draw.ParseSource("lottery:6/49:Lotto of 4 January 2027"))
	f.AssertErrorContains(submitPlan(s, plan), "already known")
}

func TestNumbersOfFutureLotteryAreRejected(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	source := gametest.Must(draw.ParseSource("lottery:6/49:Lotto of 7 January 2027"))
	s := submitRaffle(f, Plan{Tickets: "1-50", IsWitnessed: true, Source: source}, "Bike")
	playInputs(f, s, scene.InputContinue)
	f.SendInputs(&s.Playback, scene.TypeRune('4'))
	f.AssertEqual("the number count", len(getContent(s).PublicValue.Numbers), 0)
	f.AssertEqual("the last line", getLastLine(s),
		`"Lotto of 7 January 2027" has not been drawn yet, by this computer's date.`)
	f.AssertText("the announcement", s.DescribeLock(), s.state.Title+"\nFingerprint: "+getContent(s).Fingerprint+
		"\nDecided by: "+source.DescribeSource().String()+"\n")
}

func TestGroupRevealStaysWithinPrizeUnlessAllPrizesAreSingle(t *testing.T) {
	for prizes, expectedSize := range map[string]int{"Pen\nHamper\n2 x Mug": 1, "3 x Mug\nBike": 2, "Mug\nPen\nBike": 2} {
		f := gametest.NewFixture(t, wheel.SpeedInstant)
		s := submitRaffle(f, Plan{Tickets: "1-50"}, prizes)
		playInputs(f, s, scene.InputContinue)
		f.AssertEqual("the group size for "+prizes, s.state.getGroupSize(), expectedSize)
	}
}
