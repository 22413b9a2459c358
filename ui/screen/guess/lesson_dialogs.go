package guess

import (
	"cmp"
	"strconv"

	"fyne.io/fyne/v2"

	"spinoff/game/format"
	"spinoff/game/guess"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/ui/dialogs"
	"spinoff/ui/screen/lists"
	"spinoff/ui/widgets"
)

// showLessonDialog offers the entries of teams. Its Name is the class's, and its ID, unless 0, that of the class's list.
func (s *guessScreen) showLessonDialog(teams store.List) {
	const width = 500
	teamsField := s.Lists.NewNamesField(
		message.New("guess_screen.teams"), message.New("guess_screen.teams_placeholder"), guess.MaxTeamCount, teams.List)
	classEntry := widgets.NewEntry(teams.Name, message.New("guess_screen.class_placeholder"))
	gameCountEntry := widgets.NewEntry("", message.Message{})
	limitEntry := widgets.NewEntry("100", message.Message{})
	parseGameCount := func() (int64, error) {
		return gameCountEntry.ParseCount(message.New("guess_screen.game_count_field"), guess.MaxGameCount)
	}
	total := widgets.NewEmptyText(widgets.StyleStrong)
	hint := widgets.NewParagraph(widgets.StyleSmall, width)
	refreshTexts := func(string) {
		names, _ := teamsField.ParseNames()
		gameCount, err := parseGameCount()
		total.SetMessage(message.Message{})
		if len(names) > 0 && err == nil {
			total.SetMessage(message.New("guess_screen.total_games").With("Count", len(names)*int(gameCount)))
		}
		switch {
		case s.session.HasLessonForClass(lists.NormalizeTitle(classEntry.Text)):
			hint.SetMessage(message.New("guess_screen.lesson_hint_replaces"))
		case len(names) == 0:
			hint.SetMessage(message.New("guess_screen.lesson_hint"))
		default:
			hint.SetMessage(message.New("guess_screen.lesson_hint_paper"))
		}
	}
	// The game count follows the number of teams until the user changes it.
	var defaultText string
	applyDefault := func() {
		if names, _ := teamsField.ParseNames(); gameCountEntry.Text == defaultText {
			defaultText = strconv.Itoa(guess.ComputeDefaultGameCount(len(names)))
			gameCountEntry.SetText(defaultText)
		}
		refreshTexts("")
	}
	updateCaption := teamsField.Entry.OnChanged
	teamsField.Entry.OnChanged = func(text string) {
		updateCaption(text)
		applyDefault()
	}
	classEntry.OnChanged = refreshTexts
	gameCountEntry.OnChanged = refreshTexts
	applyDefault()
	s.Dialogs.ShowDialog(&dialogs.Dialog{
		Title: message.New("guess_screen.lesson_title"), Width: width, InitialFocus: teamsField.Entry,
		Content: widgets.NewColumn(teamsField.Container,
			widgets.NewEqualRow(
				widgets.NewField(message.New("guess_screen.class"), classEntry),
				widgets.NewField(message.New("guess_screen.game_count"), gameCountEntry),
				widgets.NewField(message.New("guess_screen.limit"), limitEntry)),
			total, hint.Container),
		ConfirmLabel: message.New("dialogs.start"),
		OnConfirm: func() error {
			names, namesErr := teamsField.ParseNames()
			gameCount, gameCountErr := parseGameCount()
			limit, limitErr := limitEntry.ParseCount(message.New("guess_screen.limit_field"), format.MaxInteger)
			if err := cmp.Or(namesErr, gameCountErr, limitErr); err != nil {
				return err
			}
			return s.session.StartLesson(guess.Plan{
				ClassName: lists.NormalizeTitle(classEntry.Text), Teams: names, GamesPerTeam: int(gameCount), Limit: limit,
			}, teams.ID)
		},
	})
}

// showPaperScoresDialog asks for the scores of games that were played on paper, a few teams to a page.
func (s *guessScreen) showPaperScoresDialog() {
	const width, pageSize = 520, 8
	class, _ := s.session.GetClass()
	entries := make([]*widgets.Entry, len(class.Teams))
	rows := make([]fyne.CanvasObject, len(class.Teams))
	dialog := &dialogs.Dialog{
		Title:        message.New("guess_screen.paper_title"),
		Width:        width,
		ConfirmLabel: message.New("dialogs.save"),
	}
	var currentPage int
	showPage := func(page int) {
		currentPage = page
		for i, row := range rows {
			widgets.SetVisible(i/pageSize == page, row)
		}
		dialog.FitToContent()
	}
	for i, name := range class.Teams {
		entries[i] = widgets.NewEntry(class.PaperScores[i].String(), message.Message{})
		label := widgets.NewText(message.Name(name), widgets.StyleStrong)
		rows[i] = widgets.NewRow(widgets.NewFixedSize(190, 0, label), widgets.NewExpander(entries[i]))
		if next := i + 1; next < len(entries) {
			entries[i].OnEnter = func() {
				showPage(next / pageSize)
				entries[next].TakeFocus(s.Dialogs.GetCanvas())
			}
		}
	}
	if pageCount := (len(rows) + pageSize - 1) / pageSize; pageCount > 1 {
		dialog.ExtraButtons = []fyne.CanvasObject{
			widgets.NewButton(message.New("guess_screen.more_teams"), func() { showPage((currentPage + 1) % pageCount) }),
		}
	}
	dialog.InitialFocus = entries[0]
	dialog.Content = widgets.NewColumn(
		widgets.NewWrappedText(message.New("guess_screen.paper_text"), widgets.StyleBody, width),
		widgets.NewSpacedColumn(5, rows...),
	)
	dialog.OnConfirm = func() (err error) {
		scores := make([]guess.Scores, len(entries))
		for i, entry := range entries {
			scores[i], err = guess.ParseScores(entry.Text)
			if err != nil {
				return message.LabelError(message.Name(class.Teams[i]), err)
			}
		}
		return s.session.SetPaperScores(scores)
	}
	showPage(0)
	s.Dialogs.ShowDialog(dialog)
}
