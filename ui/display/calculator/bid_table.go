package calculator

import (
	"image"
	"unicode"

	"spinoff/game/message"
	"spinoff/game/scene"
)

// BidRowCount is the number of rows of a BidTable below its title.
const BidRowCount = 4

// BidTable is the upper part of the screen in One Bid and in the Showcase.
type BidTable struct {
	// Title and Price may be empty.
	Title, Price string
	Rows         [BidRowCount]BidRow
}

// BidRow is a bidder, an item or a price.
type BidRow struct {
	Label, Amount string
	Status        scene.BidderStatus
}

// GetBidRowBounds returns the bounds of a row of a BidTable, or of its title for a rowIndex of -1.
func (s *Screen) GetBidRowBounds(rowIndex int) image.Rectangle {
	pitch := s.BidTableBounds.Dy() / (BidRowCount + 1)
	return SliceRows(s.BidTableBounds, s.BidTableBounds.Min.Y+(rowIndex+1)*pitch, pitch)
}

// maskPrice replaces the digits of price that motion has not yet uncovered, from right to left, by question marks.
// A motion of 0 leaves price unchanged.
func maskPrice(price string, motion float64) string {
	characters := []rune(price)
	var digitIndexes []int
	for i, character := range characters {
		if unicode.IsDigit(character) && motion > 0 {
			digitIndexes = append(digitIndexes, i)
		}
	}
	uncoveredCount := min(int(motion*float64(len(digitIndexes))+0.35), len(digitIndexes))
	for _, i := range digitIndexes[:len(digitIndexes)-uncoveredCount] {
		characters[i] = '?'
	}
	return string(characters)
}

// newBidderRow names the status in words too, as a colour alone must not carry it.
func (s *Screen) newBidderRow(bidder scene.Bidder, acceptsText bool) BidRow {
	row := BidRow{Label: bidder.Name, Amount: s.formatMessage(bidder.Bid), Status: bidder.Status}
	switch {
	case bidder.Status == scene.BidderActive && acceptsText:
		row.Amount += "_"
	case bidder.Status == scene.BidderOver:
		row.Amount = s.formatMessage(message.Join(" ", bidder.Bid, message.New("calculator.bid_over")))
	case bidder.Status == scene.BidderWinner:
		row.Amount = s.formatMessage(message.Join(" ", bidder.Bid, message.New("calculator.bid_winner")))
	}
	return row
}

func (s *Screen) newOneBidTable(content scene.OneBid, acceptsText bool) BidTable {
	table := BidTable{Title: content.Item.Name, Price: maskPrice(s.formatMessage(content.Item.Price), content.Motion)}
	if table.Title == "" {
		table.Title = s.formatMessage(content.Heading)
	}
	for i, bidder := range content.Bidders {
		if content.Item.Price.IsZero() && content.Motion*BidRowCount > float64(i)+0.65 {
			bidder.Status = scene.BidderOver
		}
		table.Rows[i] = s.newBidderRow(bidder, acceptsText)
	}
	return table
}

// newShowcaseTable lists the items of the package that is being bid on or, after that, both bids and both prices.
func (s *Screen) newShowcaseTable(content scene.Showcase, acceptsText bool) BidTable {
	table := BidTable{Title: s.formatMessage(message.New("calculator.bids_title"))}
	for i, pack := range content.Packages {
		if pack.IsActive && pack.Price.IsZero() {
			return s.newPackageTable(pack, i, acceptsText)
		}
		motion := 0.0
		if pack.IsActive {
			motion = content.Motion
		}
		table.Rows[2*i] = s.newBidderRow(pack.Bidder, acceptsText)
		table.Rows[2*i+1] = BidRow{
			Label:  " " + s.formatMessage(pack.Difference.Or(message.New("calculator.package_price"))),
			Amount: maskPrice(s.formatMessage(pack.Price.Or(message.Verbatim("?"))), motion),
		}
	}
	return table
}

func (s *Screen) newPackageTable(pack scene.ShowcasePackage, packageIndex int, acceptsText bool) BidTable {
	table := BidTable{Title: s.formatMessage(message.New("calculator.package_title").With("Number", packageIndex+1))}
	for i, item := range pack.Items[:min(len(pack.Items), BidRowCount-1)] {
		table.Rows[i].Label = "+ " + item.Name
	}
	table.Rows[BidRowCount-1] = s.newBidderRow(pack.Bidder, acceptsText)
	return table
}
