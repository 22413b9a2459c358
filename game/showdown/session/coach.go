package session

import (
	"slices"

	"spinoff/game/odds"
	"spinoff/game/scene"
	"spinoff/game/showdown"
)

// CoachSettings configure the coach.
type CoachSettings struct {
	IsEnabled bool `json:"coach"`
	// IsClassMode withholds the advice until the audience has voted.
	IsClassMode bool `json:"class"`
	// WinValue, if not 0, makes the coach maximize money, and is the value of winning.
	WinValue showdown.Dollars `json:"win_value"`
}

// coachState is the coach's cache for the current match.
type coachState struct {
	solution *odds.Solution
	// isAdviceRevealed is true once the audience has voted on the current choice.
	isAdviceRevealed bool
	// isReviewShown is true once the review of the finished match has been opened.
	isReviewShown bool
	// probabilities are those of cachedState. Every frame of a spin requests them.
	probabilities []float64
	cachedState   showdown.State
}

// solveMatch solves a match in which people follow the coach, and computers their own strategies.
func solveMatch(lineup Lineup, winValue showdown.Dollars) *odds.Solution {
	strategies := make([]odds.Strategy, len(lineup.Players))
	for i, player := range lineup.Players {
		if player.IsComputer() {
			strategies[i] = *player.Strategy
		} else if winValue > 0 {
			strategies[i] = odds.NewMoneyStrategy(winValue)
		}
	}
	solution, err := odds.Solve(lineup.getRound(), strategies...)
	if err != nil {
		panic(err) // showdown.Start has accepted the round, so it is solvable.
	}
	return solution
}

func (s *Session) getSolution() *odds.Solution {
	if s.coach.solution == nil {
		s.coach.solution = solveMatch(s.match.Setup, s.GetSettings().WinValue)
	}
	return s.coach.solution
}

// IsAtPosition reports whether the current match has started at a position. Its coach is always in class mode.
func (s *Session) IsAtPosition() bool { return s.hasMatch() && s.match.Setup.Position != nil }

func (s *Session) isCoachEnabled() bool { return s.GetSettings().IsEnabled || s.IsAtPosition() }

// IsClassMode reports whether the coach waits for a vote.
func (s *Session) IsClassMode() bool {
	return s.GetSettings().IsEnabled && s.GetSettings().IsClassMode || s.IsAtPosition()
}

// isAdviceWithheld reports whether the class has yet to vote on the choice of state.
func (s *Session) isAdviceWithheld(state showdown.State) bool {
	return s.IsClassMode() && state.Need() == showdown.Choice && !s.coach.isAdviceRevealed &&
		!s.match.Setup.Players[state.Seat()].IsComputer()
}

// SetCoachSettings applies and stores coach.
func (s *Session) SetCoachSettings(coach CoachSettings) error {
	s.coach = coachState{}
	return s.settings.ChangeValue(func(settings *Settings) { settings.CoachSettings = coach })
}

// RevealOrToggleCoach reveals the advice if it is being withheld, and otherwise enables or disables the coach.
func (s *Session) RevealOrToggleCoach() error {
	if content, ok := s.GetScene().Content.(scene.Showdown); ok && content.Advice != nil && content.Advice.IsWithheld {
		s.coach.isAdviceRevealed = true
		return nil
	}
	coach := s.GetSettings().CoachSettings
	coach.IsEnabled = !coach.IsEnabled
	return s.SetCoachSettings(coach)
}

// addAdvice adds the coach's advice and win probabilities for state to content.
func (s *Session) addAdvice(content *scene.Showdown, state showdown.State) {
	if !s.isCoachEnabled() || content.Phase == scene.ShowdownFinal {
		return
	}
	isQuestionShown := state.Need() == showdown.Choice && content.Dialog != nil
	// The win probabilities assume the best choice, so they would disclose it before the vote.
	if s.isAdviceWithheld(state) {
		if isQuestionShown {
			content.Advice = &scene.Advice{IsWithheld: true}
		}
		return
	}
	if isQuestionShown {
		advice := s.getSolution().GetAdvice(state)
		content.Advice = &scene.Advice{
			StayProbability: advice.StayProbability,
			SpinProbability: advice.SpinProbability,
			RecommendsSpin:  advice.SpinsAgain,
		}
	}
	if s.coach.probabilities == nil || s.coach.cachedState != state {
		s.coach.probabilities = s.getSolution().ComputeProbabilities(state)
		s.coach.cachedState = state
	}
	content.ShowProbabilities = true
	content.Players = slices.Clone(content.Players)
	for i := range content.Players {
		content.Players[i].WinProbability = s.coach.probabilities[i]
	}
}
