package store

import (
	"time"

	"spinoff/game/list"
)

const attendanceKey RecordKey = "attendance"

// attendanceRecord names the entries whose list.StatusAbsent holds only on one day.
type attendanceRecord struct {
	// Date is in local time, as time.DateOnly.
	Date      string         `json:"date"`
	AbsentIDs []list.EntryID `json:"absent"`
}

// LoadDayAbsences returns the entries of the list id whose absence will lapse.
func (s *Store) LoadDayAbsences(id ListID) ([]list.EntryID, error) {
	record, err := LoadListRecord[attendanceRecord](s, id, attendanceKey)
	return record.AbsentIDs, err
}

// WriteAttendance saves the statuses of l. The absences of dayAbsentIDs lapse after the local day of now.
func (t *Tx) WriteAttendance(l List, dayAbsentIDs []list.EntryID, now time.Time) {
	t.WriteStatuses(l)
	if len(dayAbsentIDs) == 0 {
		t.deleteListRecord(l.ID, attendanceKey)
	} else {
		t.WriteListRecord(l.ID, attendanceKey, attendanceRecord{now.Format(time.DateOnly), dayAbsentIDs})
	}
}

// LapseAttendance marks as present every entry that WriteAttendance marked absent on another day than that of now,
// in locked lists too. It reports whether there was any.
func (s *Store) LapseAttendance(now time.Time) (hasLapsed bool, err error) {
	records, err := loadListRecords[attendanceRecord](s, attendanceKey)
	if err != nil {
		return false, err
	}
	for id, record := range records {
		if record.Date == now.Format(time.DateOnly) {
			continue
		}
		l, err := s.LoadList(id)
		if err != nil {
			return hasLapsed, err
		}
		l.List = l.ClearStatus(list.StatusAbsent, l.FindEntryIndexes(record.AbsentIDs...)...)
		err = s.RunTransaction(func(tx *Tx) {
			tx.writeStatusesIgnoringLock(l)
			tx.deleteListRecord(id, attendanceKey)
		})
		if err != nil {
			return hasLapsed, err
		}
		hasLapsed = true
	}
	return hasLapsed, nil
}
