package speech

import (
	"spinoff/game/message"
	"spinoff/game/scene"
)

// maxNamedWinnerCount is the size of the largest group whose winners are named. A larger one is counted.
const maxNamedWinnerCount = 5

// DescribeWinners returns what to say about s, which is empty unless s is the first showing of a winner or a turn.
func DescribeWinners(s scene.Scene) message.Message {
	if s.SuppressEffects || s.IsResultPending {
		return message.Message{}
	}
	if content, ok := s.Content.(scene.PrizeWheel); ok && content.Mode == scene.ModeTurn && s.Effect != scene.EffectNone {
		return message.New("speech.turn").With("Name", content.Wheel.Face.Label(content.Wheel.Position.Slot()))
	}
	if s.Effect != scene.EffectWin {
		return message.Message{}
	}
	switch content := s.Content.(type) {
	case scene.PrizeWheel:
		if content.Wheel.Face != nil {
			return message.New("speech.winner").With("Name", content.Wheel.Face.Label(content.Wheel.Position.Slot()))
		}
	case scene.Draw:
		switch {
		case content.Phase != scene.DrawWinners || len(content.Winners) == 0 || content.PageIndex > 0:
		case content.PageCount > 1: // The scene holds only one page of the winners.
			return message.New("speech.paged_winners").With("Count", content.PageCount)
		default:
			return describeRaffleWinners(content.Winners)
		}
	case scene.Showdown:
		for _, player := range content.Players {
			if player.Status == scene.StatusWinner {
				return message.New("speech.winner").With("Name", player.Name)
			}
		}
	case scene.ShowContent:
		return content.GetFrame().Lines[0].Text
	case scene.Bracket:
		if content.Champion != "" {
			return message.New("speech.champion").With("Name", content.Champion)
		}
	}
	return message.Message{}
}

// describeRaffleWinners returns one sentence for each run of winners with the same prize, or only their number.
func describeRaffleWinners(winners []scene.Winner) message.Message {
	var groups [][]scene.Winner
	for i, winner := range winners {
		if i == 0 || winner.Prize != winners[i-1].Prize {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], winner)
	}
	if len(winners) > maxNamedWinnerCount {
		if prize := winners[0].Prize; len(groups) == 1 && prize != "" {
			return message.New("speech.prize_winner_count").With("Prize", prize).With("Count", len(winners))
		}
		return message.New("speech.winner_count").With("Count", len(winners))
	}
	sentences := make([]message.Message, len(groups))
	for i, group := range groups {
		sentences[i] = describePrizeWinners(group)
	}
	return message.Join(" ", sentences...)
}

// describePrizeWinners names winners, who have the same prize.
func describePrizeWinners(winners []scene.Winner) message.Message {
	names := make([]message.Message, len(winners))
	for i, winner := range winners {
		names[i] = winner.Name
		if winner.IsTicket {
			names[i] = message.New("speech.ticket").With("Ticket", winner.Name)
		}
	}
	if prize := winners[0].Prize; prize != "" {
		return message.New("speech.prize_winners").With("Prize", prize).With("Names", message.List(names))
	}
	if len(names) == 1 {
		return message.New("speech.winner").With("Name", names[0])
	}
	return message.New("speech.winners").With("Names", message.List(names))
}
