package cli

import (
	"bufio"
	"io"

	"spinoff/game/message"
	"spinoff/ui"
)

const (
	// outputBufferSize limits 1,000,000 lines of output to a few hundred system calls.
	outputBufferSize = 64 << 10
	// notePrefix starts each line on Stderr.
	notePrefix = "spinoff: "
)

// Console holds the streams and other dependencies of a command.
type Console struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Localizer formats reports, notes and errors. JSON and per-row records are always in English.
	Localizer message.Localizer
	Version   string
	// RunWindow opens the window, and blocks until it is closed.
	RunWindow func(ui.Options) error

	// languageTag is the value of --language.
	languageTag string
}

// printNote writes note as one line on Stderr. A write error is ignored, since there is no stream to report it on.
func (c *Console) printNote(note message.Message) {
	_, _ = io.WriteString(c.Stderr, notePrefix+c.Localizer.FormatMessage(note)+"\n")
}

// bufferNote is printNote for per-row notes. notes wraps Stderr, and its Flush returns the first write error.
func bufferNote(notes *bufio.Writer, text string) {
	line := append(append(notes.AvailableBuffer(), notePrefix...), text...)
	_, _ = notes.Write(append(line, '\n'))
}
