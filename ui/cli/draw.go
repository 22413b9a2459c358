package cli

import (
	"bufio"
	"context"
	"slices"
	"time"

	"spinoff/game/draw"
	"spinoff/game/message"
)

type drawCommand struct {
	Flags             drawFlags `embed:""`
	LockPath          string    `name:"lock" placeholder:"LOCK.json" help:"Draw what spinoff lock has locked, instead of a list or tickets."`
	PublicValue       *string   `name:"public" placeholder:"VALUE" help:"With --lock, the rolls or the lottery's numbers: \"4 1 6 6 2 3 5 1 2 6\"."`
	ReceiptPath       string    `name:"receipt" placeholder:"OUT.json" help:"Save the organiser's full receipt, which names every entry."`
	PublicReceiptPath string    `name:"public-receipt" placeholder:"OUT.json" help:"Save the receipt to hand out, which names only those drawn."`
	IsJSON            bool      `name:"json" help:"Answer in JSON."`
}

func (c *drawCommand) Run(console *Console) error {
	ctx := context.Background()
	finished, err := c.runDraw(ctx, console)
	if err != nil {
		return err
	}
	finished.RevealPlaces(finished.CountPlaces())
	// The receipts are saved first: winners that were printed without them could not be verified.
	if err := c.saveReceipts(ctx, finished); err != nil {
		return err
	}
	output := bufio.NewWriterSize(console.Stdout, outputBufferSize)
	if c.IsJSON {
		writeWinnersJSON(output, finished)
	} else {
		writeWinnerLines(output, finished)
	}
	return output.Flush()
}

func (c *drawCommand) runDraw(ctx context.Context, console *Console) (*draw.Draw, error) {
	switch {
	case (c.LockPath == "") != (c.PublicValue == nil):
		return nil, usageError{message.New("cli.lock_and_public_required").ToError()}
	case c.LockPath != "" && c.Flags.hasAnyFlag():
		return nil, usageError{message.New("cli.lock_excludes_flags").ToError()}
	case c.LockPath != "":
		locked, err := draw.OpenLockFile(ctx, c.LockPath)
		if err != nil {
			return nil, wrapFileError(c.LockPath, err)
		}
		if err := locked.GetLatestRound().Source.ValidateDrawnBy(time.Now()); err != nil {
			return nil, err
		}
		return locked, locked.DrawWinners(ctx, *c.PublicValue)
	}
	if err := c.Flags.validateCombination(); err != nil {
		return nil, err
	}
	newDraw := draw.NewUncommittedDraw
	if c.needsReceipt() {
		newDraw = draw.LockDraw
	}
	locked, err := c.Flags.buildDraw(ctx, console, draw.Source{}, newDraw)
	if err != nil {
		return nil, err
	}
	return locked, locked.DrawWinners(ctx, "")
}

func (c *drawCommand) needsReceipt() bool { return c.ReceiptPath != "" || c.PublicReceiptPath != "" }

func (c *drawCommand) saveReceipts(ctx context.Context, finished *draw.Draw) error {
	if !c.needsReceipt() {
		return nil
	}
	receipt := finished.BuildReceipt()
	return saveNewFiles(ctx,
		outputFile{path: c.ReceiptPath, writeContent: receipt.WriteJSON},
		outputFile{path: c.PublicReceiptPath, writeContent: receipt.WritePublicJSON})
}

func hasNamedPrize(finished *draw.Draw) bool {
	return slices.ContainsFunc(finished.GetCommitment().Rules.Prizes, func(p draw.Prize) bool { return p.Name != "" })
}

// writeWinnersJSON leaves write errors to output.Flush.
func writeWinnersJSON(output *bufio.Writer, finished *draw.Draw) {
	pool := finished.GetPool()
	appendWinner := func(buffer []byte, place int) []byte {
		if pool.HasEntries() {
			return appendJSONString(buffer, pool.GetName(finished.GetWinnerIndex(place)))
		}
		// A ticket needs no escaping, and AppendName avoids the allocation of GetName.
		return append(pool.GetTickets().AppendName(append(buffer, '"'), finished.GetWinnerIndex(place)), '"')
	}
	winners := startJSONArray(output, `{"winners":`)
	for place := 1; place <= finished.CountPlaces(); place++ {
		winners.writeElement(appendWinner(winners.startElement(), place))
	}
	if hasNamedPrize(finished) {
		places := startJSONArray(output, `],"places":`)
		for place := 1; place <= finished.CountPlaces(); place++ {
			element := appendJSONString(append(places.startElement(), `{"prize":`...), finished.GetPrize(place).Name)
			places.writeElement(append(appendWinner(append(element, `,"name":`...), place), '}'))
		}
	}
	_, _ = output.WriteString("]}\n")
}

// writeWinnerLines starts each line with the prize and a tab, if prizes have names.
// It leaves write errors to output.Flush.
func writeWinnerLines(output *bufio.Writer, finished *draw.Draw) {
	pool := finished.GetPool()
	hasPrizeColumn := hasNamedPrize(finished)
	for place := 1; place <= finished.CountPlaces(); place++ {
		line := output.AvailableBuffer()
		if hasPrizeColumn {
			line = append(append(line, finished.GetPrize(place).Name...), '\t')
		}
		if pool.HasEntries() {
			line = append(line, pool.GetName(finished.GetWinnerIndex(place))...)
		} else {
			line = pool.GetTickets().AppendName(line, finished.GetWinnerIndex(place))
		}
		_, _ = output.Write(append(line, '\n'))
	}
}
