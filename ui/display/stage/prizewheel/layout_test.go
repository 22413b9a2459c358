package prizewheel

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"spinoff/game/scene"
	"spinoff/game/wheel"
	"spinoff/ui/display"
	"spinoff/ui/display/golden"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
	"spinoff/ui/display/stage/stagetest"
	"spinoff/ui/display/stage/themes"
)

func TestLayoutMatchesGoldenImages(t *testing.T) {
	scenes := stagetest.NewScenes(stagetest.TypicalNames)
	for _, name := range []string{
		"weighted", "drum", "stock", "stock_drum", "out", "survivor", "turn", "photos", "photo_result", "photo_drum",
	} {
		frame := stage.New(themes.BuildTheme, Layout{}).RenderScene(scenes[name], stagetest.SmallViewport)
		golden.Check(t, name, frame.Image)
	}
}

// newDistinctColors returns count colours that identify a slot from its pixels. No two are similar.
func newDistinctColors(count int) []color.RGBA {
	colors := make([]color.RGBA, count)
	for i := range colors {
		colors[i] = color.RGBA{R: uint8(20 + 45*(i%5)), G: uint8(20 + 45*(i/5%5)), B: uint8(20 + 45*(i/25)), A: 0xff}
	}
	return colors
}

func TestSlotUnderPointerIsResult(t *testing.T) {
	for name, test := range map[string]struct {
		slotCount int
		weights   []float64
		// probeX is a little to the left of the pointer's tip.
		probeX int
	}{
		"one":          {1, nil, 460},
		"two":          {2, []float64{1, 9}, 460},
		"twelve":       {12, nil, 460},
		"weighted":     {30, []float64{5, 1, 2, 0.7, 12}, 460},
		"most slices":  {72, nil, 460},
		"drum":         {100, []float64{1, 50}, 280},
		"million drum": {1_000_000, nil, 280},
	} {
		entries := &stagetest.Entries{
			Count: test.slotCount, GetName: stagetest.EmptyNames, Weights: test.weights, Colors: newDistinctColors(100),
		}
		face := wheel.New(entries)
		st := stage.New(themes.BuildTheme, Layout{})
		random := rand.New(rand.NewPCG(1, 2))
		for seed := range uint64(200) {
			landing := face.Land(random)
			phase := scene.SpinMoving
			if seed%40 == 0 {
				phase = scene.SpinStopped
			}
			position := wheel.PlanAnimation(face, 0.5, landing, wheel.SpeedInstant, wheel.TimingDefault, seed).GetEndPosition()
			frame := st.RenderScene(stagetest.NewPrizeWheelScene(face, position, phase), stagetest.DesignViewport)
			if actual := frame.Image.RGBAAt(test.probeX, 295); !isSimilar(actual, entries.Colour(landing)) {
				t.Fatalf("%s at %v: colour at the pointer = %v, expected %v",
					name, position, actual, entries.Colour(landing))
			}
		}
	}
}

func TestSlicesAreProportionalToWeightsAndRunAnticlockwise(t *testing.T) {
	entries := &stagetest.Entries{
		Count: 3, GetName: stagetest.EmptyNames, Weights: []float64{1, 2, 5}, Colors: newDistinctColors(3),
	}
	s := stagetest.NewPrizeWheelScene(wheel.New(entries), 0, scene.SpinReady)
	img := stage.New(themes.BuildTheme, Layout{}).RenderScene(s, stagetest.DesignViewport).Image
	center := paint.Point{X: 272, Y: 295}
	for octant, slot := range []wheel.Slot{0, 1, 1, 2, 2, 2, 2, 2} {
		for _, fraction := range []float64{0.1, 0.9} {
			angle := (float64(octant) + fraction) * math.Pi / 4
			point := center.OffsetPolar(-angle, 160)
			if actual := img.RGBAAt(int(point.X), int(point.Y)); actual != entries.Colour(slot) {
				t.Errorf("colour at %.2f radians anticlockwise = %v, expected that of slot %d", angle, actual, slot)
			}
		}
	}
}

