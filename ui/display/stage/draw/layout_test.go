package draw

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"spinoff/game/message"
	"spinoff/game/scene"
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
		"locked", "locked_dice", "locked_lottery", "ready_dice", "ready_long_lottery",
		"ready", "prize_slide", "grand_prize", "grand_winner", "rolling", "added", "added_group", "portraits",
		"colored_ticket", "colored_tickets", "board", "teams",
	} {
		frame := stage.New(themes.BuildTheme, Layout{}).RenderScene(scenes[name], stagetest.SmallViewport)
		golden.Check(t, name, frame.Image)
	}
}

// listDrawnTexts returns the lines of text of s at viewport.
func listDrawnTexts(s scene.Scene, viewport display.Viewport) (texts []string) {
	paint.TextObserver = func(_ *image.RGBA, text string, _ *image.Alpha, _ image.Point, _ color.RGBA) {
		if len(texts) == 0 || texts[len(texts)-1] != text {
			texts = append(texts, text)
		}
	}
	defer func() { paint.TextObserver = nil }()
	stage.New(themes.BuildTheme, Layout{}).RenderScene(s, viewport)
	return texts
}

func TestFullPagesShowEveryWordOfEveryName(t *testing.T) {
	board := stagetest.NewRaffle(24, stagetest.RealisticNames, false)
	board.Phase = scene.DrawBoard
	for i := range board.Winners {
		board.Winners[i].Prize = fmt.Sprint("Prize ", i)
	}
	mixed := board
	mixed.Phase = scene.DrawWinners
	mixed.Heading = message.Message{}
	for name, test := range map[string]struct {
		scene     scene.Scene
		nameCount int
	}{
		"two":        {scene.Scene{Content: stagetest.NewRaffle(2, stagetest.RealisticNames, false)}, 2},
		"forty":      {scene.Scene{Content: stagetest.NewRaffle(40, stagetest.RealisticNames, false)}, 40},
		"mixed":      {scene.Scene{Content: mixed}, 24},
		"board":      {scene.Scene{Content: board}, 24},
		"eights":     {stagetest.NewTeamsScene(6, 8, stagetest.RealisticNames), 48},
		"pairs":      {stagetest.NewTeamsScene(20, 2, stagetest.RealisticNames), 40},
		"large team": {stagetest.NewTeamsScene(1, 60, stagetest.RealisticNames), 60},
	} {
		for _, themeID := range display.ThemeIDs {
			branding := display.Branding{ThemeID: themeID, Title: "Gala"}
			texts := listDrawnTexts(test.scene, display.Viewport{Size: image.Pt(1024, 768), Branding: branding})
			allText := strings.ReplaceAll(strings.Join(texts, " "), "- ", "-")
			for i := range test.nameCount {
				if expected := stagetest.RealisticNames(i); !strings.Contains(allText, expected) {
					t.Errorf("%s in %s: %q is missing from %q", name, themeID, expected, allText)
					break
				}
			}
		}
	}
}

func TestGridHasOneFontSize(t *testing.T) {
	// Each name starts with the same letter, whose height then gives the font size.
	names := stagetest.NewNameFunc("Al", "Alexander Papadopoulos", "Ann Featherstonehaugh-Cholmondeley")
	for _, s := range []scene.Scene{
		{Content: stagetest.NewRaffle(12, names, false)}, stagetest.NewTeamsScene(3, 4, names),
	} {
		heights := map[int]bool{}
		var previousText string
		paint.TextObserver = func(_ *image.RGBA, text string, mask *image.Alpha, _ image.Point, _ color.RGBA) {
			if text != previousText && strings.HasPrefix(text, "A") {
				heights[mask.Rect.Dy()] = true
			}
			previousText = text
		}
		stage.New(themes.BuildTheme, Layout{}).RenderScene(s, stagetest.DesignViewport)
		paint.TextObserver = nil
		if len(heights) != 1 {
			t.Errorf("heights of the letter A = %v, expected one", heights)
		}
	}
}

func TestTicketIsShownInItsColorWithoutFingerprint(t *testing.T) {
	s := stagetest.NewScenes(stagetest.TypicalNames)["colored_ticket"]
	img := stage.New(themes.BuildTheme, Layout{}).RenderScene(s, stagetest.DesignViewport).Image
	if actual, expected := img.RGBAAt(175, 300), scene.ParseTicket("Pink 154").Color; actual != expected {
		t.Errorf("colour of the ticket = %v, expected %v", actual, expected)
	}
	texts := listDrawnTexts(s, stagetest.DesignViewport)
	if !slices.Contains(texts, "Pink") || !slices.Contains(texts, "154") || strings.Contains(fmt.Sprint(texts), "9f86") {
		t.Errorf("texts = %q, expected Pink and 154, and no fingerprint", texts)
	}
}

func TestNotesNameTheirWinnersUnlessAllShareOne(t *testing.T) {
	scenes := stagetest.NewScenes(stagetest.TypicalNames)
	for name, expected := range map[string]string{
		"six_winners": "",
		"added":       "instead of Farouk · Added prize, not witnessed",
		"added_group": "Ann: Added prize, not witnessed · Bo: instead of Dmitri 2 · Added prize, not witnessed",
		"forty":       "Grace Hopper: instead of Zed",
	} {
		if actual := buildNotes(scenes[name].Content.(scene.Draw)).String(); actual != expected {
			t.Errorf("%s: buildNotes = %q, expected %q", name, actual, expected)
		}
	}
}

// renderScene returns the pixels of s from a new Stage.
func renderScene(s scene.Scene) []byte {
	return stage.New(themes.BuildTheme, Layout{}).RenderScene(s, stagetest.SmallViewport).Image.Pix
}

func TestNoteAndReplacedNameOfLastWinnerAreVisible(t *testing.T) {
	for _, winnerCount := range []int{1, 2, 12, 13, 100} {
		renderLastWinner := func(replacedName, note string) []byte {
			content := stagetest.NewRaffle(winnerCount, stagetest.TypicalNames, false)
			for i := range content.Winners {
				content.Winners[i].Prize = fmt.Sprint("A weekend for two at the Grand Hotel, room ", i*6/winnerCount)
			}
			content.Winners[winnerCount-1].ReplacedName = replacedName
			content.Winners[winnerCount-1].Note = message.Verbatim(note)
			return renderScene(scene.Scene{Content: content})
		}
		original := renderLastWinner("Wei Zhang 1", "Added prize 1")
		if bytes.Equal(original, renderLastWinner("Wei Zhang 2", "Added prize 1")) {
			t.Errorf("%d winners: the last character of ReplacedName is not visible", winnerCount)
		}
		if bytes.Equal(original, renderLastWinner("Wei Zhang 1", "Added prize 2")) {
			t.Errorf("%d winners: the last character of Note is not visible", winnerCount)
		}
	}
}
