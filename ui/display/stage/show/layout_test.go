package show

import (
	"bytes"
	"image"
	"math"
	"slices"
	"testing"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display"
	"spinoff/ui/display/golden"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
	"spinoff/ui/display/stage/stagetest"
	"spinoff/ui/display/stage/themes"
)

var typicalData = stagetest.NewShowData(stagetest.TypicalNames)

func renderImage(s scene.Scene, viewport display.Viewport) *image.RGBA {
	return stage.New(themes.BuildTheme, Layouts...).RenderScene(s, viewport).Image
}

func isRenderedEqually(a, b scene.Content) bool {
	viewport := stagetest.SmallViewport
	return bytes.Equal(
		renderImage(scene.Scene{Content: a}, viewport).Pix,
		renderImage(scene.Scene{Content: b}, viewport).Pix,
	)
}

func TestLayoutsMatchGoldenImages(t *testing.T) {
	scenes := typicalData.NewScenes()
	for _, name := range []string{
		"card", "bidding", "reveal", "bid_won", "clock", "windows", "climber", "climber_landed", "digits", "column",
		"final_bidding", "final_won", "board",
	} {
		golden.Check(t, name, renderImage(scenes["show_"+name], stagetest.SmallViewport))
	}
}

func TestExtremeContentMatchesGoldenImagesInOtherThemes(t *testing.T) {
	scenes := stagetest.NewExtremeShowData().NewScenes()
	brandings := stagetest.NewBrandings()
	for sceneName, brandingName := range map[string]string{
		"bid_won": "logo", "final_won": "classroom", "climber": "high-contrast", "clock": "key-color",
	} {
		viewport := display.Viewport{Size: image.Pt(440, 330), Branding: brandings[brandingName]}
		golden.Check(t, sceneName+"-"+brandingName, renderImage(scenes["show_"+sceneName], viewport))
	}
}

func TestPriceIsUncoveredFromRightToLeft(t *testing.T) {
	newContent := func(price string, motion float64) scene.Content {
		content := typicalData.NewScenes()["show_reveal"].Content.(scene.OneBid)
		content.Item.Price = message.Verbatim(price)
		content.Motion = motion
		return content
	}
	for _, test := range []struct {
		motion     float64
		otherPrice string
		isHidden   bool
	}{
		{0.01, "$8,765", true}, {0.25, "$8,769", true}, {0.25, "$1,245", false},
		{0.75, "$8,249", true}, {0.75, "$1,749", false}, {1, "$8,249", false},
	} {
		if isRenderedEqually(newContent("$1,249", test.motion), newContent(test.otherPrice, test.motion)) != test.isHidden {
			t.Errorf("at Motion %v, $1,249 and %s look equal: %t, expected %t",
				test.motion, test.otherPrice, !test.isHidden, test.isHidden)
		}
	}
}

func TestPrizeWindowOpensLast(t *testing.T) {
	for prizeIndex, expected := range [...][]int{{3, 0, 1, 2}, {0, 3, 1, 2}, {0, 1, 3, 2}, {0, 1, 2, 3}} {
		windows := make([]scene.PrizeWindow, len(expected))
		windows[prizeIndex].HasPrize = true
		var actual []int
		for i := range windows {
			actual = append(actual, getOpeningIndex(windows, i))
		}
		if !slices.Equal(actual, expected) {
			t.Errorf("opening indexes with the prize in window %d = %v, expected %v", prizeIndex, actual, expected)
		}
	}
	content := typicalData.NewScenes()["show_windows"].Content.(scene.HigherLower)
	content.Motion = 0.5
	moved := content
	moved.Windows[2].HasPrize, moved.Windows[3].HasPrize = false, true
	if !isRenderedEqually(content, moved) {
		t.Error("the two closed windows show which of them has the prize")
	}
}

func TestChipMovesContinuouslyAndClearsPegs(t *testing.T) {
	c := stage.NewCanvas(themes.BuildTheme(display.Branding{}))
	c.ResetLayers(scene.Scene{}, stagetest.DesignViewport)
	f := newPegField(c, c.Bounds.Columns(0, 0.62))
	chip := &scene.PegChip{Positions: [...]int{0, 1, 0, 1, 2, 3, 2, 3, 4, 5, 6, 7, 8}}
	getDistance := func(a, b paint.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }
	previous := f.getChipCenter(chip)
	for ; chip.Depth <= scene.PegRowCount; chip.Depth += 1.0 / 32 {
		center := f.getChipCenter(chip)
		if distance := getDistance(center, previous); distance > f.chipRadius/2 {
			t.Errorf("at Depth %v the chip jumps by %.1f px", chip.Depth, distance)
		}
		previous = center
		for row := range scene.PegRowCount {
			for position := row % 2; position <= lastPegPosition; position += 2 {
				if distance := getDistance(center, f.getPegCenter(row, position)); distance < f.chipRadius {
					t.Errorf("at Depth %v the chip covers the centre of the peg at row %d, position %d", chip.Depth, row, position)
				}
			}
		}
	}
	if bin := getColumn(f.bins, 4); !image.Pt(int(previous.X), int(previous.Y)).In(bin.Pixels()) {
		t.Errorf("the chip ends at %v, expected within %v", previous, bin)
	}
}
