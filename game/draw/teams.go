package draw

import (
	"strconv"
	"strings"

	"spinoff/game/message"
)

// NewTeamsByCount returns "Team 1", "Team 2" and so on as the prizes of a draw, so that a split is
// locked and verified like any other. Their sizes differ by at most one. Draw them with OncePerRow.
// The names are hashed, so localizer translates them here, before the lock.
func NewTeamsByCount(personCount, teamCount int, localizer message.Localizer) ([]Prize, error) {
	switch {
	case teamCount < 1:
		return nil, message.New("draw_errors.no_teams").ToError()
	case teamCount > personCount:
		teams := message.New("draw_errors.team_count").With("Count", teamCount)
		return nil, message.New("draw_errors.too_few_people").With("Count", personCount).With("Teams", teams).ToError()
	case teamCount > MaxPrizeCount:
		return nil, errTooManyPrizes
	}
	template := localizer.FormatMessage(message.New("draw.team_name").With("Number", placeholderMarker))
	prizes := make([]Prize, teamCount)
	for i := range prizes {
		name := strings.ReplaceAll(template, placeholderMarker, strconv.Itoa(i+1))
		prizes[i] = Prize{Name: name, Quantity: (personCount + teamCount - 1 - i) / teamCount}
	}
	return prizes, nil
}

// NewTeamsBySize is NewTeamsByCount with the fewest teams of at most maxSize members.
func NewTeamsBySize(personCount, maxSize int, localizer message.Localizer) ([]Prize, error) {
	if maxSize < 1 {
		return nil, message.New("draw_errors.empty_team").ToError()
	}
	return NewTeamsByCount(personCount, (personCount-1)/maxSize+1, localizer)
}
