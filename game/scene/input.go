package scene

import "spinoff/game/message"

// Input is a user's command to a game, independent of the key, button or click that caused it.
type Input int

// The fixed inputs. SelectItem and TypeRune return the others.
const (
	InputNone     Input = iota
	InputContinue       // spin or continue
	InputStay
	InputEnter // choose the selected menu item, submit the typed text, or skip to a spin's result
	InputUp
	InputDown
	InputCancel
	InputDelete // delete the last typed character, or remove a winner
	InputBack   // turn to the previous page or slide
	firstItemInput
	firstRuneInput = firstItemInput + 100
)

// SelectItem returns the input that chooses the menu item at index.
func SelectItem(index int) Input { return firstItemInput + Input(index) }

// GetItemIndex is the inverse of SelectItem.
func (i Input) GetItemIndex() (index int, ok bool) {
	return int(i - firstItemInput), i >= firstItemInput && i < firstRuneInput
}

// TypeRune returns the input that types r.
func TypeRune(r rune) Input { return firstRuneInput + Input(r) }

// GetRune is the inverse of TypeRune.
func (i Input) GetRune() (r rune, ok bool) { return rune(i - firstRuneInput), i >= firstRuneInput }

// IsConfirmation reports whether i is InputContinue or InputEnter.
func (i Input) IsConfirmation() bool { return i == InputContinue || i == InputEnter }

// AvailableInput is a valid input with the label of its button.
type AvailableInput struct {
	Input Input
	Label message.Message
	// Description, unless it is empty, tells the presenter more than Label. The audience never sees it.
	Description message.Message
	// IsSecondary removes the emphasis that the button of a confirmation otherwise has.
	IsSecondary bool
}

// OfferInput returns AvailableInputs with one element.
func OfferInput(input Input, label message.Message) []AvailableInput {
	return []AvailableInput{{Input: input, Label: label}}
}

// FindInput returns the element of AvailableInputs for input.
func (s Scene) FindInput(input Input) (available AvailableInput, ok bool) {
	for _, available := range s.AvailableInputs {
		if available.Input == input {
			return available, true
		}
	}
	return AvailableInput{}, false
}

// HasInput reports whether input is among AvailableInputs.
func (s Scene) HasInput(input Input) bool {
	_, ok := s.FindInput(input)
	return ok
}

// MapRune returns the input of the character key r: TypeRune if the scene accepts text, else SelectItem for a digit.
func (s Scene) MapRune(r rune) Input {
	switch {
	case s.AcceptsText:
		return TypeRune(r)
	case r >= '1' && r <= '9':
		return SelectItem(int(r - '1'))
	}
	return InputNone
}
