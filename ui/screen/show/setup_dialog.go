package show

import (
	"context"

	"fyne.io/fyne/v2"

	"spinoff/game"
	"spinoff/game/fullshow"
	"spinoff/game/fullshow/session"
	"spinoff/game/item"
	"spinoff/game/item/itemset"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/ui/dialogs"
	"spinoff/ui/screen/itemsets"
	"spinoff/ui/widgets"
)

// describeFormat says how many players and items format takes.
func describeFormat(format fullshow.Format) message.Message {
	text := message.New("show_screen.seats").With("Count", format.CountPlayers())
	if format.CountItems() == 0 {
		return text
	}
	return message.Join(" ", text, message.New("show_screen.item_count").With("Count", format.CountItems()))
}

// showSetupDialog asks for a show, and offers the people who are present in initial.
func (s *showScreen) showSetupDialog(initial list.List) {
	const columnWidth = 420
	last := s.session.GetLastRequest()
	dialog := &dialogs.Dialog{
		Title: message.New("show_screen.setup_title"), Width: 2*columnWidth + widgets.Gap,
		ConfirmLabel: message.New("show_screen.start"),
	}
	names := s.Lists.NewNamesField(
		message.New("show_screen.names"), message.New("show_screen.names_placeholder"), fullshow.MaxNameCount, initial)
	description := widgets.NewParagraph(widgets.StyleSmall, columnWidth)
	description.SetMessage(describeFormat(last.Format))
	format := widgets.NewSelect(widgets.NewOptions(session.GetFormatTitle, fullshow.Formats...), last.Format,
		func(selected fullshow.Format) {
			description.SetMessage(describeFormat(selected))
			dialog.SetError(nil)
		})
	items := itemsets.NewField(s.Host, last.SetID, func(set item.Set) {
		dialog.SetError(format.GetValue().ValidateItemCount(len(set.Items)))
	})
	options := widgets.NewSpacedColumn(12,
		widgets.NewField(message.New("show_screen.format"), format.Container), description.Container,
		widgets.NewField(message.New("show_screen.items"), items.Container))
	if s.session.HasShow() && s.state.Phase != fullshow.PhaseFinished {
		options.Add(widgets.NewWrappedText(message.New("show_screen.replaces"), widgets.StyleSmall, columnWidth))
	}
	dialog.Content = widgets.NewEqualRow(names.Container, options)
	dialog.InitialFocus = names.Entry
	dialog.OnDrop = func(_ fyne.Position, paths []string) bool {
		items.OpenFiles(paths)
		return true
	}
	dialog.OnConfirm = func() (err error) {
		request := session.Request{Format: format.GetValue(), SetID: items.GetSelectedID()}
		if request.Names, err = names.ParseNames(); err != nil {
			return err
		}
		s.startShow(dialog, request)
		return dialogs.ErrKeepOpen
	}
	s.Dialogs.ShowDialog(dialog)
}

// startShow loads the items of request and starts its show, or else shows the error in dialog.
func (s *showScreen) startShow(dialog *dialogs.Dialog, request session.Request) {
	var set item.Set
	s.Jobs.RunJob(game.Job{
		Title: message.New("show.loading_items"),
		Prepare: func(ctx context.Context) (err error) {
			set, err = itemset.LoadSet(ctx, s.Env.Store, s.Env.Localizer, request.SetID)
			return err
		},
		OnError: dialog.SetError,
		OnSuccess: func() {
			err := s.session.StartShow(request, set)
			if err == nil {
				s.GoLive()
			}
			dialog.CloseUnlessError(err)
		},
	})
}
