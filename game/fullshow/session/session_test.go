package session

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"spinoff/game"
	"spinoff/game/contest"
	"spinoff/game/fullshow"
	"spinoff/game/gametest"
	"spinoff/game/item"
	"spinoff/game/item/itemset"
	"spinoff/game/money"
	"spinoff/game/onebid"
	"spinoff/game/pricing"
	"spinoff/game/scene"
	"spinoff/game/showcase"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

// showFixture is a session with a clock that only the test moves.
type showFixture struct {
	*gametest.Fixture
	session *Session
	now     time.Time
}

func newShowFixture(f *gametest.Fixture, format fullshow.Format, names ...string) *showFixture {
	show := &showFixture{Fixture: f, now: time.Date(2027, 1, 8, 19, 0, 0, 0, time.UTC)}
	show.openSession(f.Env)
	set := gametest.Must(itemset.LoadSet(context.Background(), f.Store, f.Localizer, itemset.BuiltIn))
	f.AssertNoError(show.session.StartShow(Request{Format: format, Names: names}, set))
	return show
}

func newInstantShow(t *testing.T, format fullshow.Format, names ...string) *showFixture {
	return newShowFixture(gametest.NewFixture(t, wheel.SpeedInstant), format, names...)
}

func (f *showFixture) openSession(env *game.Env) {
	env.GetTime = func() time.Time { return f.now }
	f.session = gametest.Must(OpenSession(context.Background(), env))
	f.session.ReportError = f.AssertNoError
}

func (f *showFixture) getState() fullshow.State { return f.session.log.getCurrent().State }

func (f *showFixture) sendInputs(inputs ...scene.Input) {
	for _, input := range inputs {
		f.SendInputs(&f.session.Playback, input)
		f.PlayAnimation(&f.session.Playback)
	}
}

// typeAmount types amount and Enter without letting time pass.
func (f *showFixture) typeAmount(amount money.Amount) {
	for _, digit := range fmt.Sprint(amount) {
		f.AssertNoError(f.session.SendInput(scene.TypeRune(digit)))
	}
	f.AssertNoError(f.session.SendInput(scene.InputEnter))
}

func (f *showFixture) assertCaption(expected string) {
	f.Helper()
	if actual := f.session.GetScene().Caption.String(); !strings.Contains(actual, expected) {
		f.Fatalf("the caption is %q, expected it to contain %q", actual, expected)
	}
}

// sendNextInput gives the next input, and answers for a person as a computer would.
func (f *showFixture) sendNextInput() {
	state := f.getState()
	f.now = f.now.Add(time.Second)
	switch need := state.GetNeed(); {
	case state.IsComputerTurn():
		f.AssertNoError(f.session.AdvanceTime(f.GetAutoAdvanceDelay()))
		return
	case need == contest.NeedAmount:
		f.typeAmount(state.DrawComputerEvent(f.Random).Amount)
		return
	case need == contest.NeedChoice:
		f.SendInputs(&f.session.Playback, []scene.Input{scene.InputUp, scene.InputDown}[f.Random.IntN(2)])
		return
	}
	f.SendInputs(&f.session.Playback, scene.InputContinue)
}

func TestShowsResumeAtEveryStepAndReplayToTheSameEnd(t *testing.T) {
	for _, format := range fullshow.Formats {
		for _, nameCount := range []int{2, 12} {
			if nameCount == 12 && format != fullshow.FormatHalf {
				continue
			}
			f := newInstantShow(t, format, gametest.NewGuestNames(nameCount)...)
			for f.getState().Phase != fullshow.PhaseFinished {
				f.sendNextInput()
				if f.getState().GetNeed() != contest.NeedShowdown || f.Random.IntN(4) == 0 {
					expectedState, expectedCaption := f.getState(), f.session.GetScene().Caption
					f.openSession(f.Env)
					f.AssertEqual("the winnings after a restart", f.getState().ListWinnings(), expectedState.ListWinnings())
					if f.session.showdown == nil {
						f.AssertText("the caption after a restart", f.session.GetScene().Caption, expectedCaption.String())
					}
				}
			}
			stored := f.GetLatestGame(Kind)
			f.AssertEqual("the game count", len(f.ListGames(store.Filter{})), 1)
			f.AssertEqual("IsFinished", stored.IsFinished, true)
			f.AssertEqual("the replay's end", f.GetReplayEnd(Replay, stored.ID).Caption, f.session.GetScene().Caption)
		}
	}
}

