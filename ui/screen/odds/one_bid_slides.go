package odds

import (
	"spinoff/game/message"
	"spinoff/game/money"
	"spinoff/game/odds"
	"spinoff/game/scene"
	"spinoff/ui/display/chart"
	"spinoff/ui/widgets"
)

func (t *oneBidTab) buildSlide(pageIndex int, isHidden bool) scene.Slide {
	slide := scene.Slide{Title: message.New("onebid_odds.tab"), PageIndex: pageIndex, PageCount: oneBidPageCount}
	switch pageIndex {
	case pageWinners:
		slide.Chart = buildWinnerChart(t.analysis, isHidden)
	case pageWinCurve:
		slide.Chart = buildWinCurveChart(t.analysis, isHidden)
	default:
		addBidRows(&slide, t.analysis, isHidden)
	}
	return slide
}

func getSeatName(seat int) message.Message {
	return message.New("odds_screen.series_seat").With("Seat", seat+1)
}

// describeOneBidRound returns the prices and the earlier bids, which are never hidden.
func describeOneBidRound(analysis odds.OneBidAnalysis) message.Message {
	description := message.New("onebid_odds.price_range").
		With("Min", money.Dollar.FormatAmount(analysis.Prices.Min)).
		With("Max", money.Dollar.FormatAmount(analysis.Prices.Max))
	if len(analysis.EarlierBids) == 0 {
		return description
	}
	var bids []message.Message
	for _, bid := range analysis.EarlierBids {
		bids = append(bids, money.Dollar.FormatAmount(bid))
	}
	return message.Join(" ", description, message.New("onebid_odds.earlier_bids").With("Bids", message.List(bids)))
}

// buildOneBidTitles returns the titles of a chart of analysis. Their Empty text asks for a prediction.
func buildOneBidTitles(analysis odds.OneBidAnalysis, title, xAxis, yAxis message.Message) chart.Titles {
	prediction := message.New("onebid_odds.predict_bid").With("Seat", len(analysis.EarlierBids)+1)
	if analysis.WinCurve == nil {
		prediction = message.New("onebid_odds.predict_winner")
	}
	titles := formatTitles(title, xAxis, yAxis)
	titles.Note, titles.Empty = widgets.FormatMessage(describeOneBidRound(analysis)), widgets.FormatMessage(prediction)
	return titles
}

func buildWinnerChart(analysis odds.OneBidAnalysis, isHidden bool) chart.Intervals {
	intervals := chart.Intervals{
		Titles: buildOneBidTitles(analysis,
			message.New("onebid_odds.chart_winners"), message.New("onebid_odds.axis_price"), message.Message{}),
		First: int64(analysis.Prices.Min), Count: analysis.Prices.GetSize(),
		SolidLabel: widgets.FormatMessage(message.New("onebid_odds.legend_first_round")),
		FadedLabel: widgets.FormatMessage(message.New("onebid_odds.legend_rebid")),
	}
	if isHidden {
		return intervals
	}
	for seat, bid := range analysis.Bids {
		detail := message.New("onebid_odds.detail_best")
		if seat < len(analysis.EarlierBids) {
			detail = message.New("onebid_odds.detail_earlier")
		}
		intervals.Rows = append(intervals.Rows, chart.IntervalRow{
			Name:   widgets.FormatMessage(getSeatName(seat)),
			Detail: widgets.FormatMessage(detail.With("Bid", money.Dollar.FormatAmount(bid))),
			Value:  widgets.FormatMessage(message.Percent(analysis.WinProbabilities[seat])),
		})
	}
	for index, outcome := range analysis.Outcomes {
		if index == 0 || outcome != analysis.Outcomes[index-1] {
			intervals.Spans = append(intervals.Spans,
				chart.Span{RowIndex: outcome.SeatIndex, StartIndex: index, IsFaded: outcome.IsRebid})
		}
		intervals.Spans[len(intervals.Spans)-1].EndIndex = index + 1
	}
	return intervals
}

func buildWinCurveChart(analysis odds.OneBidAnalysis, isHidden bool) chart.Curve {
	nextSeat := len(analysis.EarlierBids)
	if analysis.WinCurve == nil {
		return chart.Curve{Empty: widgets.FormatMessage(message.New("onebid_odds.no_next_seat"))}
	}
	curve := chart.Curve{
		Titles: buildOneBidTitles(analysis, message.New("onebid_odds.chart_curve").With("Seat", nextSeat+1),
			message.New("onebid_odds.axis_bid"), message.New("onebid_odds.column_chance")),
		First: int64(analysis.Prices.Min), SeriesIndex: nextSeat,
	}
	if isHidden {
		return curve
	}
	curve.Values = analysis.WinCurve
	for seat, bid := range analysis.Bids[:nextSeat+1] {
		name, detail := getSeatName(seat), money.Dollar.FormatAmount(bid)
		if seat == nextSeat {
			name = message.New("onebid_odds.marker_best")
			detail = message.Labelled(detail, message.Percent(analysis.WinProbabilities[seat]))
		}
		if bid >= analysis.Prices.Min && bid <= analysis.Prices.Max {
			curve.Markers = append(curve.Markers, chart.Marker{
				Index: int(bid - analysis.Prices.Min), SeriesIndex: seat,
				Name: widgets.FormatMessage(name), Detail: widgets.FormatMessage(detail),
			})
		}
	}
	return curve
}

func addBidRows(slide *scene.Slide, analysis odds.OneBidAnalysis, isHidden bool) {
	slide.Columns = []scene.SlideColumn{
		{Title: message.New("odds_screen.column_seat")},
		{Title: message.New("onebid_odds.column_bid"), IsNumeric: true},
		{},
		{Title: message.New("onebid_odds.column_first_round"), IsNumeric: true},
		{Title: message.New("onebid_odds.column_rebid"), IsNumeric: true},
		{Title: message.New("onebid_odds.column_chance"), IsNumeric: true},
	}
	slide.Note = message.Join(" ", describeOneBidRound(analysis), message.New("onebid_odds.rebid_note"))
	for seat, bid := range analysis.Bids {
		bidCell, origin := money.Dollar.FormatAmount(bid), message.New("onebid_odds.earlier_bid")
		if seat >= len(analysis.EarlierBids) {
			origin = message.New("onebid_odds.best_bid")
			bidCell = hideValue(bidCell, isHidden)
		}
		slide.Rows = append(slide.Rows, []message.Message{
			message.Integer(seat + 1), bidCell, origin,
			hideValue(message.Integer(analysis.CountOutcomes(odds.PriceOutcome{SeatIndex: seat})), isHidden),
			hideValue(message.Integer(analysis.CountOutcomes(odds.PriceOutcome{SeatIndex: seat, IsRebid: true})), isHidden),
			hideValue(formatShare(analysis.WinProbabilities[seat]), isHidden),
		})
	}
}
