package draw

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"time"

	"spinoff/game/list"
	"spinoff/game/message"
)

var testLockTime = time.Date(2027, time.May, 1, 19, 30, 0, 0, time.FixedZone("", 3600))

// TestMain fixes the seed of the property tests. The flag -rapid.seed still gives another.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

// testRolls is a value of DefaultSource.
const testRolls = "4 1 6 6 2 3 5 1 2 6"

func panicOnError(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	panicOnError(err)
	return value
}

func getError[T any](_ T, err error) error { return err }

func assertEqual[T any](t *testing.T, name string, actual, expected T) {
	t.Helper()
	if !reflect.DeepEqual(actual, expected) {
		t.Errorf("%s = %+v, expected %+v", name, actual, expected)
	}
}

func assertContains(t *testing.T, text, expected string) {
	t.Helper()
	if !strings.Contains(text, expected) {
		t.Errorf("text lacks %q: %.3000s", expected, text)
	}
}

func assertErrorContains(t *testing.T, err error, expected string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), expected) {
		t.Errorf("err = %v, expected one with %q", err, expected)
	}
}

func newSeededRandom(seed byte) io.Reader { return rand.NewChaCha8([32]byte{seed}) }

// parseList parses "Ann=3:Sales|Bo". A weight follows =, and the value of the kept column Team follows a colon.
func parseList(text string) list.List {
	l := must(list.NewList(strings.Split(text, "|")...).AddAttribute("Team"))
	for i := range l.Entries {
		entry := &l.Entries[i]
		entry.Name, l.Attributes[0].Values[i], _ = strings.Cut(entry.Name, ":")
		if offset := strings.LastIndex(entry.Name, "="); offset > 0 {
			entry.Weight = must(strconv.ParseFloat(entry.Name[offset+1:], 64))
			entry.Name = entry.Name[:offset]
		}
	}
	return l
}

func parsePool(text string) *Pool { return must(NewWeightedPool(parseList(text), nil)) }

func newRangePool(ranges string) *Pool { return NewTicketPool(must(ParseTickets(ranges))) }

// newStaffList returns entries with the weights 1 to 3, in the teams A to D.
func newStaffList(entryCount int) list.List {
	rows := make([]string, entryCount)
	for i := range rows {
		rows[i] = fmt.Sprintf("Person %d=%d:%c", i, i%3+1, 'A'+i%4)
	}
	return parseList(strings.Join(rows, "|"))
}

// parsePrize parses "Mug", "2*Mug" or "Mug:Team=A".
func parsePrize(text string) Prize {
	name, condition, hasCondition := strings.Cut(text, ":")
	prize := Prize{Name: name, Quantity: 1}
	if quantity, name, ok := strings.Cut(name, "*"); ok {
		prize = Prize{Name: name, Quantity: must(strconv.Atoi(quantity))}
	}
	if hasCondition {
		prize.Condition = must(list.ParseCondition(condition))
	}
	return prize
}

func newRules(oncePer OncePer, prizes ...string) Rules {
	rules := Rules{LockTime: testLockTime, OncePer: oncePer}
	for _, text := range prizes {
		rules.Prizes = append(rules.Prizes, parsePrize(text))
	}
	return rules
}

func newWitnessedRules(prizes ...string) Rules {
	rules := newRules("", prizes...)
	rules.IsWitnessed = true
	return rules
}

// runDraw locks and runs a draw, and reveals every place.
func runDraw(tb testing.TB, pool *Pool, rules Rules, random io.Reader) *Draw {
	d := must(LockDraw(pool, rules, random))
	drawLatestRound(tb, d)
	d.RevealPlaces(d.CountPlaces())
	return d
}

func drawLatestRound(tb testing.TB, d *Draw) {
	publicValue := ""
	if d.GetLatestRound().IsWitnessed() {
		publicValue = testRolls
	}
	panicOnError(d.DrawWinners(tb.Context(), publicValue))
}

func addPrize(tb testing.TB, d *Draw, prize string, isWitnessed bool) {
	panicOnError(d.AddPrize(parsePrize(prize), isWitnessed))
	drawLatestRound(tb, d)
}

func markAbsent(d *Draw, places ...int) *Draw {
	for _, place := range places {
		panicOnError(d.MarkAbsent(place, ReasonAbsent))
	}
	return d
}

