package session

import (
	"spinoff/game"
	"spinoff/game/draw"
	"spinoff/game/message"
	"spinoff/game/store"
)

// Purpose is the type of a draw.
type Purpose string

// The purposes. Only a raffle hides its winners until they are revealed.
const (
	PurposeSample  Purpose = "sample"
	PurposeRaffle  Purpose = "raffle"
	PurposeShuffle Purpose = "shuffle"
	PurposeTeams   Purpose = "teams"
)

// getRevealCount returns the number of winners that one confirmation reveals.
func (p Purpose) getRevealCount() int {
	if p == PurposeShuffle || p == PurposeTeams {
		return draw.MaxPickCount
	}
	return 1
}

// Plan is the organiser's specification of a draw.
type Plan struct {
	Purpose Purpose `json:"purpose"`
	Title   string  `json:"title"`
	// The pool is the list ListID unless that is 0, and the ranges in Tickets unless that is empty.
	ListID  store.ListID `json:"list,omitzero"`
	Tickets string       `json:"tickets,omitzero"`

	Prizes []draw.Prize `json:"prizes,omitempty"`
	// OncePer is the default of the pool if it is empty.
	OncePer     draw.OncePer `json:"once_per,omitzero"`
	IsWitnessed bool         `json:"witnessed,omitzero"`
	// Source applies if IsWitnessed. If it is zero, it is draw.DefaultSource.
	Source draw.Source `json:"source,omitzero"`
	// HasSurprisePrizes keeps each prize from the audience until its slide.
	HasSurprisePrizes bool             `json:"surprise,omitzero"`
	GrandPrize        GrandPrizeChoice `json:"grand_prize,omitzero"`
	// TeamCountOrSize is the number of teams or, if IsBySize, the maximum size of a team.
	TeamCountOrSize int  `json:"teams,omitzero"`
	IsBySize        bool `json:"by_size,omitzero"`
}

// HasList reports whether the pool has the entries of a list.
func (p Plan) HasList() bool { return p.ListID != 0 }

// resolvedPlan is a Plan with its pool and rules.
type resolvedPlan struct {
	Plan
	list store.List
	// pool is in the order of list. A draw's indexes refer to its own, shuffled pool.
	pool  *draw.Pool
	rules draw.Rules
}

// buildPool returns plan with its pool, made from source if plan has a list. It leaves rules zero.
func buildPool(plan Plan, source store.List) (resolved resolvedPlan, err error) {
	resolved = resolvedPlan{Plan: plan, list: source}
	var tickets *draw.Tickets
	if !plan.HasList() || plan.Tickets != "" {
		tickets, err = draw.ParseTickets(plan.Tickets)
	}
	switch {
	case err != nil:
	case !plan.HasList():
		resolved.pool = draw.NewTicketPool(tickets)
	case plan.Purpose == PurposeRaffle:
		resolved.pool, err = draw.NewWeightedPool(source.List, tickets)
	default:
		resolved.pool, err = draw.NewUnweightedPool(source.List)
	}
	return resolved, err
}

// loadPool is buildPool with the current state of plan's list.
func loadPool(database *store.Store, plan Plan) (resolvedPlan, error) {
	if !plan.HasList() {
		return buildPool(plan, store.List{})
	}
	source, err := database.LoadList(plan.ListID)
	if err != nil {
		return resolvedPlan{}, err
	}
	if source.ID == 0 {
		return resolvedPlan{}, message.New("draw_session.list_deleted").ToError()
	}
	return buildPool(plan, source)
}

// resolvePlan loads the pool of plan and builds its rules, which it does not validate.
func resolvePlan(env *game.Env, plan Plan) (resolvedPlan, error) {
	resolved, err := loadPool(env.Store, plan)
	if err != nil {
		return resolvedPlan{}, err
	}
	rules := draw.Rules{
		Title: plan.Title, LockTime: env.GetTime(), IsWitnessed: plan.IsWitnessed, Source: plan.Source,
		Prizes: plan.Prizes, OncePer: draw.OncePerRow,
	}
	personCount := int(resolved.pool.Len())
	switch {
	case plan.Purpose == PurposeShuffle:
		rules.Prizes = draw.NewUnnamedPrizes(personCount)
	case plan.Purpose == PurposeTeams && plan.IsBySize:
		rules.Prizes, err = draw.NewTeamsBySize(personCount, plan.TeamCountOrSize, env.Localizer)
	case plan.Purpose == PurposeTeams:
		rules.Prizes, err = draw.NewTeamsByCount(personCount, plan.TeamCountOrSize, env.Localizer)
	default:
		rules.OncePer = plan.OncePer
	}
	if err != nil {
		return resolvedPlan{}, err
	}
	resolved.rules = rules
	return resolved, nil
}

// validatePlan is resolvePlan, and also validates that the rules can be locked.
func validatePlan(env *game.Env, plan Plan) (resolvedPlan, error) {
	resolved, err := resolvePlan(env, plan)
	if err != nil {
		return resolvedPlan{}, err
	}
	return resolved, resolved.rules.ValidateForPool(resolved.pool)
}

// ticketGroupPrefix starts the group key of a draw without a list. The first and the last ticket follow.
const ticketGroupPrefix = "tickets "

func (r resolvedPlan) getGroupKey() store.GroupKey {
	if r.HasList() {
		return r.ListID.GetGroupKey()
	}
	return store.GroupKey(ticketGroupPrefix + r.pool.GetName(0) + "-" + r.pool.GetName(r.pool.Len()-1))
}
