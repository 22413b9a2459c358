package draw

import (
	"cmp"
	"context"

	"fyne.io/fyne/v2"

	"spinoff/game/draw"
	"spinoff/game/draw/session"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/ui/screen"
	"spinoff/ui/screen/lists"
	"spinoff/ui/widgets"
)

// poolKind is what a raffle is drawn from.
type poolKind uint8

const (
	poolTickets poolKind = iota
	poolList
	poolBoth
)

var poolKindOptions = []widgets.Option[poolKind]{
	{Value: poolTickets, Label: message.New("raffle_dialog.pool_tickets")},
	{Value: poolList, Label: message.New("raffle_dialog.pool_list")},
	{Value: poolBoth, Label: message.New("raffle_dialog.pool_both")},
}

// oncePerPerson leaves the limit to draw.GetDefaultOncePer, so that namesakes with different IDs can each win.
const oncePerPerson draw.OncePer = ""

var oncePerOptions = []widgets.Option[draw.OncePer]{
	{Value: oncePerPerson, Label: message.New("raffle_dialog.once_per_person")},
	{Value: draw.OncePerRow, Label: message.New("raffle_dialog.once_per_row")},
	{Value: draw.OncePerTicket, Label: message.New("raffle_dialog.once_per_ticket")},
}

// poolField is the ranges and the list of a raffle, above a line that says how they were read.
type poolField struct {
	host      *screen.Host
	container *fyne.Container
	// kind is not in container.
	kind    *widgets.Segments[poolKind]
	tickets *widgets.Entry
	picker  *lists.Picker
	oncePer *widgets.Select[draw.OncePer]
	status  *widgets.Text
	// onChanged is called when the result of getSummary may have changed.
	onChanged func()
	// onSelected is called after the user has chosen a kind or a list.
	onSelected func()

	// parsedTickets and ticketsErr are the result of parsing tickets.
	parsedTickets *draw.Tickets
	ticketsErr    error
	// ticketsNote describes the suggested range until that is edited.
	ticketsNote message.Message
	// listSummary is nil while no list is loaded.
	listSummary *listSummary
}

func (s *drawScreen) newPoolField(lastPlan session.Plan, initialListID store.ListID) *poolField {
	suggestedTickets, ticketsNote := s.suggestTickets(lastPlan)
	f := &poolField{host: s.Host, ticketsNote: ticketsNote, onChanged: func() {}}
	f.parsedTickets, f.ticketsErr = draw.ParseTickets(suggestedTickets)
	f.tickets = widgets.NewEntry(suggestedTickets, message.New("raffle_dialog.tickets_placeholder"))
	f.tickets.OnChanged = func(text string) {
		f.parsedTickets, f.ticketsErr = draw.ParseTickets(text)
		f.ticketsNote = message.Message{}
		f.refreshField()
	}
	f.picker = newListPicker(s.Lists, cmp.Or(initialListID, lastPlan.ListID), func(selected store.List) {
		f.loadSummary(func() (store.List, error) { return selected, nil })
		f.onSelected()
	})
	if lastPlan.OncePer == draw.OncePerName {
		lastPlan.OncePer = oncePerPerson
	}
	f.oncePer = widgets.NewSelect(oncePerOptions, lastPlan.OncePer, nil)
	initialKind := poolList
	switch {
	case f.picker.SelectedID == 0:
		initialKind = poolTickets
	case f.picker.SelectedID == lastPlan.ListID && lastPlan.Tickets != "":
		initialKind = poolBoth
	}
	f.kind = widgets.NewSegments(poolKindOptions, initialKind, func(poolKind) {
		f.refreshField()
		f.onSelected()
	})
	f.status = widgets.NewEmptyText(widgets.StyleSmall)
	f.container = widgets.NewSpacedColumn(4,
		widgets.NewEqualRow(f.tickets, f.picker.Container, f.oncePer.Container), f.status)
	f.refreshField()
	return f
}