func TestAdjacentSlicesAreNeverSimilar(t *testing.T) {
	theme := new(themes.BuildTheme(display.Branding{}))
	red := theme.Marker
	for _, customColors := range [][]color.RGBA{
		nil, {red}, {paint.White}, {theme.Palette[1], {}}, {{}, {}, theme.Palette[1]}, {red, red, paint.Black},
	} {
		for slotCount := 2; slotCount <= 72; slotCount++ {
			entries := &stagetest.Entries{Count: slotCount, GetName: stagetest.EmptyNames, Colors: customColors}
			colors := assignSliceColors(theme, wheel.New(entries))
			for i, sliceColor := range colors {
				if isSimilar(sliceColor, colors[(i+1)%slotCount]) {
					t.Fatalf("%d slots with colours %v: slice %d and the next are both %v",
						slotCount, customColors, i, sliceColor)
				}
			}
			if custom := entries.Colour(0); custom.A != 0 && colors[0] != custom {
				t.Fatalf("colour of slot 0 = %v, expected the custom colour %v", colors[0], custom)
			}
		}
	}
}

func TestLabelsStayInTheirSlices(t *testing.T) {
	const radius = 150
	img := image.NewRGBA(image.Rect(0, 0, 2*(radius+stage.DiscMargin), 2*(radius+stage.DiscMargin)))
	center := paint.NewRect(img.Rect).GetCenter()
	for _, slotCount := range []int{2, 5, 12, 30, 72} {
		entries := &stagetest.Entries{Count: slotCount, GetName: stagetest.EmptyNames, Weights: []float64{3, 1, 1, 0.6}}
		var d disc
		d.updateTexture(stage.NewCanvas(themes.BuildTheme(display.Branding{})), wheel.New(entries), radius)
		for i := range 12 {
			slot := wheel.Slot(i % slotCount)
			label := []stagetest.NameFunc{stagetest.EdgeCaseNames, stagetest.TypicalNames}[i/8](i % 8)
			clear(img.Pix)
			d.drawLabel(img, slot, label, labelEndRatio*radius, radius/6.5)
			for index, pixel := range paint.GetPixels(img) {
				if pixel>>24 < 0x80 {
					continue
				}
				dx := float64(index%img.Rect.Dx()) + 0.5 - center.X
				dy := float64(index/img.Rect.Dx()) + 0.5 - center.Y
				distance := math.Hypot(dx, dy)
				actual := d.face.AtTurn(math.Atan2(-dy, dx) / (2 * math.Pi)).Slot()
				if actual != slot || distance < hubRatio*radius || distance > radius {
					t.Fatalf("%d slots: %q of slot %d has a pixel in slot %d at radius %.0f",
						slotCount, label, slot, actual, distance)
				}
			}
		}
	}
}

func TestBigWheelReadsOnlyVisibleLabels(t *testing.T) {
	entries := &stagetest.Entries{Count: 1_000_000, GetName: stagetest.TypicalNames}
	s := stagetest.NewPrizeWheelScene(wheel.New(entries), 999_999.5, scene.SpinMoving)
	stage.New(themes.BuildTheme, Layout{}).RenderScene(s, stagetest.SmallViewport)
	if entries.LabelCallCount > 12 {
		t.Errorf("LabelCallCount = %d after one frame, expected at most 12", entries.LabelCallCount)
	}
}

func TestShownLabelIsUnderPointerOnceReadable(t *testing.T) {
	face := stagetest.NewFace(100, stagetest.TypicalNames)
	for velocity, expected := range map[float64]wheel.Slot{0: 43, 6: 43, 7: 42, 40: 40} {
		if actual := selectShownSlot(scene.Wheel{Face: face, Position: 43.5, Velocity: velocity}); actual != expected {
			t.Errorf("selectShownSlot at %v slots a second = %d, expected %d", velocity, actual, expected)
		}
	}
}
