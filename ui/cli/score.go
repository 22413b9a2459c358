package cli

import (
	"bufio"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"spinoff/game/message"
	"spinoff/game/showdown"
)

type scoreCommand struct {
	Game gameName `default:"showdown" enum:"showdown,one-bid,showcase" help:"The game: showdown, one-bid or showcase."`
	roundFlags
	BidFlags bidFlags `                                                                                                                                                                                                                 embed:""`
	IsJSON   bool     `                                                    help:"Answer in JSON."                                                                                                                                                name:"json"`
	Turns    []string `                                                    help:"65 (stayed) or 30+15, then spin-off and bonus spins as the rules call for them. For one-bid and showcase, the bids in order. - reads one game a line."          name:"turn" arg:""`
}

// invalidGameJSON is the record of an input line that violates the rules.
type invalidGameJSON struct {
	Error string `json:"error"`
}

func (c *scoreCommand) Run(console *Console, commandLine *kong.Context) error {
	if err := validateGameFlags(commandLine, c.Game); err != nil {
		return err
	}
	if c.Game != gameShowdown {
		return c.scoreBids(console)
	}
	round := c.buildRound()
	if _, err := showdown.Start(round); err != nil {
		return err
	}
	if slices.Equal(c.Turns, []string{"-"}) {
		return c.scoreInputLines(console, showdown.Turns, func(output *bufio.Writer, turns []string) (refusal, err error) {
			finalState, refusal := showdown.Referee(round, turns)
			if refusal != nil {
				return refusal, nil
			}
			return nil, c.writeResult(output, finalState)
		})
	}
	finalState, err := showdown.Referee(round, showdown.Turns(strings.Join(c.Turns, " ")))
	if err != nil {
		return err
	}
	output := bufio.NewWriter(console.Stdout)
	if err := c.writeResult(output, finalState); err != nil {
		return err
	}
	return output.Flush()
}

// gameScorer writes the record of the game in fields. If the game is invalid, it writes nothing and returns refusal.
type gameScorer func(output *bufio.Writer, fields []string) (refusal, err error)

// scoreInputLines writes one record for each game on Stdin, valid or not, so that records and games correspond.
// The note for an invalid game repeats the English text of its record.
func (c *scoreCommand) scoreInputLines(console *Console, splitLine func(string) []string, scoreGame gameScorer) error {
	notes := bufio.NewWriter(console.Stderr)
	output := bufio.NewWriter(notesFirstWriter{notes, console.Stdout})
	input := transform.NewReader(console.Stdin, unicode.BOMOverride(transform.Nop))
	scanner := bufio.NewScanner(flushingReader{input, output})
	invalidCount := 0
	for lineNumber := 1; scanner.Scan(); lineNumber++ {
		fields := splitLine(scanner.Text())
		if len(fields) == 0 || strings.HasPrefix(fields[0], "#") {
			continue
		}
		refusal, err := scoreGame(output, fields)
		if refusal != nil {
			invalidCount++
			reason := refusal.Error()
			bufferNote(notes, "line "+strconv.Itoa(lineNumber)+": "+reason)
			err = c.writeInvalidGame(output, reason)
		}
		if err != nil {
			return err
		}
	}
	if err := errors.Join(scanner.Err(), output.Flush()); err != nil || invalidCount == 0 {
		return err
	}
	return message.New("cli.games_rejected").With("Count", invalidCount).ToError()
}

// flushingReader flushes output before each read of input, so that buffering does not delay interactive use.
type flushingReader struct {
	input  io.Reader
	output *bufio.Writer
}

func (r flushingReader) Read(buffer []byte) (int, error) {
	if err := r.output.Flush(); err != nil {
		return 0, err
	}
	return r.input.Read(buffer)
}

// notesFirstWriter flushes notes before each write to output, so that a note precedes its record on a shared terminal.
type notesFirstWriter struct {
	notes  *bufio.Writer
	output io.Writer
}

func (w notesFirstWriter) Write(data []byte) (int, error) {
	_ = w.notes.Flush() // As in printNote, an error on Stderr is ignored.
	return w.output.Write(data)
}

func (c *scoreCommand) writeResult(output *bufio.Writer, finalState showdown.State) error {
	if c.IsJSON {
		return writeJSONLine(output, finalState.Result())
	}
	_, err := output.Write(appendResultLine(output.AvailableBuffer(), finalState))
	return err
}

// appendResultLine appends the record of a finished game. It runs once per input line, so it formats no messages.
func appendResultLine(line []byte, finalState showdown.State) []byte {
	result := finalState.Result()
	line = strconv.AppendInt(append(line, "Player "...), int64(result.Winner), 10)
	line = append(line, " wins"...)
	if finalState.Spinoffs() > 0 {
		line = append(line, " the spin-off"...)
	}
	line = append(line, ". Scores: "...)
	for seat, score := range result.Scores {
		if seat > 0 {
			line = append(line, ", "...)
		}
		if finalState.Over(showdown.Seat(seat)) {
			line = append(line, "over"...)
		} else {
			line = append(line, score.String()...)
		}
		if bonus := result.Bonuses[seat]; bonus > 0 {
			line = append(line, " ("+bonus.String()+" bonus)"...)
		}
	}
	return append(line, '\n')
}

func (c *scoreCommand) writeInvalidGame(output *bufio.Writer, reason string) error {
	if c.IsJSON {
		return writeJSONLine(output, invalidGameJSON{reason})
	}
	line := append(append(output.AvailableBuffer(), "Refused: "...), reason...)
	_, err := output.Write(append(line, '\n'))
	return err
}
