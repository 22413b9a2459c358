package draw

import (
	"context"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"io"
	"maps"
	"slices"

	"spinoff/game/list"
	"spinoff/game/message"
)

// Proof opens the entries of one entrant in a public receipt, and discloses nothing about any other.
type Proof struct {
	Format      fileFormat   `json:"format"`
	Version     Version      `json:"version"`
	Fingerprint Hash         `json:"fingerprint"`
	Entries     []ProofEntry `json:"entries"`
}

// ProofEntry is the preimage of the hash at Index, and that entry's weight.
type ProofEntry struct {
	Index    int         `json:"index"`
	Name     string      `json:"name"`
	Identity IdentityKey `json:"id,omitzero"`
	Salt     Salt        `json:"salt"`
	Weight   Weight      `json:"weight"`
}

func (p Proof) getFormat() (fileFormat, Version) { return p.Format, p.Version }

// WriteJSON writes the file that VerifyProofFile reads.
func (p *Proof) WriteJSON(_ context.Context, w io.Writer) error {
	text, err := json.Marshal(p, marshalOptions, jsontext.WithIndent("  "))
	if err == nil {
		_, err = w.Write(append(text, '\n'))
	}
	return err
}

// HasSalts reports whether the receipt has entries, and a version for which BuildProof and VerifyProof work.
func (v *VerifiedReceipt) HasSalts() bool { return v.Version != version1 && v.Pool.HasEntries() }

// BuildProof returns the proof for the open entries that have the name or the ID query.
// It returns an error for a name that entries with different IDs share.
func (v *VerifiedReceipt) BuildProof(query string) (*Proof, error) {
	if !v.HasSalts() {
		return nil, message.New("receipt_errors.proof_not_needed").ToError()
	}
	proof := &Proof{Format: proofFormat, Version: v.Version, Fingerprint: v.Fingerprint}
	for _, index := range v.findEntryIndexes(query) {
		entry := v.Entries.getEntry(int(index))
		proof.Entries = append(proof.Entries, ProofEntry{
			Index: int(index), Name: entry.Name, Identity: entry.Identity, Salt: entry.Salt, Weight: entry.Weight,
		})
		if entry.Identity != proof.Entries[0].Identity {
			return nil, message.New("receipt_errors.proof_name_ambiguous").With("Name", quoteText(query)).ToError()
		}
	}
	if len(proof.Entries) == 0 {
		return nil, message.New("receipt_errors.proof_name_unknown").With("Name", quoteText(query)).ToError()
	}
	return proof, nil
}

// ProofResult is what a valid proof shows about its name.
type ProofResult struct {
	LookupResult
	// Weights holds the weight of each entry.
	Weights []Weight `json:"weights"`
	// Conditions are the prizes' conditions that any of the entries satisfies.
	Conditions []list.Condition `json:"eligible"`
	// OtherEntryCount is the number of entries outside the proof that the draw treated as the same person.
	OtherEntryCount int `json:"other_entries"`
	// Identity is 0 unless the entrant has a namesake.
	Identity      IdentityKey `json:"id,omitzero"`
	hasConditions bool
}

// VerifyProofFile is VerifyProof for the file at path.
func (v *VerifiedReceipt) VerifyProofFile(ctx context.Context, path string) (*ProofResult, error) {
	return openFile(ctx, path, func(ctx context.Context, input io.Reader) (*ProofResult, error) {
		proof, err := readDocument[Proof](ctx, input, proofFormat)
		if err != nil {
			return nil, err
		}
		return v.VerifyProof(proof)
	})
}

// VerifyProof returns what became of the entries that proof opens, or an error if they are not in the receipt.
func (v *VerifiedReceipt) VerifyProof(proof *Proof) (*ProofResult, error) {
	if proof.Fingerprint != v.Fingerprint || !v.HasSalts() {
		return nil, message.New("receipt_errors.proof_other_draw").ToError()
	}
	if !v.hasProofEntries(proof.Entries) {
		return nil, message.New("receipt_errors.proof_invalid").ToError()
	}
	conditions := v.Rules.ListConditions()
	result := &ProofResult{Conditions: []list.Condition{}, hasConditions: len(conditions) > 0}
	var satisfied ConditionSet
	personIndexes := map[int64]bool{}
	for _, entry := range proof.Entries {
		result.Weights = append(result.Weights, entry.Weight)
		satisfied |= v.Pool.getConditions(entry.Index)
		if !personIndexes[int64(entry.Index)] {
			for index := range v.Pool.persons.iterateIndexes(entry.Index) {
				personIndexes[int64(index)] = true
			}
		}
	}
	for number := range satisfied.iterateNumbers() {
		result.Conditions = append(result.Conditions, conditions[number-1])
	}
	result.OtherEntryCount = len(personIndexes) - len(proof.Entries)
	result.LookupResult = v.buildLookupResult(proof.Entries[0].Name, slices.Sorted(maps.Keys(personIndexes)))
	result.Identity = proof.Entries[0].Identity
	return result, nil
}

// hasProofEntries reports whether entries have one name, ascending indexes, and the receipt's hashes and weights.
func (v *VerifiedReceipt) hasProofEntries(entries []ProofEntry) bool {
	hasher := newEntryHasher()
	previousIndex := -1
	return len(entries) > 0 && !slices.ContainsFunc(entries, func(actual ProofEntry) bool {
		if actual.Index <= previousIndex || actual.Index >= v.Entries.Len() {
			return true
		}
		previousIndex = actual.Index
		expected := v.Entries.getEntry(actual.Index)
		if !v.Entries.isSealed(actual.Index) {
			expected.Hash = hasher.hashEntry(expected.Salt, expected.Name, expected.Identity)
		}
		return nameValidator.validateText(actual.Name) != nil || actual.Weight != expected.Weight ||
			hasher.hashEntry(actual.Salt, actual.Name, actual.Identity) != expected.Hash ||
			list.FoldName(actual.Name) != list.FoldName(entries[0].Name)
	})
}

// DescribeProof returns r as sentences.
func (r ProofResult) DescribeProof() message.Message {
	const maxListedWeightCount = 10
	weights := make([]message.Message, min(len(r.Weights), maxListedWeightCount))
	for i := range weights {
		weights[i] = message.Verbatim(r.Weights[i].String())
	}
	sentences := []message.Message{
		message.New("receipt.proof_valid").With("Count", len(r.Weights)).
			With("Weights", message.ShortList(weights, maxListedWeightCount, len(r.Weights))),
		r.DescribeResult(),
	}
	var conditions []message.Message
	for _, condition := range r.Conditions {
		conditions = append(conditions, condition.DescribeCondition())
	}
	if len(conditions) > 0 {
		sentences = append(sentences, message.New("receipt.proof_conditions").With("Conditions", message.List(conditions)))
	} else if r.hasConditions {
		sentences = append(sentences, message.New("receipt.proof_no_conditions"))
	}
	if r.OtherEntryCount > 0 {
		sentences = append(sentences, message.New("receipt.proof_other_entries").With("Count", r.OtherEntryCount))
	}
	return message.Join(" ", sentences...)
}
