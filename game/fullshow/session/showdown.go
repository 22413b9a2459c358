package session

import (
	"spinoff/game/contest"
	"spinoff/game/fullshow"
	"spinoff/game/money"
	"spinoff/game/odds"
	"spinoff/game/showdown"
	showdownsession "spinoff/game/showdown/session"
)

// buildLineup returns the Showdown of state, in which computers play the best strategy.
func buildLineup(state fullshow.State) showdownsession.Lineup {
	lineup := showdownsession.Lineup{Rules: showdown.TV}
	for seat := range state.Seats {
		player := showdownsession.Player{Name: state.GetSeatedPlayer(seat).Name}
		if state.GetSeatedPlayer(seat).IsComputer {
			player.Strategy = new(odds.Strategy)
		}
		lineup.Players = append(lineup.Players, player)
	}
	return lineup
}

// resumeShowdown passes the Playback to the Showdown of the current state, until that has a result.
func (s *Session) resumeShowdown() (err error) {
	current := s.log.getCurrent()
	s.showdown, err = showdownsession.ResumeEmbedded(s.env, showdownsession.Owner{
		Playback: &s.Playback, IsCoachEnabled: s.IsCoachEnabled, CommitEvents: s.commitWheelEvents,
		OnFinish: func(result showdown.Result) error {
			event := contest.Event{Kind: contest.NeedShowdown, Choice: result.Winner - 1}
			for seat, bonus := range result.Bonuses {
				event.Bonuses[seat] = money.Amount(bonus)
			}
			return s.playEvent(event)
		},
	}, buildLineup(current.State), current.wheelEvents)
	return err
}

func (s *Session) commitWheelEvents(wheelEvents []showdownsession.Event) error {
	events := make([]showEvent, len(wheelEvents))
	for index, event := range wheelEvents {
		events[index].Wheel = event
	}
	next, err := s.log.commitEvents(s.env.Store, events...)
	if err == nil {
		s.log = next
	}
	return err
}
