package draw

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"spinoff/game"
	"spinoff/game/draw"
	"spinoff/game/draw/session"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/ui/action"
	"spinoff/ui/screen"
)

func newCheckReceiptAction(host *screen.Host) action.Action {
	return action.Action{
		ID: actionCheckReceipt, Label: message.New("draw_screen.check_receipt"),
		RunAction: action.AdaptFunc(func() {
			host.Files.OpenFile(
				message.New("draw_screen.check_receipt_title"),
				func(path string) { showReceiptFile(host, path) },
			)
		}),
	}
}

// openReceiptFile implements screen.Definition.OpenFile.
func openReceiptFile(host *screen.Host, path string) bool {
	isReceipt := strings.EqualFold(filepath.Ext(path), ".json") && hasReceiptHeader(path)
	if isReceipt {
		showReceiptFile(host, path)
	}
	return isReceipt
}

// hasReceiptHeader tells a receipt from a list in JSON by its first key, whether the keys are sorted or not.
func hasReceiptHeader(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	header, _ := io.ReadAll(io.LimitReader(file, 200)) // The list reader reports an unreadable file.
	return bytes.Contains(header, []byte(`"format"`)) || bytes.Contains(header, []byte(`"absences"`))
}

func showReceiptFile(host *screen.Host, path string) {
	showReceipt(host, func(ctx context.Context) (*draw.Receipt, error) { return draw.OpenReceipt(ctx, path) }, nil)
}

func showStoredReceipt(host *screen.Host, id store.GameID) {
	loadReceipt := func(ctx context.Context) (*draw.Receipt, error) { return session.LoadReceipt(ctx, host.Env.Store, id) }
	showReceipt(host, loadReceipt, newStoredWinnersExporter(host, id))
}

// fileWriter writes a file's content in a job.
type fileWriter = func(context.Context, io.Writer) error

func newStoredWinnersExporter(host *screen.Host, id store.GameID) fileWriter {
	return func(ctx context.Context, w io.Writer) error { return session.WriteWinners(ctx, host.Env.Store, id, w) }
}

// showReceipt verifies a receipt, and shows its facts or its mismatches.
// If writeWinners is nil, the winners are exported from the receipt, without kept columns.
func showReceipt(host *screen.Host, loadReceipt func(context.Context) (*draw.Receipt, error), writeWinners fileWriter) {
	var verified *draw.VerifiedReceipt
	host.Jobs.RunJob(game.Job{
		Title: message.New("draw_screen.verifying"),
		Prepare: func(ctx context.Context) error {
			receipt, err := loadReceipt(ctx)
			if err == nil {
				verified, err = receipt.VerifyDraw(ctx)
			}
			return err
		},
		OnSuccess: func() {
			if writeWinners == nil {
				writeWinners = verified.WriteCSV
			}
			showVerifiedReceipt(host, verified, writeWinners)
		},
		OnError: func(err error) {
			mismatches, isMismatch := errors.AsType[draw.Mismatch](err)
			if !isMismatch {
				host.Dialogs.ReportResult(err)
				return
			}
			var reasons []message.Message
			for _, mismatch := range mismatches {
				reasons = append(reasons, message.Sentence(mismatch))
			}
			host.Dialogs.ShowMessage(message.New("draw_screen.receipt_invalid"), message.Join("\n", reasons...))
		},
	})
}
