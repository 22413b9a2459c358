package cli

import (
	"slices"
	"testing"
)

func TestSplitPlayerNames(t *testing.T) {
	for text, expected := range map[string][]string{
		"Ann,Bo,Cy":      {"Ann", "Bo", "Cy"},
		"Ann, Bo and Cy": {"Ann", "Bo", "Cy"},
		"王芳、李强":          {"王芳", "李强"},
		"Ann,,Cy":        {"Ann", "", "Cy"},
	} {
		if actual := splitPlayerNames(text); !slices.Equal(actual, expected) {
			t.Errorf("splitPlayerNames(%q) = %q, expected %q", text, actual, expected)
		}
	}
}
