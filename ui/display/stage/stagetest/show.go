package stagetest

import (
	"time"

	"spinoff/game/message"
	"spinoff/game/picture"
	"spinoff/game/scene"
)

// ShowData is the variable part of the example scenes of a show.
type ShowData struct {
	GetName      NameFunc
	GetItemName  NameFunc
	FormatAmount func(amount int) message.Message
	// Pictures are those of the items. They repeat, and an element may be nil.
	Pictures []*picture.Picture
}

// NewShowData returns everyday items with prices in dollars. Every other item has no picture.
func NewShowData(getName NameFunc) ShowData {
	return ShowData{
		GetName: getName,
		GetItemName: NewNameFunc("Touring bicycle", "Toaster", "Folding garden chair", "Desk lamp",
			"Espresso machine with milk frother", "Kite", "Telescope"),
		FormatAmount: func(amount int) message.Message {
			return message.Join("", message.Verbatim("$"), message.Integer(amount))
		},
		Pictures: []*picture.Picture{PrizePicture(), nil},
	}
}

// NewExtremeShowData returns edge-case names, and amounts of up to 6,000,000,000 with a suffix.
func NewExtremeShowData() ShowData {
	data := NewShowData(EdgeCaseNames)
	data.GetItemName = EdgeCaseNames
	data.FormatAmount = func(amount int) message.Message {
		return message.Join("", message.Integer(int64(amount)*145_454), message.Verbatim(" zł"))
	}
	return data
}

// newItem returns the item at index. A price of 0 is hidden.
func (d ShowData) newItem(index, price int, status scene.ItemStatus) scene.ShowItem {
	return scene.ShowItem{
		Name: d.GetItemName(
			index,
		),
		Picture: d.Pictures[index%len(d.Pictures)],
		Price:   d.formatOptional(price),
		Status:  status,
	}
}

func (d ShowData) newItems(firstIndex, count int) []scene.ShowItem {
	items := make([]scene.ShowItem, count)
	for i := range items {
		items[i] = d.newItem(firstIndex+i, 0, scene.ItemWaiting)
	}
	return items
}

// formatOptional returns the empty message for 0.
func (d ShowData) formatOptional(amount int) message.Message {
	if amount == 0 {
		return message.Message{}
	}
	return d.FormatAmount(amount)
}

func (d ShowData) newBidder(index, bid int, status scene.BidderStatus) scene.Bidder {
	return scene.Bidder{Name: d.GetName(index), IsComputer: index == 2, Bid: d.formatOptional(bid), Status: status}
}

// newFrame returns a frame whose first line is about the first player.
func (d ShowData) newFrame(heading, predicate string, otherLines ...string) scene.ShowFrame {
	return scene.ShowFrame{
		Heading: message.Verbatim(heading), Progress: message.Verbatim("Round 2 of 6"),
		Lines: append(scene.NewLines(newSentence(d.GetName(0), predicate)), NewLines(otherLines...)...),
		Note:  message.Verbatim("Prices are made up"),
	}
}

func newTypingScene(content scene.Content) scene.Scene {
	return scene.Scene{Content: content, AcceptsText: true, Elapsed: time.Minute}
}

// NewScenes returns an example of each state of a show. Their names start with "show_".
func (d ShowData) NewScenes() map[string]scene.Scene {
	card := scene.ShowCard{
		ShowFrame: d.newFrame("The Price Show", " opens the bidding.", "Bid as close as you can without going over.",
			"The winner plays a pricing game."),
		PlayerNames: []string{d.GetName(0), d.GetName(1), d.GetName(2), d.GetName(3)},
	}
	scenes := map[string]scene.Scene{
		"show_card":        newScene(card, scene.EffectSpinoff),
		"show_board":       newScene(d.newBoard(9), scene.EffectWin),
		"show_board_short": newScene(d.newBoard(2), scene.EffectNone),
	}
	d.addOneBidScenes(scenes)
	d.addShowcaseScenes(scenes)
	d.addPricingScenes(scenes)
	return scenes
}

func (d ShowData) newBoard(rowCount int) scene.ShowBoard {
	totals := []int{41250, 12980, 3400, 2150, 1200, 640, 0, 0, 0}
	itemCounts := []int{13, 5, 3, 2, 1, 1, 0, 0, 0}
	board := scene.ShowBoard{ShowFrame: d.newFrame("Winnings", " has won the most.")}
	board.Progress = message.Message{}
	for i, total := range totals[:rowCount] {
		board.Rows = append(board.Rows, scene.WinningsRow{
			Name: d.GetName(i), Total: d.FormatAmount(total), Share: float64(total) / float64(totals[0]),
			Items: d.newItems(i, itemCounts[i]), IsLeading: i == 0,
		})
	}
	return board
}

// newOneBid returns a round in which all have bid, and motion uncovers price. If that is 0, all are over.
func (d ShowData) newOneBid(price int, motion float64) scene.OneBid {
	content := scene.OneBid{
		ShowFrame: d.newFrame("One Bid", " has bid.", "And the price is…"), Item: d.newItem(0, price, scene.ItemActive),
	}
	content.Motion = motion
	for i, bid := range [...]int{1100, 2000, 850, 1301} {
		content.Bidders[i] = d.newBidder(i, bid, scene.BidderWaiting)
	}
	return content
}

