package session

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"spinoff/game"
	"spinoff/game/gametest"
	"spinoff/game/picture"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

// describeSlide returns the phase and the heading of the current scene, with a star for a grand prize.
func describeSlide(s *Session) string {
	content := getContent(s)
	description := map[scene.DrawPhase]string{
		scene.DrawReady: "title", scene.DrawPrize: "prize", scene.DrawWinners: "winner", scene.DrawBoard: "board",
	}[content.Phase]
	if content.IsGrandPrize {
		description += "*"
	}
	return strings.TrimSpace(description + " " + content.Heading.String())
}

// listSlides sends InputContinue until the closing board, and describes each scene.
func listSlides(f *gametest.Fixture, s *Session) string {
	slides := []string{describeSlide(s)}
	for getContent(s).Phase != scene.DrawBoard && s.GetScene().HasInput(scene.InputContinue) {
		f.SendInputs(&s.Playback, scene.InputContinue)
		slides = append(slides, describeSlide(s))
	}
	return strings.Join(slides, ", ")
}

func TestRaffleHasSlideForEachPrizeAndClosingBoard(t *testing.T) {
	for _, test := range []struct {
		prizes   string
		choice   GrandPrizeChoice
		expected string
	}{
		{"2 x Mug\nCar", GrandPrizeAutomatic, "title, prize Mug, winner Mug, winner Mug, prize* Car, winner* Car, board"},
		{"Car\n2 x Mug", GrandPrizeAutomatic, "title, prize* Car, winner* Car, prize Mug, winner Mug, winner Mug, board"},
		{"Car\nMug", GrandPrizeAutomatic, "title, prize Car, winner Car, prize Mug, winner Mug, board"},
		{"Car\nMug", GrandPrizeFirst, "title, prize* Car, winner* Car, prize Mug, winner Mug, board"},
		{"Mug\nCar", GrandPrizeLast, "title, prize Mug, winner Mug, prize* Car, winner* Car, board"},
		{"2 x Mug\nCar", GrandPrizeNone, "title, prize Mug, winner Mug, winner Mug, prize Car, winner Car, board"},
		{"Car", GrandPrizeAutomatic, "title, prize Car, winner Car"},
		{"2", GrandPrizeLast, "title, winner Winning ticket, winner Winning ticket, board Winning tickets"},
	} {
		f := gametest.NewFixture(t, wheel.SpeedInstant)
		s := submitRaffle(f, Plan{Tickets: "1-50", GrandPrize: test.choice}, test.prizes)
		f.AssertEqual(fmt.Sprintf("the slides of %q with %q", test.prizes, test.choice), listSlides(f, s), test.expected)
	}
}

func TestBackReturnsFromSlideToLastWinner(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := submitRaffle(f, Plan{Tickets: "1-50"}, "Mug\nCar")
	f.SendInputs(&s.Playback, scene.InputContinue, scene.InputContinue, scene.InputContinue, scene.InputBack)
	f.AssertEqual("the slide before the prize", describeSlide(s), "winner Mug")
	listSlides(f, s)
	f.AssertEqual("the replay's end", f.GetReplayEnd(Replay, f.GetLatestGame(Kind).ID).Content, s.GetScene().Content)
	f.SendInputs(&s.Playback, scene.InputBack)
	f.AssertEqual("the slide before the board", describeSlide(s), "winner Car")
}

func TestGroupStopsBeforeGrandPrize(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := submitRaffle(f, Plan{Tickets: "1-50", GrandPrize: GrandPrizeLast}, "Pen\nMug\nHat\nCar")
	f.SendInputs(&s.Playback, scene.InputContinue, scene.InputDown)
	f.AssertEqual("the winner count", len(getContent(s).Winners), 3)
	f.AssertEqual("whether a group is offered", s.GetScene().HasInput(scene.InputDown), false)
}

func TestSurprisePrizeIsInNoSceneBeforeItsSlide(t *testing.T) {
	for _, isWitnessed := range []bool{false, true} {
		f := gametest.NewFixture(t, wheel.SpeedInstant)
		s := submitRaffle(f, Plan{Tickets: "1-50", HasSurprisePrizes: true, IsWitnessed: isWitnessed}, "2 x Mug\nYacht")
		for describeSlide(s) != "prize* Yacht" {
			if text := fmt.Sprint(s.GetScene().Content, s.GetScene().Caption); strings.Contains(text, "Yacht") {
				t.Fatalf("isWitnessed = %t: the scene %s names the prize", isWitnessed, text)
			}
			if s.IsAwaitingPublicValue() {
				typeRolls(f, s)
			} else {
				f.SendInputs(&s.Playback, scene.InputContinue)
			}
		}
	}
}

// collectPages turns through all pages by key, and returns what listNames finds on them.
func collectPages(f *gametest.Fixture, s *Session, listNames func(scene.Draw) []string) (names []string) {
	for pageIndex := range getContent(s).PageCount {
		f.AssertEqual("PageIndex", getContent(s).PageIndex, pageIndex)
		names = append(names, listNames(getContent(s))...)
		if pageIndex < getContent(s).PageCount-1 {
			f.SendInputs(&s.Playback, scene.InputContinue)
		}
	}
	return names
}

