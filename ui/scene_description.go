package ui

import (
	"slices"

	"spinoff/game/message"
	"spinoff/game/scene"
)

// describeScene returns s as text for a screen reader. It is constant during a spin, as each change interrupts one.
func describeScene(s scene.Scene) message.Message {
	if s.IsResultPending {
		return message.New("accessibility.spinning")
	}
	switch content := s.Content.(type) {
	case scene.Showdown:
		return describeShowdown(s.Caption, content)
	case scene.Slide:
		return content.Title
	}
	return s.Caption
}

// describeShowdown adds the lines and the landings, which caption omits.
func describeShowdown(caption message.Message, content scene.Showdown) message.Message {
	parts := []message.Message{caption}
	for _, line := range content.Lines {
		if !slices.ContainsFunc(parts, line.Text.Equal) {
			parts = append(parts, line.Text)
		}
	}
	for _, player := range content.Players {
		var landings []message.Message
		for _, landing := range player.Spins {
			landings = append(landings, message.Verbatim(landing.String()))
		}
		if len(landings) > 0 {
			parts = append(parts, message.Labelled(message.Name(player.Name), message.Join(" + ", landings...)))
		}
	}
	return message.Join(" · ", parts...)
}
