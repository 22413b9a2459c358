package draw

import (
	"bufio"
	"context"
	_ "embed"
	"html/template"
	"io"
	"slices"

	"spinoff/game/contextio"
	"spinoff/game/message"
)

//go:embed page.html
var pageSource string

// maxPageRowCount limits the winners and the absences. A longer page would not print, or even open.
const maxPageRowCount = 10_000

// pageData is the data of page.html. The page is for a notice board, so it names no entry that was not called.
type pageData struct {
	*VerifiedReceipt
	Text          pageText
	Winners       excerpt[Winner]
	Absences      excerpt[Absence]
	ReserveGroups []reserveGroup
	HasPrizeNames bool
}

// excerpt is the first maxPageRowCount rows of a list.
type excerpt[T Winner | Absence] struct {
	Rows []T
	// OmissionNote counts the other rows. It is empty if there are none.
	OmissionNote message.Message
}

func newExcerpt[T Winner | Absence](rows []T) excerpt[T] {
	if len(rows) <= maxPageRowCount {
		return excerpt[T]{Rows: rows}
	}
	note := message.New("receipt_page.omitted").With("Count", len(rows)-maxPageRowCount)
	return excerpt[T]{rows[:maxPageRowCount], note}
}

// reserveGroup is the reserves of one prize.
type reserveGroup struct {
	PrizeName string
	Tickets   []string
}

// groupTicketReserves returns nil for a pool with entries.
func (v *VerifiedReceipt) groupTicketReserves() (groups []reserveGroup) {
	if v.Pool.HasEntries() {
		return nil
	}
	prizeNames := []string{""} // Version 1 has the prize number 0.
	for _, prize := range v.Rules.Prizes {
		prizeNames = append(prizeNames, prize.Name)
	}
	for _, addition := range v.Additions {
		prizeNames = append(prizeNames, addition.Name)
	}
	for i, reserve := range v.Reserves {
		if i == 0 || reserve.PrizeNumber != v.Reserves[i-1].PrizeNumber {
			groups = append(groups, reserveGroup{PrizeName: prizeNames[reserve.PrizeNumber]})
		}
		groups[len(groups)-1].Tickets = append(groups[len(groups)-1].Tickets, reserve.Name)
	}
	return groups
}

// WriteHTML writes a printable page in the language of localizer. The page loads nothing and runs no script.
func (v *VerifiedReceipt) WriteHTML(ctx context.Context, w io.Writer, localizer message.Localizer) error {
	page, err := template.New("receipt").Funcs(template.FuncMap{"localize": localizer.FormatMessage}).Parse(pageSource)
	if err != nil {
		return err
	}
	output := bufio.NewWriter(contextio.NewWriter(ctx, w))
	err = page.Execute(output, pageData{
		VerifiedReceipt: v,
		Text:            newPageText(v, localizer),
		Winners:         newExcerpt(v.Winners),
		Absences:        newExcerpt(v.Absences),
		ReserveGroups:   v.groupTicketReserves(),
		HasPrizeNames:   slices.ContainsFunc(v.Winners, func(winner Winner) bool { return winner.Prize != "" }),
	})
	if err != nil {
		return err
	}
	return output.Flush()
}
