// Package cli implements the command line: the flags of the window, and the commands that need no display.
package cli

import (
	"errors"
	"strings"

	"github.com/alecthomas/kong"

	"spinoff/game/message"
	"spinoff/ui"
)

// The exit statuses.
const (
	exitSuccess    = 0
	exitFailure    = 1
	exitUsageError = 2
)

// grammar lists the commands. Each is a struct in its own file, with the method Run(*Console) that kong calls.
type grammar struct {
	Version     kong.VersionFlag `help:"Print the version."`
	LanguageTag string           `name:"language" placeholder:"TAG" help:"Language of the window for this run, or of a command's text: ${languages}."`

	Open     windowCommand   `cmd:"" default:"withargs" help:"Open the window. The word open can be left out."`
	Score    scoreCommand    `cmd:""                    help:"Referee a Showdown, One Bid or a Showcase played elsewhere."`
	Odds     oddsCommand     `cmd:""                    help:"Give the exact chances of a Showdown, One Bid or the peg board, and the right move."`
	Simulate simulateCommand `cmd:""                    help:"Play many Showdowns and count the wins."`
	List     listCommand     `cmd:""                    help:"Show how a list file is read."`
	Draw     drawCommand     `cmd:""                    help:"Draw winners from a list file or a range of numbers."`
	Lock     lockCommand     `cmd:""                    help:"Lock a witnessed draw, and print the fingerprint to publish."`
	Verify   verifyCommand   `cmd:""                    help:"Check the receipt of a draw."`
	Teams    teamsCommand    `cmd:""                    help:"Split a list into teams, with rules, balance and new partners."`
	History  historyCommand  `cmd:""                    help:"List the games played, oldest first."`
}

// usageError marks an error in the syntax or combination of arguments, which results in exitUsageError.
type usageError struct{ error }

// RunCommand parses arguments, runs the command that they select and returns the exit status.
func RunCommand(arguments []string, console *Console) int {
	isExitRequested := false // kong requests an exit after --help and --version.
	var flags grammar
	parser := kong.Must(&flags,
		kong.Name("spinoff"),
		kong.Description("Spin wheels in front of people. With no command, opens the window."),
		buildWindowFlagEnums(),
		kong.Vars{"version": "Spinoff " + console.Version, "languages": strings.Join(listLanguageTags(), ", ")},
		kong.Writers(console.Stdout, console.Stderr),
		kong.Exit(func(int) { isExitRequested = true }))
	command, err := parser.Parse(arguments)
	switch {
	case isExitRequested:
		return exitSuccess
	case err != nil:
		return reportError(console, usageError{explainParseError(arguments, err)})
	}
	if err := applyLanguageFlag(console, flags.LanguageTag); err != nil {
		return reportError(console, err)
	}
	if err := command.Run(console); err != nil {
		return reportError(console, err)
	}
	return exitSuccess
}

// reportError prints err, unless the window has shown it, and returns the exit status for it.
func reportError(console *Console, err error) int {
	if usage, ok := errors.AsType[usageError](err); ok {
		console.printNote(message.New("cli.usage_error").With("Cause", message.FromError(usage.error)))
		return exitUsageError
	}
	if !errors.Is(err, ui.ErrReported) {
		console.printNote(message.FromError(err))
	}
	return exitFailure
}

// wrapFileError returns cause as "path: cause", or nil if cause is nil.
func wrapFileError(path string, cause error) error {
	return message.New("cli.file_error").With("Path", path).WrapError(cause)
}
