package chart

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"spinoff/ui/display"
	"spinoff/ui/display/golden"
	"spinoff/ui/display/paint"
)

// newConvergingLines returns synthetic series whose noise decreases like sampling error.
func newConvergingLines(gameCount int64, exact ...float64) Lines {
	random := rand.New(rand.NewPCG(1, 2))
	l := Lines{
		Title: "Win rates close in on the exact chances",
		X:     "Games played",
		Y:     "Share of games won",
		Games: gameCount,
	}
	for i, p := range exact {
		s, surplus, playedCount := Series{Name: fmt.Sprint("Player ", i+1), Exact: p}, 0.0, 0.0
		for step := 10.0; math.Round(math.Pow(10, step/10)) <= float64(gameCount); step++ {
			n := math.Round(math.Pow(10, step/10))
			surplus, playedCount = surplus+random.NormFloat64()*math.Sqrt((n-playedCount)*p*(1-p)), n
			rate, margin := max(p+surplus/n, 0), 1.96*math.Sqrt(p*(1-p)/n)
			s.Points = append(s.Points, Point{Games: int64(n), Rate: rate, Low: max(rate-margin, 0), High: rate + margin})
		}
		l.Series = append(l.Series, s)
	}
	return l
}

func newTwelveLines() Lines {
	exact := make([]float64, 12)
	for i := range exact {
		exact[i] = 0.08 + 0.0006*float64(i)
	}
	return newConvergingLines(1e9, exact...)
}

func listAmountLabels() []string {
	labels := make([]string, 20)
	for i := range labels {
		labels[i] = strconv.Itoa(5 * (i + 1))
	}
	return labels
}

func newGainHeatMap() HeatMap {
	h := HeatMap{
		Title:    "Player 2: stay or spin again?",
		X:        "First spin (¢)",
		Y:        "Score to beat (¢)",
		Columns:  listAmountLabels(),
		Rows:     listAmountLabels(),
		Marked:   "Spin again",
		Unmarked: "Stay",
		Legend:   "Gain from spinning (points)",
	}
	for row := range 20 {
		cells := make([]Cell, 20)
		for column := range cells {
			value := 0.3 - 0.0032*float64(column*column)
			if column < row {
				value = 0.3 - 0.0007*float64(row*row)
			}
			cells[column] = Cell{Value: value, Marked: value > 0 && column < 19, Blank: column == 19}
		}
		h.Cells = append(h.Cells, cells)
	}
	return h
}

func newWheelBars() Bars {
	b := Bars{
		Title: "The old wheel favours one slot", X: "Slot (¢)", Y: "Share of spins",
		Categories: listAmountLabels(), Percent: true, Decimals: 1,
		Series:     []BarSeries{{Name: "20 to 60 steps", Highlight: []int{0}}, {Name: "Fair wheel"}},
		References: []Reference{{"Fair", 0.05}},
	}
	b.Series[0].Values, b.Series[1].Values = slices.Repeat([]float64{2. / 41}, 20), slices.Repeat([]float64{0.05}, 20)
	b.Series[0].Values[0] = 3. / 41
	return b
}

func newTeamBars(count int) Bars {
	b := Bars{
		Title: "Average guesses by team", Y: "Guesses",
		Decimals: 1, Series: []BarSeries{{Highlight: []int{count / 2}}},
		References: []Reference{{"Best average", 5.8}, {"Worst case", 7}},
	}
	names := []string{"Owls", "Łódź Lions", "The Extraordinarily Long-Named Foxes", "Ωμέγα", "Совы"}
	for i := range count {
		b.Categories = append(b.Categories, names[i%len(names)])
		b.Series[0].Values = append(b.Series[0].Values, 5.5+float64((i-count/2+70)*5%7)*0.6)
	}
	return b
}

