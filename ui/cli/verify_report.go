package cli

import (
	"strings"

	"spinoff/game/draw"
	"spinoff/game/message"
)

const (
	maxListedRowCount = 100
	minFactLabelWidth = 14
)

// printReceiptReport accepts a nil proof.
func printReceiptReport(
	console *Console, verified *draw.VerifiedReceipt, lookups []draw.LookupResult, proof *draw.ProofResult,
) error {
	report := newReportWriter(console)
	report.writeLine(message.New("cli.receipt_valid"))
	report.writeBlankLine()
	writeFacts(report, listReceiptFacts(verified))
	writeSection(report, message.New("cli.winners_heading"), verified.Winners, draw.Winner.FormatLine)
	writeSection(report, message.New("cli.absences_heading"), verified.Absences, draw.Absence.DescribeAbsence)
	report.writeBlankLine()
	report.writeLine(message.New("cli.caveats_heading"))
	for _, caveat := range verified.ListCaveats() {
		report.writeIndentedLine(caveat)
	}
	for _, lookup := range lookups {
		report.writeBlankLine()
		report.writeLine(lookup.DescribeResult())
	}
	if proof != nil {
		report.writeBlankLine()
		report.writeLine(proof.DescribeProof())
	}
	return report.flushOutput()
}

// listReceiptFacts returns verified.ListFacts, preceded by the title and fingerprint and followed by previous draws.
func listReceiptFacts(verified *draw.VerifiedReceipt) (facts []draw.Fact) {
	if title := verified.Rules.Title; title != "" {
		facts = append(facts, draw.Fact{Label: message.New("cli.fact_title"), Text: message.Verbatim(title)})
	}
	fingerprint := message.Verbatim(strings.Join(verified.Fingerprint.ListDigitGroups(), " "))
	facts = append(facts, draw.Fact{Label: message.New("cli.fact_fingerprint"), Text: fingerprint})
	facts = append(facts, verified.ListFacts()...)
	if previousDraws := verified.Rules.PreviousDraws; previousDraws != nil {
		for _, previous := range previousDraws.Latest {
			shortFingerprint := message.Verbatim(previous.Fingerprint.ListDigitGroups()[0] + "…")
			text := message.Join("  ", previous.FormatLockTime(), shortFingerprint, previous.Status.DescribeStatus())
			facts = append(facts, draw.Fact{Text: text})
		}
	}
	return facts
}

func writeFacts(report reportWriter, facts []draw.Fact) {
	labelWidth := minFactLabelWidth
	for _, fact := range facts {
		labelWidth = max(labelWidth, report.measureWidth(fact.Label))
	}
	for _, fact := range facts {
		report.writeLine(message.Join(" ", report.alignLeft(fact.Label, labelWidth), fact.Text))
	}
}

// writeSection writes nothing if rows is empty.
func writeSection[T any](report reportWriter, heading message.Message, rows []T, formatRow func(T) message.Message) {
	if len(rows) > 0 {
		report.writeBlankLine()
		report.writeLine(heading)
	}
	for _, row := range rows[:min(len(rows), maxListedRowCount)] {
		report.writeIndentedLine(formatRow(row))
	}
	if omittedCount := len(rows) - maxListedRowCount; omittedCount > 0 {
		report.writeIndentedLine(message.New("cli.more_winners").With("Count", omittedCount))
	}
}
