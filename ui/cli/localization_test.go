package cli

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"spinoff/game/message"
	"spinoff/game/message/messagetest"
)

// hashGroupPattern matches a group of a fingerprint.
var hashGroupPattern = regexp.MustCompile(`[0-9a-f]{8}`)

type commandResult struct {
	stdout, stderr string
	exitStatus     int
}

// runLocalizedCommand runs commandLine, whose arguments are separated by spaces. Stdin is one invalid game.
func runLocalizedCommand(localizer message.Localizer, commandLine string) commandResult {
	var stdout, stderr strings.Builder
	console := &Console{Stdin: strings.NewReader("7\n"), Stdout: &stdout, Stderr: &stderr, Localizer: localizer}
	exitStatus := RunCommand(strings.Fields(commandLine), console)
	return commandResult{stdout.String(), stderr.String(), exitStatus}
}

// createInputFiles changes to a temporary directory with two lists and a receipt. No file name has an ASCII letter.
func createInputFiles(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	contents := map[string]string{"имена": "Аня\nАня\nБоря\n", "линии": "Аня\n" + strings.Repeat("---\n", 25)}
	for path, content := range contents {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	result := runLocalizedCommand(message.English, "draw --from 1-500 --pick 101 --title Приз --receipt чек")
	if result.exitStatus != exitSuccess {
		t.Fatalf("draw failed: %+v", result)
	}
}

func TestReportsAreLocalized(t *testing.T) {
	createInputFiles(t)
	for _, commandLine := range []string{
		"odds",
		"odds 100",
		"odds --game one-bid --max-price 20 7",
		"odds --game peg-board",
		"odds 65 30",
		"odds 65 70",
		"odds --rules tv --win-value 15000 60",
		"simulate --games 10 --strategy cautious",
		"simulate --games 10 --old-wheel",
		"verify чек --ticket 501",
		"teams имена --size 2 --rounds 2",
	} {
		t.Run(commandLine, func(t *testing.T) {
			result := runLocalizedCommand(messagetest.PseudoCatalog, commandLine)
			messagetest.AssertTextLocalized(t, hashGroupPattern.ReplaceAllString(result.stdout, ""), "UTC")
		})
	}
}

func TestNotesAndErrorsAreLocalized(t *testing.T) {
	createInputFiles(t)
	for commandLine, expectedStatus := range map[string]int{
		"нет":                                 exitUsageError,
		"./нет":                               exitFailure,
		"имена --names Аня,Боря":              exitUsageError,
		"--names Аня":                         exitFailure,
		"score 7":                             exitFailure,
		"odds --win-value=-1":                 exitFailure,
		"simulate --games 0":                  exitFailure,
		"simulate --games 1.5":                exitUsageError,
		"simulate --from 5":                   exitUsageError,
		"list линии":                          exitSuccess,
		"draw --pick 1":                       exitUsageError,
		"draw --pick 1 --from 1-5 --header":   exitUsageError,
		"draw имена --pick 0":                 exitFailure,
		"draw имена --pick 1":                 exitSuccess,
		"draw имена --pick 3":                 exitSuccess,
		"draw линии --pick 1":                 exitSuccess,
		"draw имена --pick 1 --receipt имена": exitFailure,
		"verify имена":                        exitFailure,
		"history --data .":                    exitSuccess,
	} {
		t.Run(commandLine, func(t *testing.T) {
			result := runLocalizedCommand(messagetest.PseudoCatalog, commandLine)
			if result.exitStatus != expectedStatus {
				t.Errorf("exitStatus = %d, expected %d", result.exitStatus, expectedStatus)
			}
			messagetest.AssertTextLocalized(t, result.stderr, notePrefix)
		})
	}
}

func TestMachineReadableOutputIsTheSameInEveryLanguage(t *testing.T) {
	createInputFiles(t)
	runLocalizedCommand(message.English, "lock имена --pick 1 --source dice:10 --out замок")
	for _, commandLine := range []string{
		"score - --json",
		"score --game one-bid --price 2,599 1100 2000 1800 2001 --json",
		"odds --json 65 30",
		"odds --json --win-value 15000 60",
		"odds --json --game peg-board",
		"simulate --games 10,000 --seed 1 --csv",
		"simulate --games 10 --seed 1 --json --strategy up-to-65",
		"list линии --json",
		"list имена",
		"draw --lock замок --public 1234561234 --json",
		"verify чек --json",
		"verify имена --json",
	} {
		expected := runLocalizedCommand(message.English, commandLine).stdout
		if actual := runLocalizedCommand(messagetest.PseudoCatalog, commandLine).stdout; actual != expected || actual == "" {
			t.Errorf("%s: stdout = %q, expected %q", commandLine, actual, expected)
		}
		for _, tag := range listLanguageTags() {
			if actual := runLocalizedCommand(message.English, commandLine+" --language "+tag).stdout; actual != expected {
				t.Errorf("%s --language %s: stdout = %q, expected %q", commandLine, tag, actual, expected)
			}
		}
	}
}

func TestSavedFilesAreTheSameInEveryLanguage(t *testing.T) {
	createInputFiles(t)
	runLocalizedCommand(message.English, "lock имена --pick 1 --source dice:10 --out замок")
	contents := map[string]map[string]bool{".json": {}, ".csv": {}}
	for _, tag := range listLanguageTags() {
		for _, commandLine := range []string{
			"draw --lock замок --public 1234561234 --receipt " + tag + ".json",
			"verify " + tag + ".json --csv " + tag + ".csv --html " + tag + ".html",
		} {
			if result := runLocalizedCommand(message.English, commandLine+" --language "+tag); result.exitStatus != 0 {
				t.Fatalf("%s failed: %+v", commandLine, result)
			}
		}
		for extension, distinct := range contents {
			content, _ := os.ReadFile(tag + extension)
			distinct[string(content)] = true
			if len(distinct) != 1 || len(content) == 0 {
				t.Errorf("%s%s is empty or differs from another language's: %s", tag, extension, content)
			}
		}
		if page, _ := os.ReadFile(tag + ".html"); !strings.Contains(string(page), `<html lang="`+tag+`">`) {
			t.Errorf("%s.html does not declare its language", tag)
		}
	}
}

func TestOnlyTheLanguageFlagChangesText(t *testing.T) {
	t.Setenv("LC_ALL", "de_DE.UTF-8")
	for _, tag := range append(listLanguageTags(), "") {
		catalog, _ := message.FindCatalog(tag)
		expected := catalog.FormatMessage(message.New("cli.thresholds_heading"))
		commandLine := "odds"
		if tag != "" {
			commandLine = "--language " + tag + " " + commandLine
		}
		if actual := runLocalizedCommand(message.English, commandLine).stdout; !strings.Contains(actual, expected) {
			t.Errorf("%s: stdout = %q, expected it to contain %q", commandLine, actual, expected)
		}
	}
	result := runLocalizedCommand(message.English, "odds --language zh-TW")
	if result.exitStatus != exitUsageError || !strings.Contains(result.stderr, "zh-TW is not available") {
		t.Errorf("an unavailable language gives %+v, expected a usage error", result)
	}
}
