package gametest

import (
	"fmt"
	"strings"

	"spinoff/game"
	"spinoff/game/message"
	"spinoff/game/scene"
)

// PseudoLocalizer is a language in which every catalog message differs from English.
var PseudoLocalizer message.Localizer = message.NewPseudoCatalog()

// GetLast returns the last of items.
func GetLast[T any](items []T) T { return items[len(items)-1] }

// NewGuestNames returns count names: "Guest 1", "Guest 2" and so on.
func NewGuestNames(count int) (names []string) {
	for i := range count {
		names = append(names, fmt.Sprintf("Guest %d", i+1))
	}
	return names
}

// GetContent returns the content of playback's current scene, which must be a C.
func GetContent[C scene.Content](playback *game.Playback) C { return playback.GetScene().Content.(C) }

// GetPointerLabel returns the label of the slot under the pointer.
func GetPointerLabel(state scene.Wheel) string { return state.Face.Label(state.Position.Slot()) }

// FormatShowdown returns content as one line of a transcript.
func FormatShowdown(content scene.Showdown) string {
	var parts []string
	if content.Phase == scene.ShowdownWheel {
		parts = append(parts, "<"+GetPointerLabel(content.Wheel)+">")
	}
	for _, line := range content.Lines {
		parts = append(parts, line.Text.String())
	}
	if content.Phase == scene.ShowdownIntro && content.Heading.String() != "Spin-off" {
		parts = []string{parts[0], "…"}
	}
	if dialog := content.Dialog; dialog.IsMenu() {
		title := strings.ReplaceAll(dialog.Title.String(), "\n", " ")
		parts = append(parts, fmt.Sprintf("[%s %s]", title, dialog.Items[dialog.SelectedIndex]))
	} else if dialog != nil {
		parts = append(parts, fmt.Sprintf("[%s]", dialog.Title))
	}
	if advice := content.Advice; advice != nil && advice.IsWithheld {
		parts = append(parts, "(vote)")
	} else if advice != nil {
		parts = append(parts, fmt.Sprintf("(stay %.4f, spin %.4f)", advice.StayProbability, advice.SpinProbability))
	}
	for _, player := range content.Players {
		if content.ShowProbabilities {
			parts = append(parts, fmt.Sprintf("%.0f%%", 100*player.WinProbability))
		}
		if content.Phase == scene.ShowdownFinal {
			score := fmt.Sprintf("| %s %d %s", player.Name, player.Score, player.Bonus)
			parts = append(parts, strings.TrimSuffix(score, " $0"))
		}
	}
	return strings.Join(parts, " ")
}
