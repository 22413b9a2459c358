package fullshow

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"spinoff/game/contest"
	"spinoff/game/item"
	"spinoff/game/money"
	"spinoff/game/onebid"
	"spinoff/game/pricing"
	"spinoff/game/showcase"
)

func newSet(prices ...int64) (set item.Set) {
	for index, price := range prices {
		set.Items = append(set.Items, item.Item{ID: item.ID(index + 1), Price: money.Amount(price)})
	}
	return set
}

// drawShow returns the initial state of any format, with any prices.
func drawShow(t *rapid.T) (State, *rand.Rand) {
	format := rapid.SampledFrom(append([]Format{FormatFull, FormatFull, FormatHalf}, Formats...)).Draw(t, "format")
	maxPrice := rapid.SampledFrom([]int64{1, 3, 99, 5000, int64(money.MaxPrice)}).Draw(t, "maxPrice")
	prices := rapid.SliceOfN(rapid.Int64Range(1, maxPrice), format.CountItems(), 40).Draw(t, "prices")
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	players := make([]Player, format.CountPlayers())
	for index := range players {
		players[index].Name = fmt.Sprint(index)
	}
	plan, err := DrawPlan(format, players, newSet(prices...), nil, random)
	if err != nil {
		t.Fatal(err)
	}
	return StartShow(&plan), random
}

// drawEvent returns a computer's answer or, one time in three, an arbitrary one that is valid.
func drawEvent(s State, random *rand.Rand) contest.Event {
	event := contest.Event{Kind: s.GetNeed()}
	if clock, ok := s.Game.(pricing.Clock); ok {
		event.Time = clock.LastEventTime
	}
	if event.Kind == contest.NeedShowdown {
		event.Choice = random.IntN(roundsPerShowdown)
		event.Bonuses[random.IntN(roundsPerShowdown)] = 1000
	} else if s.IsAnswerNeeded() {
		event = s.DrawComputerEvent(random)
	}
	if arbitrary := event; event.Kind == contest.NeedAmount && random.IntN(3) == 0 {
		arbitrary.Amount = 1 + random.N(3*s.GetHiddenPrice())
		if _, err := s.ApplyEvent(arbitrary); err == nil {
			return arbitrary
		}
	}
	return event
}

// playShow calls onEvent with the states before and after each event, and returns the last.
func playShow(t *rapid.T, onEvent func(before, after State, event contest.Event)) State {
	s, random := drawShow(t)
	for eventCount := 0; s.Phase != PhaseFinished; eventCount++ {
		event := drawEvent(s, random)
		next, err := s.ApplyEvent(event)
		if err != nil || eventCount > 2000 {
			t.Fatalf("event %d (%+v) in %+v: %v", eventCount, event, s.Game, err)
		}
		onEvent(s, next, event)
		s = next
	}
	return s
}

func sumTotals(s State) (total money.Amount) {
	for _, won := range s.ListWinnings() {
		total += won.Total
	}
	return total
}

func TestEveryShowEndsAndConservesMoney(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var expectedCash money.Amount
		isTiedDouble := false
		end := playShow(t, func(before, after State, event contest.Event) {
			if sumTotals(after) < sumTotals(before) {
				t.Fatalf("winnings were lost in %+v", before.Game)
			}
			expectedCash += event.Bonuses[0] + event.Bonuses[1] + event.Bonuses[2]
			if event.Kind == contest.NeedDrop {
				expectedCash += pricing.SlotValues[pricing.FindSlot(event.Choice, event.Path)]
			}
			switch game := before.Game.(type) {
			case onebid.Round:
				if game.Phase == onebid.PhaseRevealed && slices.Contains(game.Bids, game.Item.Price) {
					expectedCash += onebid.ExactBonus
				}
			case pricing.Clock:
				if game.WonCount == pricing.ClockItemCount {
					expectedCash += pricing.ClockBonus
				}
			case showcase.Game:
				isTiedDouble = game.GetResult().IsDouble && len(game.GetResult().WinnerNumbers) == 2
			}
		})
		var wonIDs []item.ID
		actualCash := sumTotals(end)
		for _, won := range end.ListWinnings() {
			for _, prize := range won.Items {
				if slices.Contains(wonIDs, prize.ID) && !isTiedDouble || !slices.Contains(end.ItemIDs, prize.ID) {
					t.Fatalf("item %d is won twice, or is not in the plan", prize.ID)
				}
				wonIDs = append(wonIDs, prize.ID)
				actualCash -= prize.Price
			}
		}
		if actualCash != expectedCash || end.CalledCount != len(end.Players) {
			t.Fatalf(
				"%d players won %d in cash, expected %d and %d",
				end.CalledCount,
				actualCash,
				len(end.Players),
				expectedCash,
			)
		}
	})
}

func listSegmentItems(segment Segment) (items []item.Item) {
	switch {
	case segment.Clock != nil:
		return segment.Clock.Items[:]
	case segment.HigherLower != nil:
		return append(segment.HigherLower.Items[:], segment.HigherLower.Prize)
	case segment.Cliff != nil:
		return append(segment.Cliff.Items[:], segment.Cliff.Prize)
	case segment.PegBoard != nil:
		return segment.PegBoard.Items[:]
	case segment.Showcase != nil:
		return append(segment.Showcase[0][:], segment.Showcase[1][:]...)
	case segment.Format == FormatOneBid:
		return []item.Item{segment.OneBid}
	}
	return nil
}

func TestPlanUsesEachItemOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, _ := drawShow(t)
		var ids []item.ID
		for _, segment := range s.Segments {
			for _, used := range listSegmentItems(segment) {
				if used.ID == 0 || slices.Contains(ids, used.ID) || segment.OneBid.Price > s.BidLimit {
					t.Fatalf("%+v is used again after %v, or exceeds the limit %d", used, ids, s.BidLimit)
				}
				ids = append(ids, used.ID)
			}
		}
	})
}

func TestSeatingFollowsTheWinners(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var lastBidders []PlayerIndex
		playShow(t, func(before, after State, _ contest.Event) {
			if after.SegmentIndex == before.SegmentIndex || after.Phase == PhaseFinished {
				return
			}
			if _, wasOneBid := before.Game.(onebid.Round); wasOneBid {
				lastBidders = before.Seats
			}
			var totals []money.Amount
			for seat := range after.Seats {
				winnings := after.ListWinnings()
				index := slices.IndexFunc(winnings, func(w Winnings) bool { return w.Player == after.GetSeatedPlayer(seat) })
				totals = append(totals, winnings[index].Total)
			}
			lastWinner := after.RoundWinners[len(after.RoundWinners)-1]
			var isValid bool
			switch game := after.Game.(type) {
			case onebid.Round:
				expected := slices.Clone(lastBidders)
				expected[slices.Index(expected, lastWinner)] = PlayerIndex(after.CalledCount - 1)
				isValid = slices.Equal(after.Seats, expected) && after.Seats[game.FirstSeat] == PlayerIndex(after.CalledCount-1)
			case Showdown:
				winners := after.RoundWinners[len(after.RoundWinners)-roundsPerShowdown:]
				isValid = slices.IsSorted(totals) &&
					slices.Equal(slices.Sorted(slices.Values(after.Seats)), slices.Sorted(slices.Values(winners)))
			case showcase.Game:
				isValid = totals[0] >= totals[1] && after.Seats[0] != after.Seats[1] &&
					!slices.ContainsFunc(after.Finalists, func(p PlayerIndex) bool { return !slices.Contains(after.Seats, p) })
			default:
				isValid = slices.Equal(after.Seats, []PlayerIndex{lastWinner})
			}
			if !isValid {
				t.Fatalf(
					"%T seats %v with the totals %v, after the winners %v",
					after.Game,
					after.Seats,
					totals,
					after.RoundWinners,
				)
			}
		})
	})
}

func TestComputerAnswerDoesNotDependOnTheTruePrice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		playShow(t, func(s, _ State, _ contest.Event) {
			if !s.IsAnswerNeeded() {
				return
			}
			altered := s
			switch game := s.Game.(type) {
			case onebid.Round:
				game.Item.Price += 77
				altered.Game = game
			case showcase.Game:
				game.Packages[game.GetPackageIndex()][0].Price += 77
				altered.Game = game
			case pricing.HigherLower:
				game.Items[game.ItemIndex].Price += 77
				altered.Game = game
			case pricing.Cliff:
				game.Items[game.ItemIndex].Price += 77
				altered.Game = game
			case pricing.PegBoard:
				game.Items[game.ItemIndex].Price += 77
				altered.Game = game
			case pricing.Clock: // The audience is told the limit.
				game.Items[game.WonCount].Price = game.GetLimit(game.WonCount) - 1
				altered.Game = game
			}
			chooseEvent := func(s State) contest.Event { return s.chooseEvent(500, rand.New(rand.NewPCG(1, 2))) }
			if chooseEvent(s) != chooseEvent(altered) {
				t.Fatalf("the answer in %T changes with the price", s.Game)
			}
		})
	})
}

func TestItemCounts(t *testing.T) {
	if full, half := FormatFull.CountItems(), FormatHalf.CountItems(); full != 33 || half != 22 {
		t.Errorf("a full show needs %d items and a half show %d, expected 33 and 22", full, half)
	}
	_, err := DrawPlan(FormatHalf, nil, newSet(1, 2, 3), nil, nil)
	if expected := "that needs 22 items, and this set has 3; add items, or choose something shorter"; err.Error() != expected {
		t.Errorf("the error is %q, expected %q", err, expected)
	}
}

func TestPlanAvoidsItemsOfEarlierShows(t *testing.T) {
	set, random := newSet(150, 250, 350, 450, 550, 650), rand.New(rand.NewPCG(1, 2))
	var seenIDs []item.ID
	for range 3 {
		plan, _ := DrawPlan(FormatClock, nil, set, seenIDs, random)
		seenIDs = append(seenIDs, plan.ItemIDs...)
	}
	if slices.Sort(seenIDs); fmt.Sprint(seenIDs) != "[1 2 3 4 5 6]" {
		t.Errorf("three games used the items %v", seenIDs)
	}
}
