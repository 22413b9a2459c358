// Package showdown holds the rules of the Showcase Showdown, once. Chance is an input:
// play feeds in drawn landings, the solver all of them, and the referee recorded ones.
package showdown

import (
	"strconv"

	"spinoff/game/message"
	"spinoff/game/wheel"
)

// Rules names a rule set.
type Rules string

// The two rule sets.
const (
	Calculator Rules = "calculator"
	TV         Rules = "tv"
)

// Dollars is bonus money.
type Dollars int

// The bonuses: for a total of $1.00, and for a bonus spin onto a green slot or the dollar.
const (
	DollarBonus Dollars = 1_000
	GreenBonus  Dollars = 10_000
	RedBonus    Dollars = 25_000
)

// BonusStart is where the wheel is set before a bonus spin.
const BonusStart wheel.Cents = 5

// Round is what is agreed before the first spin.
type Round struct {
	Rules   Rules `json:"rules"`
	Players int   `json:"players"`
	// SpinoffOnly skips the turns, as the Prime's "2 Player Spinoff" does.
	SpinoffOnly bool `json:"spinoff_only,omitempty"`
}

// Need is what a state waits for.
type Need uint8

// The first five need a landing.
const (
	FirstSpin Need = iota
	SecondSpin
	SpinoffSpin
	BonusSpin
	BonusSpinoff // a bonus spin that also settles a tie at $1.00
	Choice       // spin again or stay
	Nothing      // the round is over
)

// Landing reports whether the wheel spins next.
func (n Need) Landing() bool { return n < Choice }

// Bonus reports whether the next spin starts from BonusStart and can pay.
func (n Need) Bonus() bool { return n == BonusSpin || n == BonusSpinoff }

// String returns the English name of n, for internal errors.
func (n Need) String() string {
	return [...]string{"first spin", "second spin", "spin-off spin", "bonus spin", "bonus spin", "choice", "nothing"}[n]
}

// State is a position in a round. It is a small comparable value; moves return a new one.
type State struct {
	tv, spinoffOnly bool
	players         uint8
	need            Need
	seat            uint8
	spinoffs        uint32 // spin-off laps begun

	running Seats // everyone in the current lap: all the turns, or one spin-off
	waiting Seats // those of them who have not finished it
	over    Seats
	earned  Seats // have had their $1,000
	owed    Seats // have a bonus spin to come

	scores [MaxPlayers]uint8 // from the turns
	lap    [MaxPlayers]uint8 // in the current lap
	bonus  [MaxPlayers]uint16
}

// Start returns the state before the first spin.
func Start(r Round) (State, error) {
	if r.Players < MinPlayers || r.Players > MaxPlayers {
		return State{}, message.New("showdown.player_count_out_of_range").
			With("Minimum", MinPlayers).With("Maximum", MaxPlayers).With("Actual", strconv.Itoa(r.Players)).ToError()
	}
	if r.Rules != Calculator && r.Rules != TV {
		return State{}, message.New("showdown.rules_unknown").With("Calculator", strconv.Quote(string(Calculator))).
			With("TV", strconv.Quote(string(TV))).With("Actual", strconv.Quote(string(r.Rules))).ToError()
	}
	all := Seats(1)<<r.Players - 1
	s := State{tv: r.Rules == TV, spinoffOnly: r.SpinoffOnly, players: uint8(r.Players), running: all, waiting: all}
	if r.SpinoffOnly {
		s.spinoffs, s.need = 1, SpinoffSpin
	}
	return s, nil
}

// Land applies a landing. The state must need one.
func (s State) Land(amount wheel.Cents) State {
	switch s.need {
	case FirstSpin, SecondSpin:
		return s.landTurn(amount)
	case SpinoffSpin:
		s.lap[s.seat] = uint8(amount)
		if s.spinoffOnly && s.spinoffs == 1 {
			s.scores[s.seat] = uint8(amount)
		}
		return s.endTurn()
	case BonusSpin, BonusSpinoff:
		s.bonus[s.seat] += uint16(Payout(amount))
		s.owed = s.owed.without(s.Seat())
		if s.need == BonusSpinoff {
			s.lap[s.seat] = uint8(amount)
			return s.endTurn()
		}
		return s.next()
	default:
		panic("showdown: Land called with need = " + s.need.String())
	}
}

// Payout returns what a bonus spin onto the amount pays.
func Payout(amount wheel.Cents) Dollars {
	switch {
	case amount == wheel.OneDollar:
		return RedBonus
	case amount.Green():
		return GreenBonus
	}
	return 0
}

// Choose applies the choice to spin again or to stay. The state must need one.
func (s State) Choose(again bool) State {
	if s.need != Choice {
		panic("showdown: Choose called with need = " + s.need.String())
	}
	if again {
		s.need = SecondSpin
		return s
	}
	return s.endTurn()
}

func (s State) landTurn(amount wheel.Cents) State {
	total := s.Score(s.Seat()) + amount
	if total > wheel.OneDollar {
		total, s.over = 0, s.over.with(s.Seat())
	}
	s.scores[s.seat], s.lap[s.seat] = uint8(total), uint8(total)
	switch {
	case s.need == SecondSpin, total == wheel.OneDollar:
		return s.endTurn()
	case s.tv && total < s.ToBeat():
		s.need = SecondSpin
	case s.tv && total > s.ToBeat() && s.waiting.Count() == 1:
		return s.endTurn()
	default:
		s.need = Choice
	}
	return s
}

func (s State) endTurn() State {
	seat := s.Seat()
	s.waiting = s.waiting.without(seat)
	if s.Standing(seat) == wheel.OneDollar && !s.earned.Has(seat) {
		s.earned, s.owed = s.earned.with(seat), s.owed.with(seat)
		s.bonus[seat] += uint16(DollarBonus)
	}
	return s.next()
}

// next finds who spins now, and for what.
func (s State) next() State {
	leaders := s.Leaders()
	switch {
	case s.owed != 0 && !s.tv:
		return s.call(s.owed.First(), BonusSpin)
	case s.waiting != 0:
		// A lap's spins are all of one kind, save for calculator bonus spins in between.
		kind := SpinoffSpin
		if s.spinoffs == 0 {
			kind = FirstSpin
		} else if s.need == BonusSpinoff {
			kind = BonusSpinoff
		}
		return s.call(s.waiting.First(), kind)
	case leaders.Count() > 1:
		s.spinoffs++
		s.running, s.waiting, s.lap = leaders, leaders, [MaxPlayers]uint8{}
		if s.owed != 0 {
			// Bonus spins are owed only for $1.00, so those owed one are exactly the leaders.
			return s.call(leaders.First(), BonusSpinoff)
		}
		return s.call(leaders.First(), SpinoffSpin)
	case s.owed != 0:
		return s.call(s.owed.First(), BonusSpin)
	}
	return s.call(leaders.First(), Nothing)
}

func (s State) call(seat Seat, need Need) State {
	s.seat, s.need = uint8(seat), need
	return s
}
