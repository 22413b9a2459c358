package store

import "spinoff/game/picture"

// PictureRole is the use of a picture on the Stage. It is persisted.
type PictureRole string

// The picture roles.
const (
	PictureLogo       PictureRole = "logo"
	PictureBackground PictureRole = "background"
)

// LoadStagePictures returns the pictures of the Stage. It reads no image.
func (s *Store) LoadStagePictures() (map[PictureRole]*picture.Picture, error) {
	return s.loadPictures[PictureRole]("SELECT role, picture FROM stage_pictures")
}

// ReplaceStagePictures makes pictures the only pictures of the Stage, and calls change in the same transaction.
func (s *Store) ReplaceStagePictures(pictures map[PictureRole]picture.Encoded, change func(*Tx)) error {
	return s.deleteRows(func(tx *Tx) {
		tx.executeSQL("DELETE FROM stage_pictures")
		for role, encoded := range pictures {
			tx.executeSQL("INSERT INTO stage_pictures (role, picture) VALUES (?, ?)", role, tx.insertPicture(encoded))
		}
		change(tx)
	})
}
