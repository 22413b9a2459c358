//go:build linux

package e2e

import (
	"os"
	"strings"
	"testing"
)

// X keycodes, named after their keys on the US layout. For a keysym that a layout lacks, xdotool would remap a key.
const (
	keycode3 = "12"
	keycodeO = "32"
	keycodeS = "39"
)

func (f *desktopFixture) setKeyboardLayout(layout string) {
	f.t.Helper()
	requirePrograms(f.t, "setxkbmap")
	_, err := f.runXClient("setxkbmap", "-layout", layout)
	assertNoError(f.t, err)
}

// openShowdownAtChoice starts a Showdown and spins until the first player can choose to stay.
func (f *desktopFixture) openShowdownAtChoice() gameRecord {
	f.t.Helper()
	for {
		f.openApp("--names", "Ann,Bo", "--pace", "instant")
		f.pressKeys("space")
		game := f.waitForGame("the first landing", "showdown", func(g gameRecord) bool { return len(g.Turns) == 1 })
		if game.Turns[0] != "100" {
			return game
		}
		// A landing on 100 ends the turn without a choice. A restart would resume that game, so it is deleted.
		f.app.killAndWait()
		assertNoError(f.t, os.RemoveAll(f.dataDirectory))
	}
}

func TestShortcutsOnNonLatinLayouts(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, layout, characterOfKeyS string }{
		{"Russian", "ru", "ы"},
		{"Greek", "gr", "σ"},
		{"Arabic", "ara", "س"},
		{"Hebrew", "il", "ד"},
		{"Thai", "th", "ห"},
	} {
		t.Run(c.name, func(t *testing.T) {
			f := newDesktopFixture(t)
			f.setKeyboardLayout(c.layout)
			beforeChoice := f.openShowdownAtChoice()
			f.pressKeys(keycodeS)
			hasSecondLanding := func() bool { return len(f.readLatestGame("showdown").listLandings()) > 1 }
			f.sendKeysUntil("the wheel has landed again", hasSecondLanding, "space")
			assertEqual(t, "first turn after S", f.readLatestGame("showdown").Turns[0], beforeChoice.Turns[0])

			// Opening this file takes Ctrl+3 and Ctrl+O, and its name proves that the layout is active.
			names := []string{"Cy", "Di", "Ed"}
			f.writeFile(c.characterOfKeyS, strings.Join(names, "\n"))
			f.pressAndWaitForChange("ctrl+" + keycode3)
			f.pressAndWaitForChange("ctrl+" + keycodeO)
			f.pressKeys(keycodeS)
			f.sendKeysUntil("the wheel has spun", func() bool { return f.readLatestGame("wheel").ID != 0 }, "Return")
			assertEqual(t, "CandidateCount", f.readLatestGame("wheel").CandidateCount, len(names))
		})
	}
}
