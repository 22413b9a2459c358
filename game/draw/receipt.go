package draw

import (
	"slices"

	"spinoff/game/message"
)

// fileFormat is the member "format", which tells the JSON files of a draw apart.
type fileFormat string

const (
	receiptFormat fileFormat = "spinoff-receipt"
	lockFormat    fileFormat = "spinoff-lock"
	proofFormat   fileFormat = "spinoff-proof"
)

// Receipt is all that is needed to repeat a draw. In a full receipt every entry is open.
// In a public one, only the winners and the absentees are.
type Receipt struct {
	Header
	// Winners are the revealed places, after the Absences.
	Winners  []Winner   `json:"winners"`
	Absences []Absence  `json:"absences"`
	Reserves []Reserve  `json:"reserves"`
	Entries  EntryTable `json:"entries"`
}

// LockHeader is the part of a receipt that its lock file also has, other than the entries.
type LockHeader struct {
	Format fileFormat `json:"format"`
	Commitment
	Digests Digests `json:"digests"`
}

// Header is the part of a receipt whose size does not depend on the number of entries or winners.
type Header struct {
	LockHeader
	PublicValue string `json:"public"`
	// CorrectionCount is the number of characters that were deleted while PublicValue was typed.
	CorrectionCount int           `json:"corrections,omitzero"`
	Seed            Hash          `json:"seed"`
	Additions       []Addition    `json:"added,omitempty"`
	LaterDraws      *RelatedDraws `json:"later,omitempty"`
	Status          Status        `json:"ended"`
	// Caveats are in English, for someone who reads the file itself. Spinoff displays ListCaveats instead.
	Caveats []string `json:"cannot_prove"`
	// Checksum covers what is decided after the lock. It detects accidental changes, but anyone can recompute it.
	Checksum Hash `json:"checksum"`
}

// BuildReceipt returns the full receipt of the draw's current state.
// It discloses the secret, and so every hidden place.
func (d *Draw) BuildReceipt() *Receipt {
	r := &Receipt{
		Format: receiptFormat, Commitment: d.commitment, Digests: d.digests,
		PublicValue: d.publicValue, Seed: d.computeRoundSeed(0), Status: d.GetStatus(),
		Winners: d.ListWinners(), Absences: append([]Absence{}, d.absences...), Reserves: d.listReserves(),
		Entries: d.pool.entries,
	}
	if r.Version != version1 {
		r.CorrectionCount = d.correctionCount
		r.Additions = slices.Clone(d.additions)
		r.LaterDraws = d.laterDraws
	}
	for _, caveat := range r.listStoredCaveats() {
		r.Caveats = append(r.Caveats, caveat.String())
	}
	r.Checksum = r.computeChecksum()
	return r
}

// IsPublic reports whether the receipt names no entry beyond those drawn, because the others are sealed.
func (r *Receipt) IsPublic() bool { return r.Entries.hasSealedEntries() }

// CanBuildPublicReceipt is false only for a list in version 1, whose fingerprint needs every name.
func (r *Receipt) CanBuildPublicReceipt() bool { return r.Version != version1 || r.Entries.Len() == 0 }

// BuildPublicReceipt returns r, which must be valid, with every entry sealed except for the winners and absentees.
func (r *Receipt) BuildPublicReceipt() (*Receipt, error) {
	if !r.CanBuildPublicReceipt() {
		return nil, message.New("receipt_errors.version1_not_sealable").ToError()
	}
	isEntry := func(index int64) bool { return index != NoWinnerIndex && index < int64(r.Entries.Len()) }
	var openIndexes []int
	for _, pick := range r.listCalledPicks() {
		if isEntry(pick.Index) {
			openIndexes = append(openIndexes, int(pick.Index))
		}
	}
	public := *r
	public.Entries = r.Entries.sealEntries(openIndexes)
	public.Reserves = slices.Clone(r.Reserves)
	for i, reserve := range public.Reserves {
		if isEntry(reserve.Index) {
			public.Reserves[i].Name = public.Entries.names[reserve.Index]
		}
	}
	return &public, nil
}

// listCalledPicks returns the winners and the absentees.
func (r *Receipt) listCalledPicks() []Pick {
	picks := make([]Pick, 0, len(r.Winners)+len(r.Absences))
	for _, winner := range r.Winners {
		picks = append(picks, winner.Pick)
	}
	for _, absence := range r.Absences {
		picks = append(picks, absence.Pick)
	}
	return picks
}

func (r *Receipt) computeChecksum() Hash {
	hasher := newHasher(r.Version, "checksum").
		addText(string(r.Status)).addNumber(len(r.Winners)).addNumber(len(r.Absences))
	for _, absence := range r.Absences {
		hasher.addNumber(absence.Place)
		if r.Version != version1 {
			hasher.addText(string(absence.Reason))
		}
	}
	if r.Version != version1 {
		hasher.addNumber(r.CorrectionCount).addNumber(len(r.Additions))
		for _, addition := range r.Additions {
			hasher.addText(addition.PublicValue).addNumber(addition.CorrectionCount)
		}
		hasher.addHash(r.LaterDraws.addToHasher(newHasher(r.Version, "later")).computeSum())
	}
	for _, caveat := range r.Caveats {
		hasher.addText(caveat)
	}
	return hasher.computeSum()
}

// listStoredCaveats returns the member "cannot_prove". That of version 1 is frozen, so that a saved draw
// still gives the receipt that was handed out.
func (r *Receipt) listStoredCaveats() []message.Message {
	caveats := []message.Message{message.New("receipt.caveat_entries")}
	switch {
	case !r.Rules.IsWitnessed:
		caveats = append(caveats, message.New("receipt.caveat_repeated"))
	case r.Version == version1:
		caveats = append(caveats, message.New("receipt.caveat_same_draw"), message.New("receipt.caveat_public_value"))
	default:
		caveats = append(caveats, message.New("receipt.caveat_same_draw"), message.New("receipt.caveat_source"))
	}
	if r.HasUnwitnessedAddition() {
		caveats = append(caveats, message.New("receipt.caveat_addition"))
	}
	if len(r.Absences) > 0 {
		caveats = append(caveats, message.New("receipt.caveat_absences"))
	}
	return append(caveats, message.New("receipt.caveat_history"))
}

// HasUnwitnessedAddition reports whether a prize was added without fresh rolls.
func (r *Receipt) HasUnwitnessedAddition() bool {
	return slices.ContainsFunc(r.Additions, func(addition Addition) bool { return !addition.IsWitnessed })
}

// HasFreeTextValue reports whether the draw ran with a public value of version 1, whose spelling could be chosen.
func (r *Receipt) HasFreeTextValue() bool { return r.Version == version1 && r.PublicValue != "" }

// ListCaveats returns what the receipt cannot prove, even if VerifyDraw succeeds.
func (r *Receipt) ListCaveats() []message.Message {
	if r.HasFreeTextValue() {
		return append([]message.Message{message.New("receipt.caveat_version1")}, r.listStoredCaveats()...)
	}
	return r.listStoredCaveats()
}
