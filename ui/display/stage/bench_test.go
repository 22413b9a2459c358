package stage_test

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"
	"testing"

	"spinoff/game/scene"
	"spinoff/ui/display"
	"spinoff/ui/display/stage/stagetest"
)

func runAtEachSize(b *testing.B, name string, runBenchmark func(b *testing.B, viewport display.Viewport)) {
	b.Helper()
	for _, size := range []image.Point{{880, 590}, {1500, 950}, {1920, 1080}} {
		b.Run(fmt.Sprint(name, "/", size.X), func(b *testing.B) { runBenchmark(b, display.Viewport{Size: size}) })
	}
}

func BenchmarkMovingFrame(b *testing.B) {
	type animation struct {
		name   string
		frames []scene.Scene
	}
	animations := []animation{
		{"showdown", stagetest.NewShowdownFrames()},
		{"round12", stagetest.NewPrizeWheelFrames(12, stagetest.TypicalNames)},
		{"round72", stagetest.NewPrizeWheelFrames(72, stagetest.TypicalNames)},
		{"drum100", stagetest.NewPrizeWheelFrames(100, stagetest.TypicalNames)},
		{"drum1000000", stagetest.NewPrizeWheelFrames(1_000_000, stagetest.TypicalNames)},
		{"longNames", stagetest.NewPrizeWheelFrames(1_000_000, stagetest.EdgeCaseNames)},
		{"ticket", stagetest.NewRollFrames(1, true)},
		{"names100", stagetest.NewRollFrames(100, false)},
		{"confetti", stagetest.NewEffectFrames(stagetest.NewScenes(stagetest.TypicalNames)["final"])},
	}
	showAnimations := newShowAnimations()
	for _, name := range slices.Sorted(maps.Keys(showAnimations)) {
		animations = append(animations, animation{name, showAnimations[name]})
	}
	for _, test := range animations {
		runAtEachSize(b, test.name, func(b *testing.B, viewport display.Viewport) {
			st := newStage()
			st.RenderScene(test.frames[0], viewport)
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				st.RenderScene(test.frames[i%len(test.frames)], viewport)
			}
		})
	}
}

func BenchmarkFirstFrame(b *testing.B) {
	scenes := stagetest.NewScenes(stagetest.TypicalNames)
	for _, name := range []string{"choice", "final", "prizes", "weighted", "thin", "drum", "hundred"} {
		runAtEachSize(b, name, func(b *testing.B, viewport display.Viewport) {
			for b.Loop() {
				newStage().RenderScene(scenes[name], viewport)
			}
		})
	}
}

// A typed digit rebuilds the static layer.
func BenchmarkTypedDigit(b *testing.B) {
	scenes := stagetest.NewScenes(stagetest.TypicalNames)
	for _, name := range []string{"guess", "show_bidding", "show_clock", "show_climber", "show_column", "show_final_bidding"} {
		runAtEachSize(b, name, func(b *testing.B, viewport display.Viewport) {
			st := newStage()
			s := scenes[name]
			st.RenderScene(s, viewport)
			for i := 0; b.Loop(); i++ {
				s.TypedText = strconv.Itoa(i)
				st.RenderScene(s, viewport)
			}
		})
	}
}

func BenchmarkNewFace(b *testing.B) {
	for _, test := range []struct {
		name      string
		slotCount int
		getName   stagetest.NameFunc
	}{
		{"round12", 12, stagetest.TypicalNames},
		{"round72", 72, stagetest.TypicalNames},
		{"longNames", 72, stagetest.EdgeCaseNames},
		{"drum", 1000, stagetest.TypicalNames},
	} {
		runAtEachSize(b, test.name, func(b *testing.B, viewport display.Viewport) {
			st := newStage()
			for b.Loop() {
				face := stagetest.NewFace(test.slotCount, test.getName)
				st.RenderScene(stagetest.NewPrizeWheelScene(face, 0.5, scene.SpinMoving), viewport)
			}
		})
	}
}