// collectPrices appends the Price of each scene.ShowItem and scene.ShowcasePackage in value that has one.
func collectPrices(prices []string, value reflect.Value) []string {
	switch value.Kind() {
	case reflect.Struct:
		if price := value.FieldByName("Price"); price.IsValid() && !price.IsZero() {
			prices = append(prices, fmt.Sprint(price.Interface()))
		}
		for field, child := range value.Fields() {
			if field.IsExported() {
				prices = collectPrices(prices, child)
			}
		}
	case reflect.Array, reflect.Slice:
		for index := range value.Len() {
			prices = collectPrices(prices, value.Index(index))
		}
	default:
	}
	return prices
}

func TestNoSceneOrRecordHasPriceBeforeItsReveal(t *testing.T) {
	f := newShowFixture(gametest.NewFixture(t, wheel.SpeedBrisk), fullshow.FormatFull, gametest.NewGuestNames(5)...)
	for f.getState().Phase != fullshow.PhaseFinished {
		state := f.getState()
		round, isOneBid := state.Game.(onebid.Round)
		if state.IsAnswerNeeded() && state.GetNeed() != contest.NeedDrop || f.session.CanUndoAnswer() && f.session.showdown == nil ||
			state.Phase == fullshow.PhaseIntro ||
			isOneBid && round.Phase < onebid.PhaseRevealed {
			hidden := state.Currency.FormatAmount(state.GetHiddenPrice()).String()
			if prices := collectPrices(nil, reflect.ValueOf(f.session.GetScene().Content)); slices.Contains(prices, hidden) {
				t.Fatalf("%T shows the hidden price %s", state.Game, hidden)
			}
		}
		f.sendNextInput()
		if f.session.IsResultPending() {
			f.AssertEqual("the winnings during a reveal", f.session.GetVisibleState().ListWinnings(), state.ListWinnings())
			f.session.SkipToResult()
		}
		var reportedTotal, expectedTotal money.Amount
		for index, won := range gametest.Must(f.GetLatestGame(Kind).DecodeReport[showReport]()).Winnings {
			reportedTotal += won.Total
			expectedTotal += f.getState().ListWinnings()[index].Total
		}
		f.AssertEqual("the reported total", reportedTotal, expectedTotal)
	}
}

func TestBidsAreRefusedTakenBackAndMadeAgain(t *testing.T) {
	f := newInstantShow(t, fullshow.FormatOneBid, "Ann", "Bo", "Cy")
	for !f.getState().Players[3].IsComputer {
		f.AssertNoError(f.session.playAgain())
	}
	price := f.getState().GetHiddenPrice()
	f.sendInputs(scene.InputContinue)
	f.AssertEqual("CanUndoAnswer() before a bid", f.session.CanUndoAnswer(), false)
	f.typeAmount(price + 1)
	f.AssertNothingStored("a repeated bid", func() { f.typeAmount(price + 1) })
	f.assertCaption("That bid has been made already.")
	f.typeAmount(price + 2)
	f.typeAmount(7)
	f.sendInputs(scene.InputContinue)
	f.AssertNoError(f.session.UndoAnswer())
	f.AssertEqual("the bids after the undo", f.getState().Game.(onebid.Round).Bids, []money.Amount{price + 1, price + 2})
	f.typeAmount(price)
	f.sendInputs(scene.InputContinue, scene.InputContinue)
	f.assertCaption("wins! An exact bid earns $500 more.")
	f.AssertErrorContains(f.session.UndoAnswer(), "no answer to take back")
	f.AssertEqual("the winnings", f.getState().ListWinnings()[0].Total, price+onebid.ExactBonus)
}

