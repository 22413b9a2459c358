package draw

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"sync"

	"spinoff/game/message"
)

// Version numbers the method and the format of its receipt together.
type Version int

// The versions. A draw keeps the version with which it was locked.
const (
	version1       Version = 1
	CurrentVersion Version = 2
)

// Commitment is what a lock fixes, other than the entries.
type Commitment struct {
	Version Version `json:"version"`
	Rules   Rules   `json:"rules"`
	// Tickets is the canonical text of the pool's ranges, if any, and TicketConditions the conditions that they satisfy.
	Tickets          string       `json:"tickets,omitempty"`
	TicketConditions ConditionSet `json:"ticket_conditions,omitzero"`
	// Secret gives away the winners once the public value is known.
	Secret      Hash `json:"secret"`
	Fingerprint Hash `json:"fingerprint"`
}

// SavedLock is what RestoreDraw needs beside the list, whose stored snapshot has no kept columns and no identity keys.
type SavedLock struct {
	Commitment
	// SaltKey generates the order and the salts of the entries. It is in no receipt.
	SaltKey          Hash   `json:"salt_key,omitzero"`
	PackedPersons    []byte `json:"persons,omitempty"`
	PackedConditions []byte `json:"conditions,omitempty"`
	PackedIdentities []byte `json:"identities,omitempty"`
}

// Digests are the parts of a fingerprint. A receipt holds them so that verification can say which part differs.
type Digests struct {
	Names   Hash `json:"names"`
	Weights Hash `json:"weights"`
	Rules   Hash `json:"rules"`
}

func computeDigests(pool *Pool, commitment Commitment) Digests {
	version := commitment.Version
	names := newHasher(version, "names")
	weights := newHasher(version, "weights")
	entries := &pool.entries
	switch {
	case version != version1:
		hashes := entries.computeHashes()
		var worker sync.WaitGroup
		worker.Go(func() {
			for index, weight := range entries.weights {
				weights.addNumber(weight).addNumber(getCell(entries.persons, index)).addNumber(getCell(entries.conditions, index))
			}
		})
		names.addText(pool.formatTickets()).addNumber(pool.ticketConditions)
		for _, hash := range hashes {
			names.addHash(hash)
		}
		worker.Wait()
	case pool.tickets != nil:
		names = newHasher(version, "tickets").addText(pool.formatTickets())
	default:
		for index, name := range entries.names {
			names.addText(name)
			weights.addNumber(entries.weights[index])
		}
	}
	return Digests{
		Names:   names.computeSum(),
		Weights: weights.computeSum(),
		Rules:   commitment.Rules.computeDigest(version),
	}
}

func (c Commitment) computeFingerprint(digests Digests) Hash {
	return newHasher(c.Version, "fingerprint").
		addHash(digests.Names).addHash(digests.Weights).addHash(digests.Rules).addHash(c.Secret).computeSum()
}

func (c Commitment) computeSeed(publicValue string) Hash {
	return newHasher(c.Version, "seed").addHash(c.Fingerprint).addHash(c.Secret).addText(publicValue).computeSum()
}

// LockDraw commits to pool and rules, with secrets from random, which is crypto/rand.Reader outside tests.
func LockDraw(pool *Pool, rules Rules, random io.Reader) (*Draw, error) {
	d, err := NewUncommittedDraw(pool, rules, random)
	if err != nil {
		return nil, err
	}
	d.pool.shuffleAndSalt(d.saltKey)
	d.digests = computeDigests(d.pool, d.commitment)
	d.commitment.Fingerprint = d.commitment.computeFingerprint(d.digests)
	return d, nil
}

// NewUncommittedDraw is LockDraw without the cost of hashing the pool. The draw is as fair, but it has no
// fingerprint, and so can neither be saved nor build a valid receipt.
func NewUncommittedDraw(pool *Pool, rules Rules, random io.Reader) (*Draw, error) {
	rules = rules.normalizeRules(pool)
	pool, err := rules.applyToPool(pool)
	if err != nil {
		return nil, err
	}
	d := newDraw(pool, Commitment{
		Version: CurrentVersion, Rules: rules, Tickets: pool.formatTickets(), TicketConditions: pool.ticketConditions,
	}, Digests{})
	for _, secret := range []*Hash{&d.commitment.Secret, &d.saltKey} {
		if _, err := io.ReadFull(random, secret[:]); err != nil {
			return nil, message.New("draw_errors.secret_failed").WrapError(err)
		}
	}
	return d, nil
}

