package showdown

import (
	"fmt"
	"strings"
	"testing"

	"spinoff/game/wheel"
)

// narrate plays landings and the words "stay" and "again", and tells what the rules called for each time.
func narrate(t *testing.T, round Round, moves string) string {
	t.Helper()
	s, err := Start(round)
	if err != nil {
		t.Fatal(err)
	}
	names := map[Need]string{FirstSpin: "", SecondSpin: "then ", SpinoffSpin: "spin-off ", BonusSpin: "bonus ", BonusSpinoff: "bonus-spin-off "}
	var told []string
	for move := range strings.FieldsSeq(moves) {
		player := string(rune('A' + s.Seat()))
		amount, err := wheel.ParseCents(move)
		switch {
		case s.Need() == Choice && err != nil:
			told, s = append(told, player+" "+move), s.Choose(move == "again")
		case s.Need().Landing() && err == nil:
			told, s = append(told, player+" "+names[s.Need()]+move), s.Land(amount)
		default:
			t.Fatalf("after %q the rules call for %s's %s, not %s", told, player, s.Need(), move)
		}
	}
	if s.Need() != Nothing {
		t.Fatalf("after %q the rules still call for a %s", told, s.Need())
	}
	r := s.Result()
	return fmt.Sprintf("%s: %c wins, scores %d, bonuses %d", strings.Join(told, ", "), 'A'+r.Winner-1, r.Scores, r.Bonuses)
}