func TestAllOverHidesThePriceAndTheCoachNarrowsItsRange(t *testing.T) {
	f := newShowFixture(gametest.NewFixture(t, wheel.SpeedBrisk), fullshow.FormatOneBid, "Ann", "Bo", "Cy", "Di")
	price := f.getState().GetHiddenPrice()
	f.sendInputs(scene.InputContinue)
	for offset := range money.Amount(onebid.SeatCount) {
		f.typeAmount(price + 1 + offset)
	}
	f.SendInputs(&f.session.Playback, scene.InputContinue)
	for _, frame := range append(f.PlayAnimation(&f.session.Playback), f.session.GetScene()) {
		f.AssertText("the price", frame.Content.(scene.OneBid).Item.Price, "")
	}
	f.assertCaption("Everyone is over!")
	isAdviceReady := make(chan struct{})
	f.session.OnAdviceReady = func() { close(isAdviceReady) }
	f.AssertNoError(f.session.SetCoachEnabled(true))
	f.sendInputs(scene.InputContinue)
	<-isAdviceReady
	f.typeAmount(price + 1)
	f.assertCaption("certainly over")
	expected := gametest.Must(onebid.Solve(t.Context(), onebid.PriceRange{Min: 1, Max: price}, nil))
	advice := gametest.GetContent[scene.OneBid](&f.session.Playback).Advice.String()
	if !strings.HasPrefix(advice, "Coach: "+money.Dollar.FormatAmount(expected.Bids[0]).String()+" wins 2") {
		t.Errorf("the advice is %q, expected the bid %d", advice, expected.Bids[0])
	}
}

func TestRestartCannotWinTimeOnTheClock(t *testing.T) {
	f := newInstantShow(t, fullshow.FormatClock, "Ann")
	f.sendInputs(scene.InputContinue)
	f.SendInputs(&f.session.Playback, scene.InputContinue)
	f.now = f.now.Add(12 * time.Second)
	f.openSession(f.Restart())
	f.AssertEqual("the time left", gametest.GetContent[scene.ClockGame](&f.session.Playback).Remaining, 18*time.Second)
	f.typeAmount(f.getState().GetHiddenPrice())
	f.AssertEqual("CanUndoAnswer()", f.session.CanUndoAnswer(), false)
	f.now = f.now.Add(time.Hour)
	f.SendInputs(&f.session.Playback, scene.InputContinue)
	f.AssertEqual("the time left", gametest.GetContent[scene.ClockGame](&f.session.Playback).Remaining, 18*time.Second)
	f.now = f.now.Add(time.Minute)
	f.openSession(f.Restart())
	f.AssertNoError(f.session.AdvanceTime(time.Millisecond))
	f.assertCaption("Time is up!")
	f.AssertEqual("the item count", len(f.getState().ListWinnings()[0].Items), 1)
}

func TestChipIsStoredBeforeItMoves(t *testing.T) {
	f := newShowFixture(gametest.NewFixture(t, wheel.SpeedBrisk), fullshow.FormatPegBoard, "Ann")
	for !f.session.IsChoosingColumn() {
		f.sendNextInput()
		f.session.SkipToResult()
	}
	f.sendInputs(scene.SelectItem(1), scene.InputUp, scene.InputStay)
	dropChip := func() error { return f.TryInput(&f.session.Playback, scene.InputEnter) }
	f.AssertAtomic("INSERT ON events", "", dropChip)
	f.AssertNoError(dropChip())
	falling := gametest.GetContent[scene.PegBoard](&f.session.Playback)
	f.AssertEqual("the first position", falling.Chip.Positions[0], 2*(pricing.ColumnCount-1))
	f.AssertEqual("the landed slots during the fall", falling.LandedSlots, nil)
	f.openSession(f.Restart())
	landed := gametest.GetContent[scene.PegBoard](&f.session.Playback)
	f.AssertEqual("the slots after a restart", landed.LandedSlots, []int{falling.Chip.Positions[pricing.MoveCount] / 2})
}

