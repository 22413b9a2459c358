package session

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"spinoff/game"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/game/teams"
)

// ErrRulesUnmet replaces a teams.ClashError, whose text the room must not see.
var ErrRulesUnmet = message.New("teams_session.rules_unmet").ToError()

// Plan is what the presenter asks for. The class's Settings supply the rest.
type Plan struct {
	ListID     store.ListID
	Split      teams.Split
	RoundCount int
	// DiscardedID, unless it is 0, is a grouping that was not used, and no longer counts as earlier partners.
	DiscardedID store.GameID
}

// Planner makes one grouping in the stages of a game.Job.
type Planner struct {
	Progress teams.Progress

	env      *game.Env
	plan     Plan
	random   *rand.Rand
	history  PartnerHistory
	grouping Grouping
}

// NewRandom returns a generator for a job, which must not share env.Random.
func NewRandom(env *game.Env) *rand.Rand {
	var seed [32]byte
	for index := range seed {
		seed[index] = byte(env.Random.Uint32())
	}
	return rand.New(rand.NewChaCha8(seed))
}

// NewPlanner must be called on the UI goroutine.
func NewPlanner(env *game.Env, plan Plan) *Planner {
	return &Planner{env: env, plan: plan, random: NewRandom(env)}
}

// PlanGrouping runs the solver, and stores nothing. If the plan and the class's settings ask only for random teams,
// it reports isPlain instead, since a draw gives those with a receipt.
func (p *Planner) PlanGrouping(ctx context.Context) (isPlain bool, err error) {
	class, request, err := p.loadRequest()
	if err != nil || request.IsPlain() {
		return err == nil, err
	}
	result, err := teams.PlanRounds(ctx, request, p.random, &p.Progress)
	if _, isClash := errors.AsType[*teams.ClashError](err); isClash {
		return false, ErrRulesUnmet
	}
	if err != nil {
		return false, err
	}
	g := Grouping{
		EntriesHash: class.EntriesHash, IDsHash: class.IDsHash, StartTime: p.env.GetTime(),
		Class: NewClass(class.ListInfo), Origin: OriginPlanned, Split: p.plan.Split,
		Snapshot: list.List{Entries: class.Entries, Statuses: class.Statuses},
	}
	g.quality.isUneven = slices.ContainsFunc(result.Columns, teams.ColumnBalance.IsUneven)
	if request.RoundCount > 1 || len(request.EarlierRounds) > 0 {
		g.quality.RepeatedPairCount = &result.RepeatedPairCount
	}
	p.grouping = g.WithRounds(teams.NewTeamNames(len(result.Rounds[0]), p.env.Localizer), result.Rounds)
	return false, nil
}

// loadRequest also sets p.history.
func (p *Planner) loadRequest() (store.List, teams.Request, error) {
	class, err := p.env.Store.LoadList(p.plan.ListID)
	if err == nil && class.ID == 0 {
		err = message.New("draw_session.list_deleted").ToError()
	}
	if err != nil {
		return store.List{}, teams.Request{}, err
	}
	settings, settingsErr := LoadSettings(p.env.Store, class.ID)
	settings = settings.RestrictToList(class.List)
	p.history, err = LoadPartnerHistory(p.env.Store, class.ID, p.plan.DiscardedID)
	request := teams.Request{
		List: class.List, Split: p.plan.Split, RoundCount: p.plan.RoundCount,
		Rules: settings.Rules, BalancedColumns: settings.BalancedColumns,
	}
	if settings.SeeksNewPartners {
		request.EarlierRounds = p.history.ListRounds()
	}
	return class, request, cmp.Or(settingsErr, err)
}

// WriteGrouping stores the result of PlanGrouping as the current game of Kind, and as earlier partners.
// The grouping that it returns is valid once tx has committed.
func (p *Planner) WriteGrouping(tx *store.Tx) Grouping {
	g := p.grouping
	g.log = g.newLog()
	g.log.Outcome = g.buildOutcome()
	g.log = g.log.BeginGame(tx)
	g.Game = g.log.Game
	p.history.WriteWith(tx, g)
	return g
}
