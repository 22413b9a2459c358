package tournament

import (
	"encoding/json/v2"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"spinoff/game/message"
	"spinoff/game/message/messagetest"
	"spinoff/game/showdown"
	"spinoff/game/wheel"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func names(n int) []string {
	all := make([]string, n)
	for i := range all {
		all[i] = strconv.Itoa(i + 1)
	}
	return all
}

// win has a seat, counted from 0, win the next heat. The others score 5, 10 and so on by seat.
func win(b Bracket, winner int, chance *rand.Rand) Bracket {
	n := len(b.Up().Seats)
	result := showdown.Result{Winner: winner + 1, Scores: []wheel.Cents{5, 10, 15, 20}[:n], Bonuses: make([]showdown.Dollars, n)}
	result.Scores[winner] = 95
	return b.Record(result, chance)
}

// check holds a bracket against who should still be in it.
func check(t rapid.TB, b Bracket, alive []Person) {
	t.Helper()
	if got := slices.Sorted(slices.Values(b.Alive())); !slices.Equal(got, alive) {
		t.Fatalf("%v are still in, want %v", got, alive)
	}
	for _, h := range b.current() {
		if n := len(h.Seats); h.Result == nil && (n < showdown.MinPlayers || n > largestHeat) {
			t.Fatalf("a heat seats %v", h.Seats)
		}
	}
	if champion, over := b.Champion(); over != (len(alive) == 1) || over && champion != alive[0] {
		t.Fatalf("the champion is %d, %v, with %v still in", champion, over, alive)
	}
}

// play runs a tournament to its end. Trouble is the chance of a late arrival or a no-show before a heat.
func play(t rapid.TB, n int, trouble float64, chance *rand.Rand) Bracket {
	b, alive := must(Draw(names(n), chance)), make([]Person, n)
	for i := range alive {
		alive[i] = Person(i)
	}
	for check(t, b, alive); b.Next() >= 0; check(t, b, alive) {
		var out []Person
		switch luck := chance.Float64(); {
		case luck < trouble/2 && len(b.Names) < MostPlayers:
			alive = append(alive, Person(len(b.Names)))
			b = must(b.Arrive("Late", chance))
		case luck < trouble:
			out = []Person{alive[chance.IntN(len(alive))]}
			b = must(b.Withdraw(out[0], chance))
		default:
			winner := chance.IntN(len(b.Up().Seats))
			out = slices.Delete(slices.Clone(b.Up().Seats), winner, winner+1)
			b = win(b, winner, chance)
		}
		alive = slices.DeleteFunc(alive, func(p Person) bool { return slices.Contains(out, p) })
	}
	standings := b.Standings()
	if len(standings) != len(b.Names) || standings[0].Status != StatusChampion ||
		standings[0].Name != b.Names[alive[0]] || standings[1].Place != 2 {
		t.Fatalf("the standings are %+v", standings)
	}
	return b
}

func TestEverySizeEndsWithOneChampion(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	for n := showdown.MinPlayers; n <= MostPlayers; n++ {
		if b := play(t, n, 0, chance); len(b.Rounds) > 5 {
			t.Errorf("%d players take %d rounds", n, len(b.Rounds))
		}
		play(t, n, 0.3, chance)
	}
}

func TestASmallTournamentSurvivesAnyComingsAndGoings(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		play(t, rapid.IntRange(2, 12).Draw(t, "players"), 0.8, rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 2)))
	})
}

func TestAChangeLeavesTheOldBracketAsItWas(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	for b := must(Draw(names(11), chance)); b.Next() >= 0; b = win(b, 0, chance) {
		before := must(json.Marshal(b))
		must(b.Arrive("Late", chance))
		must(b.Withdraw(b.Up().Seats[0], chance))
		win(b, 1, chance)
		if after := must(json.Marshal(b)); !slices.Equal(after, before) {
			t.Fatalf("%s became %s", before, after)
		}
	}
}

func TestTheLastSeatGoesToAnyoneAlike(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	var lastSeat [4]int
	for range 4000 {
		lastSeat[must(must(Draw(names(3), chance)).Arrive("Late", chance)).Up().Seats[3]]++
	}
	if slices.Min(lastSeat[:]) < 900 || slices.Max(lastSeat[:]) > 1100 {
		t.Errorf("the last seat went %v", lastSeat)
	}
}

func TestInvalidChangesReturnLocalizedErrors(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	getError := func(_ Bracket, err error) error { return err }
	full := must(Draw(names(200), random))
	finished := play(t, 2, 0, random)
	loser := full.Up().Seats[1]
	for expected, err := range map[string]error{
		"a tournament has 2 to 200 players, not 1":     getError(Draw(names(1), random)),
		"a tournament has 2 to 200 players, not 201":   getError(Draw(names(201), random)),
		"a tournament has 2 to 200 players, not 1,000": getError(Draw(names(1000), random)),
		"a tournament has at most 200 players":         getError(full.Arrive("Late", random)),
		"the tournament is over":                       getError(finished.Arrive("Late", random)),
		"that player is no longer in the tournament":   getError(win(full, 0, random).Withdraw(loser, random)),
	} {
		if err == nil || err.Error() != expected {
			t.Errorf("error = %v, expected %q", err, expected)
		}
		messagetest.AssertLocalized(t, message.FromError(err))
	}
}

func TestRoundAndHeatNames(t *testing.T) {
	for _, testCase := range []struct {
		actual   message.Message
		expected string
	}{
		{GetRoundName(0, 4), "Round 1"},
		{GetRoundName(2, 1), "Final"},
		{GetHeatName(1, 4, 2), "Round 2, heat 3"},
		{GetHeatName(2, 1, 0), "Final"},
	} {
		if testCase.actual.String() != testCase.expected {
			t.Errorf("name = %q, expected %q", testCase.actual, testCase.expected)
		}
		messagetest.AssertLocalized(t, testCase.actual)
	}
}