func listWinnerNames(d *Draw) (names []string) {
	for place := 1; place <= d.CountPlaces(); place++ {
		names = append(names, d.GetWinner(place).Name)
	}
	return names
}

func encodeReceipt(tb testing.TB, r *Receipt) []byte {
	var output bytes.Buffer
	panicOnError(r.WriteJSON(tb.Context(), &output))
	return output.Bytes()
}

func verifyJSON(tb testing.TB, data []byte) (*VerifiedReceipt, error) {
	r, err := ReadReceipt(tb.Context(), bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return r.VerifyDraw(tb.Context())
}

// buildExampleDraws returns draws that together use every part of the method. Their receipts are frozen.
func buildExampleDraws(tb testing.TB) map[string]*Draw {
	random := newSeededRandom(1)
	otherDraws := &RelatedDraws{
		Count:  1,
		Latest: []Summary{{testLockTime.Add(-time.Hour), Hash{0xab, 0xcd}, StatusAbandoned}},
	}
	people := parseList(
		`Ann=3:A|Bo:A|ann=2:B|Zoë=5:A|ZOE` + "\u0308" + `|Straße:A|STRASSE=2|李明=4:A|<b>"Cy"\</b>|=1+1=2.5:B|Di:A`,
	)

	exampleRules := newWitnessedRules("Bike:Team=Sales", "2*Mug")
	exampleRules.Title = "Office party"
	example := must(
		LockDraw(
			parsePool("Ann=3:Sales|Bo:Stores|Cy=2:Sales|Di:Stores|Ed:Sales|Flo=2:Stores|Gus:Stores"),
			exampleRules,
			random,
		),
	)
	drawLatestRound(tb, example)
	example.RevealPlaces(2)
	addPrize(tb, markAbsent(example, 2), "Hamper", false)
	example.RevealPlaces(2)

	partyRules := newWitnessedRules("Bike:Team=A", "2*Mug", "Pen:Team!=B")
	partyRules.PreviousDraws = otherDraws
	party := must(LockDraw(must(NewWeightedPool(people, must(ParseTickets("Pink 1-9")))), partyRules, random))
	party.RecordCorrection()
	drawLatestRound(tb, party)
	party.RevealPlaces(2)
	markAbsent(party, 1).SetLaterDraws(otherDraws)
	panicOnError(party.AddPrize(parsePrize("2*Hamper:Team!=B"), true))
	party.RecordCorrection()
	drawLatestRound(tb, party)
	party.RevealPlaces(3)
	panicOnError(party.MarkAbsent(3, ReasonWonElsewhere))
	addPrize(tb, party, "Cake", false)
	party.RevealPlaces(2)

	lotteryRules := newWitnessedRules("Bike", "2*Mug")
	lotteryRules.Source = must(ParseSource("lottery:6/49:Lotto of 3 May 2027"))
	lottery := must(LockDraw(newRangePool("0001-0119, 0181-5000"), lotteryRules, random))
	panicOnError(lottery.DrawWinners(tb.Context(), "44 3 17 8 29 30"))
	lottery.RevealPlaces(2)
	addPrize(tb, markAbsent(lottery, 2), "Hamper", true)
	lottery.RevealPlaces(1)
	panicOnError(lottery.AddPrize(parsePrize("Cake"), true))

	pool := must(NewWeightedPool(people, nil))
	teams := Rules{LockTime: testLockTime, Prizes: must(NewTeamsByCount(11, 3, message.English)), OncePer: OncePerRow}
	staff := parseList("Sam=1000|Sam|Ann")
	staff.IdentityKeys = []uint64{list.HashIdentity("1001"), list.HashIdentity("1002"), list.HashIdentity("1003")}
	return map[string]*Draw{
		"example":    example,
		"party":      party,
		"lottery":    lottery,
		"per-ticket": markAbsent(runDraw(tb, pool, newRules(OncePerTicket, "9*"), random), 1, 2, 3, 4, 5),
		"exhausted":  markAbsent(runDraw(tb, newRangePool("1-5"), newRules("", "Bike", "Mug"), random), 1, 2, 1, 2),
		"teams":      runDraw(tb, pool, teams, random),
		"abandoned":  must(LockDraw(pool, newWitnessedRules("Mug"), random)),
		"namesakes":  runDraw(tb, must(NewWeightedPool(staff, nil)), newWitnessedRules("Bike"), random),
	}
}
