package draw

import (
	"html/template"
	"strings"

	"spinoff/game/message"
)

// pageText is the fixed text of page.html in one language.
type pageText struct {
	Language, DocumentTitle, Title, DefaultHeading                             string
	Witnessed, NotWitnessed, Version1, UnwitnessedAddition, Stopped, Abandoned string
	Winners, Place, Ticket, Name, Prize, Nobody                                string
	Absences, WonElsewhere, Reserves, Fingerprint, Facts, Secret               string
	EarlierDraws, LatestEarlierDraws, LaterDraws, Caveats                      string
	Replacement, Absence, Footer                                               []textSegment
}

func newPageText(receipt *VerifiedReceipt, localizer message.Localizer) pageText {
	localize := localizer.FormatMessage
	title := message.New("receipt_page.title")
	return pageText{
		DocumentTitle:       localize(message.Labelled(message.Verbatim(receipt.Rules.Title), title)),
		Title:               localize(title),
		Language:            localize(message.New("receipt_page.language")),
		DefaultHeading:      localize(message.New("receipt_page.default_heading")),
		Witnessed:           localize(message.New("receipt_page.witnessed")),
		NotWitnessed:        localize(message.New("receipt_page.not_witnessed")),
		Version1:            localize(message.New("receipt_page.version1")),
		UnwitnessedAddition: localize(message.New("receipt_page.unwitnessed_addition")),
		WonElsewhere:        localize(message.New("receipt_page.won_elsewhere")),
		LaterDraws:          localize(message.New("receipt_page.later_draws")),
		Stopped:             localize(message.New("receipt_page.stopped")),
		Abandoned:           localize(message.New("receipt_page.abandoned")),
		Winners:             localize(message.New("receipt_page.winners")),
		Place:               localize(message.New("receipt_page.place")),
		Ticket:              localize(message.New("receipt_page.ticket")),
		Name:                localize(message.New("receipt_page.name")),
		Prize:               localize(message.New("receipt_page.prize")),
		Nobody:              localize(message.New("receipt_page.nobody")),
		Absences:            localize(message.New("receipt_page.absences")),
		Reserves:            localize(message.New("receipt_page.reserves")),
		Fingerprint:         localize(message.New("receipt_page.fingerprint")),
		Facts:               localize(message.New("receipt_page.facts")),
		Secret:              localize(message.New("receipt_page.secret")),
		EarlierDraws:        localize(message.New("receipt_page.earlier_draws")),
		LatestEarlierDraws:  localize(message.New("receipt_page.latest_earlier_draws")),
		Caveats:             localize(message.New("receipt_page.caveats")),

		Replacement: splitSegments(localize(message.New("receipt_page.replacement").
			With("Name", markPlaceholder("name")))),
		Absence: splitSegments(localize(message.New("receipt_page.absence").
			With("Name", markPlaceholder("name")).With("Place", markPlaceholder("place")))),
		Footer: splitSegments(localize(message.New("receipt_page.footer").
			With("VerifyCommand", markPlaceholder("spinoff verify RECEIPT.json")).
			With("Script", markPlaceholder("check_receipt.py")).
			With("ScriptCommand", markPlaceholder("python3 check_receipt.py RECEIPT.json")).
			With("Version", int(receipt.Version)))),
	}
}

// textSegment is part of a sentence that contains markup. page.html writes Text, and then the element for
// Placeholder. Catalogs therefore contain no HTML, and user text is escaped by html/template alone.
type textSegment struct {
	Text template.HTML
	// Placeholder is the argument of markPlaceholder, or empty in the last segment.
	Placeholder string
}

func markPlaceholder(placeholder string) string {
	return placeholderMarker + placeholder + placeholderMarker
}

// elementTextEscaper escapes the content of an element, where quotation marks need no escaping.
var elementTextEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// splitSegments splits sentence, which contains no user text, after each result of markPlaceholder.
func splitSegments(sentence string) (segments []textSegment) {
	for sentence != "" {
		text, rest, _ := strings.Cut(sentence, placeholderMarker)
		placeholder, rest, _ := strings.Cut(rest, placeholderMarker)
		segments = append(segments, textSegment{template.HTML(elementTextEscaper.Replace(text)), placeholder})
		sentence = rest
	}
	return segments
}
