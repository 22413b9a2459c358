package guess

import (
	"bytes"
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
	for _, name := range []string{"guess"} {
		frame := stage.New(themes.BuildTheme, Layout{}).RenderScene(scenes[name], stagetest.SmallViewport)
		golden.Check(t, name, frame.Image)
	}
}

// Uniform lines all use HeadingFont, so they do not change with BodyFont.
func TestOnlyLinesFormSentenceSelectsUniformEmphasis(t *testing.T) {
	otherTheme := themes.BuildTheme(display.Branding{})
	otherTheme.BodyFont = otherTheme.MonospaceFont
	for _, firstLine := range []string{"I am thinking of a number", "Too low."} {
		for _, expected := range []bool{false, true} {
			s := scene.Scene{
				Content: scene.Guess{Lines: stagetest.NewLines(firstLine, "1 to 9"), LinesFormSentence: expected},
			}
			isUniform := bytes.Equal(
				stage.New(themes.BuildTheme, Layout{}).RenderScene(s, stagetest.SmallViewport).Image.Pix,
				stage.New(func(display.Branding) stage.Theme { return otherTheme }, Layout{}).
					RenderScene(s, stagetest.SmallViewport).
					Image.Pix,
			)
			if isUniform != expected {
				t.Errorf("first line %q: isUniform = %t, expected %t", firstLine, isUniform, expected)
			}
		}
	}
}