func listWinnerNames(content scene.Draw) (names []string) {
	for _, winner := range content.Winners {
		names = append(names, winner.Name.String())
	}
	return names
}

func TestPagesShowEveryMemberOfEveryTeamOnce(t *testing.T) {
	for _, test := range []struct{ personCount, teamSize, expectedPageCount int }{
		{400, 8, 9}, {35, 2, 1}, {40, 40, 1}, {61, 61, 2}, {401, 201, 8}, {100, 1, 5},
	} {
		f := gametest.NewFixture(t, wheel.SpeedInstant)
		plan := Plan{
			Purpose: PurposeTeams, Title: "Teams", ListID: saveGuestList(f, test.personCount).ID,
			TeamCountOrSize: test.teamSize, IsBySize: true,
		}
		s := openTestSession(f)
		f.AssertNoError(submitPlan(s, plan))
		f.AssertEqual(fmt.Sprint("PageCount of ", test), getContent(s).PageCount, test.expectedPageCount)
		members := collectPages(f, s, func(content scene.Draw) (names []string) {
			for _, team := range content.Teams {
				names = append(names, team.Members...)
			}
			return names
		})
		f.AssertEqual(fmt.Sprint("the members of ", test), members, listReceiptWinners(loadVerifiedReceipt(f)))
	}
}

func TestPagesShowEveryWinnerOnce(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := submitRaffle(f, Plan{ListID: saveGuestList(f, 300).ID}, "90 x Mug\nCar")
	f.SendInputs(&s.Playback, scene.InputContinue, scene.InputDown)
	group := collectPages(f, s, listWinnerNames)
	f.SendInputs(&s.Playback, scene.InputContinue, scene.InputContinue, scene.InputContinue)
	expected := listReceiptWinners(loadVerifiedReceipt(f))
	f.AssertEqual("the group", group, expected[:90])
	f.AssertEqual("whether the board starts with the grand prize", getContent(s).Winners[0].IsGrandPrize, true)
	slices.Reverse(expected)
	f.AssertEqual("the board", collectPages(f, s, listWinnerNames), expected)

	shuffle := Plan{Purpose: PurposeShuffle, Title: "Order", Tickets: "1-250"}
	f.AssertNoError(submitPlan(s, shuffle))
	f.AssertEqual("the shuffle", collectPages(f, s, listWinnerNames), listReceiptWinners(loadVerifiedReceipt(f)))
}

func TestPagesTurnAutomaticallyUntilOneIsTurnedByKey(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openTestSession(f)
	f.AssertNoError(submitPlan(s, Plan{Purpose: PurposeTeams, Title: "Teams", Tickets: "1-120", TeamCountOrSize: 15}))
	var pageIndexes []int
	waitForPage := func() {
		f.AssertNoError(s.AdvanceTime(game.PageDuration))
		pageIndexes = append(pageIndexes, getContent(s).PageIndex)
	}
	for range 4 {
		waitForPage()
	}
	f.SendInputs(&s.Playback, scene.InputBack)
	waitForPage()
	f.AssertEqual("NeedsTimer", s.NeedsTimer(), false)
	f.SendInputs(&s.Playback, scene.InputUp)
	waitForPage()
	f.AssertEqual("the pages", pageIndexes, []int{1, 2, 0, 1, 0, 1})
}

func TestAutomaticPagesNeverRevealWinner(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := submitRaffle(f, Plan{ListID: saveGuestList(f, 300).ID}, "110 x Mug")
	f.SendInputs(&s.Playback, scene.InputContinue, scene.InputDown, scene.InputUp)
	for range 7 {
		f.AssertNoError(s.AdvanceTime(game.PageDuration))
	}
	f.AssertEqual("the hidden count", s.CountHiddenWinners(), 10)
}

func TestScenesHavePicturesOfPrizeAndWinner(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	guests := saveGuestList(f, 1)
	newPicture := func(size int) picture.Encoded {
		return gametest.Must(picture.EncodeImage(image.NewGray(image.Rect(0, 0, size, size)), picture.SizeSubject))
	}
	f.AssertNoError(f.Store.RunTransaction(func(tx *store.Tx) {
		tx.WritePrizePicture("CAR", newPicture(8))
		tx.WriteEntryPicture(guests.ID, 1, newPicture(16))
	}))
	f.SpinDuration = 7 * time.Second
	s := submitRaffle(f, Plan{ListID: guests.ID}, "Car")
	f.SendInputs(&s.Playback, scene.InputContinue)
	f.AssertEqual("the prize's picture", getContent(s).PrizePicture.GetHash(), newPicture(8).ComputeHash())
	f.SendInputs(&s.Playback, scene.InputContinue)
	frames := f.PlayAnimation(&s.Playback)
	f.AssertEqual(
		"whether a frame of the roll has the winner's picture",
		slices.ContainsFunc(frames, func(frame scene.Scene) bool {
			content := frame.Content.(scene.Draw)
			return content.IsRolling && content.Winners[0].Picture != nil
		}),
		false,
	)
	f.AssertEqual("the roll's seconds", frames[len(frames)-2].Elapsed.Round(time.Second), f.SpinDuration)
	restored := getContent(restartSession(f))
	f.AssertEqual("the winner's picture", restored.Winners[0].Picture.GetHash(), newPicture(16).ComputeHash())
}
