//go:build linux

package e2e

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"spinoff/ui/display/sharp"
	"spinoff/ui/display/teletype"
)

const maxFileSize = 256 << 20

// generateNames returns nameCount distinct names, one a line.
func generateNames(nameCount int) string {
	var text strings.Builder
	for i := range nameCount {
		fmt.Fprintf(&text, "Guest %d\n", i+1)
	}
	return text.String()
}

// limitCase is an input that exceeds a limit, and a part of the error that must reject it.
type limitCase struct{ input, expectedText string }

// writeOversizedFiles writes a file for each limit of a list. The input of each case is a file name.
func (f *cliFixture) writeOversizedFiles() []limitCase {
	f.t.Helper()
	f.writeFile("many.txt", generateNames(1_000_001))
	f.writeFile("wide.txt", "Ann\n"+strings.Repeat("x", 201))
	assertNoError(f.t, os.Truncate(f.writeFile("large.txt", "Ann\n"), maxFileSize+1))
	var workbook bytes.Buffer
	archive := zip.NewWriter(&workbook)
	worksheet, err := archive.Create("xl/worksheets/sheet1.xml")
	assertNoError(f.t, err)
	padding := bytes.Repeat([]byte(" "), 1<<20)
	for range maxFileSize/len(padding) + 1 {
		_, err = worksheet.Write(padding)
		assertNoError(f.t, err)
	}
	assertNoError(f.t, archive.Close())
	f.writeFile("packed.xlsx", workbook.String())
	return []limitCase{
		{"many.txt", "1,000,000 entries"},
		{"wide.txt", "200 characters"},
		{"large.txt", "256 MB"},
		{"packed.xlsx", "256 MB"},
	}
}

func TestStressLimitsOfCommands(t *testing.T) {
	f := newCLIFixture(t)
	f.memoryLimitKB = 400_000
	cases := []limitCase{
		{"score --players 13 5", "2 to 12"},
		{"odds --players 1", "2 to 12"},
		{"odds --players 13", "2 to 12"},
		{"simulate --players 13", "2 to 12"},
		{"--names a,b,c,d,e,f,g,h,i,j,k,l,m", "2 to 12"},
		{"--names Ann," + strings.Repeat("x", 201), "200 characters"},
		{"draw --from 1-1000000000000001 --pick 1", "1,000,000,000,000,000"},
		{"draw --from 1-2000000 --pick 1000001", "1,000,000"},
		{"simulate --games 1000000000001", "1,000,000,000,000"},
		{"teams class.txt --size 8 --rounds 2", "2,000 people"},
		{"teams few.txt --size 2 --rounds 53", "1 to 52"},
		{"odds --game one-bid --max-price 4001", "4,000"},
		{"score --game one-bid --price 1000000001 1 2 3 4", "1,000,000,000"},
	}
	f.writeFile("class.txt", generateNames(2001))
	f.writeFile("few.txt", generateNames(8))
	for _, file := range f.writeOversizedFiles() {
		for _, command := range []string{"list ", "draw --pick 1 "} {
			cases = append(cases, limitCase{command + file.input, file.expectedText})
		}
	}
	for _, c := range cases {
		startTime := time.Now()
		f.assertCommandFails(c.expectedText, strings.Fields(c.input)...)
		t.Logf("%4d ms  spinoff %.50s", time.Since(startTime).Milliseconds(), c.input)
	}
}

// assertKeyIsRejected checks that key changes the screen but not the history, and saves a screenshot.
func (f *desktopFixture) assertKeyIsRejected(description, key string) {
	f.t.Helper()
	expectedHistory := f.readHistory()
	f.waitForStableFrame()
	f.logLatency(description, func() { f.sendKeys(key) })
	f.saveArtifact(description, f.captureScreen())
	assertEqual(f.t, "history after "+description, f.readHistory(), expectedHistory)
}

// A rejected value is followed by the limit itself, which must be accepted.
func TestStressLimitsInTheWindow(t *testing.T) {
	f := newDesktopFixture(t)
	f.memoryLimitKB = 1_000_000
	files := f.writeOversizedFiles()
	f.openApp("--screen", "wheel", "--pace", "instant")
	for _, file := range files {
		f.pressAndWaitForChange("ctrl+o")
		f.typeText(file.input)
		f.assertKeyIsRejected(file.input, "Return")
		f.waitForWidgetText(file.expectedText)
		f.pressAndWaitForChange("Escape")
	}
	f.pressKeys("space")
	assertEqual(t, "CandidateCount", f.waitForFirstGame("wheel").CandidateCount, 12)

	f.pressKeys("ctrl+4")
	f.typeText("1000000000000001")
	f.assertKeyIsRejected("a range above 10^15", "Return")
	f.waitForDisplayText(sharp.NewDisplay, "000,000. 1 TO N. N? _") // The start of the line scrolls out of view.
	f.typeText("1000000000000000\n1000001")
	f.assertKeyIsRejected("1,000,001 picks", "Return")
	f.waitForDisplayText(sharp.NewDisplay, "1,000,000. SIZE? _")
	f.typeText("2\n")
	assertDistinctNumbers(t, f.waitForFirstGame("draw").Winners, 2, 1e15)

	f.pressAndWaitForChange("ctrl+5")
	f.typeText("1000000000000001")
	f.assertKeyIsRejected("a GUESS limit above 10^15", "Return")
	f.waitForDisplayText(teletype.New, "THE MAXIMUM IS 1,000,000,000,000,000.")
	f.typeText("1000000000000000\n5\n")
	assertEqual(t, "Limit", f.waitForFirstGame("guess").Limit, 1e15)

	f.pressAndWaitForChange("ctrl+1")
	f.pressAndWaitForChange("3")
	f.setClipboard(generateNames(13))
	f.assertKeyIsRejected("13 players", "ctrl+v")
	f.waitForWidgetText("at most 12 players")
	f.pressAndWaitForChange("Escape")
	f.pressAndWaitForChange("4")
	f.setClipboard(generateNames(201))
	f.assertKeyIsRejected("201 players in a tournament", "ctrl+v")
	f.waitForWidgetText("room for 200, and that list has 201.")
	f.pasteText(generateNames(200))
	f.pressAndWaitForChange("ctrl+Return")
	assertEqual(t, "player count", len(f.waitForFirstGame("tournament").Players), 200)

	f.pressAndWaitForChange("ctrl+8")
	f.pressAndWaitForChange("space")
	f.setClipboard(generateNames(201))
	f.assertKeyIsRejected("201 names in a show", "ctrl+v")
	f.waitForWidgetText("room for 200, and that list has 201.")
	f.pasteText(generateNames(200))
	f.pressAndWaitForChange("ctrl+Return")
	f.waitForFirstGame("show")

	f.killAndReopenApp(f.writeFile("class.txt", generateNames(2001)), "--pace", "instant")
	f.assertKeyIsRejected("attendance of 2,001 names", "a")
	f.waitForWidgetText("up to 2,000 names")
	t.Logf("peak resident memory: %s", f.app.readStatusField("VmHWM"))
}
