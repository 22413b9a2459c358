package session

import (
	"cmp"
	"slices"
	"time"

	"spinoff/game/guess"
	"spinoff/game/message"
	"spinoff/game/money"
	"spinoff/game/pricing"
	"spinoff/game/scene"
)

const maxShownGuessCount = 4

// priceDirections maps the reply to a guess to where the price is.
var priceDirections = map[guess.Reply]scene.PriceDirection{
	guess.ReplyTooLow: scene.DirectionHigher, guess.ReplyTooHigh: scene.DirectionLower,
	guess.ReplyCorrect: scene.DirectionExact,
}

func (v view) presentClock(clock pricing.Clock) presentation {
	content := scene.ClockGame{
		PlayerName: v.GetSeatedPlayer(0).Name, Total: pricing.ClockDuration, TypedGuess: v.formatTyped(),
		Remaining: clock.GetRemaining(cmp.Or(v.now, clock.LastEventTime)), IsRunning: clock.Phase == pricing.ClockRunning,
	}
	for index, source := range clock.Items {
		switch {
		case index < clock.WonCount || clock.Phase == pricing.ClockEnded:
			content.Items[index] = v.newDecidedItem(source, index < clock.WonCount)
		case index == clock.WonCount:
			content.Items[index] = v.newItem(source, scene.ItemActive)
		default:
			content.Items[index] = v.newItem(source, scene.ItemWaiting)
		}
	}
	itemIndex := min(clock.WonCount, pricing.ClockItemCount-1)
	unit := clock.GetUnit(itemIndex)
	for _, try := range slices.Backward(clock.Round.Tries) {
		if clock.Phase != pricing.ClockReady && len(content.Guesses) < maxShownGuessCount {
			amount := v.formatAmount(money.Amount(try.Guess) * unit)
			content.Guesses = append(content.Guesses, scene.ClockGuess{Amount: amount, Reply: priceDirections[try.Reply]})
		}
	}
	p := presentation{
		subject: message.Name(clock.Items[itemIndex].Name), tickCount: 1 + int(content.Remaining/time.Second),
		buildContent: func(frame scene.ShowFrame) scene.Content {
			content.ShowFrame = frame
			return content
		},
	}
	hint := message.New("show.clock_range").With("Limit", v.formatAmount(clock.GetLimit(itemIndex)))
	if unit > 1 {
		hint = message.New("show.clock_range_rounded").
			With("Limit", v.formatAmount(clock.GetLimit(itemIndex))).With("Unit", v.formatAmount(unit))
	}
	switch clock.Phase {
	case pricing.ClockEnded:
		bonus := message.New("show.clock_won").With("Name", v.getName(0)).With("Amount", v.formatAmount(pricing.ClockBonus))
		p.addVerdict(clock.WonCount == pricing.ClockItemCount, bonus, message.New("show.clock_expired"))
		if clock.WonCount == pricing.ClockItemCount {
			p.effect = scene.EffectWin
		}
	case pricing.ClockReady:
		if clock.WonCount > 0 {
			p.addVerdict(true, message.New("show.clock_first_won"), message.Message{})
		} else {
			p.addLine(message.New("show.clock_ready").With("Name", v.getName(0)), scene.ToneNeutral)
		}
		p.addLine(hint, scene.ToneNeutral)
		p.inputs = offerContinue(message.New("show.start_clock"))
	default:
		p.lines = scene.NewLines(v.describeLastReply(content.Guesses), hint)
		p.subject = message.Labelled(p.subject, message.New("show.seconds").With("Count", int(content.Remaining/time.Second)))
		candidates := clock.Round.ComputeCandidates()
		p.advice = message.New("show.advice_clock").
			With("Amount", v.formatAmount(money.Amount(candidates.GetMidpoint())*unit)).
			With("Count", guess.ComputeWorstCase(max(candidates.High-candidates.Low+1, 1)))
	}
	return p
}

func (v view) describeLastReply(guesses []scene.ClockGuess) message.Message {
	switch {
	case len(guesses) == 0:
		return message.New("show.guess_prompt").With("Name", v.getName(0))
	case guesses[0].Reply == scene.DirectionHigher:
		return message.New("show.reply_higher").With("Amount", guesses[0].Amount)
	}
	return message.New("show.reply_lower").With("Amount", guesses[0].Amount)
}
