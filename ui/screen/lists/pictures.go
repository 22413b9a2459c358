package lists

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"spinoff/game"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/picture"
)

// PictureTargets are the entries, or the prizes, that may get a picture.
type PictureTargets struct {
	List list.List
	// OnAssign receives at least one picture.
	OnAssign func(changes list.Pictures)
}

func isDirectory(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// ContainsPictures reports whether any of paths is a picture or a directory.
func ContainsPictures(paths []string) bool {
	return slices.ContainsFunc(paths, picture.HasPictureExtension) || slices.ContainsFunc(paths, isDirectory)
}

// ChoosePicture asks for a file, and passes its picture to onImported.
func (lib *Library) ChoosePicture(onImported func(*picture.Picture)) {
	lib.Files.OpenMatchingFile(message.New("pictures.choose_title"), picture.HasPictureExtension, func(path string) {
		lib.importPicture(path, onImported)
	})
}

func (lib *Library) importPicture(path string, onImported func(*picture.Picture)) {
	lib.Dialogs.Jobs.LoadValue(message.New("pictures.reading_one"), func(context.Context) (picture.Encoded, error) {
		return picture.ImportFile(path, picture.SizeSubject)
	}, func(encoded picture.Encoded) { onImported(picture.NewFromEncoded(encoded)) })
}

// ChoosePictureDirectory asks for a directory, and matches its pictures to targets.
func (lib *Library) ChoosePictureDirectory(targets PictureTargets) {
	lib.Files.OpenDirectory(message.New("pictures.directory_title"), picture.HasPictureExtension, func(path string) {
		lib.importPictureBatch([]string{path}, targets)
	})
}

// ImportPictures gives a single file to the entry entryID, unless that is 0. It matches any other files and
// directories by name, and asks about a single file that fits no one entry.
func (lib *Library) ImportPictures(paths []string, entryID list.EntryID, targets PictureTargets) {
	if len(paths) > 1 || isDirectory(paths[0]) {
		lib.importPictureBatch(paths, targets)
		return
	}
	fileName := filepath.Base(paths[0])
	var encoded picture.Encoded
	lib.Dialogs.Jobs.RunJob(game.Job{
		Title: message.New("pictures.reading_one"),
		Prepare: func(ctx context.Context) (err error) {
			encoded, err = picture.ImportFile(paths[0], picture.SizeSubject)
			if err != nil || entryID != 0 {
				return err
			}
			matches, err := targets.List.MatchFileNames(ctx, []string{fileName})
			if err == nil && matches[0].Kind == list.FileMatched {
				entryID = targets.List.Entries[matches[0].EntryIndex].ID
			}
			return err
		},
		OnSuccess: func() {
			if imported := picture.NewFromEncoded(encoded); entryID != 0 {
				targets.OnAssign(list.Pictures{entryID: imported})
			} else {
				lib.showTargetDialog(fileName, imported, targets)
			}
		},
	})
}
