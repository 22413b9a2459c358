package slide

import (
	"bytes"
	"image"
	"strings"
	"testing"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display"
	"spinoff/ui/display/chart"
	"spinoff/ui/display/golden"
	"spinoff/ui/display/stage"
	"spinoff/ui/display/stage/stagetest"
	"spinoff/ui/display/stage/themes"
)

func renderScene(s scene.Scene, viewport display.Viewport) *image.RGBA {
	return stage.New(themes.BuildTheme, Layout{}).RenderScene(s, viewport).Image
}

func TestLayoutMatchesGoldenImages(t *testing.T) {
	scenes := stagetest.NewScenes(stagetest.TypicalNames)
	for _, name := range []string{"slide_table", "slide_bars"} {
		golden.Check(t, name, renderScene(scenes[name], stagetest.SmallViewport))
	}
}

func TestEndOfLongCellIsVisible(t *testing.T) {
	renderCell := func(suffix string) []byte {
		content := stagetest.NewScenes(stagetest.EdgeCaseNames)["slide_table"].Content.(scene.Slide)
		content.Rows[0][len(content.Columns)-1] = message.Verbatim(strings.Repeat("12, ", 100) + suffix)
		return renderScene(scene.Scene{Content: content}, stagetest.DesignViewport).Pix
	}
	if bytes.Equal(renderCell("1"), renderCell("8")) {
		t.Error("the frame does not depend on the last character of a cell of 401 characters")
	}
}

func TestChartIsRedrawnWhenOnlyItsDataChanges(t *testing.T) {
	rows := []chart.IntervalRow{{Name: "1"}}
	reusedStage := stage.New(themes.BuildTheme, Layout{})
	for _, content := range []scene.Chart{
		chart.Curve{Values: []float64{0.1, 0.2}},
		chart.Curve{Values: []float64{0.2, 0.1}},
		chart.Intervals{Count: 2, Rows: rows, Spans: []chart.Span{{EndIndex: 1}}},
		chart.Intervals{Count: 2, Rows: rows, Spans: []chart.Span{{EndIndex: 2}}},
	} {
		current := scene.Scene{Content: scene.Slide{Chart: content}}
		actual := reusedStage.RenderScene(current, stagetest.SmallViewport).Image
		if !bytes.Equal(actual.Pix, renderScene(current, stagetest.SmallViewport).Pix) {
			t.Errorf("the frame of %+v differs from that of a new stage", content)
		}
	}
}

func BenchmarkChartUpdate(b *testing.B) {
	s := stagetest.NewScenes(stagetest.TypicalNames)["slide_lines"]
	content := s.Content.(scene.Slide)
	st := stage.New(themes.BuildTheme, Layout{})
	for b.Loop() {
		content.PageIndex++
		st.RenderScene(scene.Scene{Content: content}, display.Viewport{Size: image.Pt(1920, 1080)})
	}
}
