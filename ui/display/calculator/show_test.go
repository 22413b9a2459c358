package calculator_test

import (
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
	"spinoff/ui/display/prime"
	"spinoff/ui/display/stage/stagetest"
)

var bidOrPassInputs = []scene.AvailableInput{
	{Input: scene.InputContinue, Label: message.Verbatim("Bid on it")},
	{Input: scene.InputStay, Label: message.Verbatim("Pass it")},
}

const pricingCaption = "Espresso machine with milk frother: $45 · Priya Raman: higher or lower than $45? · $12"

// newShowScenes returns the Stage's examples, with the inputs and the caption that only a calculator draws.
func newShowScenes(data stagetest.ShowData) map[string]scene.Scene {
	scenes := data.NewScenes()
	for name, s := range scenes {
		s.Caption = message.Verbatim(pricingCaption)
		s.IsResultPending = s.Content.(scene.ShowContent).GetFrame().Motion > 0
		if s.AcceptsText {
			s.AvailableInputs = scene.OfferInput(scene.InputEnter, message.Verbatim("Enter"))
		}
		scenes[name] = s
	}
	choosing := scenes["show_final_bidding"].Content.(scene.Showcase)
	choosing.Lines = newLines("Bid on this package, or pass it?")
	choosing.Packages[0].Bidder.Bid = message.Message{}
	scenes["choosing"] = scene.Scene{Content: choosing, AvailableInputs: bidOrPassInputs}
	return scenes
}

func TestShowMatchesGoldenImage(t *testing.T) {
	scenes := newShowScenes(stagetest.NewShowData(stagetest.RealisticNames))
	var listed []scene.Scene
	for _, name := range []string{
		"show_card", "show_called", "show_bidding", "show_reveal", "show_all_over", "show_bid_won", "choosing",
		"show_final_bidding", "show_final_reveal", "show_final_won", "show_board", "show_column",
	} {
		listed = append(listed, scenes[name])
	}
	extreme := newShowScenes(stagetest.NewExtremeShowData())
	for _, name := range []string{"show_card", "show_bid_won", "show_final_won", "show_board"} {
		listed = append(listed, extreme[name])
	}
	runForEachModel(t, func(t *testing.T, m testModel) { golden.Check(t, m.name+"-show", m.renderSheet(listed)) })
}

func TestDrawnKeysTypeBidAndChoose(t *testing.T) {
	scenes := newShowScenes(stagetest.NewShowData(stagetest.TypicalNames))
	runForEachModel(t, func(t *testing.T, m testModel) {
		viewport := display.Viewport{Size: image.Pt(480, 980), IsWholeDeviceShown: true}
		inputs := map[display.KeyID]scene.Input{}
		for _, region := range m.newDisplay().RenderScene(scenes["show_bidding"], viewport).HitRegions {
			inputs[region.KeyID] = region.Input
		}
		for keyID, expected := range map[display.KeyID]scene.Input{
			"0": scene.TypeRune('0'), "7": scene.TypeRune('7'),
			display.KeyBackspace: scene.InputDelete, display.KeyEnter: scene.InputEnter,
		} {
			if inputs[keyID] != expected {
				t.Errorf("input of key %s = %d, expected %d", keyID, inputs[keyID], expected)
			}
		}

		frame := m.newDisplay().RenderScene(scenes["choosing"], display.Viewport{Size: m.screenSize})
		for point, expected := range map[image.Point]scene.Input{
			{X: 20, Y: m.screenSize.Y - 5}:                  scene.InputContinue,
			{X: m.screenSize.X - 20, Y: m.screenSize.Y - 5}: scene.InputStay,
			{X: 100, Y: 100}:                                scene.InputNone,
		} {
			if actual := frame.GetInputAt(point); actual != expected {
				t.Errorf("input at %v = %d, expected %d", point, actual, expected)
			}
		}
	})
}

// listPrimeTexts returns the texts that the Prime draws for s, in order.
func listPrimeTexts(t *testing.T, s scene.Scene) (texts []string) {
	t.Helper()
	t.Cleanup(func() { paint.TextObserver = nil })
	paint.TextObserver = func(_ *image.RGBA, text string, _ *image.Alpha, _ image.Point, _ color.RGBA) {
		texts = append(texts, text)
	}
	prime.NewDisplay().RenderScene(s, display.Viewport{Size: image.Pt(320, 240)})
	return slices.Compact(texts)
}

func TestPriceIsUncoveredFromRightToLeft(t *testing.T) {
	content := stagetest.NewShowData(stagetest.TypicalNames).NewScenes()["show_reveal"].Content.(scene.OneBid)
	for motion, expected := range map[float64]string{1e-6: "$?,???", 0.5: "$?,?49", 0.8: "$?,249", 1: "$1,249", 0: "$1,249"} {
		content.Motion = motion
		if texts := listPrimeTexts(t, scene.Scene{Content: content}); !slices.Contains(texts, expected) {
			t.Errorf("texts at Motion %v = %q, expected %q among them", motion, texts, expected)
		}
	}
}

func TestPricingCaptionIsNotTruncated(t *testing.T) {
	s := newShowScenes(stagetest.NewShowData(stagetest.TypicalNames))["show_column"]
	actual := strings.Join(listPrimeTexts(t, s), " ")
	if expected := strings.ReplaceAll(pricingCaption, " · ", " "); !strings.Contains(actual, expected) {
		t.Errorf("drawn text = %q, expected it to contain %q", actual, expected)
	}
}
