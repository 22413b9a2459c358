package draw

import (
	"context"
	"slices"
	"strconv"

	"spinoff/game/list"
	"spinoff/game/message"
)

// Mismatch is the error of an invalid receipt. Each element describes one difference.
type Mismatch []message.Message

func (m Mismatch) Error() string { return m.GetMessage().String() }

// GetMessage implements message.Carrier.
func (m Mismatch) GetMessage() message.Message {
	return message.New("receipt_errors.mismatch").With("Reasons", message.Join("; ", m...))
}

// VerifiedReceipt is a receipt that VerifyDraw has accepted. Only such a one can be searched or printed.
type VerifiedReceipt struct {
	*Receipt
	Pool *Pool
}

// VerifyDraw repeats the draw from the receipt. Unless ctx is cancelled, an error is a Mismatch.
func (r *Receipt) VerifyDraw(ctx context.Context) (*VerifiedReceipt, error) {
	// Each step depends on the previous one, so only the first failure is meaningful.
	if r.Version == version1 && r.hasVersion2Fields() {
		return nil, Mismatch{message.New("receipt_errors.mismatch_version")}
	}
	d, mismatch := r.verifyLock(r.Entries)
	if mismatch == nil {
		mismatch = r.verifyPublicValue()
	}
	if mismatch != nil {
		return nil, mismatch
	}
	if r.Status != StatusAbandoned {
		if err := d.drawPendingRound(ctx, r.PublicValue); err != nil {
			return nil, err
		}
	}
	if mismatch := r.verifyOutcome(d); mismatch != nil {
		return nil, mismatch
	}
	return &VerifiedReceipt{Receipt: r, Pool: d.pool}, nil
}

// hasVersion2Fields reports whether r has a field that the hashes of version 1 do not cover.
func (r *Receipt) hasVersion2Fields() bool {
	entries := &r.Entries
	return r.Rules.Source != Source{} || len(r.Rules.ListConditions()) > 0 || r.TicketConditions != 0 ||
		r.CorrectionCount != 0 || r.Additions != nil || r.LaterDraws != nil ||
		entries.identities != nil || entries.salts != nil || entries.hashes != nil ||
		entries.persons != nil || entries.conditions != nil
}

func (r *Receipt) verifyPublicValue() Mismatch {
	var err error
	switch {
	case r.computeSeed(r.PublicValue) != r.Seed:
		return Mismatch{message.New("receipt_errors.mismatch_seed")}
	case r.Status == StatusAbandoned && r.PublicValue != "":
		return Mismatch{message.New("receipt_errors.mismatch_abandoned")}
	case r.Status == StatusAbandoned:
	case r.Version != version1 || !r.Rules.IsWitnessed:
		err = validateEncoding(r.Rules.Source, r.PublicValue)
	case r.PublicValue == "":
		err = message.New("draw_errors.public_value_missing").ToError()
	default:
		err = publicValueValidator.validateText(r.PublicValue)
	}
	if err != nil {
		return Mismatch{message.FromError(err)}
	}
	return nil
}

// validateEncoding returns an error unless publicValue is the one encoding of an outcome of source.
// For the zero source, that is "".
func validateEncoding(source Source, publicValue string) error {
	if source == (Source{}) {
		if publicValue != "" {
			return errUnexpectedPublicValue
		}
		return nil
	}
	expected, err := source.ParseValue(publicValue)
	if err == nil && expected != publicValue {
		return message.New("receipt_errors.mismatch_encoding").
			With("Actual", strconv.QuoteToASCII(list.AbbreviateText(publicValue))).
			With("Expected", quoteText(expected)).ToError()
	}
	return err
}

