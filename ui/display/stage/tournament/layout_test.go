package tournament

import (
	"slices"
	"testing"

	"spinoff/game/scene"
	"spinoff/ui/display"
	"spinoff/ui/display/golden"
	"spinoff/ui/display/stage"
	"spinoff/ui/display/stage/stagetest"
	"spinoff/ui/display/stage/themes"
)

func TestLayoutMatchesGoldenImages(t *testing.T) {
	scenes := stagetest.NewScenes(stagetest.TypicalNames)
	for _, name := range []string{"bracket"} {
		frame := stage.New(themes.BuildTheme, Layout{}).RenderScene(scenes[name], stagetest.SmallViewport)
		golden.Check(t, name, frame.Image)
	}
}

func TestNextHeatIsAlwaysVisible(t *testing.T) {
	c := stage.NewCanvas(themes.BuildTheme(display.Branding{}))
	c.ResetLayers(scene.Scene{}, stagetest.SmallViewport)
	for _, playerCount := range []int{2, 12, 200} {
		for playedCount := 0; ; playedCount++ {
			s := stagetest.NewBracketScene(playerCount, playedCount, stagetest.TypicalNames)
			content := s.Content.(scene.Bracket)
			if content.Champion != "" {
				break
			}
			for roundIndex, focusIndex := range findFocusPath(content.Rounds) {
				round := content.Rounds[roundIndex]
				nextIndex := slices.IndexFunc(round.Heats, func(heat scene.Heat) bool { return heat.IsNext })
				_, isVisible := layOutColumn(c, round, focusIndex, c.Bounds.Rows(0, 0.6)).getHeatBounds(nextIndex)
				if nextIndex >= 0 && !isVisible {
					t.Fatalf("playerCount = %d, playedCount = %d: the next heat is hidden", playerCount, playedCount)
				}
			}
		}
	}
}
