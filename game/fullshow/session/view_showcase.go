package session

import (
	"slices"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/showcase"
)

func (v view) presentShowcase(final showcase.Game) presentation {
	content := scene.Showcase{Packages: [2]scene.ShowcasePackage{v.newPackage(final, 0), v.newPackage(final, 1)}}
	p := presentation{buildContent: func(frame scene.ShowFrame) scene.Content {
		content.ShowFrame = frame
		return content
	}}
	name := v.getName(final.GetSeat())
	switch {
	case final.Phase == showcase.PhaseChoosing:
		p.addLine(message.New("show.bid_or_pass").With("Name", name), scene.ToneNeutral)
		p.inputs = append(offerContinue(message.New("show.choose_bid")),
			scene.AvailableInput{Input: scene.InputStay, Label: message.New("show.choose_pass")})
	case final.Phase < showcase.PhaseBidsIn:
		p.addLine(message.New("show.package_prompt").With("Name", name), scene.ToneNeutral)
		if final.Phase == showcase.PhaseFirstBid && final.FirstBidderSeat == showcase.ChoicePass {
			p.addLine(message.New("show.has_passed").With("Name", v.getName(0)), scene.ToneNeutral)
		}
		p.effect = scene.EffectLanding
	case v.isRevealing():
		p.addLine(message.New("show.revealing"), scene.ToneNeutral)
	case final.Phase == showcase.PhaseBidsIn:
		p.addLine(message.New("show.both_bids_in"), scene.ToneNeutral)
		p.inputs = offerContinue(message.New("show.reveal_first"))
		p.effect = scene.EffectLanding
	case final.Phase == showcase.PhaseFirstRevealed:
		first := content.Packages[0]
		verdict := message.Labelled(message.Name(first.Bidder.Name), first.Difference)
		p.addVerdict(first.Bidder.Status != scene.BidderOver, verdict, verdict)
		p.inputs = offerContinue(message.New("show.reveal_second"))
	default:
		v.presentShowcaseResult(final, &p)
	}
	return p
}

func (v view) newPackage(final showcase.Game, packageIndex int) scene.ShowcasePackage {
	isCurrent := packageIndex == final.GetPackageIndex() && final.Phase < showcase.PhaseRevealed
	shown := scene.ShowcasePackage{
		IsActive: isCurrent && (v.IsAnswerNeeded() || v.isRevealing()),
		Bidder:   v.newBidder(final.GetBidderSeat(packageIndex), final.Bids[packageIndex]),
	}
	shown.IsNew = isCurrent && (final.Phase == showcase.PhaseChoosing || final.Phase == showcase.PhaseSecondBid)
	if packageIndex == 0 || final.Phase >= showcase.PhaseSecondBid {
		for _, part := range final.Packages[packageIndex] {
			shown.Items = append(shown.Items, v.newItem(part, scene.ItemWaiting))
		}
	}
	price := final.Packages[packageIndex].SumPrices()
	isRevealed := final.Phase >= showcase.PhaseFirstRevealed+showcase.Phase(packageIndex)
	if isRevealed || isCurrent && v.isRevealing() {
		shown.Price = v.formatAmount(price)
	}
	switch difference := price - final.Bids[packageIndex]; {
	case !isRevealed:
	case difference < 0:
		shown.Difference = message.New("show.difference_over").With("Amount", v.formatAmount(-difference))
		shown.Bidder.Status = scene.BidderOver
	case difference == 0:
		shown.Difference = message.New("show.difference_exact")
	default:
		shown.Difference = message.New("show.difference_under").With("Amount", v.formatAmount(difference))
	}
	if final.Phase >= showcase.PhaseRevealed {
		shown.IsWon = final.GetResult().IsDouble
		if slices.Contains(final.GetResult().WinnerNumbers, packageIndex+1) {
			shown.IsWon = true
			shown.Bidder.Status = scene.BidderWinner
		}
	}
	return shown
}

func (v view) presentShowcaseResult(final showcase.Game, p *presentation) {
	result := final.GetResult()
	var text message.Message
	switch winnerCount := len(result.WinnerNumbers); {
	case winnerCount == 0:
		p.addLine(message.New("show.both_over"), scene.ToneNegative)
		p.effect = scene.EffectBust
		return
	case winnerCount == 2 && result.IsDouble:
		text = message.New("show.tie_double")
	case winnerCount == 2:
		text = message.New("show.tie")
	case result.IsDouble:
		text = message.New("show.wins_both").With("Name", v.getName(final.GetBidderSeat(result.WinnerNumbers[0]-1)))
	default:
		text = message.New("show.wins_package").With("Name", v.getName(final.GetBidderSeat(result.WinnerNumbers[0]-1)))
	}
	p.addLine(text, scene.TonePositive)
	p.effect = scene.EffectWin
}
