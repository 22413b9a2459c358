package fullshow

import (
	"math/rand/v2"
	"slices"

	"spinoff/game/item"
	"spinoff/game/message"
	"spinoff/game/money"
	"spinoff/game/pricing"
	"spinoff/game/showcase"
)

// MaxNameCount is the limit on the people from whom a show calls.
const MaxNameCount = 200

// Player is a person, or a computer that fills an empty seat.
type Player struct {
	Name       string `json:"name"`
	IsComputer bool   `json:"computer,omitzero"`
}

// Segment is one game of a show. The field for its Format is set, except for a Showdown, which needs none.
type Segment struct {
	Format      Format                    `json:"game"`
	OneBid      item.Item                 `json:"one_bid,omitzero"`
	Clock       *pricing.ClockSetup       `json:"clock,omitzero"`
	HigherLower *pricing.HigherLowerSetup `json:"higher_lower,omitzero"`
	Cliff       *pricing.CliffSetup       `json:"cliff,omitzero"`
	PegBoard    *pricing.PegSetup         `json:"peg_board,omitzero"`
	Showcase    *[2]showcase.Package      `json:"showcase,omitzero"`
}

// Plan is all that chance decides before a show starts.
type Plan struct {
	Format Format `json:"format"`
	// Players are in the order in which they are called.
	Players []Player `json:"players"`
	// Lots is parallel to Players, and orders those with equal winnings.
	Lots            []int          `json:"lots"`
	Segments        []Segment      `json:"segments"`
	Currency        money.Currency `json:"currency"`
	HasMadeUpPrices bool           `json:"made_up,omitzero"`
	// BidLimit is a round amount that no item of One Bid exceeds. The coach knows only that.
	BidLimit money.Amount `json:"bid_limit"`
	// ItemIDs are those of every item in Segments.
	ItemIDs []item.ID `json:"-"`
}

// ValidateItemCount returns an error if a set of itemCount items is too small for f.
func (f Format) ValidateItemCount(itemCount int) error {
	if itemCount < f.CountItems() {
		return message.New("show.too_few_items").With("Needed", f.CountItems()).With("Count", itemCount).ToError()
	}
	return nil
}

// DrawPlan returns a plan for players, who are as many as format calls. It avoids the items seenIDs, above all the last.
func DrawPlan(format Format, players []Player, set item.Set, seenIDs []item.ID, random *rand.Rand) (Plan, error) {
	if err := format.ValidateItemCount(len(set.Items)); err != nil {
		return Plan{}, err
	}
	games := format.listGames(random)
	pool := newItemPool(set.Items, seenIDs, random)
	stock := pool.takeStock(sumItemNeeds(games), random)
	plan := Plan{
		Format: format, Players: players, Lots: random.Perm(len(players)),
		Currency: set.Currency, HasMadeUpPrices: set.HasMadeUpPrices, BidLimit: roundUp(pool.middleLimit),
	}
	for _, taken := range slices.Concat(stock.small, stock.clock, stock.middle, stock.showcase) {
		plan.ItemIDs = append(plan.ItemIDs, taken.ID)
	}
	for _, game := range games {
		segment := stock.drawSegment(game, random)
		plan.Segments = append(plan.Segments, segment)
		plan.BidLimit = max(plan.BidLimit, roundUp(segment.OneBid.Price))
	}
	return plan, nil
}

// roundUp returns the least amount with one significant digit that is not below amount.
func roundUp(amount money.Amount) money.Amount {
	unit := money.Amount(1)
	for amount > 10*unit {
		unit *= 10
	}
	return (amount + unit - 1) / unit * unit
}

// drawSegment returns the segment of game, and removes its items from s.
func (s *itemStock) drawSegment(game Format, random *rand.Rand) Segment {
	needs := itemNeedsByFormat[game]
	small, middle := popItems(&s.small, needs.smallCount), popItems(&s.middle, needs.middleCount)
	segment := Segment{Format: game}
	switch game {
	case FormatOneBid:
		segment.OneBid = middle[0]
	case FormatClock:
		segment.Clock = &pricing.ClockSetup{Items: [pricing.ClockItemCount]item.Item(popItems(&s.clock, needs.clockCount))}
	case FormatHigherLower:
		segment.HigherLower = new(pricing.DrawHigherLower([pricing.WindowCount]item.Item(small), middle[0], random))
	case FormatCliff:
		slices.SortFunc(small, comparePrices)
		segment.Cliff = &pricing.CliffSetup{Items: [pricing.CliffItemCount]item.Item(small), Prize: middle[0]}
	case FormatPegBoard:
		segment.PegBoard = new(pricing.DrawPegBoard([pricing.PegItemCount]item.Item(small), random))
	case FormatShowcase:
		segment.Showcase = &[2]showcase.Package{
			showcase.Package(s.showcase), showcase.Package(s.showcase[showcase.PackageSize:]),
		}
	default:
	}
	return segment
}