func TestClickerSwitchesChoiceUntilItsReveal(t *testing.T) {
	f := newInstantShow(t, fullshow.FormatHigherLower, "Ann")
	f.sendInputs(scene.InputContinue)
	f.AssertNothingStored("forward at a question", func() { f.sendInputs(scene.InputContinue) })
	for _, expected := range []string{"says lower", "says higher"} {
		f.sendInputs(scene.InputStay)
		f.assertCaption(expected)
	}
	f.sendInputs(scene.InputContinue)
	f.AssertNothingStored("back after the reveal", func() { f.sendInputs(scene.InputStay, scene.InputDown) })
}

func TestPassStandsOnceSecondPackageIsShown(t *testing.T) {
	f := newInstantShow(t, fullshow.FormatShowcase, "Ann", "Bo")
	f.sendInputs(scene.InputContinue, scene.InputStay)
	f.AssertEqual("the hidden package", gametest.GetContent[scene.Showcase](&f.session.Playback).Packages[1].Items, nil)
	f.AssertNoError(f.session.UndoAnswer())
	f.sendInputs(scene.InputStay)
	f.typeAmount(100)
	f.AssertNoError(f.session.UndoAnswer())
	f.AssertEqual("CanUndoAnswer()", f.session.CanUndoAnswer(), false)
	f.assertCaption("has passed it")
}

func TestPlayAgainCallsTheNextPersonWithNewItems(t *testing.T) {
	f := newInstantShow(t, fullshow.FormatCliff, "Ann", "Bo", "Cy")
	var names []string
	var itemIDs []item.ID
	for range 3 {
		names = append(names, f.getState().Players[0].Name)
		itemIDs = append(itemIDs, f.getState().ItemIDs...)
		for f.getState().Phase != fullshow.PhaseFinished {
			f.sendNextInput()
		}
		f.sendInputs(scene.InputContinue)
	}
	f.AssertEqual("the players", slices.Sorted(slices.Values(names)), []string{"Ann", "Bo", "Cy"})
	f.AssertEqual("the number of distinct items", len(slices.Compact(slices.Sorted(slices.Values(itemIDs)))), 12)
}

func TestBuiltInSetSuitsEveryGame(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	set := gametest.Must(itemset.LoadSet(t.Context(), f.Store, f.Localizer, itemset.BuiltIn))
	for range 200 {
		plan := gametest.Must(fullshow.DrawPlan(fullshow.FormatFull, nil, set, nil, f.Random))
		f.AssertEqual("the coach can solve One Bid", plan.BidLimit <= onebid.MaxRangeSize, true)
		for _, segment := range plan.Segments {
			if segment.Cliff != nil && !segment.Cliff.HasUnitSteps() ||
				segment.Clock != nil && segment.Clock.GetUnit(0)*segment.Clock.GetUnit(1) != 1 ||
				segment.Showcase != nil && !(showcase.Game{Packages: *segment.Showcase}).HasStandardMargin() {
				t.Fatalf("the items of %s need scaled rules", segment.Format)
			}
		}
	}
}

func TestDigitAtShowcaseChoiceStartsBid(t *testing.T) {
	f := newInstantShow(t, fullshow.FormatShowcase, "Ann", "Bo")
	f.sendInputs(scene.InputContinue)
	for _, digit := range "25000" {
		f.sendInputs(f.session.GetScene().MapRune(digit))
	}
	f.sendInputs(scene.InputEnter)
	final := f.getState().Game.(showcase.Game)
	f.AssertEqual("FirstBidderSeat", final.FirstBidderSeat, showcase.ChoiceBid)
	f.AssertEqual("the first bid", final.Bids[0], money.Amount(25000))
}
