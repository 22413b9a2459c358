package session

import (
	"context"

	"spinoff/game"
	"spinoff/game/draw"
	"spinoff/game/list"
	"spinoff/game/picture"
	"spinoff/game/store"
	teamsession "spinoff/game/teams/session"
)

type drawSetup struct {
	Plan Plan           `json:"plan"`
	Lock draw.SavedLock `json:"terms"`
	// PackedStatuses are the statuses of the game's entries at the lock.
	PackedStatuses []byte `json:"marks,omitempty"`
	// HasEntryIDs is false in a draw that database version 1 stored.
	HasEntryIDs bool `json:"entry_ids,omitzero"`
	// Class is set for a split into teams, since database version 4.
	Class teamsession.Class `json:"class,omitzero"`
}

type drawLog = store.Log[drawSetup, drawEvent]

// drawState is a locked draw and its log. Copies share draw, but not the log.
type drawState struct {
	drawLog
	resolvedPlan
	draw *draw.Draw
	// grouping is zero unless a split into teams has run.
	grouping teamsession.Grouping
	// keptColumns is the list as it was at the lock or the restore, for its attributes. It reaches no scene.
	keptColumns   list.List
	entryPictures map[list.EntryID]*picture.Picture
	// prizePictures is indexed by list.FoldName.
	prizePictures map[string]*picture.Picture
}

// lockDraw locks a draw of plan from the current state of its pool. It stores nothing.
func lockDraw(ctx context.Context, env *game.Env, plan Plan) (drawState, error) {
	resolved, err := resolvePlan(env, plan)
	if err != nil {
		return drawState{}, err
	}
	resolved.rules.PreviousDraws, err = resolved.loadRelatedDraws(ctx, env.Store, store.Game{})
	if err != nil {
		return drawState{}, err
	}
	locked, err := draw.LockDraw(resolved.pool, resolved.rules, env.Entropy)
	if err != nil {
		return drawState{}, err
	}
	log := drawLog{
		Kind: Kind, GroupKey: resolved.getGroupKey(), StartTime: resolved.rules.LockTime,
		EntriesHash: resolved.list.EntriesHash, IDsHash: resolved.list.IDsHash,
		Setup: drawSetup{
			Plan:           plan,
			Lock:           locked.GetSavedLock(),
			PackedStatuses: list.PackStatuses(resolved.list.Statuses),
			HasEntryIDs:    plan.HasList(),
		},
	}
	if plan.Purpose == PurposeTeams {
		log.Setup.Class = teamsession.NewClass(resolved.list.ListInfo)
	}
	state := drawState{drawLog: log, resolvedPlan: resolved, draw: locked, keptColumns: resolved.list.List}
	err = state.loadPictures(env.Store)
	return state, err
}

// restoreDraw rebuilds the draw of log, through its last event.
func restoreDraw(ctx context.Context, database *store.Store, log drawLog) (drawState, error) {
	source := store.List{EntriesHash: log.EntriesHash, IDsHash: log.IDsHash}
	if log.Setup.Plan.HasList() {
		snapshot, err := database.LoadSnapshot(store.List{}, log.Game, log.Setup.PackedStatuses)
		if err != nil {
			return drawState{}, err
		}
		source.List = snapshot
	}
	plan := log.Setup.Plan
	plan.Tickets = log.Setup.Lock.Tickets // The typed text may not parse in a later release, but the canonical text does.
	resolved, err := buildPool(plan, source)
	if err != nil {
		return drawState{}, err
	}
	state := drawState{drawLog: log, resolvedPlan: resolved}
	if len(log.Setup.Lock.PackedIdentities) > 0 {
		current, err := state.loadCurrentList(database)
		if err != nil {
			return drawState{}, err
		}
		state.keptColumns = current.List
	}
	if err := state.loadPictures(database); err != nil {
		return drawState{}, err
	}
	err = state.rebuildFromEvents(ctx)
	if err == nil && plan.Purpose == PurposeTeams && state.draw.HasRun() {
		state.buildGrouping()
		state.grouping, err = state.grouping.ReloadClass(database)
	}
	return state, err
}

// loadDraw is restoreDraw for the stored draw id.
func loadDraw(ctx context.Context, database *store.Store, id store.GameID) (drawState, error) {
	log, err := store.LoadExistingGame[drawSetup, drawEvent](database, id)
	if err != nil {
		return drawState{}, err
	}
	return restoreDraw(ctx, database, log)
}

// rebuildFromEvents replaces d.draw with a new one made from the commitment and the events.
// It needs no store. If it returns an error, d is unchanged.
func (d *drawState) rebuildFromEvents(ctx context.Context) error {
	resumed, err := draw.RestoreDraw(d.pool, d.Setup.Lock)
	if err != nil {
		return err
	}
	rebuilt := *d
	rebuilt.draw = resumed
	for _, event := range d.Events {
		if err := rebuilt.applyEvent(ctx, event); err != nil {
			return err
		}
	}
	d.draw = resumed
	return nil
}

// detachDraw gives d a draw of its own, which a job may change.
func (d *drawState) detachDraw(ctx context.Context) error {
	if d.draw.IsStale() {
		return d.rebuildFromEvents(ctx) // An earlier change was applied to a clone, and could not be stored.
	}
	d.draw = d.draw.CloneDraw()
	return nil
}

// runDraw draws the pending round with publicValue. It stores nothing.
func (d *drawState) runDraw(ctx context.Context, publicValue string) error {
	if err := d.draw.DrawWinners(ctx, publicValue); err != nil {
		return err
	}
	d.revealUnlessRaffle()
	if d.Purpose == PurposeTeams {
		d.buildGrouping()
	}
	return nil
}

// revealUnlessRaffle makes all winners available to the panel and the receipt. The scenes still present them in order.
func (d *drawState) revealUnlessRaffle() {
	if d.Purpose != PurposeRaffle {
		d.revealThrough(d.draw.CountPlaces())
	}
}

func (d *drawState) revealThrough(place int) {
	d.draw.RevealPlaces(max(place-d.draw.CountRevealed(), 0))
}

// maxGroupSize limits the winners that one key reveals in a raffle or a sample.
const maxGroupSize = 100

// getGroupSize returns the number of places that are revealed together: the rest of the next prize or, if all
// prizes have one place, all remaining places. A grand prize is always revealed alone.
func (d *drawState) getGroupSize() int {
	nextPlace := d.getLastReveal().last + 1
	maxSize := min(d.draw.CountPlaces()-nextPlace+1, maxGroupSize)
	hasSinglePrizes := d.draw.CountPlaces() == len(d.Setup.Lock.Rules.Prizes)
	size := 1
	for size < maxSize && !d.isGrandPrize(nextPlace) && !d.isGrandPrize(nextPlace+size) &&
		(hasSinglePrizes || d.draw.GetPrize(nextPlace+size) == d.draw.GetPrize(nextPlace)) {
		size++
	}
	return size
}
