package session

import (
	"slices"

	"spinoff/game/draw"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/store"
)

// GrandPrizeChoice selects the prize of a raffle that is presented as its grand prize. It is persisted in a Plan.
type GrandPrizeChoice string

// The choices.
const (
	// GrandPrizeAutomatic is the first or the last prize, if it has one winner and the other has several.
	GrandPrizeAutomatic GrandPrizeChoice = ""
	GrandPrizeFirst     GrandPrizeChoice = "first"
	GrandPrizeLast      GrandPrizeChoice = "last"
	GrandPrizeNone      GrandPrizeChoice = "none"
)

// findGrandPrize returns the grand prize among prizes, which must not be empty.
func (c GrandPrizeChoice) findGrandPrize(prizes []draw.Prize) (grandPrize draw.Prize, ok bool) {
	first := prizes[0]
	last := prizes[len(prizes)-1]
	switch {
	case c == GrandPrizeFirst, c == GrandPrizeAutomatic && first.Quantity == 1 && last.Quantity > 1:
		return first, first.Name != ""
	case c == GrandPrizeLast, c == GrandPrizeAutomatic && first.Quantity > 1 && last.Quantity == 1:
		return last, last.Name != ""
	}
	return draw.Prize{}, false
}

func (d *drawState) isGrandPrize(place int) bool {
	grandPrize, ok := d.GrandPrize.findGrandPrize(d.Setup.Lock.Rules.Prizes)
	return ok && d.Purpose == PurposeRaffle && d.draw.GetPrize(place) == grandPrize &&
		d.draw.GetRound(place).AddedPrize == nil
}

// hasPrizeSlide reports whether place is the first of a named prize of a raffle.
func (d *drawState) hasPrizeSlide(place int) bool {
	prize := d.draw.GetPrize(place)
	return d.Purpose == PurposeRaffle && prize.Name != "" && (place == 1 || d.draw.GetPrize(place-1) != prize)
}

// loadPictures reads which entries and prizes of a raffle have pictures now.
func (d *drawState) loadPictures(database *store.Store) (err error) {
	if d.Purpose != PurposeRaffle {
		return nil
	}
	d.prizePictures, err = database.LoadPrizePictures()
	if err == nil && d.Setup.HasEntryIDs {
		d.entryPictures, err = database.LoadEntryPictures(d.ListID)
	}
	return err
}

// setPrize makes content present the prize of place.
func (d *drawState) setPrize(content *scene.Draw, place int) {
	name := d.draw.GetPrize(place).Name
	content.Heading = message.Verbatim(name)
	content.PrizePicture = d.prizePictures[list.FoldName(name)]
	content.IsGrandPrize = d.isGrandPrize(place)
}

// buildPrizeScene returns the slide that introduces the prize of place.
func (d *drawState) buildPrizeScene(place int) scene.Scene {
	prize := d.draw.GetPrize(place)
	content := scene.Draw{Phase: scene.DrawPrize, Title: message.Verbatim(d.Title)}
	d.setPrize(&content, place)
	if prize.Quantity > 1 {
		content.Lines = scene.NewLines(message.New("draw.winner_count").With("Count", prize.Quantity))
	}
	if !prize.Condition.IsZero() {
		condition := message.New("draw_session.prize_condition").With("Condition", prize.Condition.DescribeCondition())
		content.Lines = append(content.Lines, scene.Line{Text: condition})
	}
	caption := message.New("draw_session.next_prize").With("Prize", prize.DescribePrize())
	return scene.Scene{Content: content, Caption: caption}
}

// hasBoardAfter reports whether a closing board follows the scene of places.
func (d *drawState) hasBoardAfter(places placeRange) bool {
	allPlaces := d.getAllPlaces()
	return d.Purpose == PurposeRaffle && !d.draw.HasPendingRound() && d.getLastReveal().last == allPlaces.last &&
		places != allPlaces
}

// buildBoardScene returns a page of the closing board of all winners, which starts with any grand prize.
// It names nobody who was absent.
func (d *drawState) buildBoardScene(pageIndex int) scene.Scene {
	allPlaces := d.getAllPlaces()
	page, pageCount := d.getPage(allPlaces, pageIndex)
	isReversed := d.isGrandPrize(allPlaces.last) && !d.isGrandPrize(1)
	if isReversed {
		page = placeRange{first: allPlaces.last + 1 - page.last, last: allPlaces.last + 1 - page.first}
	}
	content := d.buildContent(page)
	if isReversed {
		slices.Reverse(content.Winners)
	}
	content.Phase = scene.DrawBoard
	content.PageIndex = pageIndex
	content.PageCount = pageCount
	content.PreviousWinners = nil
	content.IsGrandPrize = false
	for i := range content.Winners {
		content.Winners[i].ReplacedName = ""
		content.Winners[i].IsGrandPrize = d.isGrandPrize(content.Winners[i].Number)
	}
	return scene.Scene{Content: content, Caption: d.describeWinners(content.Winners, page.countPlaces())}
}

func (d *drawState) getAllPlaces() placeRange {
	return placeRange{first: 1, last: d.draw.CountPlaces()}
}