// shuffleAndSalt gives each entry a salt, and a position that discloses nothing about the order of its list.
// Stored draws depend on its result.
func (p *Pool) shuffleAndSalt(saltKey Hash) {
	numbers := newStream(saltKey)
	p.slots = make([]int32, p.entries.Len())
	salts := make([]Salt, p.entries.Len())
	for index := range p.slots {
		otherIndex := numbers.readBelow(uint64(index + 1))
		p.slots[index] = p.slots[otherIndex]
		p.slots[otherIndex] = int32(index)
		binary.BigEndian.PutUint64(salts[index][:8], numbers.readWord())
		binary.BigEndian.PutUint64(salts[index][8:], numbers.readWord())
	}
	persons := permuteColumn(p.entries.persons, p.slots)
	p.entries = EntryTable{
		names:      permuteColumn(p.entries.names, p.slots),
		weights:    permuteColumn(p.entries.weights, p.slots),
		conditions: permuteColumn(p.entries.conditions, p.slots),
		identities: permuteColumn(p.entries.identities, p.slots),
		salts:      salts,
	}
	p.setPersons(persons)
}

func permuteColumn[T any](column []T, sourceIndexes []int32) []T {
	if column == nil {
		return nil
	}
	permuted := make([]T, len(sourceIndexes))
	for index, sourceIndex := range sourceIndexes {
		permuted[index] = getCell(column, int(sourceIndex))
	}
	return permuted
}

// GetSavedLock returns the argument of RestoreDraw.
func (d *Draw) GetSavedLock() SavedLock {
	return SavedLock{
		Commitment: d.commitment, SaltKey: d.saltKey,
		PackedPersons: packColumn(d.pool.entries.persons), PackedConditions: packColumn(d.pool.entries.conditions),
		PackedIdentities: packColumn(d.pool.entries.identities),
	}
}

func packColumn[T int32 | ConditionSet | IdentityKey](column []T) (packed []byte) {
	for _, value := range column {
		packed = binary.AppendUvarint(packed, uint64(value))
	}
	return packed
}

func unpackColumn[T int32 | ConditionSet | IdentityKey](packed []byte, maxValue uint64, maxLength int) (column []T, err error) {
	for offset := 0; offset < len(packed); {
		value, size := binary.Uvarint(packed[offset:])
		if size <= 0 || value > maxValue || len(column) == maxLength {
			return nil, fmt.Errorf("unpack column: invalid value at offset %d, expected at most %d values in [0, %d]",
				offset, maxLength, maxValue)
		}
		column = append(column, T(value))
		offset += size
	}
	return column, nil
}

// unpackColumns sets what p, which must be shuffled, derived from its list at the lock.
func (p *Pool) unpackColumns(saved SavedLock) error {
	entryCount := p.entries.Len()
	persons, personsErr := unpackColumn[int32](saved.PackedPersons, uint64(entryCount), entryCount)
	conditions, conditionsErr := unpackColumn[ConditionSet](saved.PackedConditions, math.MaxUint64, entryCount)
	identities, identitiesErr := unpackColumn[IdentityKey](saved.PackedIdentities, math.MaxUint64, entryCount)
	p.setPersons(persons)
	p.entries.conditions = conditions
	p.entries.identities = identities
	p.ticketConditions = saved.TicketConditions
	return cmp.Or(personsErr, conditionsErr, identitiesErr)
}

// RestoreDraw returns a draw as LockDraw returned it. It returns an error unless pool is the one that was locked.
func RestoreDraw(pool *Pool, saved SavedLock) (*Draw, error) {
	restored := *pool
	switch saved.Version {
	case version1:
		restored.groupVersion1Persons(saved.Rules.OncePer)
	case CurrentVersion:
		restored.shuffleAndSalt(saved.SaltKey)
		if err := restored.unpackColumns(saved); err != nil {
			return nil, err
		}
	default:
		return nil, message.New("draw_errors.version_unsupported").ToError()
	}
	digests := computeDigests(&restored, saved.Commitment)
	if saved.computeFingerprint(digests) != saved.Fingerprint {
		return nil, message.New("draw_errors.fingerprint_differs").ToError()
	}
	locked := newDraw(&restored, saved.Commitment, digests)
	locked.saltKey = saved.SaltKey
	return locked, nil
}
