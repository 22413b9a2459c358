package draw

import (
	"slices"
	"strconv"
	"time"

	"spinoff/game/message"
)

// Fact is a line of a receipt's summary.
type Fact struct{ Label, Text message.Message }

// ListFacts returns the summary that the window, the command line and the printed page share.
func (v *VerifiedReceipt) ListFacts() []Fact {
	facts := []Fact{
		{message.New("receipt.label_locked"), formatTime(v.Rules.LockTime)},
		{message.New("receipt.label_pool"), message.Labelled(v.Pool.DescribeSize(), message.Verbatim(v.Tickets))},
		{message.New("receipt.label_rule"), v.Rules.OncePer.DescribeRule()},
	}
	if slices.ContainsFunc(v.Rules.Prizes, func(prize Prize) bool { return !prize.Condition.IsZero() }) ||
		v.Status != StatusFinished {
		facts = append(facts, Fact{message.New("receipt.label_prizes"), v.describePrizes()})
	}
	facts = append(facts, Fact{message.New("receipt.label_witnessed"), v.describeWitnessing()})
	if v.PublicValue != "" {
		value := describePublicValue(v.FormatPublicValue(), v.CorrectionCount)
		facts = append(facts, Fact{message.New("receipt.label_public_value"), value})
	}
	for _, addition := range v.Additions {
		facts = append(facts, Fact{message.New("receipt.label_addition"), addition.describeAddition()})
	}
	facts = append(facts, Fact{message.New("receipt.label_ended"), v.describeStatus()})
	if v.LaterDraws != nil {
		text := message.New("receipt.later_count").With("Count", v.LaterDraws.Count)
		facts = append(facts, Fact{message.New("receipt.label_later_draws"), text})
	}
	return append(facts, Fact{message.New("receipt.label_earlier_draws"), v.describePreviousDraws()})
}

// FormatPublicValue returns the public value for display. One of version 1 is quoted with every character outside
// printable ASCII escaped, since invisible and look-alike characters change the winners.
func (r *Receipt) FormatPublicValue() string {
	if r.HasFreeTextValue() {
		return strconv.QuoteToASCII(r.PublicValue)
	}
	return r.PublicValue
}

func describePublicValue(publicValue string, correctionCount int) message.Message {
	if correctionCount == 0 {
		return message.Verbatim(publicValue)
	}
	return message.New("receipt.value_with_corrections").With("Value", publicValue).With("Count", correctionCount)
}

func (v *VerifiedReceipt) describePrizes() message.Message {
	prizes := make([]message.Message, min(len(v.Rules.Prizes), maxListedPrizeCount))
	for i := range prizes {
		prizes[i] = v.Rules.Prizes[i].DescribePrize()
	}
	return message.ShortList(prizes, maxListedPrizeCount, len(v.Rules.Prizes))
}

func (v *VerifiedReceipt) describeWitnessing() message.Message {
	switch {
	case !v.Rules.IsWitnessed:
		return message.New("receipt.witnessed_no")
	case v.Status == StatusAbandoned:
		return message.New("receipt.witnessed_abandoned")
	case v.HasFreeTextValue():
		return message.New("receipt.witnessed_version1")
	}
	return message.New("receipt.witnessed_yes").With("Source", v.Rules.Source.DescribeSource())
}

func (a Addition) describeAddition() message.Message {
	prize := a.DescribePrize()
	place := strconv.Itoa(a.AfterPlace + 1)
	switch {
	case !a.IsWitnessed:
		return message.New("receipt.addition_unwitnessed").With("Prize", prize).With("Place", place)
	case a.PublicValue == "":
		return message.New("receipt.addition_not_drawn").With("Prize", prize)
	}
	return message.New("receipt.addition_witnessed").With("Prize", prize).With("Place", place).
		With("Value", describePublicValue(a.PublicValue, a.CorrectionCount)).
		With("Fingerprint", a.Fingerprint.String()[:16])
}

func (v *VerifiedReceipt) describeStatus() message.Message {
	var status message.Message
	switch v.Status {
	case StatusAbandoned:
		return message.New("receipt.ended_abandoned")
	case StatusStopped:
		placeCount := v.Rules.CountPlaces()
		for _, addition := range v.Additions {
			placeCount += addition.Quantity
		}
		status = message.New("receipt.ended_stopped").With("RevealedCount", len(v.Winners)).With("Count", placeCount)
	default:
		status = message.New("receipt.ended_finished").With("Count", len(v.Winners))
	}
	if len(v.Absences) == 0 {
		return status
	}
	return message.Join(" ", status, message.New("receipt.absence_count").With("Count", len(v.Absences)))
}

func (v *VerifiedReceipt) describePreviousDraws() message.Message {
	previous := v.Rules.PreviousDraws
	var total message.Message
	switch {
	case previous == nil:
		return message.New("receipt.earlier_unknown")
	case previous.Count == 0 && v.Version == version1:
		return message.New("receipt.earlier_none_version1")
	case previous.Count == 0:
		return message.New("receipt.earlier_none")
	case v.Version == version1:
		total = message.New("receipt.earlier_count_version1").With("Count", previous.Count)
	default:
		total = message.New("receipt.earlier_count").With("Count", previous.Count)
	}
	unfinishedCount := 0
	for _, summary := range previous.Latest {
		if summary.Status != StatusFinished {
			unfinishedCount++
		}
	}
	if unfinishedCount == 0 {
		return total
	}
	return message.Join(" ", total, message.New("receipt.earlier_unfinished").
		With("Count", unfinishedCount).With("ListedCount", len(previous.Latest)))
}

// DescribeAbsence returns a as a sentence without its full stop: "Ann, drawn for place 3, was absent".
func (a Absence) DescribeAbsence() message.Message {
	place := strconv.Itoa(a.Place)
	if a.Reason == ReasonWonElsewhere {
		return message.New("receipt.absence_won_elsewhere").With("Name", a.Name).With("Place", place)
	}
	return message.New("receipt.absence").With("Name", a.Name).With("Place", place)
}

// FormatLockTime returns e.LockTime: "1 May 2027, 19:30:00 (UTC+01:00)".
func (e Summary) FormatLockTime() message.Message { return formatTime(e.LockTime) }

var monthNames = [...]message.Message{
	time.January:   message.New("receipt.january"),
	time.February:  message.New("receipt.february"),
	time.March:     message.New("receipt.march"),
	time.April:     message.New("receipt.april"),
	time.May:       message.New("receipt.may"),
	time.June:      message.New("receipt.june"),
	time.July:      message.New("receipt.july"),
	time.August:    message.New("receipt.august"),
	time.September: message.New("receipt.september"),
	time.October:   message.New("receipt.october"),
	time.November:  message.New("receipt.november"),
	time.December:  message.New("receipt.december"),
}

func formatTime(t time.Time) message.Message {
	return message.New("receipt.time").
		With("Day", t.Day()).With("Month", monthNames[t.Month()]).With("Year", t.Format("2006")).
		With("Time", t.Format(time.TimeOnly)).With("Offset", t.Format("-07:00"))
}
