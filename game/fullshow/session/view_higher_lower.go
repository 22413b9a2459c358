package session

import (
	"spinoff/game/message"
	"spinoff/game/pricing"
	"spinoff/game/scene"
)

var directionInputs = []scene.AvailableInput{
	{Input: scene.InputUp, Label: message.New("show.higher")}, {Input: scene.InputDown, Label: message.New("show.lower")},
}

func (v view) presentHigherLower(current pricing.HigherLower) presentation {
	content := scene.HigherLower{
		PlayerName: v.GetSeatedPlayer(0).Name, Prize: v.newItem(current.Prize, scene.ItemWaiting),
		IsOpening: v.isRevealing() && current.Phase == pricing.PhaseRevealed, IsOpen: current.Phase == pricing.PhaseOpen,
	}
	heldCount := 0
	for index, source := range current.Items {
		window := scene.PrizeWindow{
			Item:       v.newQuizItem(current.Quiz, source, index, current.IsRight),
			WrongPrice: v.formatAmount(current.WrongPrices[index]),
			HasPrize:   (content.IsOpening || content.IsOpen) && index == current.PrizeWindow,
		}
		if index < current.CountAnswered() {
			window.Call = scene.DirectionHigher + scene.PriceDirection(current.Choices[index])
		}
		if window.Item.Status == scene.ItemWon {
			heldCount++
		}
		content.Windows[index] = window
	}
	window := content.Windows[current.ItemIndex]
	p := presentation{
		subject: message.Name(window.Item.Name),
		advice: message.New("show.advice_windows").With("Count", heldCount).
			With("Chance", message.Percent(float64(heldCount)/pricing.WindowCount)),
		buildContent: func(frame scene.ShowFrame) scene.Content {
			content.ShowFrame = frame
			return content
		},
	}
	if heldCount == 0 {
		p.advice = message.Message{}
	}
	switch {
	case current.Phase == pricing.PhaseAsking:
		p.addLine(message.New("show.direction_prompt").With("Name", v.getName(0)).With("Amount", window.WrongPrice),
			scene.ToneNeutral)
		p.inputs = directionInputs
	case current.Phase == pricing.PhaseAnswered:
		answer := message.New("show.says_higher").With("Name", v.getName(0)).With("Amount", window.WrongPrice)
		if window.Call == scene.DirectionLower {
			answer = message.New("show.says_lower").With("Name", v.getName(0)).With("Amount", window.WrongPrice)
		}
		p.addLine(answer, scene.ToneNeutral)
		p.inputs = offerContinue(message.New("show.reveal_price"))
	case content.IsOpening:
		p.addLine(message.New("show.opening_windows"), scene.ToneNeutral)
	case content.IsOpen:
		isWon := current.IsRight(current.PrizeWindow)
		content.Prize = v.newDecidedItem(current.Prize, isWon)
		p.subject = message.Name(current.Prize.Name)
		p.advice = message.Message{}
		v.addPrizeVerdict(&p, isWon, message.New("show.window_missed"))
	default:
		p.addVerdict(current.IsRight(current.ItemIndex), message.New("show.window_won").With("Amount", window.Item.Price),
			message.New("show.answer_wrong").With("Amount", window.Item.Price))
		if current.ItemIndex == pricing.WindowCount-1 {
			p.inputs = offerContinue(message.New("show.open_windows"))
		}
	}
	return p
}

// addPrizeVerdict ends a pricing game that has a prize.
func (v view) addPrizeVerdict(p *presentation, isWon bool, lostText message.Message) {
	p.addVerdict(isWon, message.New("show.wins_prize").With("Name", v.getName(0)), lostText)
	if isWon {
		p.effect = scene.EffectWin
	}
}
