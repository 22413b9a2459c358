package ui

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/action"
)

// inputBinding is the keys of a game input.
type inputBinding struct {
	input     scene.Input
	helpLabel message.Message
	keys      []fyne.KeyName
}

// inputBindings includes the page and arrow keys, which presentation clickers send.
var inputBindings = []inputBinding{
	{scene.InputContinue, message.New("help.continue"), []fyne.KeyName{fyne.KeySpace, fyne.KeyPageDown, fyne.KeyRight}},
	{scene.InputStay, message.New("help.stay"), []fyne.KeyName{fyne.KeyS, fyne.KeyPageUp, fyne.KeyLeft}},
	{scene.InputBack, message.New("help.back"), []fyne.KeyName{fyne.KeyPageUp, fyne.KeyLeft}},
	{scene.InputEnter, message.New("help.enter"), []fyne.KeyName{fyne.KeyReturn}},
	{scene.InputUp, message.New("help.up_down"), []fyne.KeyName{fyne.KeyUp}},
	{scene.InputDown, message.New("help.up_down"), []fyne.KeyName{fyne.KeyDown}},
	{scene.InputDelete, message.New("help.delete"), []fyne.KeyName{fyne.KeyDelete, fyne.KeyBackspace}},
	{scene.InputCancel, message.New("help.cancel"), []fyne.KeyName{fyne.KeyEscape}},
}

// getBoundInput returns the input that key is bound to, or scene.InputNone.
func getBoundInput(key fyne.KeyName) scene.Input {
	for _, binding := range inputBindings {
		if slices.Contains(binding.keys, key) {
			return binding.input
		}
	}
	return scene.InputNone
}

// newInputAction returns an action that is always enabled and passes input to sendInput.
func newInputAction(input scene.Input, sendInput func(scene.Input) error) action.Action {
	return action.Action{
		ID:        action.ID("input " + strconv.Itoa(int(input))),
		RunAction: func() error { return sendInput(input) },
	}
}

// listSceneActions returns the inputs that current offers, after an on-screen keypad if it accepts text.
func listSceneActions(current scene.Scene, sendInput func(scene.Input) error) []action.Action {
	var actions []action.Action
	addAction := func(input scene.Input, label message.Message) *action.Action {
		a := newInputAction(input, sendInput)
		a.Label = label
		a.Placement = action.InKeyBar
		actions = append(actions, a)
		return &actions[len(actions)-1]
	}
	if current.AcceptsText {
		for _, digit := range cmp.Or(current.KeypadDigits, "1234567890") {
			addAction(scene.TypeRune(digit), message.Verbatim(string(digit)))
		}
		addAction(scene.InputDelete, message.New("keys.delete"))
	}
	for _, available := range current.AvailableInputs {
		a := addAction(available.Input, available.Label)
		if i := slices.IndexFunc(inputBindings, func(b inputBinding) bool { return b.input == available.Input }); i >= 0 {
			a.Shortcuts = action.BindKeys(inputBindings[i].keys...)
		}
		if available.Input.IsConfirmation() && !available.IsSecondary {
			a.Placement |= action.Primary
		}
	}
	return actions
}

// listInputHelp returns an action for each binding and for the digits that choose from a menu, for the key help.
func listInputHelp() []action.Action {
	var actions []action.Action
	for _, binding := range inputBindings {
		actions = append(actions, action.Action{HelpLabel: binding.helpLabel, Shortcuts: action.BindKeys(binding.keys...)})
	}
	digits := action.Action{HelpLabel: message.New("help.select_item")}
	for _, digit := range "123456789" {
		digits.Shortcuts = append(digits.Shortcuts, action.Shortcut{Key: fyne.KeyName(digit)})
	}
	return append(actions, digits)
}
