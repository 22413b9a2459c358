//go:build linux

package e2e

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"os"
	"path/filepath"
)

// screenshot is an image of the screen in X's byte order: blue, green, red, unused.
type screenshot struct{ *image.RGBA }

// maxCaretPixelCount is an upper bound on the pixels that a blinking caret changes.
const maxCaretPixelCount = 100

// captureScreen reads the framebuffer, which Xvfb maps to an XWD file.
func (f *desktopFixture) captureScreen() screenshot {
	f.t.Helper()
	content, err := os.ReadFile(filepath.Join(f.tempDirectory, "Xvfb_screen0"))
	assertNoError(f.t, err)
	readField := func(index int) int { return int(binary.BigEndian.Uint32(content[4*index:])) }
	const (
		headerSizeIndex = 0
		widthIndex      = 4
		heightIndex     = 5
		strideIndex     = 12
		colorCountIndex = 19
		bytesPerColor   = 12
	)
	return screenshot{&image.RGBA{
		Pix:    content[readField(headerSizeIndex)+readField(colorCountIndex)*bytesPerColor:],
		Stride: readField(strideIndex),
		Rect:   image.Rect(0, 0, readField(widthIndex), readField(heightIndex)),
	}}
}

// swapRedAndBlue returns an opaque copy of source, converted between X's byte order and Go's.
func swapRedAndBlue(source *image.RGBA) *image.RGBA {
	result := image.NewRGBA(source.Rect)
	for y := source.Rect.Min.Y; y < source.Rect.Max.Y; y++ {
		sourceRow := screenshot{source}.getRow(y)
		resultRow := screenshot{result}.getRow(y)
		for x := 0; x < len(sourceRow); x += 4 {
			copy(resultRow[x:], []byte{sourceRow[x+2], sourceRow[x+1], sourceRow[x], 0xff})
		}
	}
	return result
}

// getScreenPoint converts percentages of the screen's width and height to pixels.
func getScreenPoint(xPercent, yPercent int) image.Point {
	return image.Pt(screenWidth*xPercent/100, screenHeight*yPercent/100)
}

func (s screenshot) cropTo(bounds image.Rectangle) screenshot {
	return screenshot{s.SubImage(bounds).(*image.RGBA)}
}

// cropToDisplay returns the centre of the main window, which excludes the rail, the panel and the bars.
func (s screenshot) cropToDisplay() screenshot {
	return s.cropTo(image.Rectangle{Min: getScreenPoint(15, 15), Max: getScreenPoint(75, 85)})
}

func (s screenshot) getRow(y int) []byte {
	return s.Pix[s.PixOffset(s.Rect.Min.X, y):][:4*s.Rect.Dx()]
}

// countDifferentPixels returns the number of pixels that match neither reference nor any of alternatives.
func (s screenshot) countDifferentPixels(reference screenshot, alternatives ...screenshot) (pixelCount int) {
	for y := s.Rect.Min.Y; y < s.Rect.Max.Y; y++ {
		row := s.getRow(y)
		referenceRow := reference.getRow(y)
		if bytes.Equal(row, referenceRow) {
			continue
		}
		for x := 0; x < len(row); x += 4 {
			isMatch := [3]byte(row[x:]) == [3]byte(referenceRow[x:])
			for _, alternative := range alternatives {
				isMatch = isMatch || [3]byte(row[x:]) == [3]byte(alternative.getRow(y)[x:])
			}
			if !isMatch {
				pixelCount++
			}
		}
	}
	return pixelCount
}

// hasLargeDifference reports whether over 10% of the pixels differ, as after a dialog opens or the screen changes.
func (s screenshot) hasLargeDifference(reference screenshot) bool {
	return s.countDifferentPixels(reference) > s.Rect.Dx()*s.Rect.Dy()/10
}

// saveArtifact writes a PNG file, which go test -artifacts keeps.
func (f *desktopFixture) saveArtifact(name string, s screenshot) {
	f.t.Helper()
	var buffer bytes.Buffer
	assertNoError(f.t, png.Encode(&buffer, swapRedAndBlue(s.RGBA)))
	assertNoError(f.t, os.WriteFile(filepath.Join(f.artifactDirectory, name+".png"), buffer.Bytes(), 0o644))
}

// waitForPixels waits until the screen equals expected within expected's bounds.
func (f *desktopFixture) waitForPixels(description string, expected screenshot) {
	f.t.Helper()
	defer func() {
		if f.t.Failed() {
			f.saveArtifact("expected", expected)
		}
	}()
	waitUntil(f.t, "the screen shows "+description, func() bool {
		return f.captureScreen().cropTo(expected.Rect).countDifferentPixels(expected) == 0
	})
}

// waitForDisplay waits until the game's display is the same as in expected.
func (f *desktopFixture) waitForDisplay(description string, expected screenshot) {
	f.t.Helper()
	f.waitForPixels(description, expected.cropToDisplay())
}

func (f *desktopFixture) waitForEmptyScreen() {
	f.t.Helper()
	f.waitForPixels("no window", f.emptyScreen)
}
