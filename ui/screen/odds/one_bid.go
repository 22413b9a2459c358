package odds

import (
	"cmp"
	"context"
	"io"
	"strings"

	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/game/money"
	"spinoff/game/odds"
	"spinoff/game/onebid"
	"spinoff/ui/dialogs"
	"spinoff/ui/screen"
	"spinoff/ui/widgets"
)

// The page indexes of the One Bid tab.
const (
	pageWinners = iota
	pageWinCurve
	pageBidTable
	oneBidPageCount
)

// defaultPrices is a range whose size is a multiple of 9, so that the chances are exact ninths.
var defaultPrices = onebid.PriceRange{Min: 1, Max: 180}

// oneBidTab shows the best bids for a range of prices and any earlier bids.
type oneBidTab struct {
	host *screen.Host
	// onChange is called after analysis has been replaced.
	onChange func()
	analysis odds.OneBidAnalysis

	panel        *fyne.Container
	pageSelector *widgets.Segments[int]
}

func newOneBidTab(base *screen.Base, analysis odds.OneBidAnalysis, selectPage func(int), onChange func()) *oneBidTab {
	t := &oneBidTab{host: base.Host, analysis: analysis, onChange: onChange}
	t.pageSelector = widgets.NewSegments([]widgets.Option[int]{
		{Value: pageWinners, Label: message.New("onebid_odds.view_winners")},
		{Value: pageWinCurve, Label: message.New("onebid_odds.view_curve")},
		{Value: pageBidTable, Label: message.New("odds_screen.view_table")},
	}, pageWinners, selectPage)
	t.panel = widgets.NewSpacedColumn(6, base.GetButton(actionEditBids), t.pageSelector.Container,
		widgets.NewWrappedText(message.New("onebid_odds.hint"), widgets.StyleSmall, screen.PanelWidth))
	return t
}

// solveRound replaces the analysis in a job. Cancelling that leaves it unchanged.
func (t *oneBidTab) solveRound(prices onebid.PriceRange, earlierBids []money.Amount) {
	t.host.Jobs.LoadValue(message.New("odds_screen.solving"), func(ctx context.Context) (odds.OneBidAnalysis, error) {
		return odds.AnalyzeOneBid(ctx, prices, earlierBids)
	}, func(analysis odds.OneBidAnalysis) {
		t.analysis = analysis
		t.onChange()
	})
}

func (t *oneBidTab) getCSVWriter(pageIndex int) func(io.Writer) error {
	if pageIndex == pageBidTable {
		return t.analysis.WriteSeatCSV
	}
	return t.analysis.WritePriceCSV
}

func (t *oneBidTab) showRoundDialog() {
	const width = 480
	minEntry := widgets.NewEntry(widgets.FormatMessage(message.Integer(t.analysis.Prices.Min)), message.Message{})
	maxEntry := widgets.NewEntry(widgets.FormatMessage(message.Integer(t.analysis.Prices.Max)), message.Message{})
	var bidEntries []*widgets.Entry
	var bidFields []fyne.CanvasObject
	for seat := range onebid.SeatCount {
		text := ""
		if seat < len(t.analysis.EarlierBids) {
			text = widgets.FormatMessage(message.Integer(t.analysis.EarlierBids[seat]))
		}
		entry := widgets.NewEntry(text, message.New("onebid_odds.best_bid"))
		bidEntries, bidFields = append(bidEntries, entry), append(bidFields, widgets.NewField(getBidLabel(seat), entry))
	}
	minLabel, maxLabel := message.New("onebid_odds.min_price"), message.New("onebid_odds.max_price")
	hint := message.New("onebid_odds.dialog_hint").With("Limit", message.Integer(onebid.MaxRangeSize))
	t.host.Dialogs.ShowDialog(&dialogs.Dialog{
		Title: message.New("onebid_odds.dialog_title"), Width: width, InitialFocus: maxEntry,
		Content: widgets.NewColumn(
			widgets.NewEqualRow(widgets.NewField(minLabel, minEntry), widgets.NewField(maxLabel, maxEntry)),
			widgets.NewEqualRow(bidFields...), widgets.NewWrappedText(hint, widgets.StyleSmall, width)),
		ConfirmLabel: message.New("onebid_odds.solve"),
		OnConfirm: func() error {
			minPrice, minError := parseAmount(minLabel, minEntry)
			maxPrice, maxError := parseAmount(maxLabel, maxEntry)
			earlierBids, bidError := parseEarlierBids(bidEntries)
			prices := onebid.PriceRange{Min: minPrice, Max: maxPrice}
			err := cmp.Or(minError, maxError, bidError, onebid.ValidateRound(prices, earlierBids))
			if err == nil {
				t.solveRound(prices, earlierBids)
			}
			return err
		},
	})
}

func getBidLabel(seat int) message.Message {
	return message.New("onebid_odds.seat_bid").With("Seat", seat+1)
}

func parseAmount(label message.Message, entry *widgets.Entry) (money.Amount, error) {
	amount, err := money.ParseBid(entry.Text)
	return amount, message.LabelError(label, err)
}

// parseEarlierBids returns the amounts in entries, of which only the last ones may be empty.
func parseEarlierBids(entries []*widgets.Entry) (bids []money.Amount, err error) {
	for seat, entry := range entries {
		if strings.TrimSpace(entry.Text) == "" {
			continue
		}
		if len(bids) < seat {
			return nil, message.New("onebid_odds.bid_missing").With("Seat", len(bids)+1).With("LaterSeat", seat+1).ToError()
		}
		bid, err := parseAmount(getBidLabel(seat), entry)
		if err != nil {
			return nil, err
		}
		bids = append(bids, bid)
	}
	return bids, nil
}
