package fullshow

import "spinoff/game/contest"

// Showdown stands for a Showcase Showdown, of which a show needs only the result. It implements contest.Game.
type Showdown struct{ result contest.Event }

// GetNeed implements contest.Game.
func (g Showdown) GetNeed() contest.Need {
	if g.result.Kind == contest.NeedShowdown {
		return contest.NeedNothing
	}
	return contest.NeedShowdown
}

// GetSeat implements contest.Game. After the result, it returns the winner's.
func (g Showdown) GetSeat() int { return g.result.Choice }

// ApplyEvent implements contest.Game.
func (Showdown) ApplyEvent(event contest.Event) (contest.Game, error) {
	if event.Choice < 0 || event.Choice >= roundsPerShowdown {
		return nil, contest.ErrInvalidEvent
	}
	return Showdown{result: event}, nil
}

// ListAwards implements contest.Game.
func (g Showdown) ListAwards() (awards []contest.Award) {
	for seat, bonus := range g.result.Bonuses {
		if bonus > 0 {
			awards = append(awards, contest.NewCashAward(seat, bonus))
		}
	}
	return awards
}
