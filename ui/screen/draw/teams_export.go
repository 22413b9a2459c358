package draw

import (
	"context"
	"io"

	"spinoff/game/message"
	"spinoff/game/store"
	teamsession "spinoff/game/teams/session"
	"spinoff/ui/screen"
	"spinoff/ui/widgets"
)

func getTeamsFileName(grouping teamsession.Grouping) message.Message {
	return message.New("teams_screen.file_name").With("Class", grouping.Title)
}

func saveTeamsCSV(host *screen.Host, grouping teamsession.Grouping) {
	host.Lists.RequireUnlocked(grouping.ListID, func() {
		host.Files.SaveCSV(message.New("teams_screen.save_title"), getTeamsFileName(grouping), grouping.WriteCSV)
	})
}

func saveTeamsPage(host *screen.Host, grouping teamsession.Grouping) {
	localizer := widgets.GetLocalizer()
	host.Lists.RequireUnlocked(grouping.ListID, func() {
		host.Files.SaveFile(message.New("draw_screen.save_page_title"), getTeamsFileName(grouping), ".html",
			func(_ context.Context, w io.Writer) error { return grouping.WritePage(w, localizer) })
	})
}

// newTeamsCommands returns the History's buttons for the stored games that hasTeams accepts.
func newTeamsCommands(
	hasTeams func(store.Game) bool,
	loadGrouping func(context.Context, *store.Store, store.GameID) (teamsession.Grouping, error),
) []screen.HistoryCommand {
	newCommand := func(label message.Message, save func(*screen.Host, teamsession.Grouping)) screen.HistoryCommand {
		return screen.HistoryCommand{
			Label:     label,
			IsOffered: hasTeams,
			RunCommand: func(host *screen.Host, stored store.Game) {
				host.Jobs.LoadValue(message.New("history.opening_game"), func(ctx context.Context) (teamsession.Grouping, error) {
					return loadGrouping(ctx, host.Env.Store, stored.ID)
				}, func(grouping teamsession.Grouping) { save(host, grouping) })
			},
		}
	}
	return []screen.HistoryCommand{
		newCommand(message.New("teams_screen.save_teams"), saveTeamsCSV),
		newCommand(message.New("draw_screen.save_page"), saveTeamsPage),
	}
}
