package draw

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func listFrozenPaths() []string { return must(filepath.Glob("testdata/frozen/*.json")) }

// readFrozenReceipt returns a receipt like those that users hold. Never regenerate or edit one.
func readFrozenReceipt(name string) []byte {
	return must(os.ReadFile(filepath.Join("testdata", "frozen", name+".json")))
}

func TestFrozenReceiptsVerifyInBothCheckers(t *testing.T) {
	var checks []pythonCheck
	for _, path := range listFrozenPaths() {
		receipt := must(OpenReceipt(t.Context(), path))
		if _, err := receipt.VerifyDraw(t.Context()); err != nil {
			t.Errorf("%s: %v", path, err)
		}
		checks = append(checks, newValidPythonCheck(t, path, receipt))
	}
	if len(checks) < 23 {
		t.Errorf("frozen receipt count = %d, expected at least 23", len(checks))
	}
	assertPythonResults(t, checks)
}

// Stored draws are restored from their keys, so the same keys must always give the same receipt.
func TestExampleDrawsReproduceFrozenReceipts(t *testing.T) {
	for name, d := range buildExampleDraws(t) {
		receipts := map[string]*Receipt{"v2-" + name: d.BuildReceipt()}
		if name == "example" || name == "party" || name == "namesakes" {
			receipts["v2-"+name+"-public"] = must(d.BuildReceipt().BuildPublicReceipt())
		}
		for name, receipt := range receipts {
			assertEqual(t, name, string(encodeReceipt(t, receipt)), string(readFrozenReceipt(name)))
		}
	}
}

func TestSavedVersion1DrawsReproduceFrozenReceipts(t *testing.T) {
	for _, path := range listFrozenPaths() {
		expected := must(OpenReceipt(t.Context(), path))
		if expected.Version != version1 {
			continue
		}
		d := must(RestoreDraw(must(expected.buildPool(expected.Entries)), SavedLock{Commitment: expected.Commitment}))
		if expected.Status != StatusAbandoned {
			panicOnError(d.drawPendingRound(t.Context(), expected.PublicValue))
		}
		d.RevealPlaces(len(expected.Winners))
		for _, absence := range expected.Absences {
			panicOnError(d.MarkAbsent(absence.Place, ReasonWonElsewhere))
		}
		assertEqual(t, path, string(encodeReceipt(t, d.BuildReceipt())), string(must(os.ReadFile(path))))
		assertEqual(t, "CanAddPrize()", d.CanAddPrize(), false)
	}
}

func TestVersion1PublicValueIsEscapedAndQualified(t *testing.T) {
	frozen := must(ReadReceipt(t.Context(), bytes.NewReader(readFrozenReceipt("abandoned"))))
	d := must(RestoreDraw(must(frozen.buildPool(frozen.Entries)), SavedLock{Commitment: frozen.Commitment}))
	panicOnError(d.drawPendingRound(t.Context(), "4 1\u200d 6\u2060"))
	verified := must(d.BuildReceipt().VerifyDraw(t.Context()))
	const escaped = `4 1\u200d 6\u2060`
	page := renderPage(t, verified)
	for _, expected := range []string{
		escaped, "does not prove that nobody steered", "each spelling", "Version 1: no proof",
	} {
		assertContains(t, page, expected)
	}
	assertErrorContains(t, getError(verified.BuildPublicReceipt()), "no public form")
	data := encodeReceipt(t, verified.Receipt)
	assertPythonResults(t, []pythonCheck{
		{name: "value", receipt: data, expectedOutput: escaped},
		{name: "caveat", receipt: data, expectedOutput: "does not prove that the organiser did not choose"},
	})
}

func TestWorkedExampleIsAFrozenReceipt(t *testing.T) {
	page := string(must(os.ReadFile("../../docs/receipts.md")))
	r := must(verifyJSON(t, readFrozenReceipt("v2-example")))
	hashes := []Hash{
		r.Secret, r.Digests.Names, r.Digests.Weights, r.Digests.Rules, r.Fingerprint, r.Seed, r.Checksum,
		r.Additions[0].Fingerprint, r.Entries.computeHashes()[0],
	}
	for _, hash := range hashes {
		if !strings.Contains(page, hash.String()) {
			t.Errorf("docs/receipts.md lacks %s", hash)
		}
	}
}

func TestHandoutsNameOnlyThoseDrawn(t *testing.T) {
	staff := newStaffList(400)
	d := runDraw(t, must(NewWeightedPool(staff, nil)), newWitnessedRules("Bike:Team=A", "Mug", "Mug"), newSeededRandom(1))
	absentName := d.GetWinner(2).Name
	panicOnError(d.MarkAbsent(2, ReasonAbsent))
	full := must(d.BuildReceipt().VerifyDraw(t.Context()))
	public := encodeReceipt(t, must(full.BuildPublicReceipt()))
	var table strings.Builder
	panicOnError(full.WriteCSV(t.Context(), &table))
	expected := slices.Sorted(slices.Values(append(listWinnerNames(d), absentName)))
	for name, handout := range map[string]string{
		"JSON": string(public), "page": renderPage(t, full), "CSV": table.String(),
	} {
		actual := regexp.MustCompile(`Person \d+`).FindAllString(handout, -1)
		assertEqual(t, "names in the "+name, slices.Compact(slices.Sorted(slices.Values(actual))), expected)
	}
	assertEqual(t, "salt count", bytes.Count(public, []byte(`"salt"`)), len(expected))
	assertEqual(t, "winners", must(verifyJSON(t, public)).Winners, full.Winners)

	// Neither an entry's position nor its hash can be matched with the list, or with another draw from it.
	other := runDraw(t, must(NewWeightedPool(staff, nil)), newWitnessedRules("Mug"), newSeededRandom(2))
	otherHashes := other.pool.entries.computeHashes()
	unmovedCount := 0
	for index, hash := range full.Entries.computeHashes() {
		assertEqual(t, "hash is in both draws", slices.Contains(otherHashes, hash), false)
		if full.Entries.names[index] == staff.Entries[index].Name {
			unmovedCount++
		}
	}
	assertEqual(t, "entries are shuffled", unmovedCount < 10, true)
}

func TestLockFileGivesTheSameDraw(t *testing.T) {
	path := filepath.Join(t.TempDir(), "lock.json")
	openLock := func(content string) (*Draw, error) {
		panicOnError(os.WriteFile(path, []byte(content), 0o600))
		return OpenLockFile(t.Context(), path)
	}
	pool := must(NewWeightedPool(newStaffList(30), must(ParseTickets("Pink 1-9"))))
	expected := must(LockDraw(pool, newWitnessedRules("Bike:Team!=A", "Mug"), newSeededRandom(1)))
	var content strings.Builder
	panicOnError(expected.WriteLockFile(t.Context(), &content))
	actual := must(openLock(content.String()))
	for _, d := range []*Draw{expected, actual} {
		panicOnError(d.DrawWinners(t.Context(), testRolls))
		d.RevealPlaces(2)
	}
	assertEqual(
		t,
		"receipt",
		string(encodeReceipt(t, actual.BuildReceipt())),
		string(encodeReceipt(t, expected.BuildReceipt())),
	)
	assertErrorContains(t, getError(openLock(strings.Replace(content.String(), "Bike", "Car", 1))), "has been changed")
	assertErrorContains(t, getError(openLock(string(readFrozenReceipt("v2-party")))), "not a lock file")
	assertErrorContains(
		t,
		getError(ReadReceipt(t.Context(), strings.NewReader(content.String()))),
		"not a Spinoff receipt",
	)
}
