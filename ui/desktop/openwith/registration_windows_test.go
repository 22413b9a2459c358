package openwith

import (
	"crypto/rand"
	"slices"
	"testing"

	"golang.org/x/sys/windows/registry"
)

func deleteKeyTree(path string) {
	if key, err := registry.OpenKey(registry.CURRENT_USER, path, registry.READ); err == nil {
		names, _ := key.ReadSubKeyNames(0)
		_ = key.Close()
		for _, name := range names {
			deleteKeyTree(path + `\` + name)
		}
	}
	_ = registry.DeleteKey(registry.CURRENT_USER, path)
}

func TestRegistrationKeepsValuesOfOtherPrograms(t *testing.T) {
	r := Registration{ClassesPath: `Software\SpinoffTest` + rand.Text(), ExecutablePath: `C:\My tools\spinoff.exe`}
	t.Cleanup(func() { deleteKeyTree(r.ClassesPath) })
	key, _, err := registry.CreateKey(registry.CURRENT_USER, r.getKeyPath(`.csv\OpenWithProgids`), registry.ALL_ACCESS)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = key.Close() }()
	if err := key.SetStringValue("Excel.CSV", ""); err != nil {
		t.Fatal(err)
	}
	moved := Registration{ClassesPath: r.ClassesPath, ExecutablePath: `D:\spinoff.exe`}
	for _, isRegistered := range []bool{false, true, true, false} {
		if err := r.SetRegistered(isRegistered); err != nil {
			t.Fatal(err)
		}
		if r.IsRegistered() != isRegistered || moved.IsRegistered() {
			t.Errorf("IsRegistered() = %v, and %v after a move, expected %v and false",
				r.IsRegistered(), moved.IsRegistered(), isRegistered)
		}
		expected := []string{"Excel.CSV"}
		if isRegistered {
			expected = append(expected, progID)
		}
		names, err := key.ReadValueNames(0)
		if slices.Sort(names); err != nil || !slices.Equal(names, expected) {
			t.Errorf("ProgIDs of .csv = %q, %v, expected %q", names, err, expected)
		}
	}
}
