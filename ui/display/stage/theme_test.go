package stage_test

import (
	"bytes"
	"image/color"
	"maps"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"spinoff/game/picture"
	"spinoff/game/scene"
	"spinoff/ui/display"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
	"spinoff/ui/display/stage/stagetest"
	"spinoff/ui/display/stage/themes"
)

// cloneSlices replaces every slice in the struct value by a copy.
func cloneSlices(value reflect.Value) {
	for _, field := range value.Fields() {
		switch field.Kind() {
		case reflect.Slice:
			field.Set(reflect.AppendSlice(reflect.Zero(field.Type()), field))
		case reflect.Struct:
			cloneSlices(field)
		default:
		}
	}
}

// mapTheme returns a builder of the default theme with transform applied to every field of type T.
func mapTheme[T any](transform func(T) T) func(display.Branding) stage.Theme {
	theme := themes.BuildTheme(display.Branding{})
	cloneSlices(reflect.ValueOf(&theme).Elem())
	stagetest.VisitFields(&theme, math.MaxInt, func(_ string, field reflect.Value, _ func()) {
		if value, ok := field.Addr().Interface().(*T); ok {
			*value = transform(*value)
		}
	})
	theme.MinContrast = 0
	return func(display.Branding) stage.Theme { return theme }
}

// hasUserColors reports whether the scene sceneName has a picture or a coloured ticket.
func hasUserColors(sceneName string) bool {
	return regexp.MustCompile("^(photo|portrait|grand|colored|turn$)").MatchString(sceneName)
}

// In a theme with only a green channel, any red or blue in a frame comes from outside the theme.
func TestThemeReplacesEveryColor(t *testing.T) {
	greenTheme := mapTheme(func(c color.RGBA) color.RGBA { return color.RGBA{G: c.R/4 + c.G/2 + c.B/4, A: c.A} })
	st := stage.New(greenTheme, layouts...)
	scenes := stagetest.NewScenes(stagetest.TypicalNames)
	showData := stagetest.NewShowData(stagetest.TypicalNames)
	showData.Pictures = []*picture.Picture{nil}
	maps.Copy(scenes, showData.NewScenes())
	for name, s := range scenes {
		if hasUserColors(name) {
			continue
		}
		// The diagrams depict a chalkboard, and have their own colours.
		if content, ok := s.Content.(scene.Guess); ok {
			content.ShowFlowchart = false
			content.ShowNumberLine = false
			s.Content = content
		}
		// A chart has its own colours, on an opaque panel.
		if content, ok := s.Content.(scene.Slide); ok {
			content.Chart = nil
			s.Content = content
		}
		s.Elapsed = time.Second / 3
		pixels := paint.GetPixels(st.RenderScene(s, smallViewport).Image)
		if i := slices.IndexFunc(pixels, func(p paint.Pixel) bool { return p&0x00ff00ff != 0 }); i >= 0 {
			t.Errorf("%s: pixel %d is %#08x, expected no red or blue", name, i, pixels[i])
		}
		if !slices.ContainsFunc(pixels, func(p paint.Pixel) bool { return p&0xff00 > 0xa000 }) {
			t.Errorf("%s: no pixel is bright green", name)
		}
	}
}

func TestThemeFontsChangeEveryScene(t *testing.T) {
	themed := stage.New(mapTheme(func(paint.Font) paint.Font { return paint.Regular }), layouts...)
	original := newStage()
	for name, s := range stagetest.NewScenes(stagetest.TypicalNames) {
		themedPixels := themed.RenderScene(s, smallViewport).Image.Pix
		if bytes.Equal(themedPixels, original.RenderScene(s, smallViewport).Image.Pix) {
			t.Errorf("%s does not change with the fonts", name)
		}
	}
}

// This covers what rendering cannot detect: black, fonts, and code that no example scene reaches.
func TestOnlyThemeFilesNameColorsAndFonts(t *testing.T) {
	pattern := regexp.MustCompile(
		`paint\.(NewColor|White|Black|GetTextColor|Regular|Semibold|Bold|ExtraBold|Condensed|Typewriter|Serif|Schoolbook)\b|color\.RGBA\{(R: )?[0-9]`,
	)
	for _, glob := range []string{"*.go", "*/*.go"} {
		paths, err := filepath.Glob(glob)
		if err != nil || len(paths) == 0 {
			t.Fatalf("Glob(%q) = %v, %v", glob, paths, err)
		}
		for _, path := range paths {
			if strings.HasSuffix(path, "_test.go") || filepath.Dir(path) == "themes" || filepath.Dir(path) == "stagetest" {
				continue
			}
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if match := pattern.Find(source); match != nil {
				t.Errorf("%s uses %s instead of the Theme", path, match)
			}
		}
	}
}
