package fullshow

import (
	"cmp"
	"slices"

	"spinoff/game/contest"
	"spinoff/game/money"
	"spinoff/game/onebid"
	"spinoff/game/pricing"
	"spinoff/game/showcase"
)

// Phase is the stage of a show.
type Phase uint8

// The phases. The middle two repeat for each segment, except that One Bid has no PhaseIntro.
const (
	PhaseOpening Phase = iota
	PhaseIntro
	PhasePlaying
	PhaseFinished
)

// PlayerIndex is an index in Plan.Players.
type PlayerIndex int

// State is the immutable state of a show.
type State struct {
	*Plan
	Phase        Phase
	SegmentIndex int
	// Game is that of the current segment, and Seats holds its players. Both are valid in PhaseIntro and PhasePlaying.
	Game  contest.Game
	Seats []PlayerIndex
	// CalledCount is the number of players who have been called.
	CalledCount int
	// RoundWinners have won One Bid, and Finalists a Showdown, each in order.
	RoundWinners, Finalists []PlayerIndex
	// bidders are the seats of One Bid, of which vacantSeat is that of the last winner.
	bidders    [onebid.SeatCount]PlayerIndex
	vacantSeat int
	// awards are those of the finished segments. Their Seat is a PlayerIndex.
	awards []contest.Award
}

// StartShow returns the initial state of plan. A game by itself has no opening.
func StartShow(plan *Plan) State {
	s := State{Plan: plan}
	if plan.Format.IsSingleGame() {
		return s.startSegment(0)
	}
	return s
}

// GetSegment returns the current segment. Phase must be PhaseIntro or PhasePlaying.
func (s State) GetSegment() Segment { return s.Segments[s.SegmentIndex] }

// GetSeatedPlayer returns the player in seat of the current game.
func (s State) GetSeatedPlayer(seat int) Player { return s.Players[s.Seats[seat]] }

// GetNeed returns the kind of event that the show takes next.
func (s State) GetNeed() contest.Need {
	switch s.Phase {
	case PhasePlaying:
		return s.Game.GetNeed()
	case PhaseFinished:
		return contest.NeedNothing
	default:
		return contest.NeedContinue
	}
}

// ApplyEvent returns the state after event.
func (s State) ApplyEvent(event contest.Event) (State, error) {
	isChoiceValid := event.Kind != contest.NeedChoice || event.Choice == 0 || event.Choice == 1
	switch {
	case event.Kind != s.GetNeed() || s.Phase == PhaseFinished || !isChoiceValid:
		return State{}, contest.ErrInvalidEvent
	case s.Phase == PhaseOpening:
		return s.startSegment(0), nil
	case s.Phase == PhaseIntro:
		s.Phase = PhasePlaying
		return s, nil
	}
	var err error
	s.Game, err = s.Game.ApplyEvent(event)
	if err != nil || s.Game.GetNeed() != contest.NeedNothing {
		return s, err
	}
	s.awards = s.listAwards()
	switch finished := s.Game.(type) {
	case onebid.Round:
		s.vacantSeat, _ = finished.GetWinner()
		s.RoundWinners = append(slices.Clip(s.RoundWinners), s.Seats[s.vacantSeat])
	case Showdown:
		s.Finalists = append(slices.Clip(s.Finalists), s.Seats[finished.GetSeat()])
	}
	return s.startSegment(s.SegmentIndex + 1), nil
}

func (s State) startSegment(segmentIndex int) State {
	s.SegmentIndex = segmentIndex
	if segmentIndex == len(s.Segments) {
		s.Phase = PhaseFinished
		s.Game = nil
		s.Seats = nil
		return s
	}
	s.Phase = PhaseIntro
	s.Game = s.GetSegment().newGame(s.vacantSeat)
	switch format := s.GetSegment().Format; {
	case format == FormatOneBid:
		return s.callBidders()
	case s.Format.IsSingleGame():
		s.CalledCount = len(s.Players)
		s.Seats = s.sortByWinnings(s.listCalled())
	case format == FormatShowdown:
		s.Seats = s.sortByWinnings(s.RoundWinners[len(s.RoundWinners)-roundsPerShowdown:])
	case format == FormatShowcase:
		s.Seats = s.sortByWinnings(s.listShowcasePlayers())
		slices.Reverse(s.Seats)
	default:
		s.Seats = s.RoundWinners[len(s.RoundWinners)-1:]
	}
	return s
}

func (s Segment) newGame(firstBidderSeat int) contest.Game {
	switch s.Format {
	case FormatOneBid:
		return onebid.Round{Item: s.OneBid, FirstSeat: firstBidderSeat}
	case FormatClock:
		return pricing.Clock{ClockSetup: *s.Clock}
	case FormatHigherLower:
		return pricing.HigherLower{HigherLowerSetup: *s.HigherLower}
	case FormatCliff:
		return pricing.Cliff{CliffSetup: *s.Cliff}
	case FormatPegBoard:
		return pricing.PegBoard{PegSetup: *s.PegBoard}
	case FormatShowcase:
		return showcase.Game{Packages: *s.Showcase}
	default:
		return Showdown{}
	}
}

// callBidders fills all seats of One Bid or, after its first round, that of the last winner.
func (s State) callBidders() State {
	if s.CalledCount == 0 {
		s.CalledCount = onebid.SeatCount
		s.bidders = [onebid.SeatCount]PlayerIndex(s.listCalled())
	} else {
		s.bidders[s.vacantSeat] = PlayerIndex(s.CalledCount)
		s.CalledCount++
	}
	s.Phase = PhasePlaying
	s.Seats = slices.Clone(s.bidders[:])
	return s
}

func (s State) listCalled() []PlayerIndex {
	players := make([]PlayerIndex, s.CalledCount)
	for index := range players {
		players[index] = PlayerIndex(index)
	}
	return players
}

// listShowcasePlayers returns the finalists. In a half show, the second is the richest of the Showdown's losers.
func (s State) listShowcasePlayers() []PlayerIndex {
	if len(s.Finalists) == 2 {
		return s.Finalists
	}
	losers := slices.DeleteFunc(s.sortByWinnings(s.RoundWinners), func(p PlayerIndex) bool { return p == s.Finalists[0] })
	return []PlayerIndex{s.Finalists[0], losers[len(losers)-1]}
}

// sortByWinnings returns players in rising order of the winnings of the finished segments, and otherwise by lot.
func (s State) sortByWinnings(players []PlayerIndex) []PlayerIndex {
	totals := make([]money.Amount, len(s.Players))
	for _, award := range s.awards {
		totals[award.Seat] += award.Item.Price
	}
	return slices.SortedFunc(slices.Values(players), func(a, b PlayerIndex) int {
		return cmp.Or(cmp.Compare(totals[a], totals[b]), cmp.Compare(s.Lots[a], s.Lots[b]))
	})
}

// listAwards returns every award so far, with a PlayerIndex as its Seat.
func (s State) listAwards() []contest.Award {
	awards := slices.Clip(s.awards)
	if s.Phase == PhasePlaying {
		for _, award := range s.Game.ListAwards() {
			award.Seat = int(s.Seats[award.Seat])
			awards = append(awards, award)
		}
	}
	return awards
}
