package cli

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"spinoff/game/message"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"spinoff": func() {
			console := &Console{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Localizer: message.English}
			os.Exit(RunCommand(os.Args[1:], console))
		},
	})
}

// TestTranscripts runs each file in testdata, a script of commands and their expected output.
func TestTranscripts(t *testing.T) {
	casesDirectory, err := filepath.Abs("../../game/list/importer/testdata/imports")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{Dir: "testdata", Setup: func(env *testscript.Env) error {
		env.Setenv("CASES", casesDirectory)
		// The latest date in any time zone, for a lottery that can be both locked and drawn now.
		env.Setenv("TODAY", time.Now().UTC().Add(14*time.Hour).Format(time.DateOnly))
		return nil
	}})
}
