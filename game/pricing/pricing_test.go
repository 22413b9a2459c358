package pricing

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"pgregory.net/rapid"

	"spinoff/game/contest"
	"spinoff/game/guess"
	"spinoff/game/item"
	"spinoff/game/money"
)

func newItems(prices ...money.Amount) (items []item.Item) {
	for index, price := range prices {
		items = append(items, item.Item{ID: item.ID(index + 1), Price: price})
	}
	return items
}

// playGame applies answers in order, continues wherever game needs none, and returns the prices of its awards.
func playGame(t rapid.TB, game contest.Game, answers ...contest.Event) string {
	t.Helper()
	for game.GetNeed() != contest.NeedNothing {
		var event contest.Event
		if game.GetNeed() != contest.NeedContinue {
			event, answers = answers[0], answers[1:]
		}
		var err error
		if game, err = game.ApplyEvent(event); err != nil {
			t.Fatal(err)
		}
	}
	if len(answers) > 0 {
		t.Fatalf("the game ended before %+v", answers)
	}
	var prices []money.Amount
	for _, award := range game.ListAwards() {
		prices = append(prices, award.Item.Price)
	}
	return fmt.Sprint(prices)
}

func newGuesses(amounts ...money.Amount) (events []contest.Event) {
	for _, amount := range amounts {
		events = append(events, contest.Event{Amount: amount})
	}
	return events
}

func TestPegBoardDistribution(t *testing.T) {
	for column, expected := range []string{
		"[924 1584 990 440 132 24 2 0 0] 780.37", "[792 1419 1012 561 232 67 12 1 0] 1009.08",
		"[495 1012 990 804 496 220 66 12 1] 1605.86", "[220 561 804 925 792 495 220 67 12] 2265.92",
		"[66 232 496 792 924 792 496 232 66] 2557.91",
	} {
		if actual := fmt.Sprintf("%v %.2f", CountLandings(column), ComputeMeanValue(column)); actual != expected {
			t.Errorf("column %d gives %s, expected %s", column, actual, expected)
		}
		if mirrored := ComputeMeanValue(ColumnCount - 1 - column); mirrored != ComputeMeanValue(column) {
			t.Errorf("the mirror of column %d has the mean %v", column, mirrored)
		}
	}
}

func TestPegBoardEarnsChipForEachRightDigit(t *testing.T) {
	setup := PegSetup{Items: [4]item.Item(newItems(45, 12, 7, 4980)), ShownDigits: [4]string{"48", "72", "37", "4180"}}
	const straightPath = 0b010101010101
	actual := playGame(t, PegBoard{PegSetup: setup}, contest.Event{Choice: 0}, contest.Event{Choice: 0},
		contest.Event{Choice: 1}, contest.Event{Choice: 1}, contest.Event{Choice: 4, Path: straightPath},
		contest.Event{Choice: 0}, contest.Event{Choice: 3, Path: straightPath})
	if actual != "[45 7 10100]" {
		t.Errorf("the awards are %s", actual)
	}
}

func TestDrawnSetupsHaveExactlyOneRightAnswer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		price := rapid.Map(rapid.Int64Range(1, int64(money.MaxPrice)), func(n int64) money.Amount { return money.Amount(n) })
		items := [4]item.Item(newItems(rapid.SliceOfN(price, 4, 4).Draw(t, "prices")...))
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		board, windows := PegBoard{PegSetup: DrawPegBoard(items, random)}, DrawHigherLower(items, item.Item{}, random)
		other := board
		other.Choices = [4]int{1, 1, 1, 1}
		for index, current := range items {
			if wrongPrice := windows.WrongPrices[index]; wrongPrice == current.Price || wrongPrice < 1 {
				t.Errorf("the wrong price of %d is %d", current.Price, wrongPrice)
			}
			if board.IsRight(index) == other.IsRight(index) {
				t.Errorf("%d is shown as %s", current.Price, board.ShownDigits[index])
			}
		}
	})
}

func TestHigherLowerWinsPrizeWithItsWindow(t *testing.T) {
	setup := HigherLowerSetup{
		Items: [4]item.Item(newItems(10, 20, 30, 40)), WrongPrices: [4]money.Amount{12, 15, 35, 30},
		Prize: item.Item{ID: 9, Price: 900},
	}
	for window, expected := range []string{"[20 40]", "[20 40 900]", "[20 40]", "[20 40 900]"} {
		setup.PrizeWindow = window
		if actual := playGame(t, HigherLower{HigherLowerSetup: setup}, make([]contest.Event, 4)...); actual != expected {
			t.Errorf("with the prize in window %d, the awards are %s, expected %s", window, actual, expected)
		}
	}
}

func TestClimberSurvives25StepsAndFallsAt26(t *testing.T) {
	for _, test := range []struct {
		prices, guesses []money.Amount
		expected        string
	}{
		{[]money.Amount{20, 30, 40}, []money.Amount{30, 20, 45}, "[20 30 40 900]"},
		{[]money.Amount{20, 30, 40}, []money.Amount{30, 20, 46}, "[20 30]"},
		{[]money.Amount{20, 30, 40}, []money.Amount{6e9}, "[]"},
		{[]money.Amount{2000, 3000, 4000}, []money.Amount{2500, 2250, 4500}, "[2000 3000 4000 900]"},
		{[]money.Amount{2000, 3000, 4000}, []money.Amount{2500, 2250, 4600}, "[2000 3000]"},
	} {
		setup := CliffSetup{Items: [3]item.Item(newItems(test.prices...)), Prize: item.Item{ID: 9, Price: 900}}
		if actual := playGame(t, Cliff{CliffSetup: setup}, newGuesses(test.guesses...)...); actual != test.expected {
			t.Errorf("the awards of %+v are %s", test, actual)
		}
	}
}

func TestClockStopsBetweenItemsAndGainsNoTime(t *testing.T) {
	start := time.Date(2027, 1, 8, 12, 0, 0, 0, time.UTC)
	for name, test := range map[string]struct {
		secondGuessSeconds float64
		expectedWonCount   int
	}{"in time": {109.9, 2}, "too late": {110, 1}, "with the clock set back": {50, 1}} {
		var game contest.Game = Clock{Items: [2]item.Item(newItems(640, 12_345))}
		for _, step := range []struct {
			seconds float64
			amount  money.Amount
		}{{0, 0}, {5, 500}, {20, 640}, {100, 0}, {test.secondGuessSeconds, 12_300}} {
			eventTime := start.Add(time.Duration(step.seconds * float64(time.Second)))
			game, _ = game.ApplyEvent(contest.Event{Amount: step.amount, Time: eventTime})
		}
		if clock := game.(Clock); clock.Phase != ClockEnded || clock.WonCount != test.expectedWonCount {
			t.Errorf("%s: the game is %+v", name, clock)
		}
	}
}

func TestHalvingFindsAnyPriceInTenGuesses(t *testing.T) {
	for _, scale := range []money.Amount{1, 7, 1_000_000} {
		for price := scale; price <= 1000*scale; price += scale {
			clock := Clock{Items: [2]item.Item(newItems(price, 1)), Phase: ClockRunning, Round: guess.Round{Limit: clockLimit}}
			for guessCount := 0; clock.WonCount == 0; guessCount++ {
				if guessCount == 10 {
					t.Fatalf("the price %d is not found by %+v", price, clock.Round.Tries)
				}
				clock = clock.applyGuess(money.Amount(clock.Round.ComputeCandidates().GetMidpoint()) * clock.GetUnit(0))
			}
		}
	}
}