func (d ShowData) addOneBidScenes(scenes map[string]scene.Scene) {
	called := scene.OneBid{ShowFrame: d.newFrame("One Bid", ", take your seat!")}
	for i := range called.Bidders {
		called.Bidders[i] = d.newBidder(i, 0, scene.BidderWaiting)
	}
	called.Bidders[0].Status = scene.BidderCalled
	scenes["show_called"] = newScene(called, scene.EffectSpinoff)

	bidding := d.newOneBid(0, 0)
	bidding.ShowFrame = d.newFrame("One Bid", ", what is your bid?")
	bidding.Advice = message.Verbatim("The best bid is $851, which wins 34% of the time.")
	bidding.Bidders[0] = d.newBidder(0, 85, scene.BidderActive)
	bidding.Bidders[1].Bid = message.Message{}
	scenes["show_bidding"] = newTypingScene(bidding)
	scenes["show_reveal"] = newScene(d.newOneBid(1249, 0.66), scene.EffectNone)
	scenes["show_all_over"] = newScene(d.newOneBid(0, 0.66), scene.EffectNone)

	won := d.newOneBid(1249, 0)
	won.ShowFrame = d.newFrame("One Bid", " wins!", "That was $149 under.")
	won.Item.Status = scene.ItemWon
	won.Bidders[0].Status = scene.BidderWinner
	won.Bidders[1].Status = scene.BidderOver
	won.Bidders[3].Status = scene.BidderOver
	scenes["show_bid_won"] = newScene(won, scene.EffectWin)
}

// newShowcase returns a final in which motion uncovers the second price.
func (d ShowData) newShowcase(motion float64) scene.Showcase {
	content := scene.Showcase{
		ShowFrame: d.newFrame("The Showcase", " is waiting.", "And the price is…"),
		Packages: [2]scene.ShowcasePackage{
			{
				Items: d.newItems(0, 3), Bidder: d.newBidder(0, 24690, scene.BidderWaiting),
				Price: d.FormatAmount(25000), Difference: message.Join(" ", d.FormatAmount(310), message.Verbatim("under")),
			},
			{
				Items: d.newItems(3, 3), Bidder: d.newBidder(1, 31000, scene.BidderWaiting),
				Price: d.FormatAmount(29875), IsActive: true,
			},
		},
	}
	content.Progress = message.Message{}
	content.Motion = motion
	return content
}

func (d ShowData) addShowcaseScenes(scenes map[string]scene.Scene) {
	bidding := scene.Showcase{
		ShowFrame: d.newFrame("The Showcase", ", what is your bid?"),
		Packages: [2]scene.ShowcasePackage{
			{Items: d.newItems(0, 3), Bidder: d.newBidder(0, 246, scene.BidderActive), IsActive: true},
			{Bidder: d.newBidder(1, 0, scene.BidderWaiting)},
		},
	}
	scenes["show_final_bidding"] = newTypingScene(bidding)
	scenes["show_final_reveal"] = newScene(d.newShowcase(0.53), scene.EffectNone)

	won := d.newShowcase(0)
	won.Lines = scene.NewLines(newSentence(d.GetName(0), " wins the Showcase!"))
	won.Packages[0].Bidder.Status = scene.BidderWinner
	won.Packages[0].IsWon = true
	won.Packages[1].Bidder.Status = scene.BidderOver
	won.Packages[1].IsActive = false
	won.Packages[1].Difference = message.Join(" ", d.FormatAmount(1125), message.Verbatim("over"))
	scenes["show_final_won"] = newScene(won, scene.EffectWin)
}

// newMotionFrames returns 120 scenes whose motion rises to 1.
func newMotionFrames[T scene.Content](newContent func(motion float64) T) []scene.Scene {
	frames := make([]scene.Scene, 120)
	for i := range frames {
		frames[i] = scene.Scene{
			Content: newContent(float64(i+1) / float64(len(frames))), Elapsed: time.Duration(i) * frameInterval,
		}
	}
	return frames
}

// NewAnimations returns the frames of each animation of a show, by name.
func (d ShowData) NewAnimations() map[string][]scene.Scene {
	scenes := d.NewScenes()
	newEntranceFrames := func(sceneName string) []scene.Scene {
		return newMotionFrames(func(float64) scene.Content { return scenes[sceneName].Content })
	}
	presented := scenes["show_final_bidding"].Content.(scene.Showcase)
	presented.Packages[0].IsNew = true
	return map[string][]scene.Scene{
		"show_curtain":  newMotionFrames(func(float64) scene.Showcase { return presented }),
		"show_card":     newEntranceFrames("show_card"),
		"show_called":   newEntranceFrames("show_called"),
		"show_board":    newEntranceFrames("show_board"),
		"show_price":    newMotionFrames(func(motion float64) scene.OneBid { return d.newOneBid(1249, motion) }),
		"show_all_over": newMotionFrames(func(motion float64) scene.OneBid { return d.newOneBid(0, motion) }),
		"show_final":    newMotionFrames(d.newShowcase),
		"show_clock":    newMotionFrames(d.newClockGame),
		"show_windows":  newMotionFrames(d.newOpeningWindows),
		"show_climber":  newMotionFrames(d.newCliffClimber),
		"show_chip":     newMotionFrames(d.newFallingChip),
	}
}
