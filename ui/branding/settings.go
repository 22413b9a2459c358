package branding

import (
	"image/color"
	"slices"
	"strings"
	"unicode/utf8"

	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/picture"
	"spinoff/game/store"
	"spinoff/ui/display"
	"spinoff/ui/widgets"
)

// The limits, in characters, of the title and of an invalid value that an error repeats.
const (
	maxTitleLength  = 80
	maxQuotedLength = 24
)

// settings is a display.Branding without its pictures. It is stored under the key "stage", and in a theme file.
// A colour is #RRGGBB, or empty for none.
type settings struct {
	ThemeID         display.ThemeID `json:"theme"`
	Title           string          `json:"title,omitempty"`
	AccentColor     string          `json:"accent_color,omitempty"`
	BackgroundColor string          `json:"background_color,omitempty"`
	KeyColor        string          `json:"key_color,omitempty"`
}

func newSettings(branding display.Branding) settings {
	return settings{
		ThemeID:         resolveThemeID(branding.ThemeID),
		Title:           branding.Title,
		AccentColor:     list.FormatColor(branding.AccentColor),
		BackgroundColor: list.FormatColor(branding.BackgroundColor),
		KeyColor:        list.FormatColor(branding.KeyColor),
	}
}

func (s settings) buildBranding(pictures map[store.PictureRole]*picture.Picture) display.Branding {
	return display.Branding{
		ThemeID:         resolveThemeID(s.ThemeID),
		Title:           s.Title,
		Logo:            pictures[store.PictureLogo],
		Background:      pictures[store.PictureBackground],
		AccentColor:     list.ParseColor(s.AccentColor),
		BackgroundColor: list.ParseColor(s.BackgroundColor),
		KeyColor:        list.ParseColor(s.KeyColor),
	}
}

// resolveThemeID returns id or, if it is empty or belongs to a later version, the default theme.
func resolveThemeID(id display.ThemeID) display.ThemeID {
	return display.ThemeIDs[max(slices.Index(display.ThemeIDs, id), 0)]
}

// loadEncodedPictures returns the pictures that branding has.
func loadEncodedPictures(branding display.Branding) (map[store.PictureRole]picture.Encoded, error) {
	pictures := map[store.PictureRole]picture.Encoded{}
	for role, source := range map[store.PictureRole]*picture.Picture{
		store.PictureLogo: branding.Logo, store.PictureBackground: branding.Background,
	} {
		if source == nil {
			continue
		}
		encoded, err := source.LoadEncoded()
		if err != nil {
			return nil, err
		}
		pictures[role] = encoded
	}
	return pictures, nil
}

// maxPictureSizes has the size to which a picture of each role is reduced.
var maxPictureSizes = map[store.PictureRole]picture.MaxSize{
	store.PictureLogo: picture.SizeSubject, store.PictureBackground: picture.SizeBackground,
}

// parseTitle returns text as one line with single spaces.
func parseTitle(text string) (string, error) {
	title := list.NormalizeWhitespace(text)
	if length := utf8.RuneCountInString(title); length > maxTitleLength {
		return "", message.New("branding.title_too_long").With("Length", length).With("Maximum", maxTitleLength).ToError()
	}
	return title, nil
}

// parseColor parses #RRGGBB or #RGB, with or without the #. Empty text is the zero colour.
func parseColor(text string) (color.RGBA, error) {
	text = strings.TrimSpace(text)
	parsed := list.ParseColor("#" + strings.TrimPrefix(text, "#"))
	if parsed.A == 0 && text != "" {
		return color.RGBA{}, message.New("branding.color_invalid").
			With("Text", widgets.TruncateText(text, maxQuotedLength)).ToError()
	}
	return parsed, nil
}
