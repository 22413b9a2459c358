package odds

import (
	"context"
	"math/rand/v2"
	"sync/atomic"

	"fyne.io/fyne/v2"

	"spinoff/game"
	"spinoff/game/message"
	"spinoff/game/odds"
	"spinoff/game/store"
	"spinoff/ui/screen"
	"spinoff/ui/screen/lists"
	"spinoff/ui/widgets"
)

type sampleView uint8

const (
	viewChart sampleView = iota
	viewTable
)

// customWheelTab simulates the wheel of a saved list. It only reads the store.
type customWheelTab struct {
	host *screen.Host
	// onChange is called after each change of what the tab shows.
	onChange func(isNewWheel bool)
	// info is zero until a list is chosen.
	info store.ListInfo
	// sample is zero unless the list has an entry that can win.
	sample odds.WheelSample

	panel        *fyne.Container
	picker       *lists.Picker
	sizeSelector *widgets.Select[int64]
	viewSelector *widgets.Segments[sampleView]
}

func newCustomWheelTab(base *screen.Base, onChange func(isNewWheel bool)) *customWheelTab {
	t := &customWheelTab{host: base.Host, onChange: onChange}
	t.picker = base.Lists.NewPicker(message.New("lists.choose"), func(l store.List) {
		t.loadWheel(func() (store.List, error) { return l, nil })
	})
	t.sizeSelector = widgets.NewSelect(listSizeOptions(1, odds.MaxSpinCount), 10, nil)
	t.viewSelector = widgets.NewSegments([]widgets.Option[sampleView]{
		{Value: viewChart, Label: message.New("odds_screen.view_chart")},
		{Value: viewTable, Label: message.New("odds_screen.view_table")},
	}, viewChart, t.selectView)
	row := widgets.NewRow(widgets.NewExpander(t.sizeSelector.Container), base.GetButton(actionAddSpins))
	t.panel = widgets.NewSpacedColumn(6,
		t.picker.Container, widgets.NewField(message.New("odds_screen.size"), row), base.GetButton(actionClearSpins),
		t.viewSelector.Container,
		widgets.NewWrappedText(message.New("odds_screen.custom_hint"), widgets.StyleSmall, screen.PanelWidth))
	return t
}

func (t *customWheelTab) hasWheel() bool { return t.sample.Wheel != nil }

func (t *customWheelTab) selectView(view sampleView) {
	t.viewSelector.SetValue(view)
	t.onChange(false)
}

// loadDefaultList loads the list that was used last, unless the tab has one.
func (t *customWheelTab) loadDefaultList() {
	if t.info.ID == 0 {
		t.loadList(t.host.Lists.LastUsedID)
	}
}

func (t *customWheelTab) reloadList() { t.loadList(t.info.ID) }

func (t *customWheelTab) loadList(id store.ListID) {
	if id != 0 {
		t.loadWheel(func() (store.List, error) { return t.host.Env.Store.LoadList(id) })
	}
}

// loadWheel switches to the result of readList. The spins are kept if that has the same ID and an equal wheel.
func (t *customWheelTab) loadWheel(readList func() (store.List, error)) {
	var info store.ListInfo
	var sample odds.WheelSample
	var isUnchanged bool
	previousID, previous := t.info.ID, t.sample
	t.host.Jobs.RunJob(game.Job{
		Title: message.New("lists.opening"),
		Prepare: func(context.Context) error {
			l, err := readList()
			info = l.ListInfo
			sample, _ = odds.NewWheelSample(l.List, l.ListDisplayNames())
			isUnchanged = l.ID == previousID && sample.HasEqualWheel(previous)
			return err
		},
		OnSuccess: func() {
			t.info = info
			t.picker.ShowSelection(info)
			if !isUnchanged {
				t.sample = sample
			}
			t.onChange(!isUnchanged)
		},
	})
}

// addSpins extends the sample in a job. Cancelling that leaves the sample unchanged.
func (t *customWheelTab) addSpins(spinCount int64) {
	var completedCount atomic.Int64
	// The job has its own generator, since Env.Random belongs to the UI goroutine.
	sample, random := t.sample, rand.New(odds.Run{Seed: t.host.Env.Random.Uint64()}.NewGenerator(0))
	t.host.Jobs.RunJob(game.Job{
		Title: message.New("odds_screen.spinning"),
		Prepare: func(ctx context.Context) (err error) {
			sample, err = sample.AddSpins(ctx, random, spinCount, completedCount.Store)
			return err
		},
		GetProgress: func() (doneCount, totalCount int) { return int(completedCount.Load()), int(spinCount) },
		OnSuccess: func() {
			t.sample = sample
			t.onChange(false)
		},
	})
}

// addSpinsToPowerOfTen brings the total to the next of 1, 10, 100 and so on.
func (t *customWheelTab) addSpinsToPowerOfTen() {
	t.addSpins(countToNextPowerOfTen(t.sample.GameCount))
}

// countToNextPowerOfTen returns the difference between count and the least power of ten above it.
func countToNextPowerOfTen(count int64) int64 {
	total := int64(1)
	for total <= count {
		total *= 10
	}
	return total - count
}

func (t *customWheelTab) clearSpins() {
	t.sample = t.sample.ClearSpins()
	t.viewSelector.SetValue(viewChart)
	t.onChange(true)
}
