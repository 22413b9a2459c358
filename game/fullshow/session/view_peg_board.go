package session

import (
	"math"
	"time"

	"spinoff/game/message"
	"spinoff/game/money"
	"spinoff/game/pricing"
	"spinoff/game/scene"
)

const (
	middleColumn     = pricing.ColumnCount / 2
	chipFallDuration = 4 * time.Second
)

var digitInputs = []scene.AvailableInput{
	{Input: scene.SelectItem(0), Label: message.New("show.first_digit")},
	{Input: scene.SelectItem(1), Label: message.New("show.second_digit")},
}

func (v view) getChipColumn() int { return middleColumn + v.columnOffset }

func (v view) presentPegBoard(current pricing.PegBoard) presentation {
	content := scene.PegBoard{
		PlayerName: v.GetSeatedPlayer(
			0,
		).Name,
		ChipCount: current.CountChipsInHand(),
		Total:     v.formatAmount(current.SumCash()),
	}
	for slot, value := range pricing.SlotValues {
		content.SlotValues[slot] = v.formatAmount(value)
	}
	for _, chip := range current.Chips {
		content.LandedSlots = append(content.LandedSlots, chip.GetSlot())
	}
	for index, source := range current.Items {
		digits := current.ShownDigits[index]
		content.Items[index] = scene.PegItem{
			Item:   v.newQuizItem(current.Quiz, source, index, current.IsRight),
			Prefix: v.Currency.Prefix, Digits: [2]rune{rune(digits[0]), rune(digits[1])}, Suffix: digits[2:] + v.Currency.Suffix,
		}
		if index < current.CountAnswered() {
			content.Items[index].ChosenDigit = current.Choices[index] + 1
		}
	}
	p := presentation{buildContent: func(frame scene.ShowFrame) scene.Content {
		content.ShowFrame = frame
		return content
	}}
	if current.Phase <= pricing.PhaseRevealed {
		v.presentDigits(current, content.Items[current.ItemIndex], &p)
	} else {
		v.presentChip(current, &content, &p)
	}
	return p
}

func (v view) presentDigits(current pricing.PegBoard, active scene.PegItem, p *presentation) {
	shownPrice := v.Currency.AttachSymbol(message.Verbatim(current.ShownDigits[current.ItemIndex]))
	p.subject = message.Labelled(message.Name(active.Item.Name), shownPrice)
	switch current.Phase {
	case pricing.PhaseAsking:
		p.addLine(message.New("show.digit_prompt").With("Name", v.getName(0)).
			With("First", string(active.Digits[0])).With("Second", string(active.Digits[1])), scene.ToneNeutral)
		p.inputs = digitInputs
	case pricing.PhaseAnswered:
		answer := message.New("show.says_first_digit").With("Name", v.getName(0)).With("Digit", string(active.Digits[0]))
		if active.ChosenDigit == 2 {
			answer = message.New("show.says_second_digit").With("Name", v.getName(0)).With("Digit", string(active.Digits[1]))
		}
		p.addLine(answer, scene.ToneNeutral)
		p.inputs = offerContinue(message.New("show.reveal_price"))
	default:
		p.addVerdict(current.IsRight(current.ItemIndex), message.New("show.chip_won").With("Amount", active.Item.Price),
			message.New("show.answer_wrong").With("Amount", active.Item.Price))
	}
}

func (v view) presentChip(current pricing.PegBoard, content *scene.PegBoard, p *presentation) {
	column := v.getChipColumn()
	content.Chip = &scene.PegChip{Positions: [scene.PegRowCount + 1]int{2 * column}}
	switch {
	case v.isRevealing():
		chips := v.revealed.(pricing.PegBoard).Chips
		chip := chips[len(chips)-1]
		column = chip.Column
		content.Chip = &scene.PegChip{Positions: pricing.TracePath(column, chip.Path), Depth: v.motion * pricing.MoveCount}
		content.ChipCount--
		p.addLine(message.New("show.chip_falling"), scene.ToneNeutral)
		p.tickCount = 1 + int(content.Chip.Depth)
	case current.Phase == pricing.PhaseDropping:
		content.ChipCount--
		p.addLine(message.New("show.column_prompt").With("Name", v.getName(0)), scene.ToneNeutral)
		p.subject = message.New("show.column").With("Number", column+1)
		p.inputs = scene.OfferInput(scene.InputEnter, message.New("show.drop_chip"))
	default:
		chip := current.Chips[len(current.Chips)-1]
		content.Chip = &scene.PegChip{Positions: pricing.TracePath(chip.Column, chip.Path), Depth: pricing.MoveCount}
		v.presentLanding(pricing.SlotValues[chip.GetSlot()], content, p)
		return
	}
	if v.isCoachEnabled {
		v.addColumnAdvice(column, content, p)
	}
}

func (v view) presentLanding(value money.Amount, content *scene.PegBoard, p *presentation) {
	p.addVerdict(
		value > 0,
		message.New("show.chip_value").With("Amount", v.formatAmount(value)),
		message.New("show.chip_empty"),
	)
	if value == pricing.SlotValues[middleColumn] {
		p.effect = scene.EffectWin
	}
	if content.ChipCount == 0 {
		p.addLine(message.New("show.chip_total").With("Name", v.getName(0)).With("Amount", content.Total), scene.ToneNeutral)
	} else {
		p.inputs = offerContinue(message.New("show.next_chip"))
	}
}

func (v view) addColumnAdvice(column int, content *scene.PegBoard, p *presentation) {
	for _, pathCount := range pricing.CountLandings(column) {
		content.SlotProbabilities = append(content.SlotProbabilities, float64(pathCount)/(1<<pricing.MoveCount))
	}
	formatMean := func(column int) message.Message {
		return v.formatAmount(money.Amount(math.Round(pricing.ComputeMeanValue(column))))
	}
	p.advice = message.New("show.advice_best_column").With("Amount", formatMean(column))
	if column != middleColumn {
		p.advice = message.New("show.advice_column").With("Amount", formatMean(column)).With("Best", formatMean(middleColumn))
	}
}
