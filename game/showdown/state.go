package showdown

import (
	"spinoff/game/format"
	"spinoff/game/message"
	"spinoff/game/wheel"
)

// Round returns what the state was started from.
func (s State) Round() Round {
	r := Round{Rules: Calculator, Players: int(s.players), SpinoffOnly: s.spinoffOnly}
	if s.tv {
		r.Rules = TV
	}
	return r
}

// Need returns what happens next.
func (s State) Need() Need { return s.need }

// Seat returns who spins or chooses next or, once the round is over, who won.
func (s State) Seat() Seat { return Seat(s.seat) }

// Score returns the seat's total from its turn, 0 if it went over. Spin-offs and bonus spins leave
// it alone, except that a round with no turns is scored by its first spin-off.
func (s State) Score(seat Seat) wheel.Cents { return wheel.Cents(s.scores[seat]) }

// Standing returns the seat's amount in the current lap: its score, or its spin in a spin-off.
func (s State) Standing(seat Seat) wheel.Cents { return wheel.Cents(s.lap[seat]) }

// Over reports whether the seat went past $1.00.
func (s State) Over(seat Seat) bool { return s.over.Has(seat) }

// Bonus returns the money the seat has won so far.
func (s State) Bonus(seat Seat) Dollars { return Dollars(s.bonus[seat]) }

// Spinoffs returns how many spin-off laps have begun.
func (s State) Spinoffs() int { return int(s.spinoffs) }

// Running returns everyone in the current lap: all the turns, or one spin-off.
func (s State) Running() Seats { return s.running }

// Waiting returns those who have not finished the current lap.
func (s State) Waiting() Seats { return s.waiting }

// ToBeat returns the best standing of those who have finished the current lap.
func (s State) ToBeat() wheel.Cents {
	var best wheel.Cents
	for seat := range (s.running &^ s.waiting).All() {
		best = max(best, s.Standing(seat))
	}
	return best
}

// Leaders returns those who have finished the current lap on the score to beat.
func (s State) Leaders() Seats {
	var leaders Seats
	best := s.ToBeat()
	for seat := range (s.running &^ s.waiting).All() {
		if s.Standing(seat) == best {
			leaders = leaders.with(seat)
		}
	}
	return leaders
}

// Result is how a finished round is reported. Seats count from 1.
type Result struct {
	Winner  int           `json:"winner"`
	Scores  []wheel.Cents `json:"scores"`
	Bonuses []Dollars     `json:"bonuses"`
}

// Result reports a round that is over.
func (s State) Result() Result {
	r := Result{Winner: s.Seat().Number()}
	for seat := range Seat(s.players) {
		r.Scores = append(r.Scores, s.Score(seat))
		r.Bonuses = append(r.Bonuses, s.Bonus(seat))
	}
	return r
}

func (d Dollars) String() string { return "$" + format.FormatInteger(d) }

// Describe is String in the reader's locale.
func (d Dollars) Describe() message.Message { return message.Dollars(message.Integer(d)) }
