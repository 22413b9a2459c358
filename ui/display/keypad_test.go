package display_test

import (
	"bytes"
	"image"
	"testing"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display"
	"spinoff/ui/display/golden"
)

// deviceKeyCounts counts a rocker as four keys.
var deviceKeyCounts = map[display.ID]int{display.Prime: 51, display.CG50: 50, display.Sharp: 77}

func newWholeDeviceViewport(id display.ID) display.Viewport {
	viewport := display.Viewport{Size: image.Pt(480, 980), IsWholeDeviceShown: true}
	if id == display.Sharp {
		viewport.Size = image.Pt(1100, 500)
	}
	return viewport
}

// listKeyInputs returns the input of each drawn key of the display id in s.
func listKeyInputs(id display.ID, s scene.Scene) map[display.KeyID]scene.Input {
	inputs := map[display.KeyID]scene.Input{}
	for _, region := range retroDisplays[id]().RenderScene(s, newWholeDeviceViewport(id)).HitRegions {
		if region.KeyID != "" {
			inputs[region.KeyID] = region.Input
		}
	}
	return inputs
}

func TestWholeDeviceMatchesGoldenImage(t *testing.T) {
	s := scene.Scene{Content: scene.Spin{Wheel: scene.NewDollarWheel(0.5)}, Caption: message.Verbatim("SPIN!")}
	for id := range deviceKeyCounts {
		golden.Check(t, string(id), retroDisplays[id]().RenderScene(s, newWholeDeviceViewport(id)).Image)
	}
}

func TestEveryDrawnKeyIsAnyKey(t *testing.T) {
	for id, expectedCount := range deviceKeyCounts {
		inputs := listKeyInputs(id, scene.Scene{AnyKeyContinues: true})
		if len(inputs) != expectedCount {
			t.Errorf("%s: key count = %d, expected %d", id, len(inputs), expectedCount)
		}
		for keyID, input := range inputs {
			if input != scene.InputContinue {
				t.Errorf("%s: input of %s = %d, expected InputContinue", id, keyID, input)
			}
		}
	}
}

func TestDrawnKeyDeletesOnlyText(t *testing.T) {
	winner := scene.Scene{AvailableInputs: []scene.AvailableInput{{Input: scene.InputDelete}}}
	for id := range deviceKeyCounts {
		for keyID, input := range listKeyInputs(id, winner) {
			if input == scene.InputDelete {
				t.Errorf("%s: %s removes a winner", id, keyID)
			}
		}
		if input := listKeyInputs(id, scene.Scene{AcceptsText: true})[display.KeyBackspace]; input != scene.InputDelete {
			t.Errorf("%s: input of the delete key at a prompt = %d, expected InputDelete", id, input)
		}
	}
}

func TestCG50KeysAnswerItsBoxes(t *testing.T) {
	newScene := func(items ...message.Message) scene.Scene {
		content := scene.Showdown{Phase: scene.ShowdownWheel, Dialog: &scene.Dialog{Items: items}}
		return scene.Scene{Content: content, AvailableInputs: []scene.AvailableInput{{Input: scene.InputContinue}}}
	}
	if input := listKeyInputs(display.CG50, newScene())[display.KeyEscape]; input != scene.InputContinue {
		t.Errorf("input of EXIT at a message = %d, expected InputContinue", input)
	}
	inputs := listKeyInputs(display.CG50, newScene(message.Verbatim("SPIN"), message.Verbatim("STAY")))
	if inputs["F1"] != scene.SelectItem(0) || inputs["F6"] != scene.SelectItem(1) {
		t.Errorf("inputs of F1 and F6 at a question = %d and %d", inputs["F1"], inputs["F6"])
	}
}

func TestCG50FunctionKeysChooseInShow(t *testing.T) {
	inputs := listKeyInputs(display.CG50, scene.Scene{
		Content:         scene.Showcase{},
		AvailableInputs: []scene.AvailableInput{{Input: scene.InputContinue}, {Input: scene.InputStay}},
	})
	if inputs["F1"] != scene.InputContinue || inputs["F6"] != scene.InputStay {
		t.Errorf("inputs of F1 and F6 = %d and %d, expected InputContinue and InputStay", inputs["F1"], inputs["F6"])
	}
}

func TestPressedKeyChangesImageUntilReleased(t *testing.T) {
	for id := range deviceKeyCounts {
		device := retroDisplays[id]()
		viewport := newWholeDeviceViewport(id)
		released := bytes.Clone(device.RenderScene(scene.Scene{}, viewport).Image.Pix)
		for keyID := range listKeyInputs(id, scene.Scene{}) {
			viewport.PressedKeyID = keyID
			if bytes.Equal(device.RenderScene(scene.Scene{}, viewport).Image.Pix, released) {
				t.Errorf("%s: pressing %s changes nothing", id, keyID)
			}
		}
		viewport.PressedKeyID = ""
		if !bytes.Equal(device.RenderScene(scene.Scene{}, viewport).Image.Pix, released) {
			t.Errorf("%s: a key stays pressed", id)
		}
	}
}
