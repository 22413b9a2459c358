// Package scene describes what is visible at one instant by its meaning, one file per game. Displays lay it out.
package scene

import (
	"time"

	"spinoff/game/message"
)

// Scene is one instant of any game.
type Scene struct {
	Content Content
	// Caption summarizes the scene in one line, for a display that cannot lay out Content.
	Caption message.Message
	// AcceptsText is true while the game takes typed characters. TypedText holds those not yet submitted.
	AcceptsText bool
	TypedText   string
	// KeypadDigits, unless it is empty, are the only characters that make sense, apart from separators.
	// They restrict the on-screen keypad, and a clicker's blank key keeps its action.
	KeypadDigits string
	// DisablesScrollKeys keeps the arrow and page keys from scrolling a display, also where they are not offered.
	DisablesScrollKeys bool
	// AvailableInputs are the inputs to show on the key bar.
	AvailableInputs []AvailableInput
	// AnyKeyContinues is true for a message that every key dismisses, as on the calculator.
	AnyKeyContinues bool
	Effect          EffectKind
	// TickCount changes whenever a tick should sound: a peg passes, a digit rolls or a key strikes.
	TickCount int

	// Playback sets the remaining fields.

	// StepNumber changes with each step, and Elapsed is the time since that change.
	StepNumber int
	Elapsed    time.Duration
	// IsResultPending is true during the animation that leads to a result.
	IsResultPending bool
	// SuppressEffects disables sound effects, confetti, flashing and other decorative motion.
	SuppressEffects bool
}

// Content is the game-specific part of a scene. The types in this package implement it.
type Content interface{ isContent() }

// EffectKind selects the sound and visual effect of a step.
type EffectKind uint8

// The effects.
const (
	EffectNone    EffectKind = iota
	EffectLanding            // a wheel has stopped on an ordinary slot
	EffectDollar             // exactly $1.00, or a paying bonus spin
	EffectBust               // over $1.00
	EffectSpinoff            // a tie leads to a spin-off
	EffectWin                // a winner is named
)

// Tone selects the colour of a Line. The text must be clear without it.
type Tone uint8

// The tones.
const (
	ToneNeutral Tone = iota
	TonePositive
	ToneNegative
)

// Line is a short sentence.
type Line struct {
	Text message.Message
	Tone Tone
}

// NewLines returns a neutral Line for each of texts.
func NewLines(texts ...message.Message) []Line {
	lines := make([]Line, len(texts))
	for i, text := range texts {
		lines[i].Text = text
	}
	return lines
}

// Dialog is a calculator's message box or, if it has Items, its numbered menu.
type Dialog struct {
	// Title may contain a line break, which a display may replace with a space.
	Title         message.Message
	Items         []message.Message
	SelectedIndex int
}

// IsMenu reports whether d, which may be nil, has items.
func (d *Dialog) IsMenu() bool { return d != nil && len(d.Items) > 0 }
