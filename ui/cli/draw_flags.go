package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"reflect"
	"strings"
	"time"

	"spinoff/game/draw"
	"spinoff/game/draw/prizetable"
	"spinoff/game/format"
	"spinoff/game/list"
	"spinoff/game/list/importer"
	"spinoff/game/message"
)

// maxImportNoteCount limits the notes of a draw, so that they do not scroll the winners off the terminal.
const maxImportNoteCount = 20

// drawFlags specify the pool and the rules, for draw and for lock.
type drawFlags struct {
	ListPath          string      `arg:"" optional:"" name:"file"      help:"A list: a text, CSV, TSV, xlsx, ods or .wheel file."`
	TicketRanges      string      `                   name:"from"      help:"Draw from numbered tickets instead: 1-45, or \"A001-A500, except A120-A180\"."                                                                                                 placeholder:"RANGES"`
	ExtraTicketRanges string      `                   name:"also-from" help:"Numbered tickets that share the draw with the list."                                                                                                                           placeholder:"RANGES"`
	PickCount         *string     `                   name:"pick"      help:"How many winners to draw."                                                                                                                                                     placeholder:"N"`
	PrizesPath        string      `                   name:"prizes"    help:"Instead of --pick, a table with the columns Prize, Quantity and, optionally, Eligible."                                                                                        placeholder:"PRIZES.csv"`
	Title             string      `                                    help:"A title for the receipt."`
	OncePer           *string     `                                    help:"What wins at most once: a name (the default), a person (namesakes with different IDs are different people), a row (all namesakes are) or a ticket (one person can win again)." placeholder:"name"       enum:"name,person,row,ticket"`
	ImportFlags       importFlags `                                                                                                                                                                                                                                                                                embed:""`
}

func (f drawFlags) hasAnyFlag() bool { return !reflect.ValueOf(f).IsZero() }

func (f drawFlags) validateCombination() error {
	switch {
	case (f.ListPath == "") == (f.TicketRanges == ""), f.ListPath == "" && f.ExtraTicketRanges != "":
		return usageError{message.New("cli.draw_source_required").ToError()}
	case f.TicketRanges != "" && f.ImportFlags.hasAnyFlag():
		return usageError{message.New("cli.column_flags_require_file").ToError()}
	case (f.PickCount == nil) == (f.PrizesPath == ""):
		return usageError{message.New("cli.pick_or_prizes_required").ToError()}
	}
	return nil
}

// drawConstructor is draw.LockDraw or draw.NewUncommittedDraw.
type drawConstructor func(*draw.Pool, draw.Rules, io.Reader) (*draw.Draw, error)

// buildDraw calls newDraw with the pool and the rules, which are witnessed unless source is zero.
func (f drawFlags) buildDraw(
	ctx context.Context, console *Console, source draw.Source, newDraw drawConstructor,
) (*draw.Draw, error) {
	prizes, err := f.loadPrizes(ctx)
	if err != nil {
		return nil, err
	}
	rules := draw.Rules{
		Title: f.Title, LockTime: time.Now(), IsWitnessed: source != draw.Source{}, Source: source, Prizes: prizes,
	}
	var tickets *draw.Tickets
	if ranges := cmp.Or(f.TicketRanges, f.ExtraTicketRanges); ranges != "" {
		tickets, err = draw.ParseTickets(ranges)
		if err != nil {
			return nil, err
		}
	}
	if f.ListPath == "" {
		return newDraw(draw.NewTicketPool(tickets), rules, rand.Reader)
	}
	imported, err := f.importEntries(ctx, rules.ListConditions())
	if err != nil {
		return nil, err
	}
	printFirstImportNotes(console, imported.Notes)
	pool, err := draw.NewWeightedPool(imported.List, tickets)
	if err != nil {
		return nil, err
	}
	rules.Title = cmp.Or(rules.Title, fmt.Sprintf("%.*s", list.MaxNameLength, imported.Title))
	rules.OncePer = f.selectOncePer(console, pool, rules)
	return newDraw(pool, rules, rand.Reader)
}

// loadPrizes returns a usageError if --pick is not an integer, and a plain error if it is out of range.
func (f drawFlags) loadPrizes(ctx context.Context) ([]draw.Prize, error) {
	if f.PickCount == nil {
		prizes, err := prizetable.ReadFile(ctx, f.PrizesPath)
		return prizes, wrapFileError(f.PrizesPath, err)
	}
	pickCount, err := format.ParseInteger(*f.PickCount, 1, draw.MaxPickCount)
	if err == nil {
		return draw.NewUnnamedPrizes(int(pickCount)), nil
	}
	err = message.New("cli.pick_count_invalid").With("Value", *f.PickCount).WrapError(err)
	if strings.Trim(*f.PickCount, "+-0123456789,") != "" {
		return nil, usageError{err}
	}
	return nil, err
}

// importEntries reads the list, and keeps the columns that conditions test.
func (f drawFlags) importEntries(ctx context.Context, conditions []list.Condition) (importer.Result, error) {
	flags := f.ImportFlags
	for _, condition := range conditions {
		flags.keepColumns(condition.Column)
	}
	return flags.importList(ctx, f.ListPath)
}

// selectOncePer returns --once-per or its default, and prints a note if the default decides about namesakes.
func (f drawFlags) selectOncePer(console *Console, pool *draw.Pool, rules draw.Rules) draw.OncePer {
	switch {
	case f.OncePer != nil:
		return draw.OncePer(*f.OncePer)
	case pool.CountRepeats() == 0:
	case f.PickCount != nil && int64(rules.CountPlaces()) == pool.Len():
		console.printNote(message.New("cli.duplicates_shuffled"))
		return draw.OncePerRow
	case pool.GetDefaultOncePer() == draw.OncePerPerson:
		console.printNote(message.New("cli.duplicates_distinct"))
	default:
		console.printNote(message.New("cli.duplicates_merged"))
	}
	return pool.GetDefaultOncePer()
}

func printFirstImportNotes(console *Console, notes importer.Notes) {
	for i := range min(notes.CountNotes(), maxImportNoteCount) {
		console.printNote(notes.GetNote(i))
	}
	if omittedCount := notes.CountNotes() - maxImportNoteCount; omittedCount > 0 {
		console.printNote(message.New("cli.more_rows_excluded").With("Count", omittedCount))
	}
}