// verifyOutcome replays r's additions, reveals and absences in d, and compares the results.
func (r *Receipt) verifyOutcome(d *Draw) Mismatch {
	for i, addition := range r.Additions {
		if mismatch := r.replayUntil(d, addition.AfterPlace, addition.AbsenceCount); mismatch != nil {
			return mismatch
		}
		if err := replayAddition(d, addition); err != nil {
			return Mismatch{message.New("receipt_errors.mismatch_addition").
				With("Number", strconv.Itoa(i+1)).With("Cause", message.FromError(err))}
		}
	}
	d.RevealPlaces(len(r.Winners) - d.revealedCount)
	if d.revealedCount != len(r.Winners) || d.GetStatus() != r.Status {
		return Mismatch{message.New("receipt_errors.mismatch_winner_count").
			With("Winners", message.New("draw.winner_count").With("Count", len(r.Winners))).
			With("Places", message.New("receipt_errors.place_count").With("Count", d.CountPlaces())).
			With("Status", quoteText(string(r.Status)))}
	}
	if mismatch := r.replayUntil(d, len(r.Winners), len(r.Absences)); mismatch != nil {
		return mismatch
	}
	mismatch := r.compareWinners(d)
	if slices.ContainsFunc(r.listCalledPicks(), func(p Pick) bool { return p.Name == "" && p.Index != NoWinnerIndex }) {
		mismatch = append(mismatch, message.New("receipt_errors.mismatch_sealed_winner"))
	}
	if !slices.Equal(r.Reserves, d.listReserves()) {
		mismatch = append(mismatch, message.New("receipt_errors.mismatch_reserves"))
	}
	if mismatch == nil && (r.computeChecksum() != r.Checksum || r.LaterDraws.validateDraws() != nil) {
		return Mismatch{message.New("receipt_errors.mismatch_checksum")}
	}
	return mismatch
}

func replayAddition(d *Draw, actual Addition) error {
	if err := d.validateAddition(actual.Prize); err != nil {
		return err
	}
	d.appendAddition(actual.Prize, actual.IsWitnessed)
	expected := d.additions[len(d.additions)-1]
	expected.PublicValue = actual.PublicValue
	expected.CorrectionCount = actual.CorrectionCount
	switch {
	case actual != expected:
		return message.New("receipt_errors.addition_fingerprint_differs").ToError()
	case actual.IsWitnessed && actual.PublicValue == "":
		return nil // The draw stopped before the rolls.
	}
	if err := validateEncoding(d.GetLatestRound().Source, actual.PublicValue); err != nil {
		return err
	}
	d.drawAddition(actual.PublicValue)
	return nil
}

// replayUntil reveals d's places up to lastPlace, and replays r's absences until d has absenceCount of them.
// It stops at the first that differs.
func (r *Receipt) replayUntil(d *Draw, lastPlace, absenceCount int) Mismatch {
	d.RevealPlaces(lastPlace - d.revealedCount)
	for i := len(d.absences); i < min(absenceCount, len(r.Absences)); i++ {
		actual := r.Absences[i]
		if err := d.MarkAbsent(actual.Place, actual.Reason); err != nil {
			return Mismatch{message.New("receipt_errors.mismatch_absence_invalid").
				With("Number", strconv.Itoa(i+1)).With("Cause", message.FromError(err))}
		}
		if expected := d.absences[i]; actual != expected {
			return Mismatch{message.New("receipt_errors.mismatch_absence").
				With("Number", strconv.Itoa(i+1)).With("Place", strconv.Itoa(expected.Place)).
				With("Actual", describePick(actual.Pick)).With("Expected", describePick(expected.Pick))}
		}
	}
	return nil
}

func describePick(pick Pick) message.Message {
	return message.New("receipt_errors.pick_with_index").
		With("Name", quoteText(pick.Name)).With("Index", strconv.FormatInt(pick.Index, 10))
}

// compareWinners describes the first winners that differ from those of d, and counts the rest.
func (r *Receipt) compareWinners(d *Draw) (mismatch Mismatch) {
	const maxListedCount = 5
	omittedCount := 0
	for i, actual := range r.Winners {
		switch expected := d.GetWinner(i + 1); {
		case actual == expected:
		case len(mismatch) < maxListedCount:
			mismatch = append(mismatch, describeWinnerMismatch(actual, expected))
		default:
			omittedCount++
		}
	}
	if omittedCount > 0 {
		mismatch = append(mismatch, message.New("receipt_errors.mismatch_more_winners").With("Count", omittedCount))
	}
	return mismatch
}

func describeWinnerMismatch(actual, expected Winner) message.Message {
	place := strconv.Itoa(expected.Place)
	switch {
	case actual.Name != expected.Name:
		return message.New("receipt_errors.mismatch_winner_name").
			With("Place", place).With("Actual", quoteText(actual.Name)).With("Expected", quoteText(expected.Name))
	case actual.Prize != expected.Prize:
		return message.New("receipt_errors.mismatch_winner_prize").
			With("Place", place).With("Actual", quoteText(actual.Prize)).With("Expected", quoteText(expected.Prize))
	}
	return message.New("receipt_errors.mismatch_winner_details").With("Place", place)
}