// Each transcript is its own input: the last word of each step is the move.
func TestTranscripts(t *testing.T) {
	calculator, tv, both := []Rules{Calculator}, []Rules{TV}, []Rules{Calculator, TV}
	for _, c := range []struct {
		name        string
		rules       []Rules
		players     int
		spinoffOnly bool
		transcript  string
	}{
		{"a turn is one or two spins, and over 100 scores 0", both, 3, false,
			"A 65, A stay, B 70, B again, B then 45, C 65, C again, C then 5: C wins, scores [65 0 70], bonuses [0 0 0]"},
		{"tied leaders spin off in seat order, again and again among those still tied", both, 4, false,
			"A 70, A stay, B 70, B stay, C 80, C again, C then 80, D 70, D stay, A spin-off 40, B spin-off 10, D spin-off 40, " +
				"A spin-off 20, D spin-off 20, A spin-off 30, D spin-off 25: A wins, scores [70 70 0 70], bonuses [0 0 0 0]"},
		{"a round of only a spin-off is scored by its first lap", both, 2, true,
			"A spin-off 40, B spin-off 40, A spin-off 5, B spin-off 10: B wins, scores [40 40], bonuses [0 0]"},
		{"the last player's 100 ends the turn, and a bonus 5 pays $10,000", both, 2, false,
			"A 90, A stay, B 100, B bonus 5: B wins, scores [90 100], bonuses [0 11000]"},
		{"100 from two spins counts, and a bonus 15 pays $10,000", both, 2, false,
			"A 40, A stay, B 40, B again, B then 60, B bonus 15: B wins, scores [40 100], bonuses [0 11000]"},
		{"a bonus 100 pays $25,000 and earns no more spins", both, 2, false,
			"A 90, A stay, B 100, B bonus 100: B wins, scores [90 100], bonuses [0 26000]"},

		{"behind: may stay or spin", calculator, 3, false,
			"A 80, A stay, B 30, B stay, C 30, C again, C then 55: C wins, scores [80 30 85], bonuses [0 0 0]"},
		{"behind: must spin", tv, 3, false,
			"A 80, A stay, B 30, B then 10, C 30, C then 55: C wins, scores [80 40 85], bonuses [0 0 0]"},

		{"last and ahead: may stay", calculator, 2, false,
			"A 50, A stay, B 55, B stay: B wins, scores [50 55], bonuses [0 0]"},
		{"last and ahead: may spin, and lose", calculator, 2, false,
			"A 50, A stay, B 55, B again, B then 50: A wins, scores [50 0], bonuses [0 0]"},
		{"last and ahead: has won", tv, 2, false,
			"A 50, A stay, B 55: B wins, scores [50 55], bonuses [0 0]"},
		{"last and only tied: still chooses", tv, 2, false,
			"A 50, A stay, B 50, B again, B then 55: A wins, scores [50 0], bonuses [0 0]"},

		{"everyone over: a spin-off among all", calculator, 3, false,
			"A 60, A again, A then 60, B 90, B again, B then 15, C 5, C again, C then 100, " +
				"A spin-off 20, B spin-off 75, C spin-off 70: B wins, scores [0 0 0], bonuses [0 0 0]"},
		{"everyone over: cannot happen, as the last player spins once", tv, 3, false,
			"A 60, A again, A then 60, B 90, B again, B then 15, C 5: C wins, scores [0 0 5], bonuses [0 0 0]"},

		{"bonus spins: at once, and the score stands", calculator, 2, false,
			"A 100, A bonus 20, B 95, B stay: A wins, scores [100 95], bonuses [1000 0]"},
		{"bonus spins: after all turns", tv, 3, false,
			"A 100, B 95, B then 10, C 5, C then 5, A bonus 15: A wins, scores [100 0 10], bonuses [11000 0 0]"},

		{"tied at 100: a spin-off after the bonus spins, which pays no more", calculator, 2, false,
			"A 100, A bonus 95, B 100, B bonus 5, A spin-off 15, B spin-off 100: B wins, scores [100 100], bonuses [1000 11000]"},
		{"tied at 100: the bonus spins are the spin-off, and pay the loser too", tv, 3, false,
			"A 100, B 20, B then 30, C 45, C then 55, A bonus-spin-off 15, C bonus-spin-off 20: C wins, scores [100 50 100], bonuses [11000 0 1000]"},
		{"tied at 100 and again in the bonus spins: the next spin-off pays nothing", tv, 3, false,
			"A 100, B 100, C 100, A bonus-spin-off 100, B bonus-spin-off 5, C bonus-spin-off 100, " +
				"A spin-off 100, C spin-off 15: A wins, scores [100 100 100], bonuses [26000 11000 26000]"},

		{"100 in a spin-off: the bonus spin comes at once", calculator, 2, false,
			"A 70, A stay, B 70, B stay, A spin-off 100, A bonus 5, B spin-off 95: A wins, scores [70 70], bonuses [11000 0]"},
		{"100 in a spin-off: the bonus spin comes after it", tv, 2, false,
			"A 70, A stay, B 70, B stay, A spin-off 100, B spin-off 95, A bonus 5: A wins, scores [70 70], bonuses [11000 0]"},
		{"two 100s in a spin-off: bonus spins, then another spin-off", calculator, 2, true,
			"A spin-off 100, A bonus 90, B spin-off 100, B bonus 10, A spin-off 5, B spin-off 100: B wins, scores [100 100], bonuses [1000 1000]"},
		{"two 100s in a spin-off: their bonus spins settle it", tv, 3, true,
			"A spin-off 100, B spin-off 95, C spin-off 100, A bonus-spin-off 15, C bonus-spin-off 10: A wins, scores [100 95 100], bonuses [11000 0 1000]"},
	} {
		for _, rules := range c.rules {
			t.Run(string(rules)+"/"+c.name, func(t *testing.T) {
				steps, _, _ := strings.Cut(c.transcript, ":")
				var moves []string
				for step := range strings.SplitSeq(steps, ",") {
					moves = append(moves, step[strings.LastIndex(step, " "):])
				}
				if got := narrate(t, Round{rules, c.players, c.spinoffOnly}, strings.Join(moves, "")); got != c.transcript {
					t.Errorf("got  %s\nwant %s", got, c.transcript)
				}
			})
		}
	}
}
