package stage_test

import (
	"bytes"
	"image"
	"maps"
	"reflect"
	"slices"
	"testing"
	"time"

	"spinoff/game/message"
	"spinoff/game/picture"
	"spinoff/game/scene"
	"spinoff/game/wheel"
	"spinoff/ui/display"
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

var layouts = append([]stage.Layout{
	showdown.Layout{}, tournament.Layout{}, spin.Layout{}, prizewheel.Layout{}, draw.Layout{}, guess.Layout{},
	slide.Layout{},
}, show.Layouts...)

var smallViewport = stagetest.SmallViewport

func newStage() *stage.Stage { return stage.New(themes.BuildTheme, layouts...) }

func newShowAnimations() map[string][]scene.Scene {
	return stagetest.NewShowData(stagetest.TypicalNames).NewAnimations()
}

// renderUncached returns the pixels of s from a new Stage.
func renderUncached(s scene.Scene, viewport display.Viewport) []byte {
	return newStage().RenderScene(s, viewport).Image.Pix
}

func TestEverySceneIsOpaqueAtAnySize(t *testing.T) {
	scenes := stagetest.NewScenes(stagetest.EdgeCaseNames)
	for name, content := range map[string]scene.Content{
		"zero showdown":    scene.Showdown{},
		"no players":       scene.Showdown{Phase: scene.ShowdownWheel},
		"zero spin":        scene.Spin{},
		"zero prize wheel": scene.PrizeWheel{},
		"no winners":       scene.Draw{Phase: scene.DrawWinners},
		"no members":       scene.Draw{Phase: scene.DrawTeams, Teams: []scene.Team{{}}},
		"no fingerprint":   scene.Draw{Phase: scene.DrawLocked},
		"no limit":         scene.Guess{ShowNumberLine: true},
		"zero card":        scene.ShowCard{},
		"zero one bid":     scene.OneBid{},
		"zero clock":       scene.ClockGame{},
		"zero windows":     scene.HigherLower{},
		"zero climber":     scene.CliffClimber{},
		"zero peg board":   scene.PegBoard{},
		"zero chip":        scene.PegBoard{Chip: &scene.PegChip{}},
		"zero showcase":    scene.Showcase{},
		"zero board":       scene.ShowBoard{},
		"no rounds":        scene.Bracket{},
		"empty rounds":     scene.Bracket{Rounds: []scene.Round{{}, {Heats: []scene.Heat{{}}}}},
	} {
		scenes[name] = scene.Scene{Content: content}
	}
	st := newStage()
	for _, size := range []image.Point{{1, 1}, {107, 72}, {161, 500}, {900, 131}, {403, 301}} {
		for name, s := range scenes {
			s.Elapsed = time.Second / 3
			img := st.RenderScene(s, display.Viewport{Size: size}).Image
			if img.Rect != (image.Rectangle{Max: size}) || !img.Opaque() {
				t.Errorf("%s at %v: Rect = %v, Opaque = %t", name, size, img.Rect, img.Opaque())
			}
		}
	}
}

func TestLargeViewportIsRenderedAtFullResolution(t *testing.T) {
	size := image.Pt(3840, 2160)
	frame := newStage().RenderScene(stagetest.NewScenes(stagetest.TypicalNames)["choice"], display.Viewport{Size: size})
	if frame.Image.Rect.Size() != size {
		t.Errorf("Rect = %v, expected size %v", frame.Image.Rect, size)
	}
	if input := frame.GetInputAt(image.Pt(size.X*85/100, size.Y*57/100)); input != scene.SelectItem(1) {
		t.Errorf("input at the Stay button = %d, expected SelectItem(1)", input)
	}
}

func TestUnacceptedContentShowsCaption(t *testing.T) {
	s := stagetest.NewScenes(stagetest.TypicalNames)["spin_ready"]
	s.Caption = message.Verbatim("Ready to spin")
	frame := stage.New(themes.BuildTheme, guess.Layout{}).RenderScene(s, smallViewport)
	if !bytes.Equal(frame.Image.Pix, renderUncached(scene.Scene{Caption: s.Caption}, smallViewport)) {
		t.Error("the frame differs from that of a scene with nil Content and the same Caption")
	}
	if bytes.Equal(frame.Image.Pix, renderUncached(scene.Scene{}, smallViewport)) {
		t.Error("the frame equals that of an empty Caption")
	}
}

// A stale cache, a missing dirty rectangle or too small layer bounds would leave pixels of an earlier frame.
func TestFrameIsIndependentOfPreviousFrames(t *testing.T) {
	scenes := stagetest.NewScenes(stagetest.TypicalNames)
	var frames []scene.Scene
	for _, name := range slices.Sorted(maps.Keys(scenes)) {
		frames = append(frames, scenes[name])
	}
	for _, animation := range slices.AppendSeq([][]scene.Scene{
		stagetest.NewShowdownFrames(),
		stagetest.NewPrizeWheelFrames(12, stagetest.TypicalNames),
		stagetest.NewPrizeWheelFrames(5000, stagetest.TypicalNames),
		stagetest.NewRollFrames(1, true),
		stagetest.NewRollFrames(30, false),
		stagetest.NewEffectFrames(scenes["final"]),
		stagetest.NewEffectFrames(scenes["bust"])[:40],
	}, maps.Values(newShowAnimations())) {
		for i := 0; i < len(animation); i += len(animation)/7 + 1 {
			frames = append(frames, animation[i])
		}
	}
	st := newStage()
	for i, s := range frames {
		if !bytes.Equal(st.RenderScene(s, smallViewport).Image.Pix, renderUncached(s, smallViewport)) {
			t.Errorf("frame %d (%T) differs from an uncached rendering", i, s.Content)
		}
	}
}

// countingLayout hashes as Layout does, but only counts the calls of BuildLayers.
type countingLayout struct {
	stage.Layout
	buildCount *int
}

func (l countingLayout) BuildLayers(*stage.Canvas, scene.Scene) { *l.buildCount++ }

func changeField(t *testing.T, field reflect.Value) {
	t.Helper()
	switch value := field.Addr().Interface().(type) {
	case *message.Message:
		*value = message.Join("", message.Verbatim("#"), *value)
		return
	case **picture.Picture:
		*value = stagetest.Portraits()[6]
		return
	case **wheel.Wheel:
		*value = stagetest.NewFace(300, stagetest.EmptyNames)
		return
	}
	switch {
	case field.Kind() == reflect.String:
		field.SetString("#" + field.String())
	case field.Kind() == reflect.Bool:
		field.SetBool(!field.Bool())
	case field.CanInt():
		field.SetInt(field.Int() + 1)
	case field.CanUint():
		field.SetUint(field.Uint() + 1)
	case field.CanFloat():
		field.SetFloat(field.Float() + 0.25)
	default:
		t.Fatalf("changeField does not support type %s", field.Type())
	}
}

// Each field is changed in place. Either the layers are rebuilt, or rebuilding them would change no pixel.
func TestEveryVisibleFieldInvalidatesLayers(t *testing.T) {
	viewport := display.Viewport{Size: image.Pt(220, 148)}
	buildCount := 0
	var countingLayouts []stage.Layout
	for _, layout := range layouts {
		countingLayouts = append(countingLayouts, countingLayout{layout, &buildCount})
	}
	counter := stage.New(themes.BuildTheme, countingLayouts...)
	cached := newStage()
	rebuilt := newStage()
	for name, s := range stagetest.NewScenes(stagetest.TypicalNames) {
		cached.RenderScene(s, viewport)
		stagetest.VisitFields(&s, 2, func(path string, field reflect.Value, commit func()) {
			counter.RenderScene(s, viewport)
			original := reflect.ValueOf(field.Interface())
			changeField(t, field)
			commit()
			buildCount = 0
			counter.RenderScene(s, viewport)
			if buildCount == 0 {
				rebuilt.RenderScene(scene.Scene{}, viewport)
				if !bytes.Equal(cached.RenderScene(s, viewport).Image.Pix, rebuilt.RenderScene(s, viewport).Image.Pix) {
					t.Errorf("%s: a change of Scene%s is visible, but does not rebuild the layers", name, path)
				}
			}
			field.Set(original)
			commit()
			cached.RenderScene(s, viewport)
		})
	}
}

func TestLocalizerChangeInvalidatesLayers(t *testing.T) {
	s := stagetest.NewScenes(stagetest.TypicalNames)["choice"]
	st := newStage()
	english := bytes.Clone(st.RenderScene(s, smallViewport).Image.Pix)
	viewport := display.Viewport{Size: smallViewport.Size, Localizer: message.NewPseudoCatalog()}
	actual := st.RenderScene(s, viewport).Image.Pix
	if bytes.Equal(actual, english) || !bytes.Equal(actual, renderUncached(s, viewport)) {
		t.Error("the frame does not use the new Localizer")
	}
}

func TestEffectsEndAndCanBeSuppressed(t *testing.T) {
	st := newStage()
	for name, s := range stagetest.NewScenes(stagetest.TypicalNames) {
		frame := st.RenderScene(s, smallViewport)
		finalPixels := bytes.Clone(frame.Image.Pix)
		if frame.IsAnimating {
			t.Errorf("%s: IsAnimating is true after %v", name, s.Elapsed)
		}
		s.Elapsed = time.Second / 3
		frame = st.RenderScene(s, smallViewport)
		_, hasEntrance := s.Content.(scene.ShowBoard)
		expected := hasEntrance || s.Effect != scene.EffectNone && s.Effect != scene.EffectLanding
		hasEffect := !bytes.Equal(finalPixels, frame.Image.Pix)
		if frame.IsAnimating != expected || hasEffect != expected {
			t.Errorf("%s: IsAnimating = %t, hasEffect = %t, expected %t", name, frame.IsAnimating, hasEffect, expected)
		}
		s.SuppressEffects = true
		frame = st.RenderScene(s, smallViewport)
		if frame.IsAnimating || !bytes.Equal(finalPixels, frame.Image.Pix) {
			t.Errorf("%s has an effect despite SuppressEffects", name)
		}
	}
}

func TestWheelMovesInMiddleRows(t *testing.T) {
	for name, frames := range map[string][]scene.Scene{
		"showdown": stagetest.NewShowdownFrames(),
		"round":    stagetest.NewPrizeWheelFrames(12, stagetest.TypicalNames),
		"drum":     stagetest.NewPrizeWheelFrames(1000, stagetest.TypicalNames),
	} {
		st := newStage()
		first := bytes.Clone(st.RenderScene(frames[100], smallViewport).Image.Pix)
		second := st.RenderScene(frames[101], smallViewport).Image
		for _, heightRatio := range []float64{0.33, 0.45, 0.6} {
			start := second.PixOffset(0, int(heightRatio*float64(smallViewport.Size.Y)))
			if end := start + second.Stride/2; bytes.Equal(first[start:end], second.Pix[start:end]) {
				t.Errorf("%s: no pixel changes at %v of the height", name, heightRatio)
			}
		}
	}
}
