//go:build linux

package e2e

import (
	"fmt"
	"image"
	"image/color"
	"strconv"
	"strings"
	"testing"
)

// measureDifference returns the mean difference of a channel, and the fraction of pixels that differ visibly.
func (s screenshot) measureDifference(reference screenshot) (mean, visibleFraction float64) {
	const maxInvisibleDifference = 48
	for y := s.Rect.Min.Y; y < s.Rect.Max.Y; y++ {
		for x := s.Rect.Min.X; x < s.Rect.Max.X; x++ {
			difference := measureColorDistance(s.RGBAAt(x, y), reference.RGBAAt(x, y))
			mean += float64(difference)
			if difference > maxInvisibleDifference {
				visibleFraction++
			}
		}
	}
	pixelCount := float64(s.Rect.Dx() * s.Rect.Dy())
	return mean / pixelCount, visibleFraction / pixelCount
}

func measureColorDistance(a, b color.RGBA) uint8 {
	getDifference := func(x, y uint8) uint8 { return max(x, y) - min(x, y) }
	return max(getDifference(a.R, b.R), getDifference(a.G, b.G), getDifference(a.B, b.B))
}

// getEntryColor differs visibly between any two of 125 consecutive entries.
func getEntryColor(number int) color.RGBA {
	return color.RGBA{R: uint8(20 + 45*(number%5)), G: uint8(20 + 45*(number/5%5)), B: uint8(20 + 45*(number/25%5))}
}

func TestRenderersShowSameStillFrameAndResultUnderPointer(t *testing.T) {
	for _, test := range []struct {
		entryCount int
		themeName  string
		// probe is level with the pointer, on the plain part of a slot.
		probe image.Point
	}{
		{12, "game-show", image.Pt(470, 351)},
		{30, "classroom", image.Pt(470, 351)},
		{5000, "gala", image.Pt(240, 351)},
	} {
		t.Run(strconv.Itoa(test.entryCount), func(t *testing.T) {
			table := "Name,Weight,Color\n"
			for number := range test.entryCount {
				c := getEntryColor(number)
				table += fmt.Sprintf("N%d,%d,#%02x%02x%02x\n", number, 1+number%3, c.R, c.G, c.B)
			}
			f := newDesktopFixture(t)
			getArguments := func(renderer string) []string {
				return []string{"--screen", "wheel", "--display", "stage", "--theme", test.themeName, "--renderer", renderer}
			}
			f.openApp(append(getArguments("gpu"), f.writeFile("list.csv", table))...)
			f.waitForStableFrame()
			f.sendKeys("space")
			result := f.waitForFirstGame("wheel").Result
			landedFrame := f.waitForIdle().cropToDisplay()
			// A restart shows the middle of the slot, so both compared frames follow one.
			f.killAndReopenApp(getArguments("gpu")...)
			gpuFrame := f.waitForStableFrame().cropToDisplay()
			if log := f.app.readLog(); strings.Contains(log, "shader") {
				t.Fatalf("the GPU renderer logged %s", log)
			}
			f.killAndReopenApp(getArguments("software")...)
			softwareFrame := f.waitForStableFrame().cropToDisplay()
			f.saveArtifact("gpu", gpuFrame)

			number, err := strconv.Atoi(strings.TrimPrefix(result, "N"))
			assertNoError(t, err)
			for name, frame := range map[string]screenshot{"landed": landedFrame, "gpu": gpuFrame, "software": softwareFrame} {
				actual := swapRedAndBlue(frame.RGBA).RGBAAt(test.probe.X, test.probe.Y)
				if expected := getEntryColor(number); measureColorDistance(actual, expected) > 12 {
					t.Errorf("%s: colour under the pointer = %v, expected %v of %s", name, actual, expected, result)
				}
			}
			// The renderers filter differently, so equal frames would mean that both runs used the same one.
			mean, visibleFraction := gpuFrame.measureDifference(softwareFrame)
			if mean == 0 || mean > 1.5 || visibleFraction > 0.002 {
				t.Errorf("mean difference = %.3f, visibleFraction = %.5f", mean, visibleFraction)
			}
		})
	}
}
