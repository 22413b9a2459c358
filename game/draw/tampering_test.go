package draw

import (
	"bytes"
	"cmp"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"
)

func appendExtraEntry(r *Receipt) { r.Entries.appendEntry(Entry{Name: "Gus", Weight: oneTicket}) }

func setPublicValue(r *Receipt, publicValue string) {
	r.PublicValue = publicValue
	r.Seed = r.computeSeed(publicValue)
}

// tamperingCases change a frozen receipt, by default "per-name": a witnessed, weighted draw with absences.
var tamperingCases = []struct {
	receiptName, expectedError string
	change                     func(*Receipt)
}{
	{expectedError: "the entries are not", change: func(r *Receipt) { r.Entries.names[1] = "Bob" }},
	{expectedError: "the entries are not", change: func(r *Receipt) { r.Entries.weights = r.Entries.weights[1:] }},
	{expectedError: "the entries are not", change: func(r *Receipt) { appendExtraEntry(r) }},
	{expectedError: "the entries are not", change: func(r *Receipt) { slices.Reverse(r.Entries.names) }},
	{expectedError: "the weights, persons or eligibility are not", change: func(r *Receipt) { r.Entries.weights[1]++ }},
	{expectedError: "the rules", change: func(r *Receipt) { r.Rules.Title += "!" }},
	{expectedError: "the rules", change: func(r *Receipt) { r.Rules.LockTime = r.Rules.LockTime.Add(1) }},
	{expectedError: "the rules", change: func(r *Receipt) { r.Rules.IsWitnessed = false }},
	{expectedError: "the rules", change: func(r *Receipt) { r.Rules.OncePer = OncePerRow }},
	{expectedError: "the rules", change: func(r *Receipt) { r.Rules.Prizes[0].Name = "Car" }},
	{expectedError: "the rules", change: func(r *Receipt) { r.Rules.Prizes[1].Quantity++ }},
	{expectedError: "the rules", change: func(r *Receipt) { r.Rules.PreviousDraws = nil }},
	{expectedError: "the rules", change: func(r *Receipt) { r.Rules.PreviousDraws.Latest[0].Status = StatusFinished }},
	{expectedError: "the secret does not give", change: func(r *Receipt) { r.Secret[31]++ }},
	{expectedError: "the fingerprint", change: func(r *Receipt) { r.Fingerprint[0]++ }},
	{expectedError: "the public value", change: func(r *Receipt) { r.PublicValue = "4 1 6 6 3" }},
	{expectedError: "absence 1 names", change: func(r *Receipt) { setPublicValue(r, "5") }},
	{expectedError: `place 2 is given as "Gus"`, change: func(r *Receipt) { r.Winners[1].Name = "Gus" }},
	{expectedError: `the prize of place 2 is given as "Bike"`, change: func(r *Receipt) { r.Winners[1].Prize = "Bike" }},
	{expectedError: "wrong place, index", change: func(r *Receipt) { r.Winners[1].Index++ }},
	{expectedError: "place 1 is given as", change: func(r *Receipt) { slices.Reverse(r.Winners) }},
	{expectedError: "2 winners for 3 places", change: func(r *Receipt) { r.Winners = r.Winners[:2] }},
	{expectedError: "4 winners for 3 places", change: func(r *Receipt) { r.Winners = append(r.Winners, r.Winners[0]) }},
	{expectedError: "place 1 is given as", change: func(r *Receipt) { r.Absences = []Absence{} }},
	{expectedError: "absence 2 cannot have happened", change: func(r *Receipt) { r.Absences[1].Place = 0 }},
	{expectedError: "the reserves", change: func(r *Receipt) { slices.Reverse(r.Reserves) }},
	{expectedError: "the checksum", change: func(r *Receipt) { r.Caveats = r.Caveats[1:] }},
	{expectedError: "abandoned", change: func(r *Receipt) { r.Status = StatusAbandoned }},
	{
		receiptName: "raffle", expectedError: "the tickets are not",
		change: func(r *Receipt) { r.Tickets = "0001-5000" },
	},
	{receiptName: "raffle", expectedError: "the tickets are not", change: func(r *Receipt) { appendExtraEntry(r) }},
	{
		receiptName: "prefixes", expectedError: "7 more winners disagree",
		change: func(r *Receipt) { slices.Reverse(r.Winners) },
	},
	{
		receiptName: "prefixes", expectedError: "takes no public value",
		change: func(r *Receipt) { setPublicValue(r, "5") },
	},
	{
		receiptName: "stopped", expectedError: "the checksum",
		change: func(r *Receipt) { r.Winners = []Winner{} },
	},
	{expectedError: "a field of a later version", change: func(r *Receipt) { r.Rules.Source = DefaultSource }},
	{
		receiptName: "v2-party", expectedError: "must be written",
		change: func(r *Receipt) { setPublicValue(r, "4166235126") },
	},
	{
		receiptName:   "v2-party",
		expectedError: `"\u200d"`,
		change:        func(r *Receipt) { setPublicValue(r, testRolls+"\u200d") },
	},
	{
		receiptName: "v2-party", expectedError: "added prize 1",
		change: func(r *Receipt) { r.Additions[0].Name = "Car" },
	},
	{
		receiptName: "v2-party", expectedError: "the checksum",
		change: func(r *Receipt) { r.CorrectionCount = 0 },
	},
	{receiptName: "v2-party", expectedError: "the checksum", change: func(r *Receipt) { r.LaterDraws = nil }},
	{receiptName: "v2-teams", expectedError: "name everyone", change: func(r *Receipt) {
		r.Entries = r.Entries.sealEntries(nil)
		for i := range r.Winners {
			r.Winners[i].Name = ""
		}
	}},
}

