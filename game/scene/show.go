package scene

import (
	"spinoff/game/message"
	"spinoff/game/picture"
)

// ShowFrame is the part that every scene of a show has. Amounts are messages, as they carry the show's currency.
type ShowFrame struct {
	// Heading names the game, and Progress its position in the show: "Round 2 of 6". Progress may be empty.
	Heading, Progress message.Message
	// Lines are one or two sentences of the host. The first is the more important.
	Lines []Line
	// Advice is the coach's sentence, or empty.
	Advice message.Message
	// Note is small print, such as "Prices are made up", or empty.
	Note message.Message
	// Motion is in (0, 1] during the animation that leads to a reveal, and 0 otherwise. Each content says what moves.
	// All other fields are constant during that animation, unless their comments say otherwise.
	Motion float64
}

func (ShowFrame) isContent() {}

// GetFrame implements ShowContent.
func (f ShowFrame) GetFrame() ShowFrame { return f }

// ShowContent is any content that embeds ShowFrame.
type ShowContent interface {
	Content
	GetFrame() ShowFrame
}

// ShowItem is an item as the audience sees it.
type ShowItem struct {
	Name string
	// Picture may be nil.
	Picture *picture.Picture
	// Price is empty until its reveal begins. During that animation, the display uncovers it by Motion.
	Price  message.Message
	Status ItemStatus
}

// ItemStatus is the state of an item in a game.
type ItemStatus uint8

// The statuses.
const (
	ItemWaiting ItemStatus = iota
	ItemActive             // is being played for, or revealed
	ItemWon
	ItemLost
)

// ShowCard opens a show or a game. Its Heading is the title, and its Lines are up to four sentences.
type ShowCard struct {
	ShowFrame
	// PlayerNames are up to four people who are about to play.
	PlayerNames []string
}

// ShowBoard closes a show with everyone's winnings.
type ShowBoard struct {
	ShowFrame
	// Rows are at most 9, the greatest winnings first.
	Rows []WinningsRow
}

// WinningsRow is what one player has won.
type WinningsRow struct {
	Name  string
	Total message.Message
	// Share is the total as a fraction of the greatest, or 0 if nobody has won anything.
	Share float64
	// Items are what the player has won apart from cash, the dearest first. There may be up to 13.
	Items     []ShowItem
	IsLeading bool
}

// Bidder is a podium in One Bid or in the Showcase.
type Bidder struct {
	Name       string
	IsComputer bool
	// Bid is empty until it is made. While it is typed, it holds the digits so far.
	Bid    message.Message
	Status BidderStatus
}

// BidderStatus is the state of a Bidder.
type BidderStatus uint8

// The statuses.
const (
	BidderWaiting BidderStatus = iota
	BidderCalled               // has just been called from the list
	BidderActive               // is bidding or choosing
	BidderOver
	BidderWinner
)

// OneBid is a round of One Bid. With Motion, Item.Price is uncovered or, if that is empty, every bid turns out over.
type OneBid struct {
	ShowFrame
	// Item has no Name while the bidders are called.
	Item    ShowItem
	Bidders [4]Bidder
}

// Showcase is the final. With Motion, the Price of the package with IsActive is uncovered.
type Showcase struct {
	ShowFrame
	Packages [2]ShowcasePackage
}

// ShowcasePackage is one package, and the finalist who bids on it.
type ShowcasePackage struct {
	// Items are three, without prices, or none before the package is presented.
	Items []ShowItem
	// IsActive is true while the package is presented, bid on or revealed.
	IsActive bool
	// IsNew is true in the step that first shows Items, at the start of which a display may open a curtain.
	IsNew bool
	// IsWon is true if either finalist has won the package.
	IsWon bool
	// Bidder may change once, if the first package is passed.
	Bidder Bidder
	// Price is empty until its reveal begins, and Difference, such as "$310 under", until that has ended.
	Price, Difference message.Message
}
