package itemset

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"spinoff/game/item/itemtable"
	"spinoff/game/list/importer"
	"spinoff/game/message"
	"spinoff/game/picture"
)

// Draft is an imported set that is not saved yet.
type Draft struct {
	itemtable.Result
	// Title is the file's name without its extension, and empty for pasted text.
	Title string
	// pictures holds the imported pictures by index in Rows.
	pictures map[int]*picture.Picture
}

// ImportFile reads the spreadsheet at path and the pictures that it names. A picture that fails adds a note.
func ImportFile(ctx context.Context, path string, progress *picture.Progress) (Draft, error) {
	source, err := importer.OpenFile(ctx, path)
	if err != nil {
		return Draft{}, err
	}
	draft := Draft{Title: source.GetTitle()}
	draft.Result, err = itemtable.ReadItems(ctx, source)
	if err == nil {
		err = draft.importPictures(ctx, filepath.Dir(path), progress)
	}
	return draft, err
}

// ImportText reads pasted rows, which have no directory in which to find pictures.
func ImportText(ctx context.Context, text string) (draft Draft, err error) {
	source, err := importer.ParseText(ctx, text)
	if err != nil {
		return Draft{}, err
	}
	draft.Result, err = itemtable.ReadItems(ctx, source)
	if len(draft.listRowsWithPicture()) > 0 {
		draft.Notes = append(draft.Notes, message.New("items.pasted_pictures"))
	}
	return draft, err
}

func (d *Draft) listRowsWithPicture() (rowIndexes []int) {
	for rowIndex, row := range d.Rows {
		if row.PicturePath != "" {
			rowIndexes = append(rowIndexes, rowIndex)
		}
	}
	return rowIndexes
}

func (d *Draft) importPictures(ctx context.Context, directory string, progress *picture.Progress) error {
	rowIndexes := d.listRowsWithPicture()
	results, err := picture.ImportBatch(ctx, len(rowIndexes), func(index int) ([]byte, error) {
		return readPictureFile(directory, d.Rows[rowIndexes[index]].PicturePath)
	}, progress)
	d.pictures = map[int]*picture.Picture{}
	for index, result := range results {
		row := d.Rows[rowIndexes[index]]
		if result.Err == nil {
			d.pictures[rowIndexes[index]] = result.Picture
			continue
		}
		// The note omits the cell, which may hold a misplaced price.
		note := message.New("items.picture_failed").
			With("Name", message.Verbatim(row.Name)).With("Cause", message.FromError(result.Err))
		d.Notes = append(d.Notes, itemtable.DescribeRow(row.Number, note))
	}
	return err
}

// readPictureFile reads relativePath, which may have either kind of slash. It refuses a URL and an absolute path,
// which may name a network share.
func readPictureFile(directory, relativePath string) ([]byte, error) {
	relativePath = strings.ReplaceAll(relativePath, `\`, "/")
	if strings.HasPrefix(relativePath, "/") || strings.Contains(relativePath, ":/") {
		return nil, message.New("items.picture_not_relative").ToError()
	}
	data, err := picture.ReadFile(filepath.Join(directory, relativePath))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, message.New("items.picture_missing").ToError()
	}
	return data, err
}
