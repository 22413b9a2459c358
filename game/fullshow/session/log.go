package session

import (
	"fmt"
	"slices"

	"spinoff/game/contest"
	"spinoff/game/fullshow"
	"spinoff/game/item/itemset"
	"spinoff/game/message"
	"spinoff/game/money"
	"spinoff/game/pricing"
	"spinoff/game/showcase"
	showdownsession "spinoff/game/showdown/session"
	"spinoff/game/store"
)

// showSetup is the start of a stored show.
type showSetup struct {
	Plan  fullshow.Plan `json:"plan"`
	SetID itemset.ID    `json:"item_set,omitzero"`
	// Names are all the people in the order of calling, also those for whom the show has no seat.
	Names []string `json:"names"`
}

// showEvent has exactly one field set.
type showEvent struct {
	Game  contest.Event         `json:"game,omitzero"`
	Wheel showdownsession.Event `json:"wheel,omitzero"`
	// IsUndo takes back a person's last answer, and the computers' answers after it. All stay in the log.
	IsUndo bool `json:"undo,omitzero"`
}

// snapshot is the state after an event that has not been undone.
type snapshot struct {
	fullshow.State
	// event led to the state. It is zero in the first snapshot.
	event contest.Event
	// wheelEvents are those of the Showdown that is played in the state.
	wheelEvents []showdownsession.Event
}

// showLog is a show with the snapshots of its events.
type showLog struct {
	store.Log[showSetup, showEvent]
	snapshots []snapshot
	// undoLimit is the index of the earliest snapshot to which an undo can return.
	undoLimit int
}

type showReport struct {
	IsFinished bool            `json:"finished"`
	Format     fullshow.Format `json:"format"`
	// Winnings has the greatest first.
	Winnings []winningsReport `json:"winnings"`
}

type winningsReport struct {
	Name       string       `json:"name"`
	IsComputer bool         `json:"computer,omitzero"`
	Total      money.Amount `json:"total"`
	Cash       money.Amount `json:"cash"`
	ItemNames  []string     `json:"items"`
}

// rebuildShow applies the events of log to the initial state.
func rebuildShow(log store.Log[showSetup, showEvent]) (l showLog, err error) {
	l = showLog{Log: log, snapshots: []snapshot{{State: fullshow.StartShow(&log.Setup.Plan)}}}
	for eventIndex, event := range log.Events {
		if l, err = l.applyEvent(event); err != nil {
			return showLog{}, fmt.Errorf("replay show %d: event %d (%+v): %w", log.ID, eventIndex, event, err)
		}
	}
	return l, nil
}

func (l showLog) getCurrent() snapshot { return l.snapshots[len(l.snapshots)-1] }

// findUndoTarget returns the index of the snapshot before a person's last answer, if that can be taken back.
func (l showLog) findUndoTarget() (index int, ok bool) {
	for index := len(l.snapshots) - 2; index >= l.undoLimit; index-- {
		if !l.snapshots[index].IsComputerTurn() {
			return index, true
		}
	}
	return 0, false
}

// isReversible reports whether the event that before needs discloses nothing.
func isReversible(before fullshow.State) bool {
	if _, isClock := before.Game.(pricing.Clock); isClock {
		return false
	}
	return before.GetNeed() == contest.NeedAmount || before.GetNeed() == contest.NeedChoice
}

// applyEvent returns l with the snapshots after event. It changes neither the stored log nor l.snapshots.
func (l showLog) applyEvent(event showEvent) (showLog, error) {
	current := l.getCurrent()
	lastIndex := len(l.snapshots) - 1
	switch undoIndex, canUndo := l.findUndoTarget(); {
	case event.IsUndo && canUndo:
		l.snapshots = l.snapshots[:undoIndex+1]
		return l, nil
	case event.Wheel != showdownsession.Event{} && current.GetNeed() == contest.NeedShowdown:
		current.wheelEvents = append(slices.Clip(current.wheelEvents), event.Wheel)
		l.snapshots = append(l.snapshots[:lastIndex:lastIndex], current)
		return l, nil
	}
	next, err := current.ApplyEvent(event.Game)
	if err != nil {
		return showLog{}, err
	}
	l.snapshots = append(slices.Clip(l.snapshots), snapshot{State: next, event: event.Game})
	if final, ok := current.Game.(showcase.Game); ok && final.Phase == showcase.PhaseFirstBid {
		l.undoLimit = lastIndex // The second package is now shown, so the choice to bid or pass stands.
	} else if !isReversible(current.State) {
		l.undoLimit = lastIndex + 1
	}
	return l, nil
}

// commitEvents stores events in one transaction, and returns the show after them.
func (l showLog) commitEvents(database *store.Store, events ...showEvent) (next showLog, err error) {
	next = l
	for _, event := range events {
		if next, err = next.applyEvent(event); err != nil {
			return showLog{}, err
		}
	}
	outcome := buildOutcome(next.getCurrent().State)
	err = database.RunTransaction(func(tx *store.Tx) {
		for _, event := range events {
			next.Log = next.AppendEvent(tx, event, outcome)
		}
	})
	return next, err
}

// buildOutcome holds only what has been revealed.
func buildOutcome(state fullshow.State) store.Outcome {
	report := showReport{
		IsFinished: state.Phase == fullshow.PhaseFinished, Format: state.Format, Winnings: []winningsReport{},
	}
	winnings := state.ListWinnings()
	for _, won := range winnings {
		row := winningsReport{
			Name: won.Name, IsComputer: won.IsComputer, Total: won.Total, Cash: won.Cash, ItemNames: []string{},
		}
		for _, prize := range won.Items {
			row.ItemNames = append(row.ItemNames, prize.Name)
		}
		report.Winnings = append(report.Winnings, row)
	}
	summary := message.New("show.summary_unfinished")
	if report.IsFinished {
		summary = describeLeaders(winnings, state.Currency)
	}
	return store.NewOutcome(report.IsFinished, message.Labelled(GetFormatTitle(state.Format), summary), report)
}

// describeLeaders names those with the greatest of winnings, which has the greatest first.
func describeLeaders(winnings []fullshow.Winnings, currency money.Currency) message.Message {
	var names []string
	for _, won := range winnings {
		if won.Total == winnings[0].Total {
			names = append(names, won.Name)
		}
	}
	if winnings[0].Total == 0 {
		return message.New("show.summary_no_winner").With("Names", message.List(message.Names(names)))
	}
	return message.New("show.summary_won").With("Count", len(names)).
		With("Names", message.List(message.Names(names))).With("Amount", currency.FormatAmount(winnings[0].Total))
}