func newCallCounts() Counts {
	c := Counts{Title: "200 random spins", MaxValue: 13, RangeLabel: "Expected range"}
	for i := range 30 {
		c.Rows = append(c.Rows, CountRow{Name: fmt.Sprint("Pupil ", i+1), Count: i * 14 / 30, Low: 2, High: 12})
	}
	c.Rows[4].Name = "Maximilian Featherstonehaugh"
	return c
}

func newPriceIntervals() Intervals {
	return Intervals{
		Title: "Who wins at each price", X: "Price ($)", First: 501, Count: 1000,
		SolidLabel: "First round", FadedLabel: "Rebid",
		Rows:  []IntervalRow{{"Seat 1", "bid $900", "20.1%"}, {"Seat 2", "best: $901", "79.9%"}},
		Spans: []Span{{1, 0, 199, true}, {0, 199, 399, true}, {0, 399, 400, false}, {1, 400, 1000, false}},
	}
}

func newBidCurve() Curve {
	c := Curve{
		Title: "Chance with each bid", X: "Bid ($)", Y: "Chance", First: 1, SeriesIndex: 1,
		Markers: []Marker{{59, 0, "Seat 1", "$60"}, {60, 1, "Best bid", "$61: 60.0%"}},
	}
	for index := range 150 {
		c.Values = append(c.Values, float64((209-index)%150)/250)
	}
	return c
}

func buildSampleCharts() map[string]Chart {
	withoutPoints := newConvergingLines(1, 0.3082, 0.3296, 0.3622)
	withoutPoints.Games, withoutPoints.Empty = 1e6, "Press Simulate"
	oneRow := newGainHeatMap()
	oneRow.Rows, oneRow.Y = []string{"None"}, ""
	hiddenExact := newConvergingLines(1e4, 0.2836, 0.3432, 0.3731)
	hiddenExact.Note = "Cautious spins again on 40¢ or less, or when behind. Perfect always makes the best move."
	for i := range hiddenExact.Series {
		hiddenExact.Series[i].Exact = math.NaN()
	}
	outlined := newGainHeatMap()
	outlined.Outlined = "Cautious does the opposite"
	for row := range 8 {
		outlined.Cells[row][8].IsOutlined, outlined.Cells[row][9].IsOutlined = true, true
	}
	return map[string]Chart{
		"lines-hidden-exact": hiddenExact,
		"heat-outlined":      outlined,
		"lines":              newConvergingLines(1e6, 0.3082, 0.3296, 0.3622),
		"lines-twelve":       newTwelveLines(),
		"lines-waiting":      withoutPoints,
		"heat":               newGainHeatMap(),
		"heat-one-row":       oneRow,
		"bars-paired":        newWheelBars(),
		"bars-few":           newTeamBars(4),
		"bars-slanting":      newTeamBars(14),
		"bars-sixty":         newTeamBars(60),
		"counts":             newCallCounts(),
		"intervals":          newPriceIntervals(),
		"curve":              newBidCurve(),
		"empty": Bars{
			Titles: Titles{Title: "Average guesses by team", Empty: "Results appear when a team finishes a game."},
		},
	}
}

func TestGolden(t *testing.T) {
	dark := []string{"lines-twelve", "heat-one-row", "bars-paired", "bars-sixty"}
	for name, chart := range buildSampleCharts() {
		golden.Check(
			t,
			name,
			chart.Paint(nil, display.Viewport{Size: image.Pt(480, 300), IsDark: slices.Contains(dark, name)}),
		)
	}
	golden.Check(
		t,
		"heat-with-figures",
		newGainHeatMap().Paint(nil, display.Viewport{Size: image.Pt(900, 560), IsDark: true}),
	)
}

func TestPaintOverwritesReusedImage(t *testing.T) {
	viewport := display.Viewport{Size: image.Pt(500, 320)}
	firstImage := newGainHeatMap().Paint(nil, viewport)
	secondImage := newWheelBars().Paint(firstImage, viewport)
	if secondImage != firstImage ||
		!slices.Equal(secondImage.Pix, newWheelBars().Paint(nil, viewport).Pix) {
		t.Error("Paint did not reuse dst, or dst contains pixels of the previous chart")
	}
	viewport.Size.X++
	if actual := newWheelBars().Paint(firstImage, viewport).Rect.Size(); actual != viewport.Size {
		t.Errorf("image size = %v, expected %v", actual, viewport.Size)
	}
}