// suggestTickets returns the last raffle's range, if possible without its winners, and a note that says which.
func (s *drawScreen) suggestTickets(lastPlan session.Plan) (tickets string, note message.Message) {
	isUsable := func(text string) bool { return text != "" && !widgets.ExceedsEntryLimit(text) }
	if remaining := s.session.FormatRemainingTickets(); isUsable(remaining) {
		return remaining, message.New("raffle_dialog.tickets_without_winners")
	}
	if isUsable(lastPlan.Tickets) {
		return lastPlan.Tickets, message.New("raffle_dialog.tickets_with_winners")
	}
	return "", message.Message{}
}

func (f *poolField) hasTickets() bool { return f.kind.GetValue() != poolList }

func (f *poolField) hasList() bool { return f.kind.GetValue() != poolTickets }

func (f *poolField) loadInitialList() {
	listID := f.picker.SelectedID
	if listID != 0 {
		f.loadSummary(func() (store.List, error) { return f.host.Env.Store.LoadList(listID) })
	}
}

// loadSummary replaces listSummary in a job, which also calls loadList.
func (f *poolField) loadSummary(loadList func() (store.List, error)) {
	f.listSummary = nil
	f.refreshField()
	f.host.Jobs.LoadValue(message.New("raffle_dialog.counting"), func(ctx context.Context) (*listSummary, error) {
		loaded, err := loadList()
		if err != nil || loaded.ID == 0 {
			return nil, err
		}
		return summarizeList(ctx, loaded.List)
	}, func(summary *listSummary) {
		f.listSummary = summary
		f.refreshField()
	})
}

func (f *poolField) getSummary() poolSummary {
	summary := poolSummary{usesList: f.hasList(), isComplete: true}
	if f.hasList() {
		summary.list = f.listSummary
		summary.isComplete = f.listSummary != nil
	}
	switch {
	case f.hasTickets() && f.ticketsErr != nil:
		summary.isComplete = false
	case f.hasTickets():
		summary.ticketCount = f.parsedTickets.Len()
	}
	return summary
}

// refreshField shows no error for the ranges, since they are invalid at most keystrokes.
func (f *poolField) refreshField() {
	widgets.SetVisible(f.hasTickets(), f.tickets)
	widgets.SetVisible(f.hasList(), f.picker.Container, f.oncePer.Container)
	var sentences []message.Message
	style := widgets.StyleSmall
	if f.hasList() && f.listSummary != nil {
		sentences = append(sentences, message.New("raffle_dialog.list_status").
			With("Count", f.listSummary.candidateCount))
	}
	if f.hasTickets() && f.ticketsErr == nil {
		const maxLength = 200
		ranges := widgets.TruncateText(f.parsedTickets.String(), maxLength)
		sentences = append(sentences, f.ticketsNote, message.New("raffle_dialog.tickets_status").
			With("Count", f.parsedTickets.Len()).With("Ranges", ranges))
		if !f.ticketsNote.IsZero() {
			style = widgets.StyleCaption.WithColor(widgets.ColorAccent)
		}
	}
	f.status.SetStyledMessage(message.Join(" ", sentences...), style)
	f.onChanged()
}

// showTicketError shows why the ranges are invalid. It is called once the user has moved on from them.
func (f *poolField) showTicketError() {
	if f.hasTickets() && f.ticketsErr != nil && f.tickets.Text != "" {
		f.status.SetStyledMessage(message.DescribeError(f.ticketsErr), styleInlineError)
	}
}

func (f *poolField) fillPlan(plan *session.Plan) error {
	if f.hasTickets() {
		if f.ticketsErr != nil {
			f.refreshField() // The dialog shows the error instead.
			return f.ticketsErr
		}
		plan.Tickets = f.tickets.Text
	}
	if f.hasList() {
		if f.picker.SelectedID == 0 {
			return errNoList
		}
		plan.ListID = f.picker.SelectedID
		plan.OncePer = f.oncePer.GetValue()
	}
	return nil
}
