package game

import (
	"spinoff/game/list"
	"spinoff/game/message"
)

// NormalizeNames returns names with their whitespace normalized, or an error if one is too long.
// A blank name is replaced with getDefaultName of its number, counted from 1, in the language of localizer.
func NormalizeNames(
	names []string, localizer message.Localizer, getDefaultName func(number int) message.Message,
) ([]string, error) {
	normalized := make([]string, len(names))
	for i, name := range names {
		normalized[i] = list.NormalizeWhitespace(name)
		if normalized[i] == "" {
			normalized[i] = localizer.FormatMessage(getDefaultName(i + 1))
		}
		if err := list.ValidateName(normalized[i]); err != nil {
			return nil, err
		}
	}
	return normalized, nil
}
