package paint_test

import (
	"math"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"spinoff/game/message"
	"spinoff/game/wheel"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
	"spinoff/ui/display/stage/draw"
	"spinoff/ui/display/stage/guess"
	"spinoff/ui/display/stage/prizewheel"
	"spinoff/ui/display/stage/show"
	"spinoff/ui/display/stage/showdown"
	"spinoff/ui/display/stage/slide"
	"spinoff/ui/display/stage/spin"
	"spinoff/ui/display/stage/stagetest"
	"spinoff/ui/display/stage/themes"
	"spinoff/ui/display/stage/tournament"
)

var asciiLetter = regexp.MustCompile(`[A-Za-z]`)

func replaceASCIILetters(_ string, field reflect.Value, commit func()) {
	switch value := field.Addr().Interface().(type) {
	case *string:
		*value = asciiLetter.ReplaceAllString(*value, "0")
	case *message.Message:
		*value = message.Verbatim(asciiLetter.ReplaceAllString(value.String(), "0"))
	case **wheel.Wheel:
		if *value != nil && *value != wheel.Dollar {
			*value = stagetest.NewFace((*value).Len(), stagetest.NewNameFunc("Жук"))
		}
	}
	commit()
}

// This test is in package paint because the shaping cache reveals all drawn text, at no cost to the product.
func TestStageAndDiagramsDrawNoUntranslatedText(t *testing.T) {
	viewport := stagetest.SmallViewport
	viewport.Localizer = message.NewPseudoCatalog()
	st := stage.New(themes.BuildTheme, append([]stage.Layout{
		showdown.Layout{}, tournament.Layout{}, spin.Layout{}, prizewheel.Layout{}, draw.Layout{}, guess.Layout{},
		slide.Layout{},
	}, show.Layouts...)...)
	for name, s := range stagetest.NewScenes(stagetest.TypicalNames) {
		stagetest.VisitFields(&s, math.MaxInt, replaceASCIILetters)
		texts := paint.RecordShapedTexts(func() { st.RenderScene(s, viewport) })
		if len(texts) == 0 {
			t.Errorf("%s: no text was recorded", name)
		}
		if index := slices.IndexFunc(texts, asciiLetter.MatchString); index >= 0 {
			t.Errorf("%s: text %q bypasses the localizer", name, texts[index])
		}
	}
}
