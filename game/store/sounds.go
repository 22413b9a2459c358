package store

import (
	"database/sql"
	"errors"
	"io"
	"slices"
)

// SoundRole is the occasion on which a sound file plays. It is persisted.
type SoundRole string

// The sound roles.
const (
	SoundSpin   SoundRole = "spin"
	SoundWinner SoundRole = "winner"
)

// soundChunkSize is the number of bytes in a row. SQLite reads a value whole, so a file is split in order to stream it.
const soundChunkSize = 256 << 10

// SoundFile is a file's base name and its content.
type SoundFile struct {
	Name string
	Data []byte
}

// LoadSoundNames returns the SoundFile.Name of each stored sound. It reads no audio data.
func (s *Store) LoadSoundNames() (map[SoundRole]string, error) {
	names := map[SoundRole]string{}
	err := s.queryRows(func(row *sql.Rows) error {
		var role SoundRole
		var name string
		err := row.Scan(&role, &name)
		names[role] = name
		return err
	}, "SELECT role, name FROM sounds WHERE chunk = 0")
	return names, err
}

// SaveSounds replaces the sound of each role in changes, and calls change in the same transaction.
// A SoundFile without Data removes the sound.
func (s *Store) SaveSounds(changes map[SoundRole]SoundFile, change func(*Tx)) error {
	return s.deleteRows(func(tx *Tx) {
		for role, file := range changes {
			tx.executeSQL("DELETE FROM sounds WHERE role = ?", role)
			for chunkIndex, chunk := range slices.Collect(slices.Chunk(file.Data, soundChunkSize)) {
				tx.executeSQL("INSERT INTO sounds (role, chunk, name, data) VALUES (?, ?, ?, ?)",
					role, chunkIndex, file.Name, chunk)
			}
		}
		change(tx)
	})
}

// OpenSound returns a reader of the sound of role, which holds one chunk in memory. It is empty if there is no sound.
func (s *Store) OpenSound(role SoundRole) io.Reader { return &soundReader{store: s, role: role} }

type soundReader struct {
	store          *Store
	role           SoundRole
	nextChunkIndex int
	unreadData     []byte
}

func (r *soundReader) Read(buffer []byte) (int, error) {
	if len(r.unreadData) == 0 {
		err := r.store.db.QueryRow("SELECT data FROM sounds WHERE role = ? AND chunk = ?", r.role, r.nextChunkIndex).
			Scan(&r.unreadData)
		if errors.Is(err, sql.ErrNoRows) {
			return 0, io.EOF
		} else if err != nil {
			return 0, r.store.translateError(err)
		}
		r.nextChunkIndex++
	}
	byteCount := copy(buffer, r.unreadData)
	r.unreadData = r.unreadData[byteCount:]
	return byteCount, nil
}
