package session

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"spinoff/game/message"
	"spinoff/game/showdown"
	"spinoff/game/store"
)

type matchLog = store.Log[Lineup, matchEvent]

// match is one Showdown.
type match struct {
	matchLog
	// title is empty outside a tournament, unless the match starts at a position.
	title message.Message
	// snapshots are the initial state and the state after each event that has not been undone.
	snapshots []roundSnapshot
}

type matchReport struct {
	IsFinished    bool               `json:"finished"`
	Rules         showdown.Rules     `json:"rules"`
	Players       []string           `json:"players"`
	Turns         []string           `json:"turns"`
	IsSpinoffOnly bool               `json:"spinoff_only,omitzero"`
	IsScorekeeper bool               `json:"scorekeeper,omitzero"`
	Position      *showdown.Position `json:"position,omitzero"`
	*showdown.Result
}

// newMatch returns a match that is not yet stored.
func newMatch(lineup Lineup, startTime time.Time) (match, error) {
	m, err := rebuildMatch(matchLog{Kind: Kind, StartTime: startTime, Setup: lineup})
	if err == nil {
		m.Outcome = m.buildOutcome()
	}
	return m, err
}

func loadMatch(database *store.Store, id store.GameID) (match, error) {
	log, err := store.LoadExistingGame[Lineup, matchEvent](database, id)
	if err != nil {
		return match{}, err
	}
	return rebuildMatch(log)
}

// rebuildMatch applies the events of log to the initial state.
func rebuildMatch(log matchLog) (match, error) {
	initial, err := newInitialSnapshot(log.Setup)
	if err != nil {
		return match{}, err
	}
	m := match{
		matchLog:  log,
		title:     log.Setup.getTitle(),
		snapshots: []roundSnapshot{initial},
	}
	for i, event := range log.Events {
		m.snapshots, err = m.applyEvent(i, event)
		if err != nil {
			return match{}, err
		}
	}
	return m, nil
}

// hasStarted reports whether m has an event that has not been undone.
func (m match) hasStarted() bool { return len(m.snapshots) > 1 }

func (m match) getCurrent() roundSnapshot { return m.snapshots[len(m.snapshots)-1] }

// getPrevious returns the snapshot before the current one. m must have started.
func (m match) getPrevious() roundSnapshot { return m.snapshots[len(m.snapshots)-2] }

// applyEvent returns the snapshots after event, which has eventIndex in the log. It does not modify m.snapshots.
func (m match) applyEvent(eventIndex int, event matchEvent) ([]roundSnapshot, error) {
	if event.Choice == choiceUndo && m.hasStarted() {
		return m.snapshots[:len(m.snapshots)-1], nil
	}
	next, isValid := m.getCurrent().applyEvent(event)
	if !isValid {
		return nil, fmt.Errorf("replay game %d: event %d (%+v) is invalid in state %s",
			m.ID, eventIndex, event, m.getCurrent().Need())
	}
	return append(slices.Clip(m.snapshots), next), nil
}

// applyEvents returns m with the snapshots after events. It leaves the log unchanged.
func (m match) applyEvents(events []matchEvent) (match, error) {
	for i, event := range events {
		snapshots, err := m.applyEvent(len(m.Events)+i, event)
		if err != nil {
			return match{}, err
		}
		m.snapshots = snapshots
	}
	return m, nil
}

// formatTurns returns the landings in the syntax of the score command.
// Those of a match from a position start with the position's first spin.
func (m match) formatTurns() []string {
	turns := []string{}
	if position := m.Setup.Position; position != nil {
		turns = append(turns, strconv.Itoa(int(position.FirstSpin)))
	}
	for i, snapshot := range m.snapshots[1:] {
		amount := strconv.Itoa(int(snapshot.lastEvent.Landing))
		switch {
		case !snapshot.lastEvent.isLanding():
		case m.snapshots[i].Need() == showdown.SecondSpin:
			turns[len(turns)-1] += "+" + amount
		default:
			turns = append(turns, amount)
		}
	}
	return turns
}

func (m match) buildOutcome() store.Outcome {
	current := m.getCurrent()
	report := matchReport{
		IsFinished:    current.isFinished(),
		Rules:         m.Setup.Rules,
		Players:       m.Setup.ListNames(),
		Turns:         m.formatTurns(),
		IsSpinoffOnly: m.Setup.IsSpinoffOnly,
		IsScorekeeper: m.Setup.IsScorekeeper,
		Position:      m.Setup.Position,
	}
	if report.IsFinished {
		report.Result = new(current.Result())
	}
	return store.NewOutcome(report.IsFinished, message.Labelled(m.title, m.buildSummary()), report)
}

func (m match) buildSummary() message.Message {
	current := m.getCurrent()
	names := message.Names(m.Setup.ListNames())
	if !current.isFinished() {
		return message.New("showdown.summary_unfinished").With("Names", message.List(names))
	}
	seat := current.Seat()
	winner := names[seat]
	losers := message.List(slices.Concat(names[:seat], names[seat+1:]))
	if current.Spinoffs() > 0 {
		return message.New("showdown.summary_won_spinoff").With("Winner", winner).With("Losers", losers)
	}
	return message.New("showdown.summary_won").
		With("Winner", winner).With("Losers", losers).With("Score", current.Score(seat).Describe())
}
