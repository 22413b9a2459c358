package cli

import (
	"context"
	"fmt"

	"spinoff/game/draw"
	"spinoff/game/message"
)

type lockCommand struct {
	Flags      drawFlags `embed:""`
	Source     string    `required:"" placeholder:"SOURCE" help:"Where the public value will come from: dice:10, or \"lottery:6/49:Lotto of 3 May 2027\"."`
	OutputPath string    `name:"out" required:"" placeholder:"LOCK.json" help:"Save the lock, which holds the secret, readable by you alone."`
	IsJSON     bool      `name:"json" help:"Answer in JSON."`
}

type lockJSON struct {
	Fingerprint draw.Hash `json:"fingerprint"`
}

func (c *lockCommand) Run(console *Console) error {
	ctx := context.Background()
	if err := c.Flags.validateCombination(); err != nil {
		return err
	}
	source, err := draw.ParseSource(c.Source)
	if err != nil {
		return err
	}
	locked, err := c.Flags.buildDraw(ctx, console, source, draw.LockDraw)
	if err != nil {
		return err
	}
	err = saveNewFiles(ctx, outputFile{path: c.OutputPath, writeContent: locked.WriteLockFile, isPrivate: true})
	if err != nil {
		return err
	}
	console.printNote(message.New("cli.locked").With("Pool", locked.GetPool().DescribeSize()).
		With("Source", source.DescribeSource()).With("Path", c.OutputPath))
	fingerprint := locked.GetCommitment().Fingerprint
	if c.IsJSON {
		return writeJSONLine(console.Stdout, lockJSON{Fingerprint: fingerprint})
	}
	_, err = fmt.Fprintln(console.Stdout, fingerprint)
	return err
}
