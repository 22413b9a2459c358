package draw

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"

	"spinoff/game/draw/session"
	"spinoff/game/message"
	"spinoff/ui/action"
	"spinoff/ui/screen"
	"spinoff/ui/widgets"
)

const (
	actionSample          action.ID = "sample"
	actionRaffle          action.ID = "raffle"
	actionTeams           action.ID = "teams"
	actionRevealAll       action.ID = "reveal all"
	actionAddPrize        action.ID = "add prize"
	actionCopyFingerprint action.ID = "copy fingerprint"
	actionCopy            action.ID = "copy"
	actionSave            action.ID = "save"
	actionReceipt         action.ID = "receipt"
	actionCheckReceipt    action.ID = "check receipt"
)

// ListActions implements action.Provider.
func (s *drawScreen) ListActions() []action.Action {
	startSample := action.AdaptFunc(func() { s.confirmAbandoning(s.session.StartSample) })
	startRaffle := action.AdaptFunc(func() { s.showRaffleDialog(0) })
	startTeams := action.AdaptFunc(func() { s.ShowTeamsDialog(0) })
	repeatPurpose := func() error {
		switch s.session.GetPurpose() {
		case session.PurposeRaffle:
			return startRaffle()
		case session.PurposeTeams, session.PurposeShuffle:
			return startTeams()
		default:
			return startSample()
		}
	}
	receiptLabel := message.New("draw_screen.receipt")
	return append([]action.Action{
		screen.NewGameAction(repeatPurpose),
		{ID: actionSample, Label: message.New("draw_screen.sample"), RunAction: startSample},
		{ID: actionRaffle, Label: message.New("draw_screen.raffle"), RunAction: startRaffle},
		{ID: actionTeams, Label: message.New("draw_screen.teams"), RunAction: startTeams},
		{
			ID: actionRevealAll, Label: message.New("draw_screen.reveal_all"), Audience: action.RequiresAudience,
			RunAction: action.AdaptFunc(s.session.RevealAll),
		},
		{
			ID:        actionCopyFingerprint,
			Label:     message.New("draw_screen.copy_fingerprint"),
			IsEnabled: func() bool { return s.session.IsAwaitingPublicValue() },
			RunAction: action.AdaptFunc(func() { s.CopyText(widgets.FormatMessage(s.session.DescribeLock())) }),
		},
		{
			ID:        actionCopy,
			Label:     message.New("dialogs.copy"),
			IsEnabled: s.hasResult,
			RunAction: action.AdaptFunc(s.copyResult),
		},
		{
			ID:        actionSave,
			Label:     message.New("draw_screen.save"),
			IsEnabled: s.hasResult,
			RunAction: action.AdaptFunc(s.saveResult),
		},
		{
			ID:          actionReceipt,
			Label:       message.New("draw_screen.receipt_button"),
			KeyBarLabel: receiptLabel,
			HelpLabel:   receiptLabel,
			Shortcuts:   action.BindKeys(fyne.KeyR),
			Placement:   action.InKeyBar,
			IsEnabled:   s.isFinished,
			IsSuggested: func() bool { return !s.session.IsResultPending() },
			RunAction: action.AdaptFunc(func() {
				showReceipt(s.Host, s.session.NewReceiptBuilder(), s.session.NewWinnersExporter())
			}),
		},
		{
			ID:        actionAddPrize,
			Label:     message.New("draw_screen.add_prize"),
			HelpLabel: message.New("draw_screen.add_prize_help"),
			Shortcuts: action.BindKeys(fyne.KeyA),
			IsEnabled: func() bool { return s.session.CanAddPrize() },
			RunAction: action.AdaptFunc(s.showAddPrizeDialog),
		},
		newCheckReceiptAction(s.Host),
	}, s.listTeamActions()...)
}

func (s *drawScreen) copyResult() {
	if s.hasTeams() {
		s.runWithUnlockedClass(s.copyTeams)
		return
	}
	finished, _ := s.session.GetFinishedDraw()
	s.Jobs.LoadValue(message.New("draw_screen.copying"), func(context.Context) (string, error) {
		var text strings.Builder
		for index := range finished.CountPlaces() {
			winner := finished.GetWinner(index + 1)
			if winner.Prize != "" {
				text.WriteString(winner.Prize + ": ")
			}
			text.WriteString(winner.Name + "\n")
		}
		return text.String(), nil
	}, s.CopyText)
}

func (s *drawScreen) saveResult() {
	if grouping, _ := s.session.GetGrouping(); !grouping.IsZero() {
		saveTeamsCSV(s.Host, grouping)
		return
	}
	finished, _ := s.session.GetFinishedDraw()
	saveWinners(s.Files, message.Verbatim(finished.GetCommitment().Rules.Title), s.session.NewWinnersExporter())
}
