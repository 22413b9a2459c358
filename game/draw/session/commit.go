package session

import (
	"context"

	"spinoff/game/draw"
	"spinoff/game/message"
	"spinoff/game/store"
)

const (
	// maxReportWinnerCount limits the winners in a report. The receipt has all of them.
	maxReportWinnerCount  = 1_000
	maxSummaryWinnerCount = 6
	// noWinnerReportName is the name in a report of a place whose reserves ran out.
	noWinnerReportName = "Nobody left"
)

type drawReport struct {
	IsFinished   bool     `json:"finished"`
	Title        string   `json:"title"`
	Purpose      Purpose  `json:"purpose"`
	IsWitnessed  bool     `json:"witnessed"`
	PlaceCount   int      `json:"picks"`
	Winners      []string `json:"winners"`
	AbsenceCount int      `json:"absences"`
	draw.Summary
}

func (d *drawState) buildOutcome() store.Outcome {
	revealedCount := d.draw.CountRevealed()
	report := drawReport{
		IsFinished:   d.draw.GetStatus() == draw.StatusFinished,
		Title:        d.Title,
		Purpose:      d.Purpose,
		IsWitnessed:  d.IsWitnessed,
		PlaceCount:   d.draw.CountPlaces(),
		Winners:      make([]string, min(revealedCount, maxReportWinnerCount)),
		AbsenceCount: len(d.draw.ListAbsences()),
		Summary:      d.draw.GetSummary(),
	}
	for i := range report.Winners {
		winner := d.draw.GetWinner(i + 1)
		report.Winners[i] = winner.Name
		if winner.Index == draw.NoWinnerIndex {
			report.Winners[i] = noWinnerReportName
		}
	}
	result := d.describeResult(revealedCount)
	summary := message.New("draw_session.summary").With("Title", d.Title).With("Result", result)
	if !d.grouping.IsZero() {
		summary = d.grouping.DescribeSummary()
	}
	return store.NewOutcome(report.IsFinished, summary, report)
}

func (d *drawState) describeResult(revealedCount int) message.Message {
	if !d.draw.HasRun() {
		return message.New("draw_session.summary_locked")
	}
	names := make([]message.Message, min(revealedCount, maxSummaryWinnerCount))
	for i := range names {
		names[i] = getWinnerName(d.draw.GetWinner(i + 1))
	}
	winners := message.ShortList(names, maxSummaryWinnerCount, revealedCount)
	placeCount := d.draw.CountPlaces()
	if d.draw.HasPendingRound() {
		placeCount += d.draw.GetLatestRound().AddedPrize.Quantity
	}
	if revealedCount < placeCount {
		progress := message.New("draw_session.summary_progress").With("Count", revealedCount).With("Total", placeCount)
		return message.Join(" ", progress, winners)
	}
	return winners
}

// commitLock stores a draw that has not run.
func (d *drawState) commitLock(database *store.Store) error {
	d.Outcome = d.buildOutcome()
	return database.RunTransaction(func(tx *store.Tx) { d.drawLog = d.BeginGame(tx) })
}

// commitRun stores event with the result of runDraw, and the lock if that is not yet stored.
func (d *drawState) commitRun(database *store.Store, event drawEvent) error {
	event.RunOutcome = new(d.draw.GetOutcome())
	return d.commitEvent(database, event, store.List{})
}

// commitEvent stores event, which d.draw has applied, and the statuses of updatedList unless its ID is 0.
// If it returns an error, d must be discarded.
func (d *drawState) commitEvent(database *store.Store, event drawEvent, updatedList store.List) error {
	return database.RunTransaction(func(tx *store.Tx) {
		d.drawLog = d.AppendEvent(tx, event, d.buildOutcome())
		if updatedList.ID != 0 {
			tx.WriteStatuses(updatedList)
		}
	})
}

// commitPresentation applies and stores event, a reveal or an absence, which presents places.
// In a raffle from a list, it also skips those who have won elsewhere, and updates the list's statuses.
func (d *drawState) commitPresentation(database *store.Store, event drawEvent, places placeRange) error {
	var absentIndex int64
	if event.isAbsence() {
		absentIndex = d.draw.GetWinnerIndex(event.AbsentPlace)
	}
	if err := d.applyEvent(context.Background(), event); err != nil {
		return err
	}
	if d.Purpose != PurposeRaffle || !d.HasList() || d.canWinAgain() && !event.isAbsence() {
		return d.commitEvent(database, event, store.List{})
	}
	current, err := d.loadCurrentList(database)
	if err != nil {
		return err
	}
	if event.isAbsence() {
		current.List = d.markEntriesAbsent(current, absentIndex)
	}
	if !d.canWinAgain() {
		event.SkippedPlaces, err = d.skipOtherWinners(database, current, places)
		if err != nil {
			return err
		}
		current.List = d.markEntriesDrawn(current, places)
	}
	return d.commitEvent(database, event, current)
}
