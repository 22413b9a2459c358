package showdown

import (
	"strings"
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
	for _, name := range []string{"title", "spinning", "choice", "vote", "bust", "final"} {
		frame := stage.New(themes.BuildTheme, Layout{}).RenderScene(scenes[name], stagetest.SmallViewport)
		golden.Check(t, name, frame.Image)
	}
}

func TestShortenNamesKeepsRestOfSentence(t *testing.T) {
	longName := strings.Repeat("W", 200)
	content := stagetest.NewScenes(stagetest.NewNameFunc("Ann", longName))["announcement"].Content.(scene.Showdown)
	content.Lines = scene.NewLines(content.Dialog.Title)
	shortened := shortenNames(new(themes.BuildTheme(display.Branding{})), content)
	for _, actual := range []string{shortened.Lines[0].Text.String(), shortened.Dialog.Title.String()} {
		if len(actual) > 60 || !strings.HasSuffix(actual, "W…'s 1st spin") {
			t.Errorf("shortened text = %q, expected at most 60 bytes that end in the predicate", actual)
		}
	}
	for _, actual := range []string{content.Lines[0].Text.String(), content.Dialog.Title.String()} {
		if !strings.HasPrefix(actual, longName) {
			t.Errorf("shortenNames changed its argument to %q", actual)
		}
	}
}
