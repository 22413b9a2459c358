// Package tournament arranges up to 200 people in heats of about three, round after round.
package tournament

import (
	"math/rand/v2"
	"slices"

	"spinoff/game/message"
	"spinoff/game/showdown"
)

// MostPlayers is the limit on a tournament.
const MostPlayers = 200

const largestHeat = 4

// Person is a place in Bracket.Names, since two people may share a name.
type Person int

// Heat is one Showdown, or a bye for a person left alone.
type Heat struct {
	// Seats is the order of play.
	Seats []Person `json:"seats"`
	// Result is nil until the heat is over.
	Result *showdown.Result `json:"result,omitempty"`
}

// Winner returns who won a heat that is over.
func (h Heat) Winner() Person { return h.Seats[h.Result.Winner-1] }

// Bracket is a tournament as it stands. Changes return a new one.
type Bracket struct {
	Names []string `json:"names"`
	// Rounds are those drawn so far. A round is drawn when the one before it is over.
	Rounds [][]Heat `json:"rounds"`
	// Gone are the no-shows.
	Gone []Person `json:"gone,omitempty"`
}

// Draw draws the heats and seats of the first round.
func Draw(names []string, chance *rand.Rand) (Bracket, error) {
	if n := len(names); n < showdown.MinPlayers || n > MostPlayers {
		return Bracket{}, message.New("tournament.player_count_out_of_range").
			With("Minimum", showdown.MinPlayers).With("Maximum", MostPlayers).With("Actual", n).ToError()
	}
	people := make([]Person, len(names))
	for i, p := range chance.Perm(len(names)) {
		people[i] = Person(p)
	}
	return Bracket{Names: slices.Clone(names), Rounds: [][]Heat{seat(people, chance)}}, nil
}

// Sizes returns the sizes of the heats for a round of n people: as near three as can be.
func Sizes(n int) []int {
	sizes := make([]int, max((n+1)/3, 1))
	for i := range n {
		sizes[i%len(sizes)]++
	}
	return sizes
}

// seat cuts people into heats in their order, and draws each heat's seats, as the last has the edge.
func seat(people []Person, chance *rand.Rand) (heats []Heat) {
	for _, size := range Sizes(len(people)) {
		seats := slices.Clone(people[:size])
		chance.Shuffle(size, func(i, j int) { seats[i], seats[j] = seats[j], seats[i] })
		heats, people = append(heats, Heat{Seats: seats}), people[size:]
	}
	return heats
}

func (b Bracket) current() []Heat { return b.Rounds[len(b.Rounds)-1] }

// Next returns the place in the last round of the heat to be played next, or -1 once there is a champion.
func (b Bracket) Next() int {
	return slices.IndexFunc(b.current(), func(h Heat) bool { return h.Result == nil })
}

// Up returns the heat to be played next. There must be one.
func (b Bracket) Up() Heat { return b.current()[b.Next()] }

// Champion returns the winner, once there is one.
func (b Bracket) Champion() (Person, bool) {
	if b.Next() >= 0 {
		return 0, false
	}
	return b.current()[0].Winner(), true
}

// Alive returns those who can still win, in the order of their heats.
func (b Bracket) Alive() (people []Person) {
	for _, h := range b.current() {
		if h.Result == nil {
			people = append(people, h.Seats...)
		} else if !slices.Contains(b.Gone, h.Winner()) {
			people = append(people, h.Winner())
		}
	}
	return people
}

// NamesOf returns the people's names.
func (b Bracket) NamesOf(people []Person) []string {
	names := make([]string, len(people))
	for i, p := range people {
		names[i] = b.Names[p]
	}
	return names
}

// Record takes the result of the next heat.
func (b Bracket) Record(result showdown.Result, chance *rand.Rand) Bracket {
	heats := slices.Clone(b.current())
	heats[b.Next()].Result = &result
	return b.with(heats, chance)
}

// Arrive seats a latecomer in the smallest heat of this round that is still to be played.
func (b Bracket) Arrive(name string, chance *rand.Rand) (Bracket, error) {
	switch {
	case b.Next() < 0:
		return b, message.New("tournament.already_over").ToError()
	case len(b.Names) == MostPlayers:
		return b, message.New("tournament.player_limit_reached").With("Maximum", MostPlayers).ToError()
	}
	b.Names = append(slices.Clone(b.Names), name)
	return b.with(join(b.current(), Person(len(b.Names)-1), chance), chance), nil
}

// join puts a person in the smallest unplayed heat, the latest if several, and splits it if it is full.
func join(heats []Heat, p Person, chance *rand.Rand) []Heat {
	at := -1
	for i, h := range heats {
		if h.Result == nil && (at < 0 || len(h.Seats) <= len(heats[at].Seats)) {
			at = i
		}
	}
	if at < 0 {
		return append(slices.Clone(heats), Heat{Seats: []Person{p}})
	}
	people := slices.Insert(slices.Clone(heats[at].Seats), chance.IntN(len(heats[at].Seats)+1), p)
	if len(people) <= largestHeat {
		return slices.Concat(heats[:at], []Heat{{Seats: people}}, heats[at+1:])
	}
	return slices.Concat(heats[:at], seat(people, chance), heats[at+1:])
}

// Withdraw takes out a no-show. Anyone left alone by that joins another heat, or else has a bye.
func (b Bracket) Withdraw(p Person, chance *rand.Rand) (Bracket, error) {
	if b.Next() < 0 || !slices.Contains(b.Alive(), p) {
		return b, message.New("tournament.player_not_active").ToError()
	}
	b.Gone = append(slices.Clone(b.Gone), p)
	heats := slices.Clone(b.current())
	at := slices.IndexFunc(heats, func(h Heat) bool { return h.Result == nil && slices.Contains(h.Seats, p) })
	if at >= 0 {
		rest := slices.DeleteFunc(slices.Clone(heats[at].Seats), func(o Person) bool { return o == p })
		if heats[at].Seats = rest; len(rest) == 1 {
			heats = join(slices.Delete(heats, at, at+1), rest[0], chance)
		}
	}
	return b.with(heats, chance), nil
}

// with replaces the last round, grants byes, and draws the next round if that one is over.
func (b Bracket) with(heats []Heat, chance *rand.Rand) Bracket {
	for i, h := range heats {
		if h.Result == nil && len(h.Seats) == 1 {
			heats[i].Result = &showdown.Result{Winner: 1}
		}
	}
	b.Rounds = append(slices.Clone(b.Rounds[:len(b.Rounds)-1]), heats)
	if b.Next() >= 0 || len(heats) == 1 {
		return b
	}
	next := seat(b.Alive(), chance)
	b.Rounds = append(b.Rounds, next)
	return b.with(next, chance)
}

// GetRoundName returns the name of the round at roundIndex, which has heatCount heats.
func GetRoundName(roundIndex, heatCount int) message.Message {
	if heatCount == 1 {
		return message.New("tournament.final")
	}
	return message.New("tournament.round").With("Round", roundIndex+1)
}

// GetHeatName returns the name of the heat at heatIndex in the round at roundIndex, which has heatCount heats.
func GetHeatName(roundIndex, heatCount, heatIndex int) message.Message {
	if heatCount == 1 {
		return GetRoundName(roundIndex, heatCount)
	}
	return message.New("tournament.heat").With("Round", roundIndex+1).With("Heat", heatIndex+1)
}
