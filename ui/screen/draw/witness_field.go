package draw

import (
	"math"
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"spinoff/game/draw"
	"spinoff/game/draw/session"
	"spinoff/game/message"
	"spinoff/ui/widgets"
)

// witnessKind is the source of a raffle's public value.
type witnessKind uint8

const (
	witnessDice witnessKind = iota
	witnessLottery
	witnessNone
)

var witnessOptions = []widgets.Option[witnessKind]{
	{Value: witnessDice, Label: message.New("raffle_dialog.witness_dice")},
	{Value: witnessLottery, Label: message.New("raffle_dialog.witness_lottery")},
	{Value: witnessNone, Label: message.New("raffle_dialog.witness_none")},
}

var witnessHints = map[witnessKind]message.Message{
	witnessDice:    message.New("raffle_dialog.dice_hint"),
	witnessLottery: message.New("raffle_dialog.lottery_hint"),
	witnessNone:    message.New("raffle_dialog.unwitnessed_hint"),
}

// witnessField selects the source of the public value.
type witnessField struct {
	container                           *fyne.Container
	kind                                *widgets.Segments[witnessKind]
	numberCount, maxNumber, lotteryName *widgets.Entry
}

// newWitnessField starts with the source of lastPlan, without the name of a lottery that may be drawn by now.
// It calls onChanged after each edit.
func newWitnessField(lastPlan session.Plan, now time.Time, onChanged func()) *witnessField {
	const numberWidth = 64
	initialKind := witnessDice
	lottery := draw.Source{NumberCount: 6, MaxNumber: 49}
	switch {
	case lastPlan.Title != "" && !lastPlan.IsWitnessed:
		initialKind = witnessNone
	case lastPlan.Source.Kind == draw.SourceLottery:
		initialKind = witnessLottery
		lottery = lastPlan.Source
		if lottery.ValidateDrawnBy(now) == nil {
			lottery.Name = ""
		}
	}
	f := &witnessField{
		numberCount: widgets.NewEntry(strconv.Itoa(lottery.NumberCount), message.Message{}),
		maxNumber:   widgets.NewEntry(strconv.Itoa(lottery.MaxNumber), message.Message{}),
		lotteryName: widgets.NewEntry(lottery.Name, message.New("raffle_dialog.lottery_name_placeholder")),
	}
	for _, entry := range []*widgets.Entry{f.numberCount, f.maxNumber, f.lotteryName} {
		entry.OnChanged = func(string) { onChanged() }
	}
	lotteryRow := widgets.NewRow(
		widgets.NewExpander(widgets.NewField(message.New("raffle_dialog.lottery_name"), f.lotteryName)),
		widgets.NewField(message.New("raffle_dialog.lottery_count"),
			widgets.NewFixedSize(numberWidth, 0, f.numberCount)),
		widgets.NewField(message.New("raffle_dialog.lottery_maximum"),
			widgets.NewFixedSize(numberWidth, 0, f.maxNumber)))
	hint := widgets.NewEmptyText(widgets.StyleSmall)
	showKind := func(kind witnessKind) {
		widgets.SetVisible(kind == witnessLottery, lotteryRow)
		hint.SetMessage(witnessHints[kind])
		onChanged()
	}
	f.kind = widgets.NewSegments(witnessOptions, initialKind, showKind)
	showKind(initialKind)
	f.container = widgets.NewSpacedColumn(4,
		widgets.NewEqualRow(
			widgets.NewField(message.New("raffle_dialog.witness"), f.kind.Container), widgets.NewExpander(lotteryRow)),
		hint)
	return f
}

func (f *witnessField) fillPlan(plan *session.Plan) (err error) {
	plan.IsWitnessed = f.kind.GetValue() != witnessNone
	switch f.kind.GetValue() {
	case witnessDice:
		plan.Source = draw.DefaultSource
	case witnessLottery:
		plan.Source, err = f.parseLottery()
	case witnessNone:
	}
	return err
}

// parseLottery leaves the limits of a lottery to draw.NewLotterySource.
func (f *witnessField) parseLottery() (draw.Source, error) {
	numberCount, err := f.numberCount.ParseCount(message.New("raffle_dialog.lottery_count_field"), math.MaxInt32)
	if err != nil {
		return draw.Source{}, err
	}
	maxNumber, err := f.maxNumber.ParseCount(message.New("raffle_dialog.lottery_maximum_field"), math.MaxInt32)
	if err != nil {
		return draw.Source{}, err
	}
	return draw.NewLotterySource(int(numberCount), int(maxNumber), f.lotteryName.Text)
}