func TestPaintFillsImageForEdgeCaseValuesAndSizes(t *testing.T) {
	charts := []Chart{
		Lines{},
		HeatMap{},
		Bars{},
		Counts{},
		Intervals{},
		Curve{},
		newPriceIntervals(),
		newBidCurve(),
		Intervals{First: 1e9, Count: 1, Rows: []IntervalRow{{}}, Spans: []Span{{EndIndex: 1}}},
		Curve{First: 1e9, Values: []float64{0}, Markers: []Marker{{}, {}}},
		Counts{Rows: []CountRow{{}}},
		newTwelveLines(),
		newGainHeatMap(),
		newWheelBars(),
		newTeamBars(1),
		newTeamBars(60),
		Lines{Series: []Series{{Exact: 1, Points: []Point{{Games: 1, Rate: 1, Low: 0.2, High: 1}}}, {}}, Games: 1e12},
		HeatMap{Rows: []string{"a", "b"}, Columns: []string{"", "c"}, Cells: [][]Cell{{{Value: math.NaN()}}}},
		Bars{Categories: []string{"", "東京", "الفريق"}, Series: []BarSeries{{Values: []float64{0, math.NaN()}}, {}}},
		Bars{
			Categories: []string{"a"},
			Series:     []BarSeries{{Values: []float64{1e15}}},
			References: []Reference{{Value: math.Inf(1)}},
		},
	}
	rapid.Check(t, func(t *rapid.T) {
		size := image.Pt(rapid.IntRange(0, 700).Draw(t, "width"), rapid.IntRange(0, 400).Draw(t, "height"))
		if rapid.Bool().Draw(t, "isLarge") {
			size = size.Add(image.Pt(160, 110))
		}
		img := charts[rapid.IntRange(0, len(charts)-1).Draw(t, "chart")].Paint(nil, display.Viewport{Size: size})
		if img.Rect.Size() != size || !img.Opaque() {
			t.Errorf("bounds = %v, opaque = %t; expected an opaque image of the viewport size", img.Rect, img.Opaque())
		}
	})
}

func TestTextColorsMeetMinimumContrast(t *testing.T) {
	for _, dark := range []bool{false, true} {
		p := newPalette(display.Viewport{IsDark: dark})
		for i := range p.seriesColors {
			contrast := min(
				paint.ComputeContrast(p.getSeriesColor(i), p.backgroundColor), paint.ComputeContrast(p.secondaryColor, p.backgroundColor))
			if contrast < 4.5 {
				t.Errorf("dark %t: series %d has a contrast of %.1f", dark, i, contrast)
			}
		}
	}
}

func TestResolveLabelOverlaps(t *testing.T) {
	for _, c := range []struct{ targetYs, expected []float64 }{
		{[]float64{20, 70}, []float64{20, 70}},
		{[]float64{51, 50, 49}, []float64{60, 50, 40}},
		{[]float64{-5, 1, 99, 100}, []float64{0, 10, 90, 100}},
	} {
		if actual := resolveLabelOverlaps(c.targetYs, 10, 0, 100); !slices.Equal(actual, c.expected) {
			t.Errorf("resolveLabelOverlaps(%v) = %v, expected %v", c.targetYs, actual, c.expected)
		}
	}
}

func BenchmarkPaint(b *testing.B) {
	for _, name := range []string{"lines", "lines-twelve", "heat", "bars-paired", "bars-sixty"} {
		b.Run(name, func(b *testing.B) {
			chart := buildSampleCharts()[name]
			var img *image.RGBA
			for b.Loop() {
				img = chart.Paint(img, display.Viewport{Size: image.Pt(1600, 900)})
			}
		})
	}
}
