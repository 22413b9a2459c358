package branding

import (
	"archive/zip"
	"bytes"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"spinoff/game/picture"
	"spinoff/game/picture/picturetest"
	"spinoff/ui/display"
)

// buildArchive returns a zip archive of members, which maps each name to its content.
func buildArchive(t *testing.T, members map[string]string) []byte {
	t.Helper()
	var buffer bytes.Buffer
	archive := zip.NewWriter(&buffer)
	for name, content := range members {
		member, err := archive.Create(name)
		if err == nil {
			_, err = member.Write([]byte(content))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return buffer.Bytes()
}

func encodeTheme(t *testing.T, branding display.Branding) []byte {
	t.Helper()
	var buffer bytes.Buffer
	if err := writeTheme(&buffer, branding, time.Now()); err != nil {
		t.Fatal(err)
	}
	return buffer.Bytes()
}

func decodeTheme(data []byte) (display.Branding, error) {
	return readTheme(bytes.NewReader(data), int64(len(data)))
}

// assertThemeEqual compares the pictures of actual by their gray levels, and its other fields with those of expected.
func assertThemeEqual(t *testing.T, actual, expected display.Branding) {
	t.Helper()
	getLevels := func(b display.Branding) [2]uint8 {
		return [2]uint8{picturetest.GetLevel(b.Logo), picturetest.GetLevel(b.Background)}
	}
	if newSettings(actual) != newSettings(expected) || getLevels(actual) != getLevels(expected) {
		t.Errorf("theme = %+v with levels %v, expected %+v with levels %v",
			newSettings(actual), getLevels(actual), newSettings(expected), getLevels(expected))
	}
}

func TestThemeRoundTrip(t *testing.T) {
	for _, expected := range []display.Branding{{}, {
		ThemeID: display.ThemeGala, Title: "Fête <2027> 年会",
		Logo: picturetest.NewPicture(40), Background: picturetest.NewPicture(200),
		AccentColor:     color.RGBA{R: 1, G: 2, B: 3, A: 255},
		BackgroundColor: color.RGBA{A: 255},
		KeyColor:        color.RGBA{G: 255, A: 255},
	}} {
		actual, err := decodeTheme(encodeTheme(t, expected))
		if err != nil {
			t.Fatal(err)
		}
		assertThemeEqual(t, actual, expected)
	}
}

// The manifest is the example of docs/stage-look.md, with a key of a later version. It must always open.
func TestReadThemeAcceptsVersion1(t *testing.T) {
	actual, err := decodeTheme(buildArchive(t, map[string]string{
		"spinoff-theme.json": `{"version": 1, "theme": "gala", "title": "Winter Ball", "accent_color": "#E5B93C",
			"background_color": "#0B1F4B", "key_color": "#00FF00", "author": "Ann",
			"pictures": {"background": "background.jpg", "logo": "logo.png"}}`,
		"logo.png":       string(picturetest.EncodePNG(40)),
		"background.jpg": string(picturetest.EncodePNG(200)),
	}))
	if err != nil {
		t.Fatal(err)
	}
	assertThemeEqual(t, actual, display.Branding{
		ThemeID: display.ThemeGala, Title: "Winter Ball",
		Logo: picturetest.NewPicture(40), Background: picturetest.NewPicture(200),
		AccentColor:     color.RGBA{R: 0xe5, G: 0xb9, B: 0x3c, A: 255},
		BackgroundColor: color.RGBA{R: 0x0b, G: 0x1f, B: 0x4b, A: 255},
		KeyColor:        color.RGBA{G: 255, A: 255},
	})
}

func TestReadThemeRejectsInvalidFiles(t *testing.T) {
	buildTheme := func(manifestText, logo string) []byte {
		return buildArchive(t, map[string]string{manifestName: manifestText, "logo.png": logo})
	}
	const logoManifest = `{"version":1,"pictures":{"logo":"logo.png"}}`
	valid := encodeTheme(t, display.Branding{Logo: picturetest.NewPicture(40)})
	for name, testCase := range map[string]struct {
		data          []byte
		expectedError string
	}{
		"empty":          {nil, "not a Spinoff theme"},
		"truncated":      {valid[:len(valid)-30], "not a Spinoff theme"},
		"checksum":       {bytes.Replace(valid, []byte("IDAT"), []byte("IDAX"), 1), "logo.png in this theme is missing"},
		"no manifest":    {buildArchive(t, map[string]string{"a.txt": "Ann"}), "not a Spinoff theme"},
		"no version":     {buildTheme(`{}`, ""), "not a Spinoff theme"},
		"wrong type":     {buildTheme(`{"version":1,"title":3}`, ""), "not a Spinoff theme"},
		"large manifest": {buildTheme(`{"version":1}`+strings.Repeat(" ", maxManifestSize), ""), "not a Spinoff theme"},
		"later version":  {buildTheme(`{"version":2,"title":{}}`, ""), "format version 2"},
		"unknown theme":  {buildTheme(`{"version":1,"theme":"neon"}`, ""), "“neon”"},
		"colour":         {buildTheme(`{"version":1,"key_color":"lime"}`, ""), "“lime” is not a colour"},
		"long title":     {buildTheme(`{"version":1,"title":"`+strings.Repeat("é", 81)+`"}`, ""), "81 characters"},
		"outside path":   {buildTheme(`{"version":1,"pictures":{"logo":"../logo.png"}}`, ""), "missing or damaged"},
		"damaged logo":   {buildTheme(logoManifest, "text"), "logo.png: this picture is damaged"},
		"large logo": {
			buildTheme(logoManifest, strings.Repeat("\x00", picture.MaxFileMegabytes*1_000_000+2)), "limit of 100 MB",
		},
	} {
		if _, err := decodeTheme(testCase.data); err == nil || !strings.Contains(err.Error(), testCase.expectedError) {
			t.Errorf("%s: error = %v, expected %q", name, err, testCase.expectedError)
		}
	}
	_, err := readTheme(bytes.NewReader(nil), maxThemeMegabytes*1_000_000+1)
	if err == nil || !strings.Contains(err.Error(), "theme is larger") {
		t.Errorf("error = %v, expected the size limit", err)
	}
}

func TestIsThemePath(t *testing.T) {
	for name, testCase := range map[string]struct {
		data     []byte
		expected bool
	}{
		"empty.SPINOFF-THEME": {nil, true},
		"renamed.zip":         {encodeTheme(t, display.Branding{}), true},
		"staff.xlsx":          {buildArchive(t, map[string]string{"[Content_Types].xml": ""}), false},
		"names.txt":           {[]byte("Ann\nBo\n"), false},
	} {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, testCase.data, 0o600); err != nil {
			t.Fatal(err)
		}
		if actual := isThemePath(path); actual != testCase.expected {
			t.Errorf("isThemePath(%q) = %t, expected %t", name, actual, testCase.expected)
		}
	}
}
