//go:build linux

package e2e

import (
	"encoding/json/v2"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// assertDistinctNumbers checks that winners are expectedCount distinct integers in [1, limit].
func assertDistinctNumbers(t *testing.T, winners []string, expectedCount, limit int) {
	t.Helper()
	validNumbers := map[int]bool{}
	for _, winner := range winners {
		if number, _ := strconv.Atoi(winner); number >= 1 && number <= limit {
			validNumbers[number] = true
		}
	}
	if len(winners) != expectedCount || len(validNumbers) != expectedCount {
		t.Fatalf("winners = %q, expected %d distinct integers in [1, %d]", winners, expectedCount, limit)
	}
}

func TestSampleOnSharpDisplay(t *testing.T) {
	f := newDesktopFixture(t)
	f.openApp("--screen", "draw", "--pace", "instant")
	f.typeText("45\n46\n")
	f.assertGameCount("after requesting 46 of 45", 0)
	f.typeText("3\n")
	first := f.waitForFirstGame("draw")
	assertDistinctNumbers(t, first.Winners, 3, 45)

	for range 3 {
		previous := f.waitForStableFrame().cropToDisplay()
		f.sendKeys("space")
		waitUntil(t, "the display shows the next line", func() bool {
			return f.captureScreen().cropToDisplay().countDifferentPixels(previous) > 0
		})
	}
	assertEqual(t, "history after stepping through the sample", f.readHistory(), []gameRecord{first})
	f.pressKeys("space")
	assertDistinctNumbers(t, f.waitForNextGame("draw", first).Winners, 3, 45)
}

type receiptRecord struct {
	Fingerprint string         `json:"fingerprint"`
	PublicValue string         `json:"public"`
	Winners     []winnerRecord `json:"winners"`
}

type winnerRecord struct {
	Name  string `json:"name"`
	Prize string `json:"prize"`
}

// newStaffTable returns 400 rows whose names start with their department.
func newStaffTable() string {
	table := "Name,Department,Email\n"
	for i := range 400 {
		department := []string{"Sales", "Stores", "Finance", "Legal"}[i%4]
		table += fmt.Sprintf("%[1]s Person%03[2]d,%[1]s,person%[2]d@example.org\n", department, i)
	}
	return table
}

func TestCompanyRaffleSurvivesKillWithProjectorOpen(t *testing.T) {
	f := newDesktopFixture(t)
	requirePrograms(t, "python3")
	f.startWindowManager()
	f.writeFile("staff.csv", newStaffTable())
	f.openApp("--screen", "draw", "--pace", "instant")
	f.pressAndWaitForChange("ctrl+o")
	f.typeText("staff.csv\n")
	f.clickControl("None")
	f.clickControl("Department")
	f.clickControl("Use this list")
	f.waitForWidgetText("Ready")
	f.pasteText("Mug\t1\nVoucher\t1\tDepartment=Sales\nHamper\t1\tDepartment=Legal\nBike\t1")
	f.pressAndWaitForChange("ctrl+Return")
	f.openProjector()
	f.pressKeys("space")
	locked := f.waitForFirstGame("draw")
	if !locked.IsWitnessed || locked.Fingerprint == "" || len(locked.Winners) > 0 {
		t.Fatalf("draw = %+v, expected a witnessed draw with a fingerprint and no winners", locked)
	}
	typeRolls := func(rolls string) {
		for _, roll := range rolls {
			before := f.waitForStableSamples(1)
			f.sendText(string(roll))
			waitUntil(t, "the roll is shown", func() bool { return f.captureScreen().countDifferentPixels(before) > 0 })
		}
		f.pressAndWaitForChange("Return")
	}
	revealWinner := func(winnerCount int) []string {
		f.pressAndWaitForChange("space") // Each prize has one winner, who follows its slide.
		f.pressKeys("space")
		return f.waitForGame("a new winner", "draw", func(g gameRecord) bool { return len(g.Winners) == winnerCount }).Winners
	}
	markAbsent := func(absenceCount int) []string {
		f.pressAndWaitForChange("Delete")
		f.pressAndWaitForChange("Return")
		return f.waitForGame("an absence", "draw", func(g gameRecord) bool { return g.AbsenceCount == absenceCount }).Winners
	}
	typeRolls("4166235126")
	firstWinner := revealWinner(1)[0]

	f.killAndReopenApp("--pace", "instant")
	calledNames := []string{revealWinner(2)[1]}
	calledNames = append(calledNames, markAbsent(1)[1])
	markAbsent(2)
	f.pressAndWaitForChange("a")
	f.typeText("Cake")
	f.pressAndWaitForChange("Return")
	typeRolls("1234561234")
	revealWinner(3)
	revealWinner(4)
	winners := revealWinner(5)
	assertEqual(t, "draws", len(f.readGames("draw")), 1)
	assertEqual(t, "departments", []bool{strings.HasPrefix(winners[1], "Sales"), strings.HasPrefix(winners[3], "Legal")},
		[]bool{true, true})

	f.pressAndWaitForChange("r")
	f.clickControl("Save the receipt…")
	f.typeText("receipt.json\n")
	receiptText := f.waitForFile("receipt.json")
	var receipt receiptRecord
	assertNoError(t, json.Unmarshal([]byte(receiptText), &receipt))
	assertEqual(t, "receipt", receipt, receiptRecord{
		Fingerprint: locked.Fingerprint,
		PublicValue: "4 1 6 6 2 3 5 1 2 6",
		Winners: []winnerRecord{
			{firstWinner, "Mug"}, {winners[1], "Voucher"}, {winners[2], "Cake"}, {winners[3], "Hamper"}, {winners[4], "Bike"},
		},
	})
	actualNames := slices.Sorted(slices.Values(regexp.MustCompile(`\w+ Person\d+`).FindAllString(receiptText, -1)))
	assertEqual(t, "names", slices.Compact(actualNames), slices.Sorted(slices.Values(append(calledNames, winners...))))

	f.assertVerifierExitCodes(filepath.Join(f.homeDirectory, "receipt.json"), 0)
	f.assertVerifierExitCodes(f.writeFile("forged.json", strings.ReplaceAll(receiptText, "5 1 2 6", "5 1 2 5")), 1)
}

// assertVerifierExitCodes checks receiptPath with both spinoff verify and the independent check_receipt.py.
func (f *cliFixture) assertVerifierExitCodes(receiptPath string, expectedExitCode int) {
	f.t.Helper()
	stdout, stderr, exitCode := f.runCommand("verify", receiptPath)
	assertEqual(f.t, "exit code of verify "+receiptPath+"\n"+stdout+stderr, exitCode, expectedExitCode)
	script := exec.Command("python3", filepath.Join(repositoryRoot, "docs", "check_receipt.py"), receiptPath)
	output, _ := script.CombinedOutput()
	description := "exit code of check_receipt.py " + receiptPath + "\n" + string(output)
	assertEqual(f.t, description, script.ProcessState.ExitCode(), expectedExitCode)
}
