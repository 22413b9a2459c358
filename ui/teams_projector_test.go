package ui_test

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/game/gametest"
	"spinoff/game/scene"
	teamsession "spinoff/game/teams/session"
	"spinoff/ui"
)

func TestProjectorFollowsRoundsSwapsAndRedo(t *testing.T) {
	f := newProjectorFixture(t, ui.Options{ScreenID: "wheel"})
	assertRoundIsLive := func(roundIndex int) {
		t.Helper()
		f.AssertTexts("LIVE")
		grouping := gametest.Must(teamsession.LoadCurrentGrouping(f.Env.Store))
		var members [][]string
		for _, team := range f.getAudienceContent[scene.Draw]().Teams {
			members = append(members, team.Members)
		}
		gametest.AssertEqual(t, "the audience's teams", members, grouping.ListTeamMembers(grouping.Rounds[roundIndex]))
	}
	f.PasteText("Ann\nBo\nCy\nDi\nEd\nFlo\nGus\nHal")
	f.PressCommandKey(fyne.Key4)
	f.ClickControl("Teams…")
	f.ClickControl("More options")
	f.TypeText("2\n")
	assertRoundIsLive(0)
	f.PressKeys(fyne.KeyPageDown)
	assertRoundIsLive(1)
	f.PressKeys(fyne.KeyW)
	rows := slices.DeleteFunc(f.ListTexts(), func(text string) bool { return !strings.Contains(text, " · ") })
	f.TypeText(strings.Fields(rows[0])[0] + "\n" + strings.Fields(rows[len(rows)-1])[0] + "\n\n")
	assertRoundIsLive(1)
	f.ClickControl("Redo")
	assertRoundIsLive(0)
}
