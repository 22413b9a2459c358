package session

import (
	"context"

	"spinoff/game"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/game/teams"
)

// The capacity of a page.
const (
	maxPageTeamCount = 20
	// maxPageRowCount counts the names and the headings of teams.
	maxPageRowCount = 61
	// maxClassSize is the most people whose teams always share one page.
	maxClassSize = 40
)

// pagination gives each page of a round teamsPerPage teams or, if a team is too large for that,
// each team pagesPerTeam pages.
type pagination struct{ pageCount, teamsPerPage, pagesPerTeam int }

func (g Grouping) planPages() pagination {
	teamCount := len(g.TeamNames)
	maxMemberCount := len(g.Rounds[0][0])
	if teamCount <= maxPageTeamCount && g.CountPeople() <= maxClassSize {
		return pagination{1, teamCount, 1}
	}
	if maxMemberCount >= maxPageRowCount {
		pagesPerTeam, _ := game.SplitIntoPages(maxMemberCount, maxPageRowCount-1)
		return pagination{teamCount * pagesPerTeam, 1, pagesPerTeam}
	}
	pageCount, teamsPerPage := game.SplitIntoPages(teamCount, min(maxPageRowCount/(maxMemberCount+1), maxPageTeamCount))
	return pagination{pageCount, teamsPerPage, 1}
}

func (g Grouping) buildScene(roundIndex, pageIndex int) scene.Scene {
	pages := g.planPages()
	roundLabel := teams.DescribeRound(roundIndex, len(g.Rounds))
	content := scene.Draw{
		Phase: scene.DrawTeams, Title: roundLabel.Or(message.New("teams.title")),
		TotalCount: g.CountPeople(), PageIndex: pageIndex, PageCount: pages.pageCount,
	}
	firstTeamIndex := pageIndex / pages.pagesPerTeam * pages.teamsPerPage
	partIndex := pageIndex % pages.pagesPerTeam
	for teamIndex := firstTeamIndex; teamIndex < min(len(g.TeamNames), firstTeamIndex+pages.teamsPerPage); teamIndex++ {
		team := scene.Team{Index: teamIndex, Name: message.Verbatim(g.TeamNames[teamIndex])}
		if partIndex > 0 {
			team.Name = message.New("draw_session.team_continued").With("Name", g.TeamNames[teamIndex])
		}
		ids := g.Rounds[roundIndex][teamIndex]
		team.Members = g.ListDisplayNames(ids[len(ids)*partIndex/pages.pagesPerTeam : len(ids)*(partIndex+1)/pages.pagesPerTeam])
		content.Teams = append(content.Teams, team)
	}
	return scene.Scene{Content: content, Caption: message.Labelled(roundLabel, g.describeTeamCount()), Effect: scene.EffectLanding}
}

// NewStep returns the step that shows the round at roundIndex in playback. Its pages turn by themselves, but only
// an input leads to another round, for which it calls showRound.
func (g Grouping) NewStep(playback *game.Playback, roundIndex int, showRound func(roundIndex int) error) game.Step {
	pager := game.Pager{Playback: playback, PageCount: g.planPages().pageCount}
	pager.BuildStep = func(pageIndex int) game.Step {
		current := g.buildScene(roundIndex, pageIndex)
		targetIndexes := map[scene.Input]int{}
		addInput := func(input scene.Input, label message.Message, targetIndex int) {
			current.AvailableInputs = append(current.AvailableInputs, scene.AvailableInput{Input: input, Label: label})
			targetIndexes[input] = targetIndex
		}
		if roundIndex+1 < len(g.Rounds) {
			addInput(scene.InputContinue, message.New("teams_session.next_round"), roundIndex+1)
			targetIndexes[scene.InputEnter] = roundIndex + 1
		}
		if roundIndex > 0 {
			addInput(scene.InputBack, message.New("teams_session.previous_round"), roundIndex-1)
		}
		return game.Step{BuildScene: game.NewStaticScene(current), HandleInput: func(input scene.Input) error {
			if targetIndex, isOffered := targetIndexes[input]; isOffered {
				return showRound(targetIndex)
			}
			return nil
		}}
	}
	return pager.NewStep(0, true)
}

// NewReplay returns a Playback through whose rounds the inputs lead.
func (g Grouping) NewReplay() *game.Playback {
	playback := new(game.Playback)
	var showRound func(roundIndex int) error
	showRound = func(roundIndex int) error {
		playback.PlaySteps(g.NewStep(playback, roundIndex, showRound))
		return nil
	}
	playback.PlaySteps(g.NewStep(playback, 0, showRound))
	return playback
}

// Replay shows the stored game id of Kind as it ended.
func Replay(ctx context.Context, env *game.Env, id store.GameID) (*game.Playback, error) {
	g, err := LoadGrouping(ctx, env.Store, id)
	if err != nil {
		return nil, err
	}
	return g.NewReplay(), nil
}
