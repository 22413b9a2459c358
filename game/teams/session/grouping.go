// Package session stores and presents the teams of a class: its settings, its earlier partners, and each grouping.
// A plain random grouping is stored as a draw, and becomes a game of this package once it is changed by hand.
package session

import (
	"io"

	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/game/teams"
)

// Origin is how a grouping was made. Its values are stored.
type Origin string

// The origins. Only OriginDrawn has a receipt.
const (
	OriginDrawn   Origin = "drawn"
	OriginPlanned Origin = "planned"
	OriginSwapped Origin = "swapped" // drawn, and then changed by hand
)

// Class is what a grouping knows about its list. The stored copy applies once the list is deleted.
type Class struct {
	ListID store.ListID `json:"list"`
	// Name is for the presenter, and Title for the audience.
	Name          string `json:"name"`
	Title         string `json:"title"`
	HasShortNames bool   `json:"short_names,omitzero"`
}

// NewClass returns the Class of a saved list.
func NewClass(info store.ListInfo) Class {
	return Class{ListID: info.ID, Name: info.Name, Title: info.GetAudienceTitle(), HasShortNames: info.HasShortNames}
}

// Grouping is one or more rounds of teams. Its methods leave it unchanged.
type Grouping struct {
	// Game is of this package's Kind, or a draw if Origin is OriginDrawn.
	store.Game
	Class
	teams.Roster
	Origin Origin
	Split  teams.Split
	// Snapshot is the list as it was when the teams were made, without its attributes.
	Snapshot list.List

	// quality is zero after a swap.
	quality quality
	// log is zero if Origin is OriginDrawn.
	log groupingLog
}

// quality is what the solver reported.
type quality struct {
	// RepeatedPairCount is nil unless new partners were sought.
	RepeatedPairCount *int `json:"repeated_pairs,omitzero"`
	// isUneven is not stored, as a game says nothing about the class's settings.
	isUneven bool
}

// IsZero reports whether g is no grouping.
func (g Grouping) IsZero() bool { return g.Origin == "" }

// WithRounds returns g with the roster of rounds, whose IDs are those of g.Snapshot.
func (g Grouping) WithRounds(teamNames []string, rounds []teams.Round) Grouping {
	g.Roster = teams.NewRoster(g.Snapshot.Entries, g.HasShortNames, teamNames, rounds)
	return g
}

// ReloadClass returns g with the current name and choice of short names of its list, if that still exists.
func (g Grouping) ReloadClass(database *store.Store) (Grouping, error) {
	info, err := database.LoadListInfo(g.ListID)
	if err != nil || info.ID == 0 {
		return g, err
	}
	hadShortNames := g.HasShortNames
	g.Class = NewClass(info)
	if g.HasShortNames != hadShortNames {
		g = g.WithRounds(g.TeamNames, g.Rounds)
	}
	return g, nil
}

// DescribeReceipt says whether a receipt describes g.
func (g Grouping) DescribeReceipt() message.Message {
	switch g.Origin {
	case OriginDrawn:
		return message.New("teams_session.receipt_drawn")
	case OriginSwapped:
		return message.New("teams_session.receipt_swapped")
	default:
		return message.New("teams_session.receipt_planned")
	}
}

// DescribeQuality returns the number of repeated pairs if that is known, and a warning of uneven counts.
func (g Grouping) DescribeQuality() message.Message {
	var repeats, warning message.Message
	switch repeatCount := g.quality.RepeatedPairCount; {
	case repeatCount == nil:
	case *repeatCount == 0:
		repeats = message.New("teams_session.no_repeats")
	default:
		repeats = message.New("teams_session.repeats").With("Count", *repeatCount)
	}
	if g.quality.isUneven {
		warning = message.New("teams_session.uneven")
	}
	return message.Join(" ", repeats, warning)
}

// DescribeSummary returns the line of the History: "Teams: 30 people in 8 teams, 4 rounds".
func (g Grouping) DescribeSummary() message.Message {
	people := message.New("draw_session.person_count").With("Count", g.CountPeople())
	summary := message.Labelled(message.New("teams.title"),
		message.New("draw_session.summary_teams").With("People", people).With("Teams", g.describeTeamCount()))
	var rounds, swaps message.Message
	if len(g.Rounds) > 1 {
		rounds = message.New("teams_session.round_count").With("Count", len(g.Rounds))
	}
	if len(g.log.Events) > 0 {
		swaps = message.New("teams_session.changed_by_hand")
	}
	return message.Join(", ", summary, rounds, swaps)
}

func (g Grouping) describeTeamCount() message.Message {
	return message.New("draw_session.team_count").With("Count", len(g.TeamNames))
}

// WritePage writes a printable page with the class and the date.
func (g Grouping) WritePage(w io.Writer, localizer message.Localizer) error {
	header := teams.PageHeader{ClassName: g.Title, Date: g.StartTime, ReceiptNote: g.DescribeReceipt()}
	return g.WriteHTML(w, header, localizer)
}
