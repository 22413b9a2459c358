package showdown

import (
	"strconv"
	"strings"
	"unicode"

	"spinoff/game/message"
	"spinoff/game/wheel"
)

// Turns splits a written game into its turns, which spaces, commas or semicolons separate.
func Turns(game string) []string {
	parts := strings.Split(game, "+")
	for i := range parts {
		parts[i] = strings.TrimSpace(parts[i])
	}
	return strings.FieldsFunc(strings.Join(parts, "+"), func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) })
}

// Referee plays a whole written game. An error names the turn and the rule it breaks.
func Referee(r Round, turns []string) (State, error) {
	s, err := Follow(r, turns)
	if err == nil && s.need != Nothing {
		err = s.describeMissingTurn(len(turns) + 1).ToError()
	}
	return s, err
}

// describeMissingTurn names the spin that starts turn turnNumber. s must be between two turns.
func (s State) describeMissingTurn(turnNumber int) message.Message {
	turn := strconv.Itoa(turnNumber)
	player := s.Seat().Number()
	switch {
	case s.need.Bonus():
		return message.New("showdown.bonus_spin_missing").With("Turn", turn).With("Player", player)
	case s.need == SpinoffSpin:
		return message.New("showdown.spinoff_spin_missing").With("Turn", turn).With("Player", player)
	}
	return message.New("showdown.first_spin_missing").With("Turn", turn).With("Player", player)
}

// Follow plays written turns from the start, such as 65 (stayed) and 30+15, and may stop part way.
func Follow(r Round, turns []string) (State, error) {
	s, err := Start(r)
	if err != nil {
		return s, err
	}
	for i, turn := range turns {
		s, err = s.playTurn(turn)
		if err != nil {
			return s, message.New("showdown.turn_invalid").With("Turn", strconv.Itoa(i+1)).With("Text", turn).WrapError(err)
		}
	}
	return s, nil
}

// playTurn applies the spins of turn, or returns an error that names the rule that they violate.
func (s State) playTurn(turn string) (State, error) {
	spins, err := parseTurn(turn)
	if err != nil {
		return s, err
	}
	player := s.Seat().Number()
	switch {
	case s.need == Nothing:
		return s, message.New("showdown.already_over").With("Player", player).ToError()
	case s.need == SpinoffSpin && len(spins) > 1:
		return s, message.New("showdown.spinoff_spin_repeated").With("Player", player).ToError()
	case s.need.Bonus() && len(spins) > 1:
		return s, message.New("showdown.bonus_spin_repeated").With("Player", player).ToError()
	}
	after := s.Land(spins[0])
	if after.need == Choice {
		after = after.Choose(len(spins) > 1)
	}
	switch again := after.need == SecondSpin; {
	case again && len(spins) == 1:
		return s, message.New("showdown.second_spin_required").With("Player", player).With("Score", s.ToBeat()).ToError()
	case again:
		return after.Land(spins[1]), nil
	case len(spins) == 1:
		return after, nil
	case spins[0] == wheel.OneDollar:
		return s, message.New("showdown.second_spin_after_dollar").With("Player", player).ToError()
	}
	return s, message.New("showdown.second_spin_after_win").With("Player", player).ToError()
}

func parseTurn(turn string) ([]wheel.Cents, error) {
	var spins []wheel.Cents
	for text := range strings.SplitSeq(turn, "+") {
		amount, err := wheel.ParseCents(text)
		if err != nil {
			return nil, err
		}
		spins = append(spins, amount)
	}
	if len(spins) > 2 {
		return nil, message.New("showdown.too_many_spins").ToError()
	}
	return spins, nil
}
