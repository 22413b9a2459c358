package lists

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"spinoff/game"
	"spinoff/game/list"
	"spinoff/game/list/importer"
	"spinoff/game/message"
	"spinoff/game/picture"
	"spinoff/ui/dialogs"
	"spinoff/ui/widgets"
)

// pictureBatch matches files to entries by name, and imports those that match.
type pictureBatch struct {
	progress  picture.Progress
	fileCount int
	pictures  list.Pictures
	// problems has a sentence for each file that gave no picture.
	problems []message.Message
}

func (lib *Library) importPictureBatch(paths []string, targets PictureTargets) {
	batch := &pictureBatch{pictures: list.Pictures{}}
	lib.Dialogs.Jobs.RunJob(game.Job{
		Title:       message.New("pictures.reading"),
		GetProgress: batch.progress.GetCounts,
		Prepare:     func(ctx context.Context) error { return batch.importPaths(ctx, paths, targets.List) },
		OnSuccess: func() {
			if len(batch.pictures) > 0 {
				targets.OnAssign(batch.pictures)
			}
			lib.showBatchReport(batch, targets.List)
		},
	})
}

// expandDirectories returns paths with each directory replaced by its pictures, other than hidden ones.
func expandDirectories(paths []string) (filePaths []string, err error) {
	for _, path := range paths {
		if !isDirectory(path) {
			filePaths = append(filePaths, path)
			continue
		}
		entries, err := os.ReadDir(path)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if name := entry.Name(); !entry.IsDir() && !strings.HasPrefix(name, ".") && picture.HasPictureExtension(name) {
				filePaths = append(filePaths, filepath.Join(path, name))
			}
		}
	}
	if len(filePaths) == 0 {
		return nil, message.New("pictures.directory_empty").With("Name", message.Name(filepath.Base(paths[0]))).ToError()
	}
	return filePaths, nil
}

func (b *pictureBatch) addProblem(path string, problem message.Message) {
	b.problems = append(b.problems, message.Labelled(message.Name(filepath.Base(path)), problem))
}

func (b *pictureBatch) importPaths(ctx context.Context, paths []string, targets list.List) error {
	filePaths, err := expandDirectories(paths)
	if err != nil {
		return err
	}
	b.fileCount = len(filePaths)
	// A file that cannot be read is not matched, so that Ann.heic does not compete with Ann.jpg.
	var readablePaths, fileNames []string
	for _, path := range filePaths {
		if err := picture.ValidateExtension(path); err != nil {
			b.addProblem(path, message.FromError(err))
		} else {
			readablePaths = append(readablePaths, path)
			fileNames = append(fileNames, filepath.Base(path))
		}
	}
	matches, err := targets.MatchFileNames(ctx, fileNames)
	if err != nil {
		return err
	}
	var matchedIndexes []int
	for fileIndex, match := range matches {
		if match.Kind == list.FileMatched {
			matchedIndexes = append(matchedIndexes, fileIndex)
		} else {
			b.addProblem(readablePaths[fileIndex], describeMismatch(match, targets))
		}
	}
	results, err := picture.ImportBatch(ctx, len(matchedIndexes), func(index int) ([]byte, error) {
		return picture.ReadFile(readablePaths[matchedIndexes[index]])
	}, &b.progress)
	for index, result := range results {
		if fileIndex := matchedIndexes[index]; result.Err != nil {
			b.addProblem(readablePaths[fileIndex], message.FromError(result.Err))
		} else {
			b.pictures[targets.Entries[matches[fileIndex].EntryIndex].ID] = result.Picture
		}
	}
	return err
}

func describeMismatch(match list.FileMatch, targets list.List) message.Message {
	switch match.Kind {
	case list.FileAmbiguous:
		return message.New("pictures.ambiguous")
	case list.FileDuplicate:
		return message.New("pictures.duplicate").With("Name", message.Name(targets.Entries[match.EntryIndex].Name))
	default:
		return message.New("pictures.unmatched")
	}
}

// describeMissingPictures names the entries of l that have no picture, or returns the empty text.
func describeMissingPictures(l list.List) message.Message {
	const maxNameCount = 5
	var names []message.Message
	for _, entry := range l.Entries {
		if len(names) < maxNameCount && l.Pictures[entry.ID] == nil {
			names = append(names, message.Name(list.AbbreviateText(entry.Name)))
		}
	}
	if names == nil {
		return message.Message{}
	}
	return message.New("pictures.missing").
		With("Names", message.ShortList(names, maxNameCount, len(l.Entries)-len(l.Pictures)))
}

func (lib *Library) showBatchReport(batch *pictureBatch, targets list.List) {
	const width, maxVisibleRowCount = notesWidth + 2*widgets.CardPadding, 7
	summary := message.New("pictures.matched").With("Matched", len(batch.pictures)).With("Count", batch.fileCount)
	content := widgets.NewColumn(
		widgets.NewWrappedText(summary, widgets.StyleStrong, width),
		widgets.NewWrappedText(describeMissingPictures(targets.ChangePictures(batch.pictures)), widgets.StyleBody, width))
	dialog := &dialogs.Dialog{
		Title: message.New("pictures.report_title"), Width: width, Content: content,
		ConfirmLabel: message.New("dialogs.close"),
	}
	if len(batch.problems) > 0 {
		rows := lib.newNotesList(&importer.Notes{Remarks: batch.problems})
		rows.SetRowCount(len(batch.problems))
		dialog.OnKey = rows.HandleKey
		height := noteRowHeight * float32(min(len(batch.problems), maxVisibleRowCount))
		content.Add(widgets.NewCard(widgets.NewFixedSize(0, height, rows)))
		content.Add(widgets.NewWrappedText(message.New("pictures.report_hint"), widgets.StyleSmall, width))
	}
	lib.Dialogs.ShowDialog(dialog)
}