func buildTamperedReceipt(t *testing.T, caseIndex int) []byte {
	testCase := tamperingCases[caseIndex]
	r := must(ReadReceipt(t.Context(), bytes.NewReader(readFrozenReceipt(cmp.Or(testCase.receiptName, "per-name")))))
	testCase.change(r)
	return encodeReceipt(t, r)
}

func TestTamperingIsDetectedAndNamed(t *testing.T) {
	var checks []pythonCheck
	for i, testCase := range tamperingCases {
		data := buildTamperedReceipt(t, i)
		_, err := verifyJSON(t, data)
		_, isMismatch := errors.AsType[Mismatch](err)
		if !isMismatch ||
			!strings.Contains(err.Error(), testCase.expectedError) {
			t.Errorf("case %d: err = %v, expected a Mismatch with %q", i, err, testCase.expectedError)
		}
		checks = append(checks, pythonCheck{name: testCase.expectedError, receipt: data})
	}
	assertPythonResults(t, checks)
}

func TestChangingAnyLetterOrDigitIsDetected(t *testing.T) {
	for _, name := range []string{"raffle", "per-name", "v2-example-public"} {
		data := readFrozenReceipt(name)
		for i, character := range data {
			if character >= '0' && character <= '9' || character|0x20 >= 'a' && character|0x20 <= 'z' {
				data[i] ^= 1
				if _, err := verifyJSON(t, data); err == nil {
					t.Errorf("%s verifies with %q", name, data[max(0, i-20):i+1])
				}
				data[i] = character
			}
		}
	}
}

