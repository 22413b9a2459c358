package cli

import (
	"bufio"
	"bytes"
	"encoding/json/v2"
	"errors"
	"fmt"
	"io"
	"time"

	"spinoff/game/message"
	"spinoff/game/store"
)

type historyCommand struct {
	IsJSON bool `name:"json" help:"Print one JSON object a line."`
	dataDirectoryFlag
}

// gameHeaderJSON holds the members that every kind of game has.
type gameHeaderJSON struct {
	Kind      store.Kind   `json:"screen"`
	ID        store.GameID `json:"id"`
	StartTime string       `json:"time"`
	Summary   string       `json:"summary"`
}

func (c *historyCommand) Run(console *Console) error {
	dataDirectory, err := c.resolveDataDirectory()
	if err != nil {
		return err
	}
	database, err := store.OpenReadOnly(dataDirectory)
	if err != nil {
		return err
	}
	gameCount := 0
	if database != nil {
		output := bufio.NewWriter(console.Stdout)
		err = database.ForEachGame(store.Filter{}, func(game store.Game) error {
			gameCount++
			if c.IsJSON {
				return writeGameJSON(output, game)
			}
			return writeGameLine(output, game)
		})
		err = errors.Join(err, output.Flush(), database.Close())
	}
	if gameCount == 0 && err == nil && !c.IsJSON {
		console.printNote(message.New("cli.history_empty"))
	}
	return err
}

func writeGameLine(output io.Writer, game store.Game) error {
	_, err := fmt.Fprintf(output, "%s  %-10s  %s\n", game.StartTime.Format(time.DateTime), game.Kind, game.Summary)
	return err
}

// writeGameJSON writes one object with the members of gameHeaderJSON, then those of game.Report.
func writeGameJSON(output io.Writer, game store.Game) error {
	header := gameHeaderJSON{game.Kind, game.ID, game.StartTime.Format(time.RFC3339), game.Summary}
	headerJSON, err := json.Marshal(&header, marshalOptions)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(output, "%s,%s\n",
		bytes.TrimSuffix(headerJSON, []byte("}")), bytes.TrimPrefix(game.Report, []byte("{")))
	return err
}
