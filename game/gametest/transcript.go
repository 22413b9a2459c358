package gametest

import (
	"flag"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"spinoff/game"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

var shouldUpdate = flag.Bool("update", false, "write the sessions' output into the transcripts")

var inputsByName = map[string]scene.Input{
	"go":    scene.InputContinue,
	"stay":  scene.InputStay,
	"enter": scene.InputEnter,
	"up":    scene.InputUp,
	"down":  scene.InputDown,
	"back":  scene.InputCancel,
}

// Transcript is one run of a transcript file. In the file, "# " starts a comment and "> " a command.
// The other lines are the expected output.
type Transcript struct {
	*Fixture
	// OpenSession implements the command "open", which follows a restart.
	OpenSession func() *game.Playback
	// WriteScene writes the output for current.
	WriteScene func(current scene.Scene)
	// Commands are the game's own commands, by name.
	Commands map[string]func(argument string) error

	playback *game.Playback
	output   strings.Builder
}

// listSpeeds returns the speeds that script names in a first line such as "# Speeds: brisk instant", or else all.
func listSpeeds(script string) (speeds []wheel.AnimationSpeed) {
	firstLine, _, _ := strings.Cut(script, "\n")
	names, hasSpeeds := strings.CutPrefix(firstLine, "# Speeds:")
	if !hasSpeeds {
		return wheel.AnimationSpeeds
	}
	for name := range strings.FieldsSeq(names) {
		speeds = append(speeds, wheel.AnimationSpeed(name))
	}
	return speeds
}

// RunTranscripts runs each file in testdata/transcripts at its speeds. configure sets the Transcript's functions.
func RunTranscripts(t *testing.T, configure func(*Transcript)) {
	paths := Must(filepath.Glob("testdata/transcripts/*.txt"))
	if len(paths) == 0 {
		t.Fatal("testdata/transcripts has no files")
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txt"), func(t *testing.T) {
			t.Parallel()
			for i, speed := range listSpeeds(string(Must(os.ReadFile(path)))) {
				expected := strings.ReplaceAll(string(Must(os.ReadFile(path))), "\r", "")
				transcript := &Transcript{Fixture: NewFixture(t, speed)}
				configure(transcript)
				actual := transcript.runScript(expected)
				if *shouldUpdate && i == 0 {
					transcript.AssertNoError(os.WriteFile(path, []byte(actual), 0o600))
				} else if actual != expected {
					t.Fatalf("output at the speed %s:\n%s", speed, actual)
				}
			}
		})
	}
}

// WriteLine adds text to the output, indented.
func (t *Transcript) WriteLine(text string) {
	t.output.WriteString(strings.TrimRight("  "+text, " ") + "\n")
}

func (t *Transcript) runScript(script string) string {
	for line := range strings.Lines(script) {
		command, isCommand := strings.CutPrefix(line, "> ")
		if isCommand || strings.HasPrefix(line, "# ") {
			t.output.WriteString(line)
		}
		if !isCommand {
			continue
		}
		name, argument, _ := strings.Cut(strings.TrimSuffix(command, "\n"), " ")
		switch name {
		case "secret":
			t.StubRandomValue(Must(strconv.Atoi(argument))-1, 100)
		case "history":
			t.WriteLine(t.GetLatestGame(store.Kind(argument)).Summary)
		default:
			if err := t.runCommand(name, strings.Trim(argument, `"`)); err != nil {
				t.WriteLine("refused: " + err.Error())
			} else {
				t.writeScenes()
			}
		}
	}
	return t.output.String()
}

func (t *Transcript) runCommand(name, argument string) error {
	switch {
	case name == "open":
		t.Restart()
		t.playback = t.OpenSession()
	case name == "type":
		t.TypeLine(t.playback, argument)
	case name == "land":
		t.StubLanding(Must(wheel.ParseCents(argument)))
		return t.TryInput(t.playback, scene.InputContinue)
	case t.Commands[name] != nil:
		return t.Commands[name](argument)
	case inputsByName[name] != scene.InputNone:
		return t.TryInput(t.playback, inputsByName[name])
	default:
		t.Fatalf("unknown command %q", name)
	}
	return nil
}

// writeScenes writes each scene, dismissing messages, until one requires a specific input.
func (t *Transcript) writeScenes() {
	for {
		t.PlayAnimation(t.playback)
		current := t.playback.GetScene()
		t.WriteScene(current)
		t.AssertNoError(t.playback.AdvanceTime(game.InputGuardDuration))
		if !current.AnyKeyContinues {
			return
		}
		t.SendInputs(t.playback, scene.InputContinue)
	}
}
