package session

import (
	"slices"

	"spinoff/game"
	"spinoff/game/message"
	"spinoff/game/odds"
	"spinoff/game/showdown"
	"spinoff/game/store"
)

// Player is the occupant of a seat.
type Player struct {
	Name string `json:"name"`
	// Strategy is nil for a person.
	Strategy *odds.Strategy `json:"computer,omitempty"`
}

// IsComputer reports whether the computer plays for p.
func (p Player) IsComputer() bool { return p.Strategy != nil }

// NewPlayers returns a person for each of names.
func NewPlayers(names ...string) []Player {
	players := make([]Player, len(names))
	for i, name := range names {
		players[i].Name = name
	}
	return players
}

// Lineup is the setup of a match.
type Lineup struct {
	Rules         showdown.Rules `json:"rules"`
	Players       []Player       `json:"players"`
	IsSpinoffOnly bool           `json:"spinoff_only,omitzero"`
	// IsScorekeeper is true if a physical wheel is spun, and its landings are typed.
	IsScorekeeper bool `json:"scorekeeper,omitzero"`
	// Position, if not nil, is where the match starts. Such a match is labelled as set up wherever it is shown.
	Position *showdown.Position `json:"position,omitzero"`
	// HeatText is the English name of a tournament's heat, and HeatMessage its message, which older rows lack.
	HeatText    string          `json:"heat,omitzero"`
	HeatMessage message.Message `json:"heat_message,omitzero"`
}

func (l *Lineup) setHeatName(name message.Message) {
	l.HeatText = name.String()
	l.HeatMessage = name
}

func (l Lineup) getHeatName() message.Message { return store.RestoreMessage(l.HeatMessage, l.HeatText) }

// getTitle returns the label of a heat or of a match from a Position, and the empty message for any other.
func (l Lineup) getTitle() message.Message {
	if l.Position != nil {
		return message.New("showdown.position_title")
	}
	return l.getHeatName()
}

func (l Lineup) getRound() showdown.Round {
	return showdown.Round{Rules: l.Rules, Players: len(l.Players), SpinoffOnly: l.IsSpinoffOnly}
}

// ListNames returns the players' names in seat order.
func (l Lineup) ListNames() (names []string) {
	for _, player := range l.Players {
		names = append(names, player.Name)
	}
	return names
}

// Normalize validates l, and returns it with normalized names. A blank name becomes "Player 2" in localizer's language.
func (l Lineup) Normalize(localizer message.Localizer) (Lineup, error) {
	if _, err := showdown.Start(l.getRound()); err != nil {
		return l, err
	}
	names, err := game.NormalizeNames(l.ListNames(), localizer, GetDefaultPlayerName)
	if err != nil {
		return l, err
	}
	l.Players = slices.Clone(l.Players)
	for i, name := range names {
		l.Players[i].Name = name
	}
	return l, nil
}

// GetDefaultPlayerName returns the name of a player who has none. number counts from 1.
func GetDefaultPlayerName(number int) message.Message {
	return message.New("showdown.default_player_name").With("Number", number)
}
