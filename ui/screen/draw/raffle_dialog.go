package draw

import (
	"cmp"

	"spinoff/game/draw/session"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/ui/dialogs"
	"spinoff/ui/widgets"
)

const raffleDialogWidth = 900

var styleInlineError = widgets.StyleCaption.WithColor(widgets.ColorError)

var grandPrizeOptions = []widgets.Option[session.GrandPrizeChoice]{
	{Value: session.GrandPrizeAutomatic, Label: message.New("raffle_dialog.grand_prize_automatic")},
	{Value: session.GrandPrizeFirst, Label: message.New("raffle_dialog.grand_prize_first")},
	{Value: session.GrandPrizeLast, Label: message.New("raffle_dialog.grand_prize_last")},
	{Value: session.GrandPrizeNone, Label: message.New("raffle_dialog.grand_prize_none")},
}

// showRaffleDialog offers the last raffle again, from the list initialListID if that is not 0.
func (s *drawScreen) showRaffleDialog(initialListID store.ListID) {
	s.skipToResult()
	lastPlan := s.session.GetLastPlan(session.PurposeRaffle)
	defaultTitle := widgets.FormatMessage(message.New("raffle_dialog.default_title"))
	dialog := &dialogs.Dialog{
		Title: message.New("raffle_dialog.title"), Width: raffleDialogWidth,
		ConfirmLabel: message.New("raffle_dialog.confirm"),
	}
	clearError := func() { dialog.SetError(nil) }
	title := widgets.NewEntry(cmp.Or(lastPlan.Title, defaultTitle), message.Message{})
	pool := s.newPoolField(lastPlan, initialListID)
	prizes := newPrizesField(s.Host, lastPlan.Prizes, pool.getSummary)
	witness := newWitnessField(lastPlan, s.Env.GetTime(), clearError)
	grandPrize := widgets.NewSelect(grandPrizeOptions, lastPlan.GrandPrize, nil)
	surprise := widgets.NewCheck(message.New("raffle_dialog.surprise"), lastPlan.HasSurprisePrizes, nil)
	pool.onChanged = func() {
		prizes.refreshPreview()
		clearError()
	}
	prizes.onChanged = func() {
		pool.showTicketError()
		clearError()
	}
	pool.tickets.OnEnter = func() {
		pool.showTicketError()
		prizes.entry.TakeFocus(s.Dialogs.GetCanvas())
	}
	getFirstEntry := func() *widgets.Entry {
		if pool.hasTickets() {
			return pool.tickets
		}
		return prizes.entry
	}
	dialog.InitialFocus = getFirstEntry()
	pool.onSelected = func() { getFirstEntry().TakeFocus(s.Dialogs.GetCanvas()) }
	dialog.Content = widgets.NewColumn(
		widgets.NewEqualRow(
			widgets.NewField(message.New("raffle_dialog.pool"), pool.kind.Container),
			widgets.NewField(message.New("dialogs.title_field"), title),
			widgets.NewField(
				message.New("raffle_dialog.grand_prize"),
				widgets.NewRow(widgets.NewExpander(grandPrize.Container), surprise),
			),
		),
		pool.container, prizes.container, witness.container)
	dialog.OnConfirm = func() error {
		plan := session.Plan{
			Purpose: session.PurposeRaffle, Title: cmp.Or(list.NormalizeWhitespace(title.Text), defaultTitle),
			GrandPrize: grandPrize.GetValue(), HasSurprisePrizes: surprise.Checked,
		}
		if err := cmp.Or(pool.fillPlan(&plan), prizes.fillPlan(&plan), witness.fillPlan(&plan)); err != nil {
			return err
		}
		prizes.pictures.saveChanges(func() { dialog.CloseUnlessError(s.submitPlan(dialog, plan)) })
		return dialogs.ErrKeepOpen
	}
	dialog.OnDrop = prizes.handleDrop
	pool.loadInitialList()
	s.Dialogs.ShowDialog(dialog)
}
