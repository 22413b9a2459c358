package odds

import (
	"context"
	"math/rand/v2"
	"sync/atomic"

	"fyne.io/fyne/v2"

	"spinoff/game"
	"spinoff/game/message"
	"spinoff/game/odds"
	"spinoff/game/pricing"
	"spinoff/ui/screen"
	"spinoff/ui/widgets"
)

// The page indexes of the peg board's tab.
const (
	pageSlotChart = iota
	pageSlotTable
	pageColumnMeans
	pegBoardPageCount
)

// pegBoardTab shows the exact distribution of each column of the peg board beside a simulation.
type pegBoardTab struct {
	host *screen.Host
	// onChange is called after each change of what the tab shows.
	onChange func(isNewColumn bool)
	samples  odds.PegBoardSample

	panel                        *fyne.Container
	columnSelector, pageSelector *widgets.Segments[int]
	sizeSelector                 *widgets.Select[int64]
}

func newPegBoardTab(base *screen.Base, selectPage func(int), onChange func(isNewColumn bool)) *pegBoardTab {
	t := &pegBoardTab{host: base.Host, onChange: onChange}
	var columnOptions []widgets.Option[int]
	for columnIndex := range pricing.ColumnCount {
		columnOptions = append(
			columnOptions,
			widgets.Option[int]{Value: columnIndex, Label: message.Integer(columnIndex + 1)},
		)
	}
	t.columnSelector = widgets.NewSegments(columnOptions, pricing.ColumnCount/2, func(int) { onChange(true) })
	t.sizeSelector = widgets.NewSelect(listSizeOptions(1, odds.MaxChipCount), 10, nil)
	t.pageSelector = widgets.NewSegments([]widgets.Option[int]{
		{Value: pageSlotChart, Label: message.New("odds_screen.view_chart")},
		{Value: pageSlotTable, Label: message.New("odds_screen.view_table")},
		{Value: pageColumnMeans, Label: message.New("peg_board_odds.view_means")},
	}, pageSlotChart, selectPage)
	row := widgets.NewRow(widgets.NewExpander(t.sizeSelector.Container), base.GetButton(actionAddChips))
	t.panel = widgets.NewSpacedColumn(6,
		widgets.NewField(message.New("peg_board_odds.column"), t.columnSelector.Container),
		widgets.NewField(message.New("peg_board_odds.size"), row), base.GetButton(actionClearChips),
		t.pageSelector.Container,
		widgets.NewWrappedText(message.New("peg_board_odds.hint"), widgets.StyleSmall, screen.PanelWidth))
	return t
}

// getChipCount returns the number of chips that have been dropped in the selected column.
func (t *pegBoardTab) getChipCount() int64 { return t.samples[t.columnSelector.GetValue()].ChipCount }

// addChips extends the sample of the selected column in a job. Cancelling that leaves the sample unchanged.
func (t *pegBoardTab) addChips(chipCount int64) {
	var completedCount atomic.Int64
	columnIndex := t.columnSelector.GetValue()
	// The job has its own generator, since Env.Random belongs to the UI goroutine.
	sample, random := t.samples[columnIndex], rand.New(odds.Run{Seed: t.host.Env.Random.Uint64()}.NewGenerator(0))
	t.host.Jobs.RunJob(game.Job{
		Title: message.New("peg_board_odds.dropping"),
		Prepare: func(ctx context.Context) (err error) {
			sample, err = sample.AddChips(ctx, random, columnIndex, chipCount, completedCount.Store)
			return err
		},
		GetProgress: func() (doneCount, totalCount int) { return int(completedCount.Load()), int(chipCount) },
		OnSuccess: func() {
			t.samples[columnIndex] = sample
			t.onChange(false)
		},
	})
}

func (t *pegBoardTab) addChipsToPowerOfTen() { t.addChips(countToNextPowerOfTen(t.getChipCount())) }
