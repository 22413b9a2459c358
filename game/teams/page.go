package teams

import (
	"bufio"
	_ "embed"
	"html/template"
	"io"
	"time"

	"spinoff/game/message"
)

//go:embed page.html
var pageSource string

// maxPagePersonCount limits a page, since a longer one would not print, or even open.
const maxPagePersonCount = 10_000

// PageHeader is what a printed page says besides the teams.
type PageHeader struct {
	ClassName string
	Date      time.Time
	// ReceiptNote says whether a receipt describes the teams.
	ReceiptNote message.Message
}

// WriteHTML writes a printable page with the display names. The page loads nothing and runs no script.
func (r Roster) WriteHTML(w io.Writer, header PageHeader, localizer message.Localizer) error {
	if r.CountPeople() > maxPagePersonCount {
		return message.New("teams.page_too_long").With("Maximum", maxPagePersonCount).ToError()
	}
	formatRound := func(roundIndex int) string {
		return localizer.FormatMessage(DescribeRound(roundIndex, len(r.Rounds)))
	}
	page, err := template.New("teams").Funcs(template.FuncMap{"formatRound": formatRound}).Parse(pageSource)
	if err != nil {
		return err
	}
	output := bufio.NewWriter(w)
	err = page.Execute(output, struct {
		Roster
		Language, Title, ClassName, Date, ReceiptNote string
	}{
		Roster:      r,
		Language:    localizer.FormatMessage(message.New("receipt_page.language")),
		Title:       localizer.FormatMessage(message.New("teams.title")),
		ClassName:   header.ClassName,
		Date:        localizer.FormatMessage(message.DateTime(header.Date)),
		ReceiptNote: localizer.FormatMessage(header.ReceiptNote),
	})
	if err != nil {
		return err
	}
	return output.Flush()
}

// DescribeRound returns "Round 2 of 5", or the empty text if there is only one round.
func DescribeRound(roundIndex, roundCount int) message.Message {
	if roundCount == 1 {
		return message.Message{}
	}
	return message.New("teams.round").With("Number", roundIndex+1).With("Total", roundCount)
}
