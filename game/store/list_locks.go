package store

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"sync"

	"spinoff/game/message"
)

const pinKey RecordKey = "pin"

// pinRecord keeps a PIN from being read at a glance. A PIN is short, so its hash is no protection from a search.
type pinRecord struct {
	Salt string `json:"salt"`
	Hash string `json:"hash"`
}

func newPINRecord(salt, pin string) pinRecord {
	return pinRecord{Salt: salt, Hash: fmt.Sprintf("%x", sha256.Sum256([]byte(salt+pin)))}
}

// ListLockedError refuses a change to a locked list, to its records or to its games.
type ListLockedError struct{ ListID ListID }

func (e ListLockedError) Error() string { return e.GetMessage().String() }

// GetMessage implements message.Carrier.
func (ListLockedError) GetMessage() message.Message { return message.New("store.list_locked") }

// ErrWrongPIN is returned by UnlockLists.
var ErrWrongPIN = message.New("store.wrong_pin").ToError()

// LockState says whether a list can be changed.
type LockState uint8

// The states. Every list with a PIN is locked when the database is opened.
const (
	LockNoPIN LockState = iota
	LockOpen
	LockClosed
)

type listLock struct {
	pin   pinRecord
	state LockState
}

// listLocks holds the lists that have a PIN.
type listLocks struct {
	mutex sync.Mutex
	byID  map[ListID]listLock
}

// FindLockedList returns the lowest ID of a locked list, or 0.
func (s *Store) FindLockedList() ListID {
	l := &s.locks
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for _, id := range slices.Sorted(maps.Keys(l.byID)) {
		if l.byID[id].state == LockClosed {
			return id
		}
	}
	return 0
}

func (l *listLocks) getLock(id ListID) listLock {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.byID[id]
}

func (l *listLocks) removeLock(id ListID) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	delete(l.byID, id)
}

// setStates gives state to each list whose PIN isSelected accepts, and returns their number.
func (l *listLocks) setStates(state LockState, isSelected func(pinRecord) bool) (listCount int) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for id, lock := range l.byID {
		if isSelected(lock.pin) {
			l.byID[id] = listLock{lock.pin, state}
			listCount++
		}
	}
	return listCount
}

// loadPINs reads the stored PINs. A list is locked unless its PIN is unchanged and it was open.
func (s *Store) loadPINs() error {
	records, err := loadListRecords[pinRecord](s, pinKey)
	if err != nil {
		return err
	}
	s.locks.mutex.Lock()
	defer s.locks.mutex.Unlock()
	previous := s.locks.byID
	s.locks.byID = map[ListID]listLock{}
	for id, pin := range records {
		s.locks.byID[id] = listLock{pin, LockClosed}
		if previous[id].pin == pin {
			s.locks.byID[id] = previous[id]
		}
	}
	return nil
}

// GetLockState returns the state of the list id.
func (s *Store) GetLockState(id ListID) LockState { return s.locks.getLock(id).state }

// SavePIN gives the list id a PIN and locks it or, if pin is empty, removes its PIN.
func (s *Store) SavePIN(id ListID, pin string) error {
	err := s.RunTransaction(func(tx *Tx) {
		tx.requireUnlocked(id)
		if pin == "" {
			tx.deleteListRecord(id, pinKey)
		} else {
			tx.WriteListRecord(id, pinKey, newPINRecord(rand.Text(), pin))
		}
	})
	return cmp.Or(err, s.loadPINs())
}

// RemoveAllPINs unlocks every list for good.
func (s *Store) RemoveAllPINs() error {
	err := s.RunTransaction(func(tx *Tx) { tx.executeSQL("DELETE FROM list_records WHERE key = ?", pinKey) })
	return cmp.Or(err, s.loadPINs())
}

// LockLists locks every list that has a PIN, and returns their number.
func (s *Store) LockLists() int {
	return s.locks.setStates(LockClosed, func(pinRecord) bool { return true })
}

// UnlockLists unlocks the list id, and every other list with the same pin, until LockLists or Close.
func (s *Store) UnlockLists(id ListID, pin string) error {
	matchesPIN := func(record pinRecord) bool { return newPINRecord(record.Salt, pin) == record }
	if !matchesPIN(s.locks.getLock(id).pin) {
		return ErrWrongPIN
	}
	s.locks.setStates(LockOpen, matchesPIN)
	return nil
}

// requireUnlocked fails the transaction if the list id is locked.
func (t *Tx) requireUnlocked(id ListID) {
	if t.err == nil && t.locks.getLock(id).state == LockClosed {
		t.err = ListLockedError{id}
	}
}
