// Command contactsheet renders the Stage's example scenes side by side, for review after a change of design.
package main

import (
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"log"
	"maps"
	"os"
	"slices"
	"strings"

	"spinoff/game/message"
	"spinoff/ui/display"
	"spinoff/ui/display/stage/stagetest"
	"spinoff/ui/registry"
)

const gap = 8

func main() {
	scenes := stagetest.NewScenes(stagetest.RealisticNames)
	brandings := stagetest.NewBrandings()
	themeNames := flag.String("themes", "game-show,gala,classroom,high-contrast",
		"any of "+strings.Join(slices.Sorted(maps.Keys(brandings)), ","))
	sceneNames := flag.String("scenes", strings.Join(slices.Sorted(maps.Keys(scenes)), ","), "the scenes")
	width := flag.Int("width", 640, "the width of each scene, in pixels")
	columnCount := flag.Int("columns", 4, "the number of scenes in a row")
	languageTag := flag.String("language", "en", "the language of the text that is not part of an example")
	outputPath := flag.String("out", "contact-sheet.png", "the file to write")
	flag.Parse()

	catalog, ok := message.FindCatalog(*languageTag)
	if !ok {
		log.Fatalf("language %q has no catalog", *languageTag)
	}
	size := image.Pt(*width, *width*9/16)
	var frames []*image.RGBA
	for sceneName := range strings.SplitSeq(*sceneNames, ",") {
		for themeName := range strings.SplitSeq(*themeNames, ",") {
			s, isScene := scenes[sceneName]
			branding, isTheme := brandings[themeName]
			if !isScene || !isTheme {
				log.Fatalf("scene %q or theme %q does not exist", sceneName, themeName)
			}
			stage := registry.GetDisplay(display.Stage).NewDisplay()
			viewport := display.Viewport{Size: size, Branding: branding, Localizer: catalog}
			frames = append(frames, stage.RenderScene(s, viewport).Image)
		}
	}
	if err := writeSheet(*outputPath, frames, *columnCount); err != nil {
		log.Fatal(err)
	}
}

func writeSheet(path string, frames []*image.RGBA, columnCount int) error {
	pitch := frames[0].Rect.Size().Add(image.Pt(gap, gap))
	rowCount := (len(frames) + columnCount - 1) / columnCount
	sheet := image.NewRGBA(image.Rect(0, 0, pitch.X*columnCount-gap, pitch.Y*rowCount-gap))
	for i, frame := range frames {
		origin := image.Pt(i%columnCount*pitch.X, i/columnCount*pitch.Y)
		draw.Draw(sheet, frame.Rect.Add(origin), frame, image.Point{}, draw.Src)
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	if err := png.Encode(file, sheet); err != nil {
		return fmt.Errorf("encode %s: %w", path, err)
	}
	return file.Close()
}
