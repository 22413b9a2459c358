package session

import (
	"spinoff/game/fullshow"
	"spinoff/game/message"
	"spinoff/game/pricing"
	"spinoff/game/scene"
	"spinoff/game/showcase"
)

var formatTitles = map[fullshow.Format]message.Message{
	fullshow.FormatFull:        message.New("show.format_full"),
	fullshow.FormatHalf:        message.New("show.format_half"),
	fullshow.FormatOneBid:      message.New("show.format_one_bid"),
	fullshow.FormatClock:       message.New("show.format_clock"),
	fullshow.FormatHigherLower: message.New("show.format_higher_lower"),
	fullshow.FormatCliff:       message.New("show.format_cliff"),
	fullshow.FormatPegBoard:    message.New("show.format_peg_board"),
	fullshow.FormatShowdown:    message.New("show.format_showdown"),
	fullshow.FormatShowcase:    message.New("show.format_showcase"),
}

// GetFormatTitle returns the name of format.
func GetFormatTitle(format fullshow.Format) message.Message { return formatTitles[format] }

func (v view) getHeading() message.Message {
	switch v.Phase {
	case fullshow.PhaseOpening:
		return message.New("show.title")
	case fullshow.PhaseFinished:
		return message.New("show.board_heading")
	default:
		return GetFormatTitle(v.GetSegment().Format)
	}
}

// describeProgress returns the number of the current round, or the empty message outside one.
func (v view) describeProgress() message.Message {
	if v.Format.IsSingleGame() || v.Game == nil {
		return message.Message{}
	}
	if format := v.GetSegment().Format; format == fullshow.FormatShowdown || format == fullshow.FormatShowcase {
		return message.Message{}
	}
	roundNumber, roundCount := 0, 0
	for index, segment := range v.Segments {
		if segment.Format == fullshow.FormatOneBid {
			roundCount++
			if index <= v.SegmentIndex {
				roundNumber++
			}
		}
	}
	return message.New("show.progress").With("Number", roundNumber).With("Total", roundCount)
}

// DescribePosition returns the game and the round of state.
func DescribePosition(state fullshow.State) message.Message {
	shown := view{State: state}
	return message.Join(" · ", shown.getHeading(), shown.describeProgress())
}

func (v view) presentOpening() presentation {
	rounds := message.New("show.opening_full")
	if v.Format == fullshow.FormatHalf {
		rounds = message.New("show.opening_half")
	}
	return presentation{
		lines: scene.NewLines(message.New("show.welcome"), rounds), inputs: offerContinue(message.New("show.call_bidders")),
		effect:       scene.EffectSpinoff,
		buildContent: func(frame scene.ShowFrame) scene.Content { return scene.ShowCard{ShowFrame: frame} },
	}
}

func (v view) listRules() []message.Message {
	switch current := v.Game.(type) {
	case pricing.Clock:
		return []message.Message{
			message.New("show.clock_rule"), message.New("show.clock_rule_replies"),
			message.New("show.clock_rule_bonus").With("Amount", v.formatAmount(pricing.ClockBonus)),
		}
	case pricing.HigherLower:
		return []message.Message{message.New("show.higher_lower_rule"), message.New("show.higher_lower_rule_prize")}
	case pricing.Cliff:
		step := message.New("show.cliff_rule_share")
		if current.HasUnitSteps() {
			step = message.New("show.cliff_rule_unit").With("Amount", v.formatAmount(1))
		}
		return []message.Message{message.New("show.cliff_rule"), step, message.New("show.cliff_rule_prize")}
	case pricing.PegBoard:
		return []message.Message{
			message.New("show.peg_rule"), message.New("show.peg_rule_chips"),
			message.New("show.peg_rule_cash").With("Amount", v.formatAmount(pricing.SlotValues[middleColumn])),
		}
	case showcase.Game:
		double := message.New("show.showcase_rule_share")
		if current.HasStandardMargin() {
			double = message.New("show.showcase_rule_margin").With("Amount", v.formatAmount(showcase.StandardMargin))
		}
		return []message.Message{message.New("show.showcase_rule"), message.New("show.showcase_rule_winner"), double}
	}
	if v.Format.IsSingleGame() {
		return []message.Message{message.New("show.showdown_rule")}
	}
	return []message.Message{message.New("show.showdown_rule"), message.New("show.showdown_rule_order")}
}

func (v view) presentIntro() presentation {
	var card scene.ShowCard
	for seat := range v.Seats {
		card.PlayerNames = append(card.PlayerNames, v.GetSeatedPlayer(seat).Name)
	}
	return presentation{
		lines: scene.NewLines(v.listRules()...), inputs: offerContinue(message.New("show.play")),
		effect: scene.EffectSpinoff,
		buildContent: func(frame scene.ShowFrame) scene.Content {
			card.ShowFrame = frame
			return card
		},
	}
}

func (v view) presentBoard() presentation {
	var board scene.ShowBoard
	winnings := v.ListWinnings()
	greatest := winnings[0].Total
	for _, won := range winnings {
		row := scene.WinningsRow{
			Name: won.Name, Total: v.formatAmount(won.Total), Share: float64(won.Total) / float64(max(greatest, 1)),
			IsLeading: won.Total == greatest && greatest > 0,
		}
		for _, prize := range won.Items {
			row.Items = append(row.Items, v.newDecidedItem(prize, true))
		}
		board.Rows = append(board.Rows, row)
	}
	p := presentation{
		lines: scene.NewLines(describeLeaders(winnings, v.Currency)),
		buildContent: func(frame scene.ShowFrame) scene.Content {
			board.ShowFrame = frame
			return board
		},
	}
	if v.Format.IsSingleGame() {
		p.inputs = offerContinue(message.New("show.play_again"))
	} else if greatest > 0 {
		p.effect = scene.EffectWin
	}
	return p
}
