package dialogs

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"

	"spinoff/game"
	"spinoff/game/message"
	"spinoff/ui/action"
	"spinoff/ui/widgets"
)

// FilePicker asks for files to open and to save. Fyne's own dialog accepts no typed path, ignores Enter
// and Esc, and truncates a file before its replacement is written.
type FilePicker struct {
	stack         *Stack
	showNotice    func(message.Message)
	lastDirectory string
}

// NewFilePicker returns a picker that confirms each saved file through showNotice.
func NewFilePicker(stack *Stack, showNotice func(message.Message)) *FilePicker {
	return &FilePicker{stack: stack, showNotice: showNotice}
}

// OpenFile asks for an existing file.
func (p *FilePicker) OpenFile(title message.Message, onSelected func(path string)) {
	p.OpenMatchingFile(title, nil, onSelected)
}

// OpenMatchingFile is OpenFile that lists only the files for which isListed is true. Any path can still be typed.
func (p *FilePicker) OpenMatchingFile(
	title message.Message, isListed func(fileName string) bool, onSelected func(path string),
) {
	request := browserRequest{title: title, confirmLabel: message.New("dialogs.open"), isListed: isListed}
	p.showBrowser(request, func(d *Dialog, path string) error {
		if _, err := os.Stat(path); err != nil {
			return message.New("dialogs.file_missing").With("Path", path).ToError()
		}
		p.lastDirectory = filepath.Dir(path)
		d.Close()
		onSelected(path)
		return nil
	})
}

// OpenDirectory asks for an existing directory. It also lists the files for which isListed is true.
func (p *FilePicker) OpenDirectory(
	title message.Message, isListed func(fileName string) bool, onSelected func(path string),
) {
	request := browserRequest{
		title: title, confirmLabel: message.New("dialogs.use_directory"), isListed: isListed, isForDirectory: true,
	}
	p.showBrowser(request, func(d *Dialog, path string) error {
		if !isDirectory(path) {
			return message.New("dialogs.directory_missing").With("Path", path).ToError()
		}
		p.lastDirectory = path
		d.Close()
		onSelected(path)
		return nil
	})
}

// SaveFile asks for a path, suggesting baseName+extension, and then calls write in a job.
func (p *FilePicker) SaveFile(
	title, baseName message.Message, extension string, write func(context.Context, io.Writer) error,
) {
	fileName := sanitizeFileName(widgets.FormatMessage(baseName)) + extension
	request := browserRequest{title: title, confirmLabel: message.New("dialogs.save"), fileName: fileName}
	p.showBrowser(request, func(d *Dialog, path string) error {
		if filepath.Ext(path) == "" {
			path += extension
		}
		save := func() {
			replacement := &fileReplacement{path: path, write: write}
			p.stack.Jobs.RunJob(game.Job{
				Title:   message.New("dialogs.saving"),
				Prepare: replacement.writeTemporaryFile,
				Commit:  replacement.renameTemporaryFile,
				OnError: d.SetError,
				OnSuccess: func() {
					d.Close()
					p.lastDirectory = filepath.Dir(path)
					p.confirmSave(filepath.Base(path))
				},
			})
		}
		if _, err := os.Stat(path); err == nil {
			p.stack.ShowConfirmation(message.New("dialogs.replace_title"),
				message.New("dialogs.replace_text").With("Path", path), message.New("dialogs.replace"), action.AdaptFunc(save))
		} else {
			save()
		}
		return ErrKeepOpen
	})
}

// SaveCSV is SaveFile for a table that is quick to write.
func (p *FilePicker) SaveCSV(title, baseName message.Message, write func(io.Writer) error) {
	p.SaveFile(title, baseName, ".csv", func(_ context.Context, w io.Writer) error { return write(w) })
}

func sanitizeFileName(name string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}, widgets.TruncateText(name, 60))
}

// confirmSave says that fileName is saved, in the dialog that is still open or else as a notice.
func (p *FilePicker) confirmSave(fileName string) {
	text := message.New("dialogs.saved").With("FileName", fileName)
	if d := p.stack.GetTopDialog(); d != nil {
		d.confirmationText.SetMessage(text)
		d.FitToContent()
	} else {
		p.showNotice(text)
	}
}
