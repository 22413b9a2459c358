package list

import (
	"io"
	"strconv"

	"spinoff/game/csvexport"
)

// WriteCSV exports l with the columns Name, Weight, Colour, On and Drawn, then Stock and Stock left if it has any
// stock, and then its attributes. A weight that is the entry's stock is empty.
// It omits Drawn if that would be the last column and no entry is drawn. Identity keys are not exported.
func (l List) WriteCSV(w io.Writer) error {
	header := []string{"Name", "Weight", "Colour", "On"}
	hasStock := l.HasStock()
	hasDrawnColumn := hasStock || len(l.Attributes) > 0 || l.CountStatus(StatusDrawn) > 0
	if hasDrawnColumn {
		header = append(header, "Drawn")
	}
	if hasStock {
		header = append(header, "Stock", "Stock left")
	}
	header = append(header, l.ListAttributeNames()...)
	row := make([]string, 0, len(header))
	return csvexport.WriteTable(w, header, csvexport.GenerateRows(len(l.Entries), func(index int) []string {
		entry := l.Entries[index]
		stock := getByID(l.Stocks, entry.ID)
		weight := FormatWeight(entry.Weight)
		if stock.IsWeight {
			weight = ""
		}
		row = append(row[:0], entry.Name, weight, FormatColor(entry.Color))
		row = append(row, formatBoolean(l.IsPresent(index)))
		if hasDrawnColumn {
			row = append(row, formatBoolean(l.IsDrawn(index)))
		}
		if stock.Total > 0 {
			row = append(row, strconv.Itoa(int(stock.Total)), strconv.Itoa(l.CountLeft(index)))
		} else if hasStock {
			row = append(row, "", "")
		}
		for _, attribute := range l.Attributes {
			row = append(row, attribute.GetValue(entry.ID))
		}
		return row
	}))
}

func formatBoolean(value bool) string {
	if value {
		return "yes"
	}
	return "no"
}
