package session

import (
	"context"
	"io"

	"spinoff/game/draw"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/store"
)

// LoadReceipt returns the full receipt of the stored draw id. A receipt discloses the draw's secret,
// so it returns an error for the current draw until that is finished.
func LoadReceipt(ctx context.Context, database *store.Store, id store.GameID) (*draw.Receipt, error) {
	current, err := store.LoadCurrentGame[drawSetup, drawEvent](database, Kind)
	if err != nil {
		return nil, err
	}
	if current.ID == id && !current.IsFinished {
		return nil, message.New("draw_session.receipt_withheld").ToError()
	}
	state, err := loadDraw(ctx, database, id)
	if err != nil {
		return nil, err
	}
	return state.draw.BuildReceipt(), nil
}

// NewReceiptBuilder returns a function that builds the current draw's full receipt. The function may run in a job.
// GetFinishedDraw must have returned a draw.
func (s *Session) NewReceiptBuilder() func(context.Context) (*draw.Receipt, error) {
	state := s.state
	return func(ctx context.Context) (*draw.Receipt, error) {
		if err := state.detachDraw(ctx); err != nil {
			return nil, err
		}
		return state.draw.BuildReceipt(), nil
	}
}

// NewWinnersExporter returns WriteWinners for the current draw, without loading it. The function may run in a job.
// GetFinishedDraw must have returned a draw.
func (s *Session) NewWinnersExporter() func(ctx context.Context, w io.Writer) error {
	state := s.state
	database := s.env.Store
	return func(ctx context.Context, w io.Writer) error { return state.writeWinners(ctx, database, w) }
}

// HasWinners reports whether stored, a draw, has revealed a winner. Teams have none.
func HasWinners(stored store.Game) bool {
	report, err := stored.DecodeReport[drawReport]()
	return err == nil && len(report.Winners) > 0 && report.Purpose != PurposeTeams
}

// WriteWinners writes the revealed winners of the stored draw id as CSV,
// each with the kept columns that it now has in its list.
func WriteWinners(ctx context.Context, database *store.Store, id store.GameID, w io.Writer) error {
	state, err := loadDraw(ctx, database, id)
	if err != nil {
		return err
	}
	return state.writeWinners(ctx, database, w)
}

func (d *drawState) writeWinners(ctx context.Context, database *store.Store, w io.Writer) error {
	if !d.grouping.IsZero() {
		return d.grouping.WriteCSV(w)
	}
	current, err := d.loadCurrentList(database)
	if err != nil {
		return err
	}
	findIDByName := current.NewIDFinder()
	listValues := func(winner draw.Winner) []string {
		var id list.EntryID
		switch {
		case len(current.Attributes) == 0:
		case d.hasIDsOf(current):
			id = d.draw.GetPool().GetEntryID(winner.Index)
		default:
			id = findIDByName(winner.Name)
		}
		return current.ListAttributeValues(id)
	}
	return draw.WriteWinnersCSV(ctx, w, d.draw.ListWinners(), current.ListAttributeNames(), listValues)
}
