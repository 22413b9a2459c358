package cli

import (
	"fmt"
	"io"
	"os"
	"time"
	"unicode/utf8"

	"spinoff/game/message"
)

// progressDelay is the time for which a simulation runs before its progress is shown.
const progressDelay = time.Second

// progressLine shows the progress of a simulation as one line on Stderr, if that is a terminal.
type progressLine struct {
	output     io.Writer
	localizer  message.Localizer
	totalCount int64
	startTime  time.Time
	// width is the rune count of the longest line written.
	width int
}

func newProgressLine(console *Console, totalCount int64) *progressLine {
	progress := &progressLine{
		output:     io.Discard,
		localizer:  console.Localizer,
		totalCount: totalCount,
		startTime:  time.Now(),
	}
	if isCharacterDevice(console.Stderr) {
		progress.output = console.Stderr
	}
	return progress
}

func isCharacterDevice(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

func (p *progressLine) updateLine(completedCount int64) {
	elapsed := time.Since(p.startTime)
	if elapsed < progressDelay {
		return
	}
	fraction := float64(completedCount) / float64(p.totalCount)
	remaining := time.Duration(float64(elapsed) * (1 - fraction) / fraction).Round(time.Second)
	line := p.localizer.FormatMessage(message.New("cli.simulation_progress").
		With("Count", completedCount).With("Percent", message.Percent(fraction)).With("Remaining", remaining.String()))
	// Padding overwrites the previous line on terminals that have no escape sequences too.
	p.width = max(p.width, utf8.RuneCountInString(line))
	_, _ = fmt.Fprintf(p.output, "\r%-*s", p.width, line)
}

func (p *progressLine) eraseLine() {
	if p.width > 0 {
		// After an interrupt, the terminal has echoed ^C at the end of the line.
		_, _ = fmt.Fprintf(p.output, "\r%*s\r", p.width+len("^C"), "")
	}
}
