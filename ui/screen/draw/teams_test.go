package draw_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/game/gametest"
	"spinoff/game/list"
	"spinoff/game/store"
	"spinoff/game/teams"
	teamsession "spinoff/game/teams/session"
	"spinoff/ui"
	"spinoff/ui/uitest"
)

// openTeamsDialog saves a class of six with the column Side, and opens the dialog on it.
func openTeamsDialog(t *testing.T) (*uitest.Fixture, store.ListID) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "draw"})
	class := list.NewList("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
	class.Attributes = []list.Attribute{{Name: "Side", Values: []string{"a", "a", "a", "b", "b", "b"}}}
	f.AllowUserText("Ann Bo Cy Di Ed Flo Side Owls csv html")
	saved := gametest.Must(f.Env.Store.SaveList(store.List{Name: "Owls", List: class}))
	f.ClickControl("Teams…")
	f.ClickControl("Choose a list…")
	f.ClickControl("Owls (6)")
	return f, saved.ID
}

func TestRulesAreEditedValidatedAndHidden(t *testing.T) {
	f, listID := openTeamsDialog(t)
	f.AssertEqual("whether the options are shown", f.HasText("New partners"), false)
	f.ClickControl("More options")
	textsWithoutRules := strings.Join(f.ListTexts(), "\n")
	f.ClickControl("Rules and balance…")
	f.ClickControl("Keep apart")
	f.AssertTexts("ick at least two people")
	f.TypeText("ánn\ned\n")
	f.ClickControl("Save")
	f.AssertTexts("ticked people have no rule yet")
	f.ClickControl("Keep together")
	f.TypeText("ann\ned\n")
	f.ClickControl("Keep apart")
	f.ClickControl("Save")
	f.AssertTexts("2 rules clash", "Ann and Ed apart")
	f.ClickControl("Remove")
	f.AssertEqual("whether a clash is shown", f.HasText("clash"), false)
	f.ClickControl("No column")
	f.ClickControl("Side")
	f.ClickControl("Save")
	f.AssertEqual("the dialog's texts", strings.Join(f.ListTexts(), "\n"), textsWithoutRules)
	gametest.AssertEqual(t, "the settings", gametest.Must(teamsession.LoadSettings(f.Env.Store, listID)),
		teamsession.Settings{
			Rules: []teams.Rule{{Kind: teams.KeepTogether, IDs: []list.EntryID{1, 5}}}, BalancedColumns: []string{"Side"},
		})
	f.ClickControl("Draw")
	f.AssertTexts("they have no receipt")
	f.AssertEqual("whether Receipt is offered", f.IsButtonEnabled("Receipt…"), false)

	f.RestartApp()
	f.ClickControl("Teams…")
	f.TypeText("1\n")
	f.AssertTexts("teams cannot be made", "Rules and balance…")
	f.AssertEqual("whether the rule is shown", f.HasText("Ann and Ed"), false)
	f.ClickControl("Rules and balance…")
	f.AssertTexts("rule cannot be met", "Ann and Ed together")
}

func TestSwapWarnsOfRuleAndEndsReceipt(t *testing.T) {
	f, listID := openTeamsDialog(t)
	f.ClickControl("Draw")
	f.AssertEqual("whether Receipt is offered", f.IsButtonEnabled("Receipt…"), true)
	f.PressKeys(fyne.KeyW, fyne.KeyReturn)
	f.AssertTexts("two people in different teams")
	f.PressKeys(fyne.KeyEscape)
	swapFirstAndLast := func() {
		f.PressKeys(fyne.KeyW)
		rows := slices.DeleteFunc(f.ListTexts(), func(text string) bool { return !strings.Contains(text, " · ") })
		for _, row := range []string{rows[0], rows[len(rows)-1]} {
			f.TypeText(strings.Fields(row)[0])
			f.PressKeys(fyne.KeyReturn)
		}
		f.PressKeys(fyne.KeyReturn)
	}
	swapFirstAndLast()
	f.AssertTexts("receipt no longer describes")
	firstTeam := gametest.Must(teamsession.LoadCurrentGrouping(f.Env.Store)).Rounds[0][0]
	f.AssertNoError(teamsession.SaveSettings(f.Env.Store, listID, func(settings *teamsession.Settings) {
		settings.Rules = []teams.Rule{{Kind: teams.KeepTogether, IDs: firstTeam}}
	}))
	swapFirstAndLast()
	f.AssertTexts("Swap anyway?")
	f.PressKeys(fyne.KeyEscape)
	gametest.AssertEqual(t, "the first team",
		gametest.Must(teamsession.LoadCurrentGrouping(f.Env.Store)).Rounds[0][0], firstTeam)
}

func TestRoundsAreSavedPrintedForgottenAndSentOn(t *testing.T) {
	f, listID := openTeamsDialog(t)
	f.ClickControl("More options")
	f.ClickControl("New partners")
	f.ClickControl("Draw")
	f.ClickControl("Teams…")
	f.AssertTexts("New partners")
	f.ClickControl("Draw")
	f.AssertTexts("2 repeated pairs.")
	for label, expected := range map[string]string{"Save…": "Team,Name\r\n", "Print…": "<h1><bdi>Owls"} {
		f.ClickControl(label)
		f.TypeText("1\n")
		paths := gametest.Must(filepath.Glob(filepath.Join(f.HomeDirectory, "1.*")))
		f.AssertEqual(
			"whether the file has "+expected,
			strings.Contains(string(gametest.Must(os.ReadFile(paths[0]))), expected),
			true,
		)
		f.AssertNoError(os.Remove(paths[0]))
	}
	f.ClickControl("Redo")
	f.ClickControl("Teams…")
	f.ClickControl("Forget earlier teams…")
	f.AssertTexts("2 earlier rounds")
	f.ClickControl("Forget")
	f.AssertEqual("the earlier groupings", len(gametest.Must(teamsession.LoadPartnerHistory(f.Env.Store, listID, 0))), 0)
	f.PressKeys(fyne.KeyEscape)
	f.ClickControl("To GUESS…")
	f.AssertTexts("Teams: 2", "Team 1: ")
	f.PressKeys(fyne.KeyReturn)
	f.TypeText("Owls")
	f.PressKeys(fyne.KeyReturn)
	f.AssertTexts("Teams: 3")
}

func TestLockedClassAsksForPINBeforeRulesAndTeams(t *testing.T) {
	f, listID := openTeamsDialog(t)
	f.AssertNoError(f.Env.Store.SavePIN(listID, "1234"))
	f.ClickControl("More options")
	f.ClickControl("Rules and balance…")
	f.AssertEqual("whether the rules are shown", f.HasText("Keep apart"), false)
	f.PressKeys(fyne.KeyEscape)
	f.ClickControl("Draw")
	f.AssertEqual("the games", f.CountGames(), 0)
	f.TypeText("1234\n")
	f.AssertEqual("HasDialog()", f.HasDialog(), false)
	f.AssertEqual("the games", f.CountGames(), 1)
}
