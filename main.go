// Spinoff spins wheels in front of people.
package main

import (
	_ "embed"
	"os"
	"strings"

	"spinoff/game/message"
	"spinoff/ui/cli"
	"spinoff/ui/desktop"
)

//go:embed FyneApp.toml
var manifest string

func main() {
	_, version, _ := strings.Cut(manifest, `Version = "`)
	version, _, _ = strings.Cut(version, `"`)
	cli.AttachTerminal()
	os.Exit(cli.RunCommand(os.Args[1:], &cli.Console{
		Stdin:     os.Stdin,
		Stdout:    os.Stdout,
		Stderr:    os.Stderr,
		Localizer: message.English,
		Version:   version,
		RunWindow: desktop.RunWindow,
	}))
}
