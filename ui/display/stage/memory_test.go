package stage_test

import (
	"maps"
	"runtime"
	"runtime/debug"
	"slices"
	"testing"

	"spinoff/game/scene"
	"spinoff/ui/display/stage/stagetest"
)

func isRaceDetectorEnabled() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

func TestAnimatedFrameDoesNotAllocate(t *testing.T) {
	if isRaceDetectorEnabled() {
		t.Skip("sync.Pool drops items at random under the race detector")
	}
	scenes := stagetest.NewScenes(stagetest.TypicalNames)
	shortNames := stagetest.NewNameFunc("A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L")
	animations := map[string][]scene.Scene{
		"showdown": stagetest.NewShowdownFrames(),
		"round":    stagetest.NewPrizeWheelFrames(12, shortNames),
		"drum":     stagetest.NewPrizeWheelFrames(100, func(index int) string { return shortNames(index % 12) }),
		"ticket":   stagetest.NewRollFrames(1, true)[:4],
		"names":    stagetest.NewRollFrames(12, false)[:4],
		"confetti": stagetest.NewEffectFrames(scenes["final"]),
		"shake":    stagetest.NewEffectFrames(scenes["bust"])[:30],
	}
	maps.Copy(animations, newShowAnimations())
	for name, frames := range animations {
		st := newStage()
		renderFrames := func() {
			for i := 0; i < len(frames); i += len(frames)/30 + 1 {
				st.RenderScene(frames[i], smallViewport)
			}
		}
		// AllocsPerRun adds a second warm-up run, which refills a text cache that evicted entries during this one.
		renderFrames()
		// AllocsPerRun also counts the runtime's occasional allocations, which do not recur.
		allocationCount := testing.AllocsPerRun(1, renderFrames)
		for retry := 0; retry < 2 && allocationCount > 0; retry++ {
			allocationCount = testing.AllocsPerRun(1, renderFrames)
		}
		if allocationCount != 0 {
			t.Errorf("%s: %v allocations in one animation, expected 0", name, allocationCount)
		}
	}
}

func getHeapSize() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

func TestHeapIsBoundedOverManyWheels(t *testing.T) {
	st := newStage()
	renderWheels := func(start, end int) {
		for i := start; i < end; i++ {
			getName := func(index int) string { return stagetest.TypicalNames(i*9 + index) }
			face := stagetest.NewFace([]int{9, 5000}[i%2], getName)
			st.RenderScene(stagetest.NewPrizeWheelScene(face, 3.5, scene.SpinMoving), smallViewport)
		}
	}
	renderWheels(0, 20)
	before := getHeapSize()
	renderWheels(20, 140)
	// The text caches may still be filling, but 60 leaked textures would exceed 12 MB.
	if after := getHeapSize(); after > before+4<<20 {
		t.Errorf("the heap grew from %d to %d bytes", before, after)
	}
	runtime.KeepAlive(st)
}
