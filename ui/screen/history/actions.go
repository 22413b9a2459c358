package history

import (
	"cmp"
	"context"
	"io"
	"math"
	"time"

	"fyne.io/fyne/v2"

	"spinoff/game"
	"spinoff/game/csvexport"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/ui/action"
	"spinoff/ui/widgets"
)

const (
	actionReplay    action.ID = "replay"
	actionDetails   action.ID = "details"
	actionEndReplay action.ID = "end replay"
	actionDelete    action.ID = "delete"
	actionExport    action.ID = "export"
)

// ListActions implements action.Provider. During a replay its keys belong to the game, but its buttons still work.
func (s *historyScreen) ListActions() []action.Action {
	hasSelection := func() bool { return s.games.count > 0 }
	isBrowsing := func() bool { return hasSelection() && s.Content.Playback == nil }
	canReplay := func() bool {
		_, handler := s.getSelection()
		return handler.Replay != nil
	}
	hasDetails := func() bool {
		_, handler := s.getSelection()
		return handler.ShowDetails != nil
	}
	newMoveAction := func(key fyne.KeyName, rowDelta int, keyBarLabel, helpLabel message.Message) action.Action {
		return action.Action{
			ID: action.ID("move " + key), Label: keyBarLabel, HelpLabel: helpLabel, Shortcuts: action.BindKeys(key),
			Placement: action.InKeyBar, IsSuggested: func() bool { return !keyBarLabel.IsZero() },
			IsEnabled: isBrowsing, RunAction: action.AdaptFunc(func() { s.selectRow(s.selectedIndex + rowDelta) }),
		}
	}
	const pageRowCount = 12
	var unlabelled message.Message
	return []action.Action{
		{
			ID: "replay key", Label: message.New("history.replay"), HelpLabel: message.New("history.help_open"),
			Shortcuts: action.BindKeys(fyne.KeyReturn), Placement: action.InKeyBar | action.Primary,
			IsEnabled: func() bool { return isBrowsing() && canReplay() }, RunAction: s.startReplay,
		},
		{
			ID: "details key", Label: message.New("history.results"), HelpLabel: message.New("history.help_open"),
			Shortcuts: action.BindKeys(fyne.KeyReturn), Placement: action.InKeyBar | action.Primary,
			IsEnabled: func() bool { return isBrowsing() && !canReplay() && hasDetails() }, RunAction: s.showDetails,
		},
		newMoveAction(fyne.KeyUp, -1, message.New("history.newer"), message.New("history.help_row")),
		newMoveAction(fyne.KeyDown, 1, message.New("history.older"), message.New("history.help_row")),
		newMoveAction(fyne.KeyPageUp, -pageRowCount, unlabelled, message.New("history.help_page")),
		newMoveAction(fyne.KeyPageDown, pageRowCount, unlabelled, message.New("history.help_page")),
		newMoveAction(fyne.KeyHome, math.MinInt32, unlabelled, message.New("history.help_ends")),
		newMoveAction(fyne.KeyEnd, math.MaxInt32, unlabelled, message.New("history.help_ends")),
		{
			ID: "delete key", Label: message.New("dialogs.delete"), HelpLabel: message.New("history.delete_button"),
			// Backspace is the key that a Mac labels Delete.
			Shortcuts: action.BindKeys(fyne.KeyDelete, fyne.KeyBackspace), Placement: action.InKeyBar,
			IsEnabled: isBrowsing, RunAction: s.confirmDeletion,
		},
		{
			ID: actionEndReplay, Label: message.New("history.end_replay"),
			Shortcuts: action.BindKeys(fyne.KeyEscape), Placement: action.InKeyBar,
			IsEnabled: func() bool { return s.Content.Playback != nil }, RunAction: action.AdaptFunc(s.endReplay),
		},
		{
			ID: actionReplay, Label: message.New("history.replay"), Placement: action.Primary,
			IsEnabled: canReplay, RunAction: s.startReplay,
		},
		{ID: actionDetails, IsEnabled: hasDetails, RunAction: s.showDetails},
		{
			ID: actionDelete, Label: message.New("history.delete_button"), Placement: action.Destructive,
			IsEnabled: hasSelection, RunAction: s.confirmDeletion,
		},
		{ID: actionExport, Label: message.New("history.export"), RunAction: s.exportHistory},
	}
}

func (s *historyScreen) startReplay() error {
	g, handler := s.getSelection()
	s.Jobs.LoadValue(message.New("history.opening_game"),
		func(ctx context.Context) (*game.Playback, error) { return handler.Replay(ctx, s.Env, g.ID) },
		func(playback *game.Playback) {
			s.Content.Playback = playback
			s.Content.DisplayOwner = handler.screenID
		})
	return nil
}

func (s *historyScreen) showDetails() error {
	g, handler := s.getSelection()
	handler.ShowDetails(s.Host, g.ID)
	return nil
}

func (s *historyScreen) confirmDeletion() error {
	g, handler := s.getSelection()
	job := game.Job{
		Title: message.New("dialogs.deleting"),
		Commit: func() error {
			if handler.DeleteGame != nil {
				return handler.DeleteGame(s.Env.Store, g)
			}
			return s.Env.Store.DeleteGame(g.ID)
		},
		OnSuccess: func() {
			s.CloseScreen(handler.screenID)
			s.endReplay()
			s.showGames(s.games.count-1, s.selectedIndex)
		},
	}
	summary := message.Verbatim(widgets.TruncateText(widgets.FormatMessage(g.GetSummaryMessage()), 300))
	text := message.Join("\n\n", summary, message.Join(" ", message.New("history.delete_warning"), handler.DeletionNote))
	s.Dialogs.ShowConfirmation(message.New("history.delete_title"), text, message.New("dialogs.delete"),
		action.AdaptFunc(func() { s.Jobs.RunJob(job) }))
	return nil
}

func (s *historyScreen) exportHistory() error {
	s.Files.SaveFile(message.New("history.export_title"), message.New("history.file_name"), ".csv", s.writeCSV)
	return nil
}

func (s *historyScreen) writeCSV(ctx context.Context, w io.Writer) error {
	var readErr error
	writeErr := csvexport.WriteTable(w, []string{"Time", "Game", "Result"}, func(yield func([]string) bool) {
		readErr = s.Env.Store.ForEachGame(s.games.filter, func(g store.Game) error {
			if !yield([]string{g.StartTime.Format(time.DateTime), s.handlers[g.Kind].Title.String(), g.Summary}) {
				return io.ErrShortWrite
			}
			return ctx.Err()
		})
	})
	return cmp.Or(writeErr, readErr)
}