// listMutations returns copies of the JSON value, keyed by a description, that each have one member or element
// changed or removed, or one member added. Removing a zero value changes nothing, and is left out.
func listMutations(value jsontext.Value) map[string]jsontext.Value {
	mutations := map[string]jsontext.Value{}
	switch value.Kind() {
	case jsontext.KindBeginObject:
		var members map[string]jsontext.Value
		panicOnError(json.Unmarshal(value, &members))
		for name, member := range members {
			changed := maps.Clone(members)
			for description, mutation := range listMutations(member) {
				changed[name] = mutation
				mutations["/"+name+description] = must(json.Marshal(changed))
			}
			delete(changed, name)
			if !slices.Contains([]string{`""`, "0", "false", "[]"}, string(member)) {
				mutations["/"+name+" removed"] = must(json.Marshal(changed))
			}
		}
		members["note"] = jsontext.Value(`"x"`)
		mutations["/note added"] = must(json.Marshal(members))
	case jsontext.KindBeginArray:
		var elements []jsontext.Value
		panicOnError(json.Unmarshal(value, &elements))
		for i, element := range elements {
			changed := slices.Clone(elements)
			for description, mutation := range listMutations(element) {
				changed[i] = mutation
				mutations[fmt.Sprint("/", i, description)] = must(json.Marshal(changed))
			}
			mutations[fmt.Sprint("/", i, " removed")] = must(json.Marshal(slices.Delete(changed, i, i+1)))
		}
	case jsontext.KindString:
		mutations[" extended"] = slices.Concat(value[:len(value)-1], []byte(` "`))
		if len(value) > 2 {
			replacement := map[bool]string{true: `1"`, false: `2"`}[value[len(value)-2] != '1']
			_, size := utf8.DecodeLastRune(value[:len(value)-1])
			mutations[" changed"] = slices.Concat(value[:len(value)-1-size], []byte(replacement))
		}
	case jsontext.KindNumber:
		mutations[" changed"] = must(json.Marshal(must(strconv.ParseFloat(string(value), 64)) + 1))
		mutations[" quoted"] = must(json.Marshal(string(value)))
	default:
		mutations[" changed"] = must(json.Marshal(value.Kind() == jsontext.KindFalse))
	}
	return mutations
}

func TestChangingAnyFieldFailsBothCheckers(t *testing.T) {
	var checks []pythonCheck
	for _, name := range []string{"v2-party", "v2-party-public", "v2-lottery", "v2-namesakes"} {
		for description, mutation := range listMutations(readFrozenReceipt(name)) {
			if _, err := verifyJSON(t, mutation); err == nil {
				t.Errorf("%s verifies with %s", name, description)
			}
			checks = append(checks, pythonCheck{name: name + description, receipt: mutation})
		}
	}
	// An empty condition has the hash of none, so it must not be accepted as a condition.
	emptyCondition := bytes.Replace(
		readFrozenReceipt("v2-abandoned"),
		[]byte(`"quantity"`),
		[]byte(`"eligible": "", "quantity"`),
		1,
	)
	assertErrorContains(t, getError(verifyJSON(t, emptyCondition)), "damaged")
	checks = append(checks, pythonCheck{name: "empty condition", receipt: emptyCondition})
	if len(checks) < 1000 {
		t.Errorf("len(checks) = %d, expected at least 1000", len(checks))
	}
	assertPythonResults(t, checks)
}

// A dishonest program can compute consistent hashes for rules that LockDraw refuses.
func TestConsistentReceiptWithInvalidLockFailsBothCheckers(t *testing.T) {
	var checks []pythonCheck
	for expectedError, change := range map[string]func(*Draw){
		"only 7,776 outcomes": func(d *Draw) { d.commitment.Rules.Source.NumberCount = 5 },
		"already known": func(d *Draw) {
			d.commitment.Rules.Source = must(ParseSource("lottery:10/49:Lotto of 30 April 2027"))
		},
		"overlap": func(d *Draw) {
			d.pool.tickets = must(ParseTickets("1-12, 14-15"))
			d.pool.tickets.ranges[1].first = 3
			d.commitment.Tickets = d.pool.formatTickets()
		},
		"count as one person": func(d *Draw) { d.pool.entries.persons = nil },
		"rule on winning":     func(d *Draw) { d.pool.entries.persons = []int32{1, 1, 1} },
		"no prize can have":   func(d *Draw) { d.pool.entries.conditions = []ConditionSet{1} },
	} {
		d := must(LockDraw(parsePool("Ann|ann|Bo"), newWitnessedRules("Mug"), newSeededRandom(1)))
		change(d)
		d.digests = computeDigests(d.pool, d.commitment)
		d.commitment.Fingerprint = d.commitment.computeFingerprint(d.digests)
		data := encodeReceipt(t, d.BuildReceipt())
		assertErrorContains(t, getError(verifyJSON(t, data)), expectedError)
		checks = append(checks, pythonCheck{name: expectedError, receipt: data})
	}
	assertPythonResults(t, checks)
}
