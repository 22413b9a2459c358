package session

import (
	"strconv"

	"spinoff/game/draw"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/scene"
)

// The limits of a scene.
const (
	maxPreviousWinnerCount = 8
	maxCaptionWinnerCount  = 3
	maxScenePrizeCount     = 4
)

func getWinnerName(winner draw.Winner) message.Message {
	if winner.Index == draw.NoWinnerIndex {
		return message.New("draw_session.no_winner")
	}
	return message.Verbatim(winner.Name)
}

func (d *drawState) buildWinner(place int) scene.Winner {
	winner := d.draw.GetWinner(place)
	_, isTicket := d.draw.GetPool().GetTicketIndex(winner.Index)
	var note message.Message
	if round := d.draw.GetRound(place); d.IsWitnessed && !round.IsWitnessed() {
		note = message.New("draw_session.addition_unwitnessed")
	}
	if d.draw.HasReplacedOtherWinner(place) {
		note = message.Join(" · ", note, message.New("draw_session.won_elsewhere").With("Name", winner.ReplacedName))
	}
	var entryID list.EntryID
	if len(d.entryPictures) > 0 {
		entryID = d.draw.GetPool().GetEntryID(winner.Index)
	}
	return scene.Winner{
		Picture:      d.entryPictures[entryID],
		Note:         note,
		Number:       place,
		Prize:        winner.Prize,
		Name:         getWinnerName(winner),
		IsTicket:     isTicket,
		ReplacedName: winner.ReplacedName,
	}
}

// buildContent returns the winners of places, which fit on one page, and the last few before them.
func (d *drawState) buildContent(places placeRange) scene.Draw {
	content := scene.Draw{
		Phase:         scene.DrawWinners,
		Title:         message.Verbatim(d.Title),
		RevealedCount: max(d.getLastReveal().last, places.last),
		TotalCount:    d.draw.CountPlaces(),
		IsOrder:       d.Purpose == PurposeShuffle,
	}
	round := d.draw.GetLatestRound()
	if !places.isEmpty() {
		round = d.draw.GetRound(places.first)
	}
	if round.IsWitnessed() {
		content.Fingerprint = round.Fingerprint.String()
	}
	// An unwitnessed or pending round has no value, and that of version 1 may be any text.
	if value, err := round.Source.ParseValue(round.PublicValue); err == nil && round.IsWitnessed() {
		content.PublicValue = buildPublicValue(round.Source, value)
	}
	if !places.isEmpty() && d.Purpose == PurposeRaffle && d.hasOnePrize(places) {
		d.setPrize(&content, places.first)
		content.Heading = content.Heading.Or(d.describeUnnamedPrize(places))
	}
	for i := range places.countPlaces() {
		content.Winners = append(content.Winners, d.buildWinner(places.first+i))
	}
	for i := range min(places.first-1, maxPreviousWinnerCount) {
		content.PreviousWinners = append(content.PreviousWinners, d.buildWinner(places.first-1-i))
	}
	return content
}

// describeUnnamedPrize has no number, which the audience could take for a ticket.
func (d *drawState) describeUnnamedPrize(places placeRange) message.Message {
	if d.HasList() {
		return message.New("draw_session.winner_heading").With("Count", places.countPlaces())
	}
	return message.New("draw_session.ticket_heading").With("Count", places.countPlaces())
}

// describeWinners lists the first of winners, of which there are totalCount.
func (d *drawState) describeWinners(winners []scene.Winner, totalCount int) message.Message {
	captions := make([]message.Message, min(len(winners), maxCaptionWinnerCount))
	for i := range captions {
		captions[i] = d.formatCaption(winners[i])
	}
	return message.ShortList(captions, maxCaptionWinnerCount, totalCount)
}

func (d *drawState) formatCaption(winner scene.Winner) message.Message {
	if d.Purpose == PurposeSample {
		return message.New("draw_session.sample_element").
			With("Index", strconv.Itoa(winner.Number-1)).With("Name", winner.Name)
	}
	return message.Labelled(message.Verbatim(winner.Prize).Or(message.Integer(winner.Number)), winner.Name)
}

// buildResultScene shows a page of the places just revealed or, if places is empty, the draw before its first reveal.
func (d *drawState) buildResultScene(places placeRange, pageIndex int) scene.Scene {
	if d.draw.HasPendingRound() {
		return d.buildLockedScene(message.Message{})
	}
	page, _ := d.getPage(places, pageIndex)
	content := d.buildContent(page)
	content.PageIndex = pageIndex
	content.PageCount = d.countPages(places)
	result := scene.Scene{Effect: scene.EffectLanding}
	switch {
	case places.isEmpty():
		content.Phase = scene.DrawReady
		content.Lines = scene.NewLines(message.New("draw_session.sealed_description"), d.describeRoundPrizes())
		result.Caption = message.Labelled(
			message.New("draw_session.sealed"), message.Verbatim(d.draw.GetLatestRound().PublicValue))
	default:
		result.Caption = d.describeWinners(content.Winners, places.last-page.first+1)
		if d.Purpose == PurposeRaffle {
			result.Effect = scene.EffectWin
		}
	}
	result.Content = content
	return result
}

// describeRoundPrizes returns the prizes of the latest round.
func (d *drawState) describeRoundPrizes() message.Message {
	if prize := d.draw.GetLatestRound().AddedPrize; prize != nil {
		if d.HasSurprisePrizes {
			return message.New("draw_session.surprise_addition")
		}
		return message.New("draw_session.addition").With("Prize", prize.DescribePrize())
	}
	return d.describePrizes(d.Setup.Lock.Rules)
}

// describePrizes lists the first prizes of rules or, if one of those has no name, counts the winners.
func (p Plan) describePrizes(rules draw.Rules) message.Message {
	if p.HasSurprisePrizes {
		return message.New("draw_session.surprise_prizes").With("Count", rules.CountPlaces())
	}
	var prizes []message.Message
	for _, prize := range rules.Prizes[:min(len(rules.Prizes), maxScenePrizeCount)] {
		if prize.Name == "" {
			return message.New("draw.winner_count").With("Count", rules.CountPlaces())
		}
		prizes = append(prizes, prize.DescribePrize())
	}
	if len(rules.Prizes) == len(prizes) {
		return message.Join(", ", prizes...) // "5 × Wine and Hamper" would read as five of each.
	}
	return message.ShortList(prizes, maxScenePrizeCount, len(rules.Prizes))
}
