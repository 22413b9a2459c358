package teams

import (
	"io"
	"slices"
	"strconv"

	"spinoff/game/csvexport"
	"spinoff/game/list"
	"spinoff/game/message"
)

// Roster is rounds with the names of their teams and members, and nothing about how they were made.
// It is never modified in place.
type Roster struct {
	// TeamNames is parallel to each of Rounds.
	TeamNames []string
	Rounds    []Round
	// names and displayNames are indexed by EntryID.
	names, displayNames []string
}

// NewTeamNames returns "Team 1", "Team 2" and so on in the language of localizer.
func NewTeamNames(teamCount int, localizer message.Localizer) []string {
	names := make([]string, teamCount)
	for index := range names {
		names[index] = localizer.FormatMessage(message.New("draw.team_name").With("Number", strconv.Itoa(index+1)))
	}
	return names
}

// NewRoster returns the roster of rounds, whose IDs are those of entries.
// If hasShortNames, the display names are first names and initials.
func NewRoster(entries []list.Entry, hasShortNames bool, teamNames []string, rounds []Round) Roster {
	roster := Roster{TeamNames: teamNames, Rounds: rounds, names: make([]string, list.List{Entries: entries}.GetMaxID()+1)}
	for _, entry := range entries {
		roster.names[entry.ID] = entry.Name
	}
	roster.displayNames = roster.names
	if hasShortNames {
		roster.displayNames = make([]string, len(roster.names))
		for index, name := range list.ShortenNames(entries) {
			roster.displayNames[entries[index].ID] = name
		}
	}
	return roster
}

// GetDisplayName returns the name that the audience sees for the entry with id.
func (r Roster) GetDisplayName(id list.EntryID) string { return r.displayNames[id] }

// ListDisplayNames returns the GetDisplayName of each of ids.
func (r Roster) ListDisplayNames(ids []list.EntryID) []string {
	return selectNames(r.displayNames, ids)
}

// ListFullNames returns the name in the list of each of ids.
func (r Roster) ListFullNames(ids []list.EntryID) []string { return selectNames(r.names, ids) }

// ListTeamMembers returns the full names of each team of round.
func (r Roster) ListTeamMembers(round Round) (names [][]string) {
	for _, team := range round {
		names = append(names, r.ListFullNames(team))
	}
	return names
}

func selectNames(namesByID []string, ids []list.EntryID) []string {
	names := make([]string, len(ids))
	for index, id := range ids {
		names[index] = namesByID[id]
	}
	return names
}

// CountPeople returns the number of people in each round.
func (r Roster) CountPeople() (personCount int) {
	for _, team := range r.Rounds[0] {
		personCount += len(team)
	}
	return personCount
}

// WriteCSV writes the columns Team and Name with full names, after the column Round if there are several.
func (r Roster) WriteCSV(w io.Writer) error {
	firstColumnIndex := 0
	if len(r.Rounds) == 1 {
		firstColumnIndex = 1
	}
	return csvexport.WriteTable(w, []string{"Round", "Team", "Name"}[firstColumnIndex:], func(yield func([]string) bool) {
		for roundIndex, round := range r.Rounds {
			for teamIndex, team := range round {
				for _, id := range team {
					if !yield([]string{strconv.Itoa(roundIndex + 1), r.TeamNames[teamIndex], r.names[id]}[firstColumnIndex:]) {
						return
					}
				}
			}
		}
	})
}

// FindTeam returns the index of the team that has id, or -1.
func (r Round) FindTeam(id list.EntryID) int {
	return slices.IndexFunc(r, func(team Team) bool { return slices.Contains(team, id) })
}

// SwapMembers returns a copy of r in which first and second, who must be in r, have each other's positions.
func (r Round) SwapMembers(first, second list.EntryID) Round {
	swapped := slices.Clone(r)
	for _, ids := range [][2]list.EntryID{{first, second}, {second, first}} {
		teamIndex := r.FindTeam(ids[0])
		swapped[teamIndex] = slices.Clone(swapped[teamIndex])
		swapped[teamIndex][slices.Index(r[teamIndex], ids[0])] = ids[1]
	}
	return swapped
}
