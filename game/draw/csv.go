package draw

import (
	"context"
	"io"
	"strconv"

	"spinoff/game/contextio"
	"spinoff/game/csvexport"
)

// WriteCSV exports the winners for a spreadsheet.
func (r *Receipt) WriteCSV(ctx context.Context, w io.Writer) error {
	return WriteWinnersCSV(ctx, w, r.Winners, nil, func(Winner) []string { return nil })
}

// WriteWinnersCSV exports winners with the additional columns extraHeader, whose cells getExtraCells returns.
func WriteWinnersCSV(
	ctx context.Context, w io.Writer, winners []Winner, extraHeader []string, getExtraCells func(Winner) []string,
) error {
	header := append([]string{"Place", "Prize", "Winner", "Instead of"}, extraHeader...)
	rows := csvexport.GenerateRows(len(winners), func(index int) []string {
		winner := winners[index]
		row := []string{strconv.Itoa(winner.Place), winner.Prize, winner.Name, winner.ReplacedName}
		return append(row, getExtraCells(winner)...)
	})
	return csvexport.WriteTable(contextio.NewWriter(ctx, w), header, rows)
}
