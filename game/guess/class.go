package guess

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"spinoff/game/format"
	"spinoff/game/message"
)

// The limits of a lesson.
const (
	MaxTeamCount = 60
	MaxGameCount = 100
	maxTryCount  = 1_000
)

// Plan is the setup of a lesson.
type Plan struct {
	// ClassName may be empty.
	ClassName    string   `json:"class,omitzero"`
	Teams        []string `json:"teams"`
	GamesPerTeam int      `json:"games"`
	Limit        int64    `json:"limit"`
}

// ComputeDefaultGameCount returns the GamesPerTeam that fits a lesson of 20 minutes. At about a minute a game,
// it leaves a few minutes for the reversed game and the questions.
func ComputeDefaultGameCount(teamCount int) int {
	const totalGameCount, maxGamesPerTeam = 16, 5
	return min(max(totalGameCount/max(teamCount, 1), 1), maxGamesPerTeam)
}

// Validate returns an error if Teams, GamesPerTeam or Limit is out of range.
func (p Plan) Validate() error {
	switch {
	case len(p.Teams) == 0:
		return message.New("guess.teams_missing").ToError()
	case len(p.Teams) > MaxTeamCount:
		return message.New("guess.too_many_teams").With("Maximum", MaxTeamCount).With("Actual", len(p.Teams)).ToError()
	case p.GamesPerTeam < 1 || p.GamesPerTeam > MaxGameCount:
		return message.New("guess.game_count_out_of_range").With("Maximum", MaxGameCount).ToError()
	case p.Limit < 1 || p.Limit > format.MaxInteger:
		return message.New("guess.limit_out_of_range").With("Maximum", int64(format.MaxInteger)).ToError()
	}
	return nil
}

// ValidateScores returns an error unless scores has one element for each team, with its length and scores in range.
func (p Plan) ValidateScores(scores []Scores) error {
	if len(scores) != len(p.Teams) {
		return message.New("guess.team_count_mismatch").
			With("Count", len(p.Teams)).With("Actual", strconv.Itoa(len(scores))).ToError()
	}
	for teamIndex, teamScores := range scores {
		if len(teamScores) > MaxGameCount {
			err := message.New("guess.game_count_out_of_range").With("Maximum", MaxGameCount).ToError()
			return message.LabelError(message.Name(p.Teams[teamIndex]), err)
		}
	}
	isOutOfRange := func(tryCount int) bool { return tryCount < 1 || tryCount > maxTryCount }
	if slices.ContainsFunc(slices.Concat(scores...), isOutOfRange) {
		return message.New("guess.score_out_of_range").With("Maximum", maxTryCount).ToError()
	}
	return nil
}

// Scores are the try counts of some games.
type Scores []int

// ParseScores reads scores typed with spaces, commas or semicolons between them.
func ParseScores(text string) (scores Scores, err error) {
	for word := range strings.FieldsSeq(strings.NewReplacer(",", " ", ";", " ").Replace(text)) {
		tryCount, err := format.ParseInteger(word, 1, maxTryCount)
		if err != nil {
			return nil, message.New("guess.score_invalid").With("Text", strconv.Quote(word)).WrapError(err)
		}
		scores = append(scores, int(tryCount))
	}
	return scores, nil
}

func (s Scores) String() string { return strings.Trim(fmt.Sprint([]int(s)), "[]") }

// ComputeAverage returns the mean, or 0 for no games.
func (s Scores) ComputeAverage() float64 {
	total := 0
	for _, tryCount := range s {
		total += tryCount
	}
	return float64(total) / float64(max(len(s), 1))
}

// Class is a lesson's results. Both slices are parallel to Teams.
type Class struct {
	Plan
	PlayedScores, PaperScores []Scores
}

// NewClass returns a class without scores.
func NewClass(p Plan) Class {
	return Class{p, make([]Scores, len(p.Teams)), make([]Scores, len(p.Teams))}
}

// ListTeamScores returns the scores of the team teamIndex.
func (c Class) ListTeamScores(teamIndex int) Scores {
	return slices.Concat(c.PlayedScores[teamIndex], c.PaperScores[teamIndex])
}

// ListAllScores returns every score of the class.
func (c Class) ListAllScores() Scores {
	return slices.Concat(slices.Concat(c.PlayedScores, c.PaperScores)...)
}

// CountPlannedGames returns the number of games of all teams together, including any beyond GamesPerTeam.
func (c Class) CountPlannedGames() (gameCount int) {
	for teamIndex := range c.Teams {
		gameCount += max(c.GamesPerTeam, len(c.ListTeamScores(teamIndex)))
	}
	return gameCount
}

// FindNextTeam returns the first team with the fewest games, which keeps the rotation when some played on paper.
func (c Class) FindNextTeam() (nextIndex int, ok bool) {
	minGameCount := c.GamesPerTeam
	for teamIndex := range c.Teams {
		if gameCount := len(c.ListTeamScores(teamIndex)); gameCount < minGameCount {
			nextIndex, minGameCount = teamIndex, gameCount
		}
	}
	return nextIndex, minGameCount < c.GamesPerTeam
}
