package ui

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"spinoff/game"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/registry"
	"spinoff/ui/screen"
)

// commandLine is what is typed on the pocket computer outside a program's prompt. It hides the game until it ends.
type commandLine struct {
	buffer game.InputBuffer
	// hasError is true after an unknown command, until the next input.
	hasError bool
}

func (l *commandLine) isActive() bool { return l.buffer != "" || l.hasError }

// handleInput reports whether it has consumed input. program is the screen that a complete RUN command names.
// If current is a prompt, only a letter starts a command, and only before anything is typed.
func (l *commandLine) handleInput(
	input scene.Input,
	current scene.Scene,
) (isConsumed bool, program *screen.Definition) {
	character, isCharacter := input.GetRune()
	isLetter := isCharacter && unicode.IsLetter(character)
	startsCommand := isCharacter && (!current.AcceptsText || isLetter && current.TypedText == "")
	if !l.isActive() && !startsCommand {
		return false, nil
	}
	hadError := l.hasError
	l.hasError = false
	switch {
	case hadError && !isLetter:
	case l.buffer.ApplyInput(input):
	case input.IsConfirmation() && l.buffer != "":
		program = findProgram(string(l.buffer))
		*l = commandLine{hasError: program == nil}
	case input == scene.InputCancel:
		l.buffer = ""
	}
	return true, program
}

// findProgram returns the screen that command runs, or nil.
func findProgram(command string) *screen.Definition {
	command = strings.ToUpper(strings.Join(strings.Fields(command), ""))
	index := slices.IndexFunc(registry.Screens, func(definition screen.Definition) bool {
		return definition.StartProgram != nil && command == "RUN"+strconv.Itoa(definition.ProgramLineNumber)
	})
	if index < 0 {
		return nil
	}
	return &registry.Screens[index]
}

// applyToScene returns current with its line replaced by the command line, if that is active.
func (l *commandLine) applyToScene(current scene.Scene) scene.Scene {
	if !l.isActive() {
		return current
	}
	current.Caption = message.Message{}
	if l.hasError {
		current.Caption = message.New("calculator.command_error")
	}
	current.AcceptsText = !l.hasError
	current.AnyKeyContinues = false
	current.TypedText = string(l.buffer)
	current.AvailableInputs = []scene.AvailableInput{
		{Input: scene.InputEnter, Label: message.New("playback.enter")},
		{Input: scene.InputCancel, Label: message.New("dialogs.cancel")},
	}
	return current
}
