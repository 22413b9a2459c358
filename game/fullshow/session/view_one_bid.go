package session

import (
	"spinoff/game/message"
	"spinoff/game/money"
	"spinoff/game/onebid"
	"spinoff/game/scene"
)

func (v view) presentOneBid(round onebid.Round) presentation {
	content := scene.OneBid{Item: v.newItem(round.Item, scene.ItemActive)}
	var bidsBySeat [onebid.SeatCount]money.Amount
	for bidIndex, bid := range round.Bids {
		bidsBySeat[round.GetSeatOfBid(bidIndex)] = bid
	}
	for seat, bid := range bidsBySeat {
		content.Bidders[seat] = v.newBidder(seat, bid)
	}
	p := presentation{subject: message.Name(round.Item.Name), buildContent: func(frame scene.ShowFrame) scene.Content {
		content.ShowFrame = frame
		return content
	}}
	switch {
	case round.Phase == onebid.PhaseCalling:
		content.Item = scene.ShowItem{}
		v.presentCall(round, &p, &content)
	case round.Phase == onebid.PhaseBidding:
		p.addLine(message.New("show.bid_prompt").With("Name", v.getName(round.GetSeat())), scene.ToneNeutral)
		if round.Ceiling > 0 {
			p.addLine(message.New("show.bid_under").With("Amount", v.formatAmount(round.Ceiling)), scene.ToneNeutral)
		}
		p.advice = v.describeBidAdvice(round)
		if len(round.Bids) > 0 {
			p.effect = scene.EffectLanding
		}
	case v.isRevealing():
		p.addLine(message.New("show.revealing"), scene.ToneNeutral)
		if v.revealed.(onebid.Round).Phase == onebid.PhaseRevealed {
			content.Item.Price = v.formatAmount(round.Item.Price)
		}
	case round.Phase == onebid.PhaseBidsIn:
		p.addLine(message.New("show.bids_in"), scene.ToneNeutral)
		p.inputs = offerContinue(message.New("show.reveal_price"))
		p.effect = scene.EffectLanding
	default:
		v.presentBidResult(round, &p, &content)
	}
	return p
}

func (v view) presentCall(round onebid.Round, p *presentation, content *scene.OneBid) {
	isFirstRound := v.CalledCount == onebid.SeatCount
	for seat := range content.Bidders {
		if isFirstRound || seat == round.FirstSeat {
			content.Bidders[seat].Status = scene.BidderCalled
		}
	}
	call := message.New("show.call_newcomer").With("Name", v.getName(round.FirstSeat))
	if isFirstRound {
		call = message.New("show.call_first")
	}
	p.lines = scene.NewLines(call, message.New("show.one_bid_rule"))
	p.subject = message.Message{}
	p.inputs = offerContinue(message.New("show.show_item"))
	p.effect = scene.EffectSpinoff
}

func (v view) presentBidResult(round onebid.Round, p *presentation, content *scene.OneBid) {
	for bidIndex, bid := range round.Bids {
		if bid > round.Item.Price {
			content.Bidders[round.GetSeatOfBid(bidIndex)].Status = scene.BidderOver
		}
	}
	if round.Phase == onebid.PhaseAllOver {
		p.addLine(message.New("show.all_over"), scene.ToneNegative)
		p.addLine(message.New("show.bid_again_under").With("Amount", v.formatAmount(round.Ceiling)), scene.ToneNeutral)
		p.inputs = offerContinue(message.New("show.bid_again"))
		p.effect = scene.EffectBust
		return
	}
	seat, isExact := round.GetWinner()
	content.Item = v.newDecidedItem(round.Item, true)
	content.Bidders[seat].Status = scene.BidderWinner
	p.addLine(message.New("show.wins").With("Name", v.getName(seat)), scene.TonePositive)
	if isExact {
		p.addLine(message.New("show.exact_bid").With("Amount", v.formatAmount(onebid.ExactBonus)), scene.TonePositive)
	}
	p.effect = scene.EffectWin
}

func (v view) describeBidAdvice(round onebid.Round) message.Message {
	limit := getBidRange(round, v.BidLimit).Max
	switch {
	case v.IsComputerTurn():
	case limit > onebid.MaxRangeSize:
		return message.New("show.advice_range_too_wide").With("Limit", v.formatAmount(onebid.MaxRangeSize))
	case v.bidAdvice != nil:
		bidIndex := len(round.Bids)
		return message.New("show.advice_bid").With("Amount", v.formatAmount(v.bidAdvice.Bids[bidIndex])).
			With("Chance", message.Percent(v.bidAdvice.WinProbabilities[bidIndex])).With("Limit", v.formatAmount(limit))
	}
	return message.Message{}
}
