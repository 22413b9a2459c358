package ui

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"spinoff/game"
	drawsession "spinoff/game/draw/session"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/ui/action"
	"spinoff/ui/dialogs"
	"spinoff/ui/screen"
	"spinoff/ui/widgets"
)

const backupDialogWidth = 460

// backupActions saves all data to one file, and restores it.
type backupActions struct {
	host *screen.Host
	// replaceData runs change in a job with title, loads every screen again, and then calls onDone.
	replaceData func(title message.Message, change func() error, onDone func())
}

// restorePlan is a backup that is ready to replace the current data.
type restorePlan struct {
	backup                          *store.Backup
	backupContents, currentContents message.Message
	missingDrawCount                int
}

func isBackupFile(path string) bool {
	return strings.EqualFold(filepath.Ext(path), store.BackupExtension)
}

// requireAllUnlocked calls onUnlocked, after asking for the PIN of each locked list.
func (b *backupActions) requireAllUnlocked(onUnlocked func()) {
	if id := b.host.Env.Store.FindLockedList(); id != 0 {
		b.host.Lists.RequireUnlocked(id, func() { b.requireAllUnlocked(onUnlocked) })
	} else {
		onUnlocked()
	}
}

func (b *backupActions) saveBackup() {
	b.requireAllUnlocked(func() {
		baseName := message.New("data.file_name").With("Date", b.host.Env.GetTime().Format(time.DateOnly))
		b.host.Files.SaveFile(
			message.New("data.back_up_title"),
			baseName,
			store.BackupExtension,
			b.host.Env.Store.WriteBackup,
		)
	})
}

func (b *backupActions) chooseBackup() {
	b.host.Files.OpenMatchingFile(message.New("data.restore_title"), isBackupFile, b.openBackup)
}

// openBackup validates the backup at path, and then asks whether to restore it.
func (b *backupActions) openBackup(path string) {
	b.requireAllUnlocked(func() {
		var plan restorePlan
		var cancelCleanup func() bool
		b.host.Jobs.RunJob(game.Job{
			Title: message.New("data.checking"),
			Prepare: func(ctx context.Context) (err error) {
				if plan.backup, err = b.host.Env.Store.OpenBackup(ctx, path); err != nil {
					return err
				}
				// ctx ends with the job, so only a job that reaches Commit keeps the backup open.
				cancelCleanup = context.AfterFunc(ctx, plan.closeBackup)
				return plan.compareContents(ctx, b.host.Env.Store)
			},
			Commit:    action.AdaptFunc(func() { cancelCleanup() }),
			OnSuccess: func() { b.showConfirmation(&plan) },
		})
	})
}

func (p *restorePlan) compareContents(ctx context.Context, current *store.Store) error {
	var backupErr, currentErr, drawErr error
	p.backupContents, backupErr = describeContents(p.backup.Store)
	p.currentContents, currentErr = describeContents(current)
	p.missingDrawCount, drawErr = drawsession.RecordReplacedDraws(ctx, current, p.backup.Store)
	return cmp.Or(backupErr, currentErr, drawErr)
}

// closeBackup ignores an error, since the next start removes the temporary files.
func (p *restorePlan) closeBackup() { _ = p.backup.Close() }

func describeContents(database *store.Store) (message.Message, error) {
	lists, listErr := database.LoadListInfos()
	gameCount, gameErr := database.CountGames(store.Filter{})
	return message.New("data.contents").
		With("Lists", message.New("data.list_count").With("Count", len(lists))).
		With("Games", message.New("data.game_count").With("Count", gameCount)), errors.Join(listErr, gameErr)
}

func (b *backupActions) showConfirmation(plan *restorePlan) {
	newSummary := func(caption, contents message.Message) fyne.CanvasObject {
		return widgets.NewCard(widgets.NewField(caption, widgets.NewText(contents, widgets.StyleStrong)))
	}
	creationTime := message.DateTime(plan.backup.CreationTime)
	content := widgets.NewColumn(
		newSummary(message.Join(" · ", message.New("data.in_backup"), creationTime), plan.backupContents),
		newSummary(message.New("data.in_use_now"), plan.currentContents),
		widgets.NewWrappedText(message.New("data.confirm_text"), widgets.StyleBody, backupDialogWidth))
	if plan.missingDrawCount > 0 {
		note := message.New("data.missing_draws").With("Count", plan.missingDrawCount)
		content.Add(widgets.NewWrappedText(note, widgets.StyleBody, backupDialogWidth))
	}
	dialog := &dialogs.Dialog{
		Title: message.New("data.confirm_title"), Width: backupDialogWidth, Content: content,
		ConfirmLabel: message.New("data.confirm"), OnConfirm: action.AdaptFunc(func() { b.restoreBackup(plan) }),
	}
	dialog.OnDismiss = func() {
		plan.closeBackup()
		dialog.Close()
	}
	b.host.Dialogs.ShowDialog(dialog)
}

func (b *backupActions) restoreBackup(plan *restorePlan) {
	var replacedPath string
	b.replaceData(message.New("data.restoring"), func() (err error) {
		defer plan.closeBackup()
		replacedPath, err = b.host.Env.Store.RestoreBackup(plan.backup)
		return err
	}, func() {
		if replacedPath != "" {
			b.showMessage(message.New("data.restored_title"), message.New("data.restored_text").With("Path", replacedPath),
				message.New("data.undo"), func() { b.openBackup(replacedPath) })
		}
	})
}

// reportQuarantine says so if the database was found empty or damaged, and offers to restore a backup.
func (b *backupActions) reportQuarantine() {
	database := b.host.Env.Store
	directory := database.QuarantineDirectory
	if directory == "" {
		return
	}
	title, text := message.New("window.damaged_title"), message.New("window.damaged_text").With("Path", directory)
	if database.WasEmpty {
		title, text = message.New("data.empty_title"), message.New("data.empty_text").With("Path", directory)
	}
	b.showMessage(title, text, message.New("data.restore"), b.chooseBackup)
}

// showMessage shows text with an OK button, and one that closes the dialog and calls onPressed.
func (b *backupActions) showMessage(title, text, buttonLabel message.Message, onPressed func()) {
	dialog := &dialogs.Dialog{
		Title: title, Width: backupDialogWidth, ConfirmLabel: message.New("dialogs.ok"),
		Content: widgets.NewWrappedText(text, widgets.StyleBody, backupDialogWidth),
	}
	dialog.ExtraButtons = []fyne.CanvasObject{widgets.NewButton(buttonLabel, func() {
		dialog.Close()
		onPressed()
	})}
	b.host.Dialogs.ShowDialog(dialog)
}

// ListActions implements action.Provider.
func (b *backupActions) ListActions() []action.Action {
	return []action.Action{
		{
			ID: "back up", Label: message.New("data.back_up"), MenuID: action.MenuGame, MenuGroup: 2,
			RunAction: action.AdaptFunc(b.saveBackup),
		},
		{
			ID: "restore", Label: message.New("data.restore"), MenuID: action.MenuGame, MenuGroup: 2,
			RunAction: action.AdaptFunc(b.chooseBackup),
		},
	}
}
